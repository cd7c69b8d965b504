#include "gen/town/features/feature.hpp"

#include <utility>

#include "gen/town/features/recipes.hpp"
#include "gen/town/features/retouching.hpp"

namespace wildseed::town {
namespace features {
namespace {

struct FeatureRecipe {
    void (*make)(Yard&);
    int shapes;
    void (*retouch)(PropMesh&) = nullptr;
};

/// In the order of FeatureKind.
constexpr std::array<FeatureRecipe, kFeatureKindNames.size()> kFeatureRecipes{{
    {make_warden, 1},
    {make_warden_lamp, 3},
    {make_warden_oven, 1},
    {make_warden_fountain, 1},
    {make_warden_line, 1},
    {make_well, 2},
    {make_stall, 4},
    {make_bench, 3},
    {make_lamp_post, 2},
    {make_bunting, 1},
    {make_bunting_poles, 1},
    {make_stores, 4},
    {make_planter, 3},
    {make_cart, 3},
    {make_signpost, 1},
    {make_notice_board, 1},
    {make_fence, 2},
    {make_low_wall, 1},
    {make_vegetables, 3},
    {make_haystack, 2},
    {make_windmill, 2},
    {make_bell_tower, 2},
    {make_waystone, 3},
    {make_tent, 3},
    {make_campfire, 2},
    {make_wagon, 2},
    {make_lookout, 2},
    {make_fallen_warden, 3, stain_porcelain},
    {make_pylon, 3, stain_porcelain},
    {make_bunker, 2, stain_porcelain},
    {make_mast, 3, stain_porcelain},
    {make_broken_wall, 4},
    {make_arch, 3},
    {make_colonnade, 3},
    {make_broken_tower, 3, darken_hollow},
    {make_ornament, 4},
    {make_garden_gate, 1},
    {make_garden_swing, 1},
    {make_garden_chair, 1},
}};

const FeatureRecipe& recipe_for(FeatureKind kind) {
    return kFeatureRecipes[static_cast<std::size_t>(kind)];
}

Yard made_at(Level level, const Feature& feature) {
    Yard yard(feature, level);
    {
        const auto only = yard.only_this_level();
        recipe_for(feature.kind).make(yard);
    }
    return yard;
}

Prop finished(Yard& yard) {
    Prop prop = std::move(yard.kit).finish();
    if (const auto retouch = recipe_for(yard.feature.kind).retouch) {
        retouch(prop.fine);
        retouch(prop.coarse);
    }
    return prop;
}

Prop both_levels(Prop fine, Prop coarse) {
    return {std::move(fine.fine), std::move(coarse.coarse), glm::min(fine.low, coarse.low),
            glm::max(fine.high, coarse.high)};
}

}  // namespace
}  // namespace features

int shape_count(FeatureKind kind) {
    return features::recipe_for(kind).shapes;
}

Blueprint plan_feature(const Feature& feature) {
    return features::made_at(features::Level::plan, feature).blueprint;
}

PropMesh far_feature(const Feature& feature) {
    features::Yard far = features::made_at(features::Level::far, feature);
    return features::finished(far).coarse;
}

StructureModel model_feature(const Feature& feature) {
    using features::Level;
    features::Yard fine = features::made_at(Level::fine, feature);
    features::Yard coarse = features::made_at(Level::coarse, feature);
    StructureModel model{features::both_levels(features::finished(fine), features::finished(coarse)),
                         far_feature(feature)};
    model.parts = std::move(fine.parts);
    for (std::size_t i = 0; i < model.parts.size(); ++i) {
        model.parts[i].prop = features::both_levels(std::move(model.parts[i].prop), std::move(coarse.parts[i].prop));
    }
    return model;
}

}  // namespace wildseed::town
