#include "gen/town/buildings/building.hpp"

#include <algorithm>

#include "gen/town/buildings/shell.hpp"

namespace wildseed::town {
namespace buildings {
namespace {

/// How far the house has leant at that height. The ground storey stands true.
glm::vec3 lean_at(const Design& design, float y) {
    return raised(design.lean * std::max(y - design.storeys.front().height, 0.0F), 0.0F);
}

Prop leant(Prop prop, const Design& design) {
    for (PropMesh* mesh : {&prop.fine, &prop.coarse}) {
        for (PropVertex& vertex : mesh->vertices) {
            vertex.position += lean_at(design, vertex.position.y);
            prop.low = glm::min(prop.low, vertex.position);
            prop.high = glm::max(prop.high, vertex.position);
        }
    }
    return prop;
}

Prop model_outside(const Design& design, const Furnishing& furnishing) {
    Kit kit(design.seed.derive("outside"));
    for (const Block* block : design.blocks()) {
        model_walls(kit, design, *block);
    }
    model_street_front(kit, design);
    for (const Piece& piece : furnishing.outside) {
        model_piece(kit, design, piece);
    }
    for (const Roof& roof : design.roofs) {
        model_roof(kit, design, roof);
    }
    model_terraces(kit, design);
    model_chimney(kit, design);
    return leant(std::move(kit).finish(), design);
}

Prop model_inside(const Design& design, const Furnishing& furnishing) {
    Kit kit(design.seed.derive("inside"));
    for (const Block* block : design.blocks()) {
        model_room(kit, design, *block, furnishing);
    }
    for (const Piece& piece : furnishing.inside) {
        model_piece(kit, design, piece);
    }
    return leant(std::move(kit).finish(), design);
}

}  // namespace
}  // namespace buildings

Commission usual_commission(const BuildingProfile& profile, Seed seed) {
    const int drawn = Rng(seed.derive("purpose")).below(static_cast<int>(kPurposeNames.size()) + 1);
    return {.purpose = profile.purpose.value_or(static_cast<Purpose>(drawn % static_cast<int>(kPurposeNames.size())))};
}

StructureModel model_building(const BuildingProfile& profile, Seed seed, const Commission& commission) {
    using namespace buildings;
    const Design design = design_building(profile, seed, commission);
    const Furnishing furnishing = furnish(design);
    StructureModel model{model_outside(design, furnishing), model_silhouette(design), model_inside(design, furnishing)};
    for (const Block& storey : design.storeys) {
        for (const Opening& opening : storey.walls[kFrontSide].openings) {
            if (opening.kind == Opening::Kind::door) {
                MovingPart& door = model.parts.emplace_back(make_door(design, storey.walls[kFrontSide], opening));
                door.pivot += lean_at(design, storey.floor + kDoorway.y / 2);
            }
        }
    }
    return model;
}

PropMesh far_building(const BuildingProfile& profile, Seed seed, const Commission& commission) {
    return buildings::model_silhouette(buildings::design_building(profile, seed, commission));
}

}  // namespace wildseed::town
