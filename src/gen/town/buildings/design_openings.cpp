#include <algorithm>

#include "gen/town/buildings/design.hpp"

namespace wildseed::town::buildings {
namespace {

constexpr float kWallPerWindow = 2.9F;
constexpr float kBesideDoor = 1.25F;  // From its middle, which leaves room for the arch and the lantern.
constexpr float kLeastTerrace = 1.5F;
constexpr float kPlantersBehind = 0.3F;  // As a share of the front's.

Opening window_in(const Block& block, float x) {
    if (block.walling == Walling::adobe) {
        return {.x = x, .sill = 1.05F, .size = {0.72F, 1.05F}};
    }
    if (block.walling == Walling::logs) {
        return {.x = x, .sill = 1.05F, .size = {0.8F, 0.95F}};
    }
    return {.x = x, .sill = block.floor > 0.0F ? 0.97F : 1.1F, .size = {0.85F, 1.12F}};
}

/// Evenly between two places along the wall.
void space_windows(const Block& block, Wall& wall, float from, float to, int count) {
    const float inset = (to - from) / static_cast<float>(std::max(count, 1)) / 2;
    for (const float x : props::spread(count, from + inset, to - inset)) {
        wall.openings.push_back(window_in(block, x));
    }
}

void cut_windows(const Block& block, Wall& wall) {
    if (block.walling != Walling::half_timber) {
        space_windows(block, wall, 0.3F - wall.length / 2, wall.length / 2 - 0.3F,
                      std::max(1, static_cast<int>(wall.length / kWallPerWindow)));
        return;
    }
    const float bay = wall.length / static_cast<float>(wall.bays);
    const float reach = wall.length / 2 - bay * 1.5F;
    for (const float x : props::spread(wall.bays / 2, -reach, reach)) {
        wall.openings.push_back(window_in(block, x));
        wall.openings.back().size.x = std::min(bay - 0.2F, 0.9F);
    }
}

void cut_street_front(const Design& design, const Block& block, Wall& wall) {
    const float door = design.door_x - wall.origin.x;
    wall.openings = {{Opening::Kind::door, door, 0.0F, kDoorway}};
    for (const float side : props::kBothSides) {
        const float from = door + side * (design.has_shop_front() ? kBesideDoor + 0.25F : kBesideDoor - 0.15F);
        const float to = side * (wall.length / 2 - (design.has_shop_front() ? 0.65F : 0.3F));
        const float room = (to - from) * side;
        if (design.has_shop_front() && room > 2.0F) {
            for (const float share : {0.25F, 0.75F}) {
                wall.openings.push_back(
                    {Opening::Kind::shop_window, mix(from, to, share), 0.95F, {room / 2 - 0.12F, 1.25F}, true});
            }
        } else {
            space_windows(block, wall, from, to, room > 1.65F ? std::max(1, static_cast<int>(room / 2.1F)) : 0);
        }
    }
}

/// Puts a door in the place of the window that is furthest from the stairs.
void cut_upper_door(const Design& design, Wall& wall) {
    Opening& window = design.hand > 0.0F ? wall.openings.front() : wall.openings.back();
    window = {Opening::Kind::door, window.x, 0.0F, kDoorway};
}

/// Whether a wing or a porch stands in the way.
bool is_built_over(const Design& design, const Wall& wall, const Opening& window) {
    const glm::vec3 sill = wall.point({window.x, window.sill, 0.3F});
    if (design.wing && wall.side == (design.hand > 0.0F ? kLeftSide : kRightSide) &&
        sill.y < design.wing->top() + 0.7F &&
        std::abs(sill.z - design.wing->rect.middle().y) < design.wing->rect.size().y / 2 + 0.85F) {
        return true;
    }
    return std::ranges::any_of(design.roofs, [&](const Roof& roof) {
        const glm::vec3 at = turned(sill - roof.origin, -roof.yaw);
        const float down = std::max(std::abs(at.x) - window.size.x / 2, 0.0F) / roof.half();
        return (roof.role == Roof::Role::wing || roof.role == Roof::Role::porch) && down < 1.0F && at.y > -0.5F &&
               at.y < roof.height_at(down) && std::abs(at.z) < roof.end();
    });
}

void join_wing(Design& design, Block& wing) {
    for (Wall& wall : wing.walls) {
        if (wall.hidden) {
            const glm::vec2 size{1.4F, 2.25F};
            wall.openings = {{Opening::Kind::passage, 0.0F, 0.0F, size}};
            Wall& other = design.storeys.front().walls[(wall.side + 2) % 4];
            const float x = glm::dot(flat(wall.origin - other.origin), along_of(other.side));
            other.openings.push_back({Opening::Kind::passage, x, 0.0F, size});
        } else {
            cut_windows(wing, wall);
        }
    }
}

void dress_windows(Block& block, const Dressing& dressing, bool over_balcony, Rng& rng) {
    for (Wall& wall : block.walls) {
        std::ranges::sort(wall.openings, {}, &Opening::x);
        const float front_share = over_balcony ? 0.0F : 1.0F;
        const float planters = dressing.flower_boxes * (wall.side == kFrontSide ? front_share : kPlantersBehind);
        for (Opening& opening : wall.openings) {
            if (opening.kind == Opening::Kind::window) {
                opening.lit = rng.chance(dressing.lit_windows);
                opening.planter = rng.chance(planters);
            }
        }
    }
}

}  // namespace

void design_openings(Design& design, const Dressing& dressing) {
    for (Block& storey : design.storeys) {
        for (Wall& wall : storey.walls) {
            cut_windows(storey, wall);
            std::erase_if(wall.openings, [&](const Opening& window) { return is_built_over(design, wall, window); });
        }
    }
    cut_street_front(design, design.storeys.front(), design.storeys.front().walls[kFrontSide]);
    Rng rng(design.seed.derive("windows"));
    if (design.wing) {
        join_wing(design, *design.wing);
        dress_windows(*design.wing, dressing, false, rng);
    }
    for (std::size_t i = 0; i < design.storeys.size(); ++i) {
        Block& storey = design.storeys[i];
        const bool on_terrace = i > 0 && design.storeys[i - 1].rect.high.y - storey.rect.high.y > kLeastTerrace;
        const bool opens = on_terrace || (i == 1 && design.balcony);
        if (opens && !storey.walls[kFrontSide].openings.empty()) {
            cut_upper_door(design, storey.walls[kFrontSide]);
        }
        dress_windows(storey, dressing, opens, rng);
    }
}

}  // namespace wildseed::town::buildings
