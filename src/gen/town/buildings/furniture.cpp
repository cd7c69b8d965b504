#include <algorithm>

#include "gen/props/house/wares.hpp"
#include "gen/town/buildings/fireplaces.hpp"
#include "gen/town/buildings/stock.hpp"

// Each piece is modelled in its own frame, to the size that pieces.cpp gives it.
namespace wildseed::town::buildings {
namespace {

using props::house::add_candle;
using props::house::one_of;

constexpr std::array<Colour, 4> kRugDyes{{{0xb84844}, {0x3c8c84}, {0x4870a8}, {0x8c4c6c}}};
constexpr std::array<Colour, 4> kFruits{{{0xe04434}, {0xf8a830}, {0x98c040}, {0x9050a0}}};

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
