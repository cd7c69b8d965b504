#include <algorithm>

#include "gen/props/house/wares.hpp"
#include "gen/props/props.hpp"
#include "gen/town/buildings/shell.hpp"

// Each piece is modelled in its own frame, to the size that pieces.cpp gives it.
namespace wildseed::town::buildings {
namespace {

using props::house::add_bottle;
using props::house::add_candle;
using props::house::glow;
using props::house::kDyes;
using props::house::one_of;

constexpr Paint kSoot{Finish::plain, 0x30242a};
constexpr Paint kCrust{Finish::plaster, 0xd8903c};
constexpr Paint kPewter{Finish::metal, 0xa8b4c4};
constexpr std::array<Colour, 4> kRugDyes{{{0xb84844}, {0x3c8c84}, {0x4870a8}, {0x8c4c6c}}};
constexpr std::array<Colour, 4> kFruits{{{0xe04434}, {0xf8a830}, {0x98c040}, {0x9050a0}}};

Paint oak_of(const Design& design) {
    return design.timber().tinted({0xc08c54}, 0.45F);
}

/// One of the catalogue's props. What is `small` is made of its coarse mesh, and is left out from afar.
void add_prop(Kit& kit, const PropProfile& profile, const props::Place& place, bool small = false) {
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

/// What the house deals in, along +X.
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

/// The front of a station, and returns the middle of its top.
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

void model_station(Kit& kit, const Design& design, PieceKind kind) {
    add_shelves(kit, design, 2.0F);
    const glm::vec3 top = add_counter(kit, design, kind);
    const auto fine = kit.details();
    add_candle(kit, top + kAcross * 0.42F, 0.18F);
    if (kind == PieceKind::bar) {
        add_mug(kit, top + glm::vec3(0.7F, 0.0F, 0.1F));
        const auto keg = props::house::axis_forwards(kit, top + glm::vec3(-0.7F, 0.22F, -0.24F));
        kit.lathe(kPine.as(Finish::planks), {},
                  {{0.0F, 0.0F}, {0.18F, 0.0F}, {0.22F, 0.24F}, {0.18F, 0.48F}, {0.0F, 0.46F}}, 8);
        kit.lathe(kGilding, kUp * 0.46F, {{0.03F, 0.0F}, {0.02F, 0.1F}, {0.0F, 0.1F}}, 4);
    } else if (kind == PieceKind::counter) {
        add_prop(kit, {.shape = PropShape::coins, .size = 1.3F}, {.at = top + kAcross * 0.7F}, true);
        add_prop(kit, {.shape = PropShape::rope}, {.at = top - kAcross * 0.7F}, true);
    } else {
        props::house::add_book_pile(kit, top - kAcross * 0.6F, 4);
        for (const float side : kBothSides) {
            const auto page = kit.at({.at = top + glm::vec3(side * 0.11F, 0.03F, 0.0F), .roll = side * 8.0F});
            kit.box(props::house::kPaper, {}, {0.22F, 0.035F, 0.3F}, 0.0F);
        }
    }
}

/// A smith's or a shopkeeper's best goods, laid out on a table.
void add_samples(Kit& kit, const Design& design, glm::vec3 top) {
    using enum PropShape;
    const std::array goods = design.purpose == Purpose::smithy ? std::array{ingot, ore, ingot, coal, ingot, flint}
                                                               : std::array{cloth, jam, hat, boots, salve, wool};
    for (std::size_t i = 0; i < goods.size(); ++i) {
        const glm::vec3 at = top + glm::vec3(glm::ivec3(i % 3, 0, i / 3)) * 0.38F - glm::vec3(0.38F, 0.0F, 0.19F);
        add_prop(kit, {.shape = goods[i]}, {.at = at, .yaw = kit.rng.range(-40.0F, 40.0F)}, true);
    }
}

void model_table(Kit& kit, const Design& design, PieceKind kind) {
    const glm::vec3 top{0.0F, 0.76F, shape_of(kind).size.y / 2};
    for (const PieceUse& use : shape_of(kind).uses) {
        add_prop(kit, {.shape = PropShape::stool}, {.at = raised(flat(use.thing), 0.0F)}, true);
    }
    if (kind == PieceKind::round_table) {
        const Paint cloth = Paint(Finish::plaster, design.scheme.awning).tinted(props::kCream, 0.15F);
        kit.lathe(design.timber(), kFront * top.z, {{0.32F, 0.0F}, {0.3F, 0.06F}, {0.07F, 0.14F}, {0.1F, 0.7F}}, 6);
        kit.lathe(oak_of(design) * 1.15F, top, {{0.0F, -0.07F}, {0.54F, -0.07F}, {0.55F, 0.0F}, {0.0F, 0.0F}}, 14);
        add_level(kit, cloth, Rect{flat(top), flat(top)}.grown(0.3F), top.y + 0.006F);
    } else {
        add_prop(kit, {.shape = PropShape::table}, {.at = kFront * top.z, .scale = {0.8F, 1.0F, 1.0F}});
    }
    const auto fine = kit.details();
    if (kind == PieceKind::display) {
        add_samples(kit, design, top);
        return;
    }
    add_candle(kit, top - kFront * 0.15F, 0.17F, 0.024F);
    if (design.purpose == Purpose::library) {
        props::house::add_book_pile(kit, top + kAcross * 0.35F, 3);
        return;
    }
    add_mug(kit, top + glm::vec3(-0.36F, 0.0F, 0.2F));
    add_loaf(kit, top + kFront * 0.18F, 0.12F);
    add_prop(kit, {.shape = PropShape::stew}, {.at = top + kAcross * 0.38F}, true);
}

void model_barrel(Kit& kit) {
    const glm::vec3 foot = kFront * 0.35F;
    {
        const auto coarse = kit.stand_in();
        kit.lathe(kPine, foot, {{0.34F, 0.0F}, {0.34F, 0.88F}, {0.0F, 0.88F}}, 10);
    }
    const auto fine = kit.details();
    kit.lathe(kPine.as(Finish::planks), foot,
              {{0.27F, 0.0F}, {0.335F, 0.3F}, {0.335F, 0.6F}, {0.27F, 0.9F}, {0.0F, 0.86F}}, 10);
    kit.lathe(kIronwork, foot, {{0.312F, 0.15F}, {0.326F, 0.22F}}, 10);
    kit.lathe(kIronwork, foot, {{0.326F, 0.68F}, {0.312F, 0.75F}}, 10);
}

void model_sacks(Kit& kit) {
    for (const glm::vec4 sack : {glm::vec4(-0.24F, 0.0F, 0.28F, 1.0F), glm::vec4(0.25F, 0.0F, 0.32F, 0.85F)}) {
        const auto frame = kit.at({.at = sack, .roll = sack.x * 22.0F, .scale = glm::vec3(sack.w)});
        kit.lathe(Paint(Finish::plaster, 0xe0c898) * kit.rng.range(0.9F, 1.05F), {},
                  {{0.22F, -0.03F}, {0.28F, 0.2F}, {0.22F, 0.5F}, {0.07F, 0.62F}, {0.14F, 0.72F}}, 7);
    }
}

void model_firewood(Kit& kit) {
    {
        const auto coarse = kit.stand_in();
        add_mass(kit, kPine, {{-0.42F, 0.0F}, {0.42F, 0.52F}}, 0.0F, 0.5F);
    }
    const auto fine = kit.details();
    for (int row = 0; row < 3; ++row) {
        const float reach = 0.33F - static_cast<float>(row) * 0.11F;
        for (const float x : spread(4 - row, -reach, reach)) {
            const glm::vec3 back{x, 0.1F + static_cast<float>(row) * 0.19F, 0.0F};
            add_pole(kit, {Finish::wood, 0x7c5438}, back, back + kFront * kit.rng.range(0.46F, 0.58F), 0.115F, 6);
        }
    }
}

void model_plant(Kit& kit, const Design& design) {
    const glm::vec3 foot = kFront * 0.3F;
    {
        const auto coarse = kit.stand_in();
        kit.lathe(kTerracotta, foot, {{0.18F, 0.0F}, {0.3F, 0.45F}}, 8);
    }
    add_shrub(kit, foot + kUp * 0.66F, {0.32F, 0.28F, 0.32F}, 44, design.bloom, 16);
    const auto fine = kit.details();
    kit.lathe(kTerracotta, foot, {{0.16F, 0.0F}, {0.25F, 0.37F}, {0.29F, 0.38F}, {0.29F, 0.45F}, {0.0F, 0.43F}}, 8);
}

void model_bench(Kit& kit, const Design& design) {
    kit.box(oak_of(design), {0.0F, 0.41F, 0.25F}, {1.5F, 0.08F, 0.44F});
    const auto fine = kit.details();
    for (const float side : kBothSides) {
        kit.box(design.timber(), {side * 0.55F, 0.19F, 0.25F}, {0.1F, 0.38F, 0.36F}, 0.0F);
    }
}

/// Tilted trays of fruit or of bread.
void model_stall(Kit& kit, const Design& design) {
    add_mass(kit, kPine.as(Finish::planks), {{-0.9F, 0.05F}, {0.9F, 0.62F}}, 0.0F, 0.55F);
    const int first = kit.rng.below(4);
    for (int tray = 0; tray < 3; ++tray) {
        const Paint fruit =
            design.purpose == Purpose::bakery ? kCrust : Paint(Finish::plain, kFruits[(first + tray) % 4]);
        const auto frame = kit.at({.at = {static_cast<float>(tray - 1) * 0.62F, 0.64F, 0.36F}, .pitch = 18.0F});
        add_level(kit, fruit * 0.7F, Rect{}.grown(0.25F), 0.07F);
        const auto fine = kit.details();
        kit.box(kPine * 1.1F, {}, {0.58F, 0.12F, 0.62F}, 0.0F);
        const int count = design.purpose == Purpose::bakery ? 2 : 3;
        for (const glm::vec2 x : parts_of(count, -0.26F, 0.26F)) {
            for (const glm::vec2 z : parts_of(count, -0.28F, 0.28F)) {
                const float radius = (x.y - x.x) * 0.54F;
                kit.lathe(fruit * kit.rng.range(0.85F, 1.1F), {(x.x + x.y) / 2, 0.06F, (z.x + z.y) / 2},
                          {{radius, 0.0F}, {radius * 0.8F, 0.09F}, {0.0F, 0.13F}}, 5);
            }
        }
    }
}

void model_weapon_rack(Kit& kit, const Design& design) {
    add_mass(kit, oak_of(design).as(Finish::planks), {{-0.62F, 0.0F}, {0.62F, 0.06F}}, 0.0F, 1.8F);
    const auto fine = kit.details();
    for (const float y : {0.55F, 1.35F}) {
        kit.box(design.timber(), {0.0F, y, 0.1F}, {1.3F, 0.08F, 0.1F}, 0.0F);
    }
    constexpr std::array kArms{PropShape::sword, PropShape::axe, PropShape::pickaxe, PropShape::hammer,
                               PropShape::sword};
    for (const float x : {-0.4F, 0.0F, 0.4F}) {
        add_prop(kit, {.shape = one_of(kit, kArms), .size = 1.3F}, {.at = {x, 0.62F, 0.19F}, .yaw = 80.0F}, true);
    }
}

void model_herbs(Kit& kit, const Design& design) {
    add_boss(kit, design.timber(), {0.0F, 2.05F}, {0.95F, 0.07F}, 0.06F, 0.0F);
    for (const float x : spread(4, -0.36F, 0.36F)) {
        const glm::vec3 peg{x, 2.03F, 0.09F};
        if (kit.rng.chance(design.purpose == Purpose::smithy ? 1.0F : 0.4F)) {
            add_stroke(kit, kIronwork, peg, peg - kUp * 0.25F, 0.03F);
            const auto pan = props::house::axis_forwards(kit, peg - glm::vec3(0.0F, 0.33F, 0.05F));
            kit.lathe(props::house::kCopper, {}, {{0.115F, 0.0F}, {0.1F, 0.06F}, {0.0F, 0.065F}}, 8);
        } else {
            const Paint bunch(Finish::plaster, kit.rng.chance(0.6F) ? 0x78a058U : 0xa888c8U);
            kit.lathe(bunch.fading({Finish::plaster, 0x88a860}, peg - kUp * 0.45F, peg), peg,
                      {{0.0F, -0.48F}, {0.09F, -0.36F}, {0.015F, 0.0F}}, 5);
        }
    }
}

/// Woven in bands, with a row of diamonds and a fringe.
void model_rug(Kit& kit, const Design& design) {
    constexpr glm::vec2 kHalf{0.95F, 1.3F};
    const auto wool = [](Colour dye) { return Paint(Finish::plaster, dye).tinted({0xb06848}, 0.2F); };
    const Paint field = wool(one_of(kit, kRugDyes));
    const auto flat_out = props::lying_flat(kit, 0.008F);
    add_patch(kit, wool(design.scheme.awning), {}, kHalf * 2.0F);
    add_patch(kit, wool(props::kCream), kFront * 0.002F, kHalf * 2.0F - 0.3F);
    add_patch(kit, field, kFront * 0.004F, kHalf * 2.0F - 0.4F);
    for (const float y : {-0.7F, 0.0F, 0.7F}) {
        add_disc(kit, wool(props::kCream), {0.0F, y, 0.006F}, {0.48F, 0.35F}, 4);
        add_disc(kit, wool({0xe8b040}), {0.0F, y, 0.008F}, {0.36F, 0.26F}, 4);
        add_disc(kit, field, {0.0F, y, 0.01F}, {0.15F, 0.11F}, 4);
    }
    for (const float end : kBothSides) {
        for (const glm::vec2 x : parts_of(14, -kHalf.x, kHalf.x)) {
            add_shape(kit, wool(props::kCream), {{x.x, 0.0F}, {x.y, 0.0F}, {(x.x + x.y) / 2, end * 0.13F}},
                      kUp * end * kHalf.y);
        }
    }
}

void model_chandelier(Kit& kit) {
    constexpr float kDrop = 0.42F;
    kit.ring(kIronwork, kUp * -kDrop, 0.34F, 0.022F, 8);
    for (const float angle : circle(4)) {
        const glm::vec3 rim = around(angle) * 0.34F - kUp * kDrop;
        add_pole(kit, kIronwork, rim, {}, 0.008F, 3);
        add_candle(kit, around(angle + 45) * 0.34F - kUp * (kDrop - 0.02F), 0.12F, 0.024F);
    }
}

/// What hangs, lies flat, or is otherwise too slight for the coarse level.
void model_trimming(Kit& kit, const Design& design, PieceKind kind) {
    const auto fine = kit.details();
    switch (kind) {
        case PieceKind::picture:
            add_prop(kit, {.shape = PropShape::picture, .size = 0.85F}, {.at = kUp * 1.68F});
            break;
        case PieceKind::wall_shelf:
            add_boss(kit, oak_of(design), {0.0F, 1.62F}, {0.95F, 0.05F}, 0.26F, 0.0F);
            add_wares(kit, design.purpose, {-0.45F, 1.645F, 0.13F}, 0.9F);
            break;
        case PieceKind::herbs:
            model_herbs(kit, design);
            break;
        case PieceKind::rug:
            model_rug(kit, design);
            break;
        case PieceKind::chandelier:
            model_chandelier(kit);
            break;
        default:
            break;
    }
}

/// The pieces that are one of the catalogue's props and no more.
std::optional<PropProfile> prop_for(const Design& design, PieceKind kind) {
    switch (kind) {
        case PieceKind::bed:
            return PropProfile{.shape = PropShape::bed, .main = design.scheme.awning};
        case PieceKind::armchair:
            return PropProfile{.shape = PropShape::armchair, .main = design.scheme.awning};
        case PieceKind::dresser:
            return PropProfile{.shape = PropShape::dresser, .main = design.scheme.shutter};
        case PieceKind::wardrobe:
            return PropProfile{.shape = PropShape::wardrobe, .main = design.scheme.shutter, .size = 0.96F};
        case PieceKind::stool:
            return PropProfile{.shape = PropShape::stool};
        case PieceKind::chest:
            return PropProfile{.shape = PropShape::chest};
        case PieceKind::workbench:
            return PropProfile{.shape = PropShape::workbench};
        case PieceKind::globe:
            return PropProfile{.shape = PropShape::globe};
        case PieceKind::anvil:
            return PropProfile{.shape = PropShape::anvil};
        case PieceKind::crates:
            return PropProfile{.shape = PropShape::crate, .size = 0.85F};
        default:
            return std::nullopt;
    }
}

}  // namespace

void model_piece(Kit& kit, const Design& design, const Piece& piece) {
    const auto frame = kit.at({.at = piece.at, .yaw = piece.yaw()});
    if (const std::optional<PropProfile> prop = prop_for(design, piece.kind)) {
        add_prop(kit, *prop, {.at = kFront * shape_of(piece.kind).size.y * 0.5F}, piece.kind == PieceKind::stool);
        return;
    }
    switch (piece.kind) {
        case PieceKind::bar:
        case PieceKind::counter:
        case PieceKind::reading_desk:
            model_station(kit, design, piece.kind);
            break;
        case PieceKind::forge:
            model_forge(kit, design);
            break;
        case PieceKind::oven:
            model_oven(kit, design);
            break;
        case PieceKind::hearth:
            model_hearth(kit, design);
            break;
        case PieceKind::table:
        case PieceKind::round_table:
        case PieceKind::display:
            model_table(kit, design, piece.kind);
            break;
        case PieceKind::shelves:
            add_shelves(kit, design, shape_of(piece.kind).size.x);
            break;
        case PieceKind::weapon_rack:
            model_weapon_rack(kit, design);
            break;
        case PieceKind::barrel:
            model_barrel(kit);
            break;
        case PieceKind::sacks:
            model_sacks(kit);
            break;
        case PieceKind::firewood:
            model_firewood(kit);
            break;
        case PieceKind::plant:
            model_plant(kit, design);
            break;
        case PieceKind::bench:
            model_bench(kit, design);
            break;
        case PieceKind::stall:
            model_stall(kit, design);
            break;
        default:
            model_trimming(kit, design, piece.kind);
    }
}

}  // namespace wildseed::town::buildings
