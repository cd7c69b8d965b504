#include "gen/town/buildings/stock.hpp"

#include "gen/props/house/wares.hpp"
#include "gen/props/props.hpp"

namespace wildseed::town::buildings {
namespace {

using props::house::add_bottle;
using props::house::kDyes;
using props::house::one_of;

constexpr Paint kPewter{Finish::metal, 0xa8b4c4};

void add_spines(Kit& kit, glm::vec3 left, float length) {
    for (const glm::vec2 x : parts_of(count_in(length, 0.085F), 0.0F, length)) {
        const float height = kit.rng.range(0.22F, 0.33F);
        const Paint cloth = Paint(Finish::plain, one_of(kit, kDyes)) * 0.92F;
        const glm::vec3 foot = left + glm::vec3((x.x + x.y) / 2, 0.0F, kit.rng.range(0.06F, 0.1F));
        add_patch(kit, cloth, foot + kUp * height * 0.5F, {x.y - x.x - 0.006F, height});
        const glm::vec3 label = foot + glm::vec3(0.0F, height * 0.75F, 0.003F);
        kit.polygon(kGilding, {label + glm::vec3(-0.03F, 0.02F, 0.0F), label - kUp * 0.02F,
                               label + glm::vec3(0.03F, 0.02F, 0.0F)});
    }
}

}  // namespace

Paint oak_of(const Design& design) {
    return design.timber().tinted({0xc08c54}, 0.45F);
}

void add_prop(Kit& kit, const PropProfile& profile, const props::Place& place, bool small) {
    constexpr float kLeastWidthFromAfar = 0.85F;
    const Prop prop = make_prop(profile, Seed{kit.rng.bits()});
    const auto frame = kit.at(place);
    if (!small && (prop.high - prop.low).x > kLeastWidthFromAfar) {
        const auto coarse = kit.stand_in();
        add_mass(kit, {Finish::plain, profile.colours().main}, {flat(prop.low), flat(prop.high)}, 0.0F,
                 prop.high.y * 0.8F);
    }
    const auto fine = kit.details();
    kit.stamp(small ? prop.coarse : prop.fine);
}

void add_loaf(Kit& kit, glm::vec3 foot, float length) {
    const auto frame = kit.at({.at = foot, .yaw = kit.rng.range(-25.0F, 25.0F)});
    const Paint crust = kCrust * kit.rng.range(0.85F, 1.1F);
    kit.lathe(crust.fading(crust.tinted({0xfce0a0}, 0.6F), kUp * 0.06F, kUp * 0.14F), {},
              {{length * 0.85F, 0.0F}, {length, 0.05F}, {length * 0.65F, 0.11F}, {0.0F, 0.13F}}, 6);
}

void add_crock(Kit& kit, glm::vec3 foot, float height) {
    const auto frame = kit.at({.at = foot, .scale = glm::vec3(height)});
    kit.lathe(Paint(Finish::glass, one_of(kit, kDyes)).tinted(props::kCream, 0.2F), {},
              {{0.24F, 0.0F}, {0.38F, 0.5F}, {0.2F, 0.85F}, {0.25F, 1.0F}}, 6);
}

void add_mug(Kit& kit, glm::vec3 foot) {
    kit.lathe(kPewter, foot, {{0.06F, 0.0F}, {0.05F, 0.14F}}, 6);
    kit.lathe({Finish::plain, props::kCream}, foot, {{0.058F, 0.135F}, {0.0F, 0.17F}}, 6);
    kit.box(kPewter, foot + glm::vec3(0.07F, 0.07F, 0.0F), {0.04F, 0.08F, 0.016F}, 0.0F);
}

void add_wares(Kit& kit, Purpose purpose, glm::vec3 left, float length) {
    const auto fine = kit.details();
    if (purpose == Purpose::library) {
        add_spines(kit, left, length);
        return;
    }
    const int sort = kit.rng.below(3);
    for (const float x : spread(count_in(length, 0.36F), 0.15F, length - 0.15F)) {
        const glm::vec3 foot = left + kAcross * (x + kit.rng.range(-0.03F, 0.03F));
        const float size = kit.rng.range(0.2F, 0.3F);
        if (purpose == Purpose::bakery) {
            add_loaf(kit, foot, size * 0.55F);
        } else if (purpose == Purpose::inn && sort == 0) {
            add_bottle(kit, foot, size + 0.04F);
        } else if (purpose == Purpose::inn && sort == 1) {
            add_mug(kit, foot);
        } else if (purpose == Purpose::shop && sort == 0) {
            props::house::add_jar(kit, foot, size * 4);
        } else if (purpose == Purpose::shop && sort == 1) {
            kit.box({Finish::plaster, one_of(kit, kDyes)}, foot + kUp * size * 0.35F, {0.28F, size * 0.7F, 0.24F},
                    0.0F);
        } else {
            add_crock(kit, foot, size);
        }
    }
}

void add_shelves(Kit& kit, const Design& design, float width) {
    constexpr float kHeight = 2.2F;
    constexpr float kDepth = 0.38F;
    const Paint oak = oak_of(design);
    {
        const auto coarse = kit.stand_in();
        add_mass(kit, oak, {{-width / 2, 0.0F}, {width / 2, kDepth}}, 0.0F, kHeight);
    }
    const auto fine = kit.details();
    add_patch(kit, oak.as(Finish::planks).shaded(0.6F) * 0.8F, {0.0F, kHeight / 2, 0.02F}, {width, kHeight});
    for (const float side : kBothSides) {
        kit.box(oak, {side * (width / 2 - 0.03F), kHeight / 2, kDepth / 2}, {0.06F, kHeight, kDepth}, 0.0F);
    }
    kit.box(design.timber(), {0.0F, kHeight - 0.03F, kDepth / 2 + 0.01F}, {width + 0.06F, 0.1F, kDepth + 0.04F}, 0.0F);
    const bool books = design.purpose == Purpose::library;
    for (const float y : spread(books ? 5 : 4, books ? 0.14F : 0.42F, 1.76F)) {
        kit.box(oak * 1.1F, {0.0F, y - 0.025F, kDepth / 2}, {width - 0.1F, 0.05F, kDepth - 0.02F}, 0.0F);
        add_wares(kit, design.purpose, {0.07F - width / 2, y, 0.22F}, width - 0.14F);
    }
}

glm::vec3 add_counter(Kit& kit, const Design& design, PieceKind kind) {
    const PieceShape::Bulk& bulk = shape_of(kind).bulks.back();
    const Rect body = bulk.rect.grown(-0.05F);
    add_mass(kit, oak_of(design).as(Finish::planks), body, 0.0F, bulk.height - 0.05F);
    const auto fine = kit.details();
    kit.box(oak_of(design) * 1.2F, raised(bulk.rect.middle(), bulk.height - 0.035F), raised(bulk.rect.size(), 0.07F));
    const auto front = kit.at({.at = kFront * body.high.y});
    for (const glm::vec2 x : parts_of(3, body.low.x, body.high.x)) {
        add_boss(kit, design.painted(), {(x.x + x.y) / 2, bulk.height * 0.48F}, {x.y - x.x - 0.14F, bulk.height - 0.3F},
                 0.03F);
    }
    return raised(bulk.rect.middle(), bulk.height);
}

}  // namespace wildseed::town::buildings
