#include <algorithm>

#include "gen/town/buildings/shell.hpp"

namespace wildseed::town::buildings {
namespace {

void add_stoops(Kit& kit, const Design& design) {
    for (const Rect& stoop : design.stoops()) {
        add_mass(kit, design.masonry() * 0.86F, stoop.grown(-0.03F), -kPlinthDepth, kStoopTop - 0.01F);
        const auto fine = kit.details();
        const auto paving = kit.at({.at = kUp * (kStoopTop - 0.14F), .pitch = -90.0F});
        for (const glm::vec2 x : parts_of(count_in(stoop.size().x, 0.95F), stoop.low.x, stoop.high.x)) {
            add_boss(kit, design.dressed() * kit.rng.range(0.82F, 0.96F), {(x.x + x.y) / 2, -stoop.middle().y},
                     {x.y - x.x, stoop.size().y}, 0.14F, 0.025F);
        }
    }
}

void add_door_lantern(Kit& kit, const Design& design) {
    const auto frame = kit.at({.at = design.door_lantern()});
    {
        const auto coarse = kit.stand_in();
        kit.lathe(Paint(Finish::glass, 0xffc878).glowing(2.2F), {}, {{0.09F, -0.16F}, {0.15F, 0.12F}}, 6);
        kit.lathe(kIronwork, {}, {{0.2F, 0.11F}, {0.0F, 0.32F}}, 6);
    }
    const auto fine = kit.details();
    props::add_lantern(kit, kIronwork, {0xffc878});
    add_pole(kit, kIronwork, {0.0F, 0.34F, -0.4F}, {0.0F, 0.34F, 0.06F}, 0.02F, 4);
}

void add_shop_awning(Kit& kit, const Design& design) {
    const Wall& wall = design.storeys.front().walls[kFrontSide];
    std::optional<Rect> glass;
    for (const Opening& opening : wall.openings) {
        if (opening.kind == Opening::Kind::shop_window) {
            glass = opening.rect().with(glass.value_or(opening.rect()));
        }
    }
    if (glass) {
        const bool under_eaves = design.storeys.size() == 1 && design.covering != Roofing::terrace;
        const auto frame = on_wall(kit, wall);
        add_awning(kit, design.scheme.awning, {glass->middle().x, under_eaves ? 2.62F : 2.78F, 0.14F},
                   {glass->size().x + 0.3F, under_eaves ? 0.36F : 0.5F, 1.2F});
    }
}

/// High on the corner by the door; where that is under the eaves, on a post of its own.
void hang_sign(Kit& kit, const Design& design) {
    const Block& ground = design.storeys.front();
    const float corner = ground.rect.middle().x + design.hand * (ground.rect.size().x / 2 - 0.12F);
    if (design.storeys.size() > 1 && design.storeys[1].rect.high.y >= design.front() && !design.porch) {
        const auto frame =
            kit.at({.at = {corner, ground.height + 0.75F, design.storeys[1].rect.high.y}, .scale = glm::vec3(1.1F)});
        add_sign(kit, design);
    } else if (design.covering == Roofing::terrace && !design.porch) {
        const auto frame = kit.at({.at = {corner - design.hand * 0.3F, ground.height + 0.35F, design.front()}});
        add_sign(kit, design);
    } else {
        const glm::vec3 foot{design.porch ? design.door_x - design.hand * 1.6F : corner, 0.0F,
                             design.front() + kStoopDepth + (design.porch ? 0.6F : 0.0F)};
        kit.beam(design.timber(), foot - kUp * kPlinthDepth, foot + kUp * 3.15F, {0.13F, 0.13F});
        const auto frame = kit.at({.at = foot + kUp * 2.95F, .yaw = -90.0F * design.hand, .scale = glm::vec3(0.85F)});
        add_sign(kit, design);
    }
}

void add_balcony(Kit& kit, const Design& design, const Deck& deck) {
    kit.box(design.timber().as(Finish::planks) * 1.35F, raised(deck.rect.middle(), deck.y - 0.06F),
            raised(deck.rect.size(), 0.12F), 0.0F);
    for (const Fence& rail : design.balcony_rails()) {
        add_railing(kit, design.timber(), design.painted(), rail);
    }
    const auto fine = kit.details();
    for (const float x : {deck.rect.low.x + 0.08F, deck.rect.high.x - 0.08F}) {
        kit.beam(design.timber(), {x, deck.y - 0.75F, design.front()}, {x, deck.y - 0.14F, deck.rect.high.y - 0.2F},
                 {0.13F, 0.13F}, kAcross);
    }
    for (const float x : spread(3, deck.rect.low.x + 0.7F, deck.rect.high.x - 0.7F)) {
        const glm::vec3 at{x, deck.y + kRailHeight - 0.15F, deck.rect.high.y + 0.1F};
        kit.box(kPine, at, {0.9F, 0.18F, 0.22F}, 0.0F);
        add_shrub(kit, at + kUp * 0.14F, {0.5F, 0.16F, 0.18F}, 24, design.bloom, 15);
    }
}

}  // namespace

void model_street_front(Kit& kit, const Design& design) {
    for (const Block* block : design.blocks()) {
        if (block->floor == 0.0F) {
            add_mass(kit, design.masonry() * 0.86F, block->rect.grown(0.08F), -kPlinthDepth, -0.01F);
        }
    }
    add_stoops(kit, design);
    for (const glm::vec2 post : design.porch_posts()) {
        kit.beam(design.timber(), raised(post, kStoopTop), raised(post, 2.6F), {0.17F, 0.17F}, kFront, 0.02F);
        kit.beam(design.timber(), {post.x, 2.55F, design.front()}, raised(post, 2.55F) + kFront * 0.2F, {0.14F, 0.14F},
                 kUp, 0.0F);
        const auto fine = kit.details();
        add_mass(kit, design.dressed(), Rect{post, post}.grown(0.14F), kStoopTop, 0.22F);
        kit.beam(design.timber(), raised(post, 2.05F), raised(post, 2.52F) - kFront * 0.5F, {0.09F, 0.09F}, kAcross,
                 0.0F);
    }
    if (design.balcony) {
        add_balcony(kit, design, *design.balcony);
    }
    add_door_lantern(kit, design);
    add_shop_awning(kit, design);
    if (design.purpose != Purpose::home) {
        hang_sign(kit, design);
    }
    if (design.ivy) {
        add_ivy(kit, design);
    }
}

}  // namespace wildseed::town::buildings
