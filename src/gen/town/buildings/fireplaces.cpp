#include "gen/town/buildings/fireplaces.hpp"

#include "gen/props/house/wares.hpp"
#include "gen/town/buildings/stock.hpp"

namespace wildseed::town::buildings {
namespace {

using props::house::add_candle;
using props::house::glow;

constexpr Paint kSoot{Finish::plain, 0x30242a};

void add_fire(Kit& kit, glm::vec3 foot, float width) {
    const auto fine = kit.details();
    const Paint flame = glow({0xffd050}, 3.0F).fading(glow({0xff5020}, 3.0F), foot, foot + kUp * 0.45F);
    for (const float x : spread(5, -0.4F, 0.4F)) {
        const float height = kit.rng.range(0.35F, 0.55F) * (1 - std::abs(x) * 1.2F);
        const glm::vec3 at = foot + glm::vec3(x * width, 0.0F, kit.rng.range(-0.05F, 0.05F));
        kit.lathe(flame, at, {{0.05F, 0.03F}, {0.1F, height * 0.35F}, {0.0F, height + 0.08F}}, 5);
    }
    for (const float side : kBothSides) {
        const glm::vec3 end{side * width * 0.6F, 0.06F, 0.13F};
        add_pole(kit, {Finish::wood, 0x583828}, foot + glm::vec3(-end.x * 0.6F, 0.1F, -0.04F), foot + end, 0.06F, 5);
    }
}

/// From the top of a fireplace to the ceiling.
void add_hood(Kit& kit, const Paint& paint, const Rect& foot, float y, float ceiling) {
    const Rect head{{foot.low.x * 0.62F, foot.low.y}, {foot.high.x * 0.62F, foot.high.y * 0.6F}};
    const auto corner = [](const Rect& rect, int i, float at) {
        return glm::vec3(i < 2 ? rect.low.x : rect.high.x, at, i == 0 || i == 3 ? rect.low.y : rect.high.y);
    };
    for (int i = 0; i < 3; ++i) {
        kit.polygon(paint, {corner(foot, i, y), corner(foot, i + 1, y), corner(head, i + 1, ceiling),
                            corner(head, i, ceiling)});
    }
    add_level(kit, kSoot, foot, y, false);
}

}  // namespace

void model_hearth(Kit& kit, const Design& design) {
    const float ceiling = design.storeys.front().height - kFloorThickness;
    add_mass(kit, design.dressed() * 0.85F, {{-0.85F, 0.0F}, {0.85F, 0.68F}}, 0.0F, 0.08F);
    add_patch(kit, kSoot.as(Finish::masonry).tinted({0xc06030}, 0.35F), {0.0F, 0.65F, 0.03F}, {1.2F, 1.2F});
    add_hood(kit, design.masonry(), {{-0.8F, -0.04F}, {0.8F, 0.55F}}, 1.2F, ceiling);
    for (const float side : kBothSides) {
        kit.box(design.masonry(), {side * 0.65F, 0.6F, 0.26F}, {0.32F, 1.2F, 0.6F}, 0.03F);
    }
    add_fire(kit, {0.0F, 0.08F, 0.32F}, 0.6F);
    const auto fine = kit.details();
    kit.box(design.timber(), {0.0F, 1.25F, 0.32F}, {1.76F, 0.18F, 0.72F}, 0.025F);
    kit.lathe(kIronwork, {0.12F, 0.62F, 0.3F},
              {{0.0F, 0.0F}, {0.15F, 0.04F}, {0.18F, 0.16F}, {0.14F, 0.27F}, {0.0F, 0.25F}}, 7);
    add_pole(kit, kIronwork, {0.12F, 0.86F, 0.3F}, {0.12F, 1.2F, 0.3F}, 0.012F, 3);
    add_candle(kit, {-0.68F, 1.34F, 0.6F}, 0.16F);
    add_crock(kit, {0.66F, 1.34F, 0.6F}, 0.24F);
}

void model_forge(Kit& kit, const Design& design) {
    const Rect bed = shape_of(PieceKind::forge).bulks.front().rect;
    add_mass(kit, design.masonry() * 0.8F, bed.grown(-0.03F), 0.0F, 0.75F);
    add_patch(kit, kSoot.as(Finish::masonry).tinted({0xc06030}, 0.35F), {0.0F, 1.35F, 0.03F}, {1.8F, 1.2F});
    add_hood(kit, {Finish::riveted, 0x8c7c80}, bed.grown(0.03F), 1.9F, design.storeys.front().height - kFloorThickness);
    add_prop(kit, {.shape = PropShape::anvil},
             {.at = raised(shape_of(PieceKind::forge).bulks.back().rect.middle(), 0.0F)});
    add_fire(kit, {-0.2F, 0.8F, 0.38F}, 0.6F);
    const auto fine = kit.details();
    kit.box(design.dressed() * 0.8F, raised(bed.middle(), 0.76F), raised(bed.size(), 0.1F), 0.03F);
    for (const float angle : circle(8)) {
        const Paint coal = kit.rng.chance(0.6F) ? glow({0xff6020}, 2.0F) : kSoot;
        kit.rock(coal, around(angle) * glm::vec3(0.48F, 0.0F, 0.2F) + glm::vec3(-0.2F, 0.84F, 0.4F),
                 {0.12F, 0.07F, 0.1F}, 4);
    }
    const auto bellows = kit.at({.at = {0.66F, 0.92F, 0.4F}, .roll = 12.0F, .scale = {1.3F, 1.0F, 1.0F}});
    kit.lathe({Finish::plaster, 0x884c30}, {},
              {{0.2F, -0.08F}, {0.15F, -0.02F}, {0.2F, 0.03F}, {0.15F, 0.08F}, {0.21F, 0.13F}, {0.0F, 0.14F}}, 7);
}

void model_oven(Kit& kit, const Design& design) {
    const Rect bed = shape_of(PieceKind::oven).bulks.front().rect;
    const Paint brick(Finish::glazed, 0xc87850);
    add_mass(kit, design.masonry(), bed, 0.0F, 0.9F);
    add_hood(kit, {Finish::plaster, 0xf4e0c0}, {{-0.5F, -0.04F}, {0.5F, 0.4F}}, 1.6F,
             design.storeys.front().height - kFloorThickness);
    {
        const auto vault = props::house::axis_forwards(kit, {0.0F, 0.9F, 0.0F});
        kit.lathe(brick, {}, {{0.93F, 0.0F}, {0.93F, 0.5F}, {0.8F, 0.7F}}, 14);
    }
    add_shape(kit, brick, arched(0.8F, 0.89F, 0.9F, 7), kFront * 0.7F);
    const Paint heat = glow({0xffc040}, 2.6F).fading(glow({0x701810}, 2.6F), kUp * 0.9F, kUp * 1.4F);
    add_shape(kit, heat, arched(0.34F, 0.9F, 1.06F, 6), kFront * 0.71F);
    const glm::vec3 top = add_counter(kit, design, PieceKind::oven);
    const auto fine = kit.details();
    for (const float angle : spread(7, 5.0F, 175.0F)) {
        const auto stone = kit.at({.at = dial(angle) * 0.42F + glm::vec3(0.0F, 1.04F, 0.7F), .roll = angle});
        add_boss(kit, design.dressed() * kit.rng.range(0.88F, 1.02F), {}, {0.18F, 0.2F}, 0.05F);
    }
    add_wares(kit, Purpose::bakery, top - kAcross * 0.9F, 0.75F);
    add_prop(kit, {.shape = PropShape::pie, .size = 1.4F}, {.at = top + kAcross * 0.6F}, true);
}

}  // namespace wildseed::town::buildings
