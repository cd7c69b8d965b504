#include "gen/dungeon/interior/plan.hpp"

#include "gen/dungeon/furniture_looks.hpp"
#include "gen/dungeon/interior/planner.hpp"
#include "gen/dungeon/tile_steps.hpp"

// The shell of a floor, its doors and its furniture.
namespace wildseed {
namespace decor {
namespace {

constexpr int kFurnitureVariants = 3;
constexpr int kFloorVariants = 7;
constexpr float kFurnitureLampPower = 3.2F;
constexpr Colour kDaylight{0xffd090};
constexpr Colour kThresholdLight{0x70d8ff};
constexpr Colour kLockLight{0xffc050};

bool opens_from(const Portal& portal, const Bay& bay) {
    return bay.inward == portal.facing && bay.tile == glm::ivec2(portal.place / kTileSide);
}

int floor_variant(const Dungeon& dungeon, const Space& space, glm::ivec2 tile, Rng& rng) {
    if (space.theme() == RoomTheme::parlour && space.is_hall()) {
        int ways = 0;
        for (int side = 0; side < 4; ++side) {
            ways |= dungeon.at(tile + tiling::kSides[side]) != DungeonTile::wall ? 1 << side : 0;
        }
        return ways;
    }
    if (space.theme() == RoomTheme::works) {
        return std::min(rng.below(kFloorVariants), 1);
    }
    return space.theme() == RoomTheme::undercroft ? rng.below(kFloorVariants) : 0;
}

/// Lays floors, ceilings and archways, and returns the bays that are left to fill.
std::vector<Bay> lay_tiles(Planner& planner, const Space& space, Rng& rng) {
    const Dungeon& dungeon = planner.dungeon;
    const float grain = !space.is_hall() && rng.chance(0.5F) ? 90.0F : 0.0F;
    std::vector<Bay> bays;
    for (const glm::ivec2 tile : space.tiles) {
        planner.fit(space.piece(Kind::floor, floor_variant(dungeon, space, tile, rng)), Role::floor, tile_middle(tile),
                    grain);
        // A hallway's beams cross it.
        const bool crosswise = space.is_hall() && dungeon.at(tile + glm::ivec2(0, 1)) == DungeonTile::wall &&
                               dungeon.at(tile - glm::ivec2(0, 1)) == DungeonTile::wall;
        planner.fit(space.piece(Kind::ceiling), Role::overhead, tile_middle(tile), crosswise ? 90.0F : grain);
        for (const glm::ivec2 side : tiling::kSides) {
            const Bay bay{tile, -side};
            const bool walled = dungeon.at(tile + side) == DungeonTile::wall;
            if (walled && !opens_from(dungeon.start, bay) && !opens_from(dungeon.exit, bay)) {
                bays.push_back(bay);
            } else if (walled || dungeon.room_at(tile + side) != space.room) {
                planner.fit(space.piece(Kind::archway), Role::screen, bay);
            }
        }
    }
    return bays;
}

/// At the corner that tile `corner` has towards the origin.
void stand_pillar(Planner& planner, glm::ivec2 corner) {
    // In the order that an elbow turns through.
    constexpr std::array<glm::ivec2, 4> kRound{{{-1, -1}, {-1, 0}, {0, 0}, {0, -1}}};
    const Dungeon& dungeon = planner.dungeon;
    const Space* owner = nullptr;
    for (const glm::ivec2 step : kRound) {
        if (dungeon.at(corner + step) != DungeonTile::wall && (owner == nullptr || owner->is_hall())) {
            owner = &planner.space_at(corner + step);
        }
    }
    const auto is_foreign = [&](glm::ivec2 step) {
        return dungeon.at(corner + step) == DungeonTile::wall || dungeon.room_at(corner + step) != owner->room;
    };
    const auto foreign = owner != nullptr ? std::ranges::count_if(kRound, is_foreign) : 0;
    if (foreign == 0) {
        return;
    }
    const glm::vec3 at = glm::vec3(corner.x, 0, corner.y) * kTileSide;
    planner.fit(owner->piece(Kind::pillar), Role::screen, at, 0.0F, 0.1F);
    const bool piped =
        owner->theme() != RoomTheme::undercroft && (!owner->is_hall() || owner->theme() != RoomTheme::parlour);
    if (foreign == 1 && piped) {
        const auto turns = static_cast<float>(std::ranges::find_if(kRound, is_foreign) - kRound.begin());
        planner.fit(owner->piece(Kind::elbow), Role::solid, at, 90.0F * turns, 0.1F);
    }
}

void hang_doors(Planner& planner) {
    for (const Doorway& doorway : planner.dungeon.doorways) {
        std::optional<InteriorPlan::Door>& door = planner.plan.doors.emplace_back();
        if (doorway.gate == Gate::arch) {
            continue;
        }
        const Bay bay{doorway.tile + doorway.inward, doorway.inward};
        const bool locked = doorway.gate == Gate::locked;
        const InteriorPiece leaf =
            locked ? InteriorPiece{Kind::locked_door} : planner.space_at(bay.tile).piece(Kind::door);
        door = {planner.fit(leaf, Role::screen, bay, {-kDoorwayWidth / 2, 0, 0}), bay.yaw()};
        Fitting& fitting = planner.plan.interior.fittings.back();
        fitting.low = glm::min(doorway.tile, bay.tile);
        fitting.high = glm::max(doorway.tile, bay.tile);
        planner.plan.interior.grid.set_shut(doorway.tile, doorway.inward, true);
        for (const float side : {-0.8F, 0.8F}) {
            if (locked) {
                planner.light({bay.point({0, 1.9F, side}), light_colour(kLockLight) * 1.4F, 3.0F, 0.0F});
            }
        }
    }
}

void fit_portals(Planner& planner) {
    const auto bay_of = [](const Portal& portal) { return Bay{portal.place / kTileSide, portal.facing}; };
    const Bay start = bay_of(planner.dungeon.start);
    planner.fit({Kind::way_in}, Role::screen, start, {-kDoorwayWidth / 2, 0, 0.03F});
    planner.light({start.point({0, 2.3F, 0.6F}), light_colour(kThresholdLight) * 1.6F, 4.0F});
    const Bay exit = bay_of(planner.dungeon.exit);
    planner.fit({Kind::daylight}, Role::floor, exit);
    planner.light({.at = exit.point({0, 1.6F, 0.15F}),
                   .colour = light_colour(kDaylight) * 12.0F,
                   .reach = 8.5F,
                   .haze = 1.2F,
                   .core = 2.0F});
}

void stand_furniture(Planner& planner) {
    Rng rng(planner.dungeon.seed.derive("furniture looks"));
    for (const Furnishing& one : planner.dungeon.furnishings) {
        const glm::vec2 middle = (one.min + one.max) / 2.0F;
        const glm::vec3 at{middle.x, 0, middle.y};
        const float yaw = Bay{{}, one.facing}.yaw();
        InteriorPiece piece{Kind::furniture, static_cast<std::uint8_t>(one.kind),
                            static_cast<std::uint8_t>(rng.below(kFurnitureVariants))};
        const std::size_t index = planner.fit(piece, Role::solid, at, yaw);
        Interior& interior = planner.plan.interior;
        interior.fittings[index].low = interior.grid.tile_at(one.min);
        interior.fittings[index].high = interior.grid.tile_at(one.max);

        std::optional<InteriorPlan::Coffer>& coffer = planner.plan.coffers.emplace_back();
        if (one.kind == Furniture::coffer) {
            piece.kind = Kind::open_coffer;
            coffer = {index, planner.number_of(piece)};
        }
        if (const std::optional<FurnitureLight> light = light_of(one.kind)) {
            planner.light({.at = at + turned(light->place, yaw),
                           .colour = light->colour * kFurnitureLampPower,
                           .reach = light->reach,
                           .haze = 1.6F,
                           .flicker = light->flickers ? 0.2F : 0.0F});
        }
    }
}

}  // namespace
}  // namespace decor

InteriorPlan plan_interior(const Dungeon& dungeon) {
    decor::Planner planner(dungeon);
    decor::stand_furniture(planner);
    decor::hang_doors(planner);
    decor::fit_portals(planner);
    for (const decor::Space& space : planner.spaces) {
        Rng rng(dungeon.seed.derive("dressing").at(space.room));
        std::vector<decor::Bay> bays = decor::lay_tiles(planner, space, rng);
        tiling::shuffle(bays, rng);
        decor::dress_walls(planner, space, bays, rng);
        decor::dress_ceiling(planner, space, rng);
    }
    for (int z = 1; z < dungeon.size.y; ++z) {
        for (int x = 1; x < dungeon.size.x; ++x) {
            decor::stand_pillar(planner, {x, z});
        }
    }
    decor::lay_page_trails(planner);
    decor::even_out_lamps(planner);
    decor::spread_ambient_light(planner);
    return std::move(planner.plan);
}

}  // namespace wildseed
