#include "game/depths/floor.hpp"

#include <algorithm>
#include <utility>

#include "core/hash.hpp"
#include "core/math.hpp"

namespace wildseed {
namespace {

constexpr double kAboveAll = 20.0;
constexpr double kLeafDepth = 0.12;
constexpr double kFootingCell = 0.25;
constexpr double kElbowRoom = 0.3;  ///< Routes keep this far from things where they can.
constexpr std::uint8_t kCrampedCost = 2;
constexpr std::array<glm::ivec2, 4> kTileSides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

Obstacle slab_over(glm::dvec2 min, glm::dvec2 max) {
    const double middle = (min.y + max.y) / 2.0;
    return {{min.x, kAboveAll, middle}, {max.x, kAboveAll, middle}, (max.y - min.y) / 2.0, 2.0 * kAboveAll};
}

glm::dvec2 corner_of_tile(glm::ivec2 tile) {
    return glm::dvec2(tile) * double{kTileSide};
}

/// Metres at which a ray enters a box, or leaves it if `leaving`. `pace` is 1 over its direction.
double crossing(glm::dvec3 from, glm::dvec3 pace, glm::dvec3 min, glm::dvec3 max, bool leaving) {
    const glm::dvec3 near = glm::min((min - from) * pace, (max - from) * pace);
    const glm::dvec3 far = glm::max((min - from) * pace, (max - from) * pace);
    const double enters = std::max({near.x, near.y, near.z, 0.0});
    const double leaves = std::min({far.x, far.y, far.z});
    if (leaving) {
        return leaves;
    }
    return enters <= leaves ? enters : std::numeric_limits<double>::infinity();
}

/// Closes the cells in which a walker would touch the box, and makes those round them dearer. `corner` is in cells.
void keep_off(CostGrid& grid, glm::ivec2 corner, glm::dvec2 min, glm::dvec2 max, double radius) {
    const double reach = radius + kElbowRoom;
    const glm::ivec2 first = glm::max(glm::ivec2(glm::floor((min - reach) / kFootingCell)) - corner, 0);
    const glm::ivec2 last = glm::min(glm::ivec2(glm::floor((max + reach) / kFootingCell)) - corner, grid.size - 1);
    for (int z = first.y; z <= last.y; ++z) {
        for (int x = first.x; x <= last.x; ++x) {
            const glm::dvec2 place = (glm::dvec2(corner + glm::ivec2(x, z)) + 0.5) * kFootingCell;
            const glm::dvec2 gap = place - glm::clamp(place, min, max);
            std::uint8_t& cost = grid.costs[grid.index({x, z})];
            if (glm::dot(gap, gap) < radius * radius) {
                cost = 0;
            } else if (cost != 0 && glm::dot(gap, gap) < reach * reach) {
                cost = kCrampedCost;
            }
        }
    }
}

}  // namespace

Obstacle pillar_of(glm::dvec3 feet, double radius) {
    return {on_floor(flat(feet), -kAboveAll), on_floor(flat(feet), kAboveAll), radius};
}

DungeonFloor::DungeonFloor(Dungeon dungeon)
    : dungeon_(std::make_shared<const Dungeon>(std::move(dungeon))),
      solids_of_tile_(dungeon_->tiles.size()),
      shut_(dungeon_->doorways.size(), true) {
    for (const Furnishing& furnishing : dungeon_->furnishings) {
        add({furnishing.min, furnishing.max, box_of(furnishing.kind).size.y});
    }
    for (int index = 0; index < std::ssize(dungeon_->doorways); ++index) {
        add_doorway(index);
    }
    footing_ = survey();
}

void DungeonFloor::add(const Solid& solid) {
    const glm::ivec2 first = glm::max(tile_at(solid.min), 0);
    const glm::ivec2 last = glm::min(tile_at(solid.max), dungeon_->size - 1);
    for (int z = first.y; z <= last.y; ++z) {
        for (int x = first.x; x <= last.x; ++x) {
            solids_of_tile_[dungeon_->index({x, z})].push_back(static_cast<int>(solids_.size()));
        }
    }
    solids_.push_back(solid);
}

void DungeonFloor::add_doorway(int index) {
    const Doorway& doorway = dungeon_->doorways[index];
    const glm::dvec2 middle = doorway.middle();
    const glm::dvec2 through = glm::abs(doorway.inward);
    const glm::dvec2 along = 1.0 - through;
    const glm::dvec2 opening = along * (kDoorwayWidth / 2.0);
    const glm::dvec2 edge = along * (kTileSide / 2.0);
    const glm::dvec2 depth = through * (kJambDepth / 2.0);
    add({middle - edge - depth, middle - opening + depth, kRoomHeight});
    add({middle + opening - depth, middle + edge + depth, kRoomHeight});
    if (doorway.gate != Gate::arch) {
        const glm::dvec2 leaf = opening + through * (kLeafDepth / 2.0);
        add({middle - leaf, middle + leaf, kRoomHeight, index});
    }
}

CostGrid DungeonFloor::survey() const {
    constexpr int kCellsPerTile = static_cast<int>(kTileSide / kFootingCell);
    CostGrid grid{dungeon_->size * kCellsPerTile};
    grid.costs.resize(grid.index({0, grid.size.y}));
    for (int z = 0; z < grid.size.y; ++z) {
        for (int x = 0; x < grid.size.x; x += kCellsPerTile) {
            if (dungeon_->at(glm::ivec2(x, z) / kCellsPerTile) != DungeonTile::wall) {
                std::fill_n(&grid.costs[grid.index({x, z})], kCellsPerTile, 1);
            }
        }
    }
    for (int i = 0; i < std::ssize(dungeon_->tiles); ++i) {
        const glm::ivec2 tile(i % dungeon_->size.x, i / dungeon_->size.x);
        const auto is_open = [&](glm::ivec2 side) { return dungeon_->at(tile + side) != DungeonTile::wall; };
        if (!is_open({0, 0}) && std::ranges::any_of(kTileSides, is_open)) {
            keep_off(grid, {0, 0}, corner_of_tile(tile), corner_of_tile(tile + 1), dungeon_->agent_radius);
        }
    }
    for (const Solid& solid : solids_) {
        if (solid.doorway < 0) {
            keep_off(grid, {0, 0}, solid.min, solid.max, dungeon_->agent_radius);
        }
    }
    return grid;
}

std::uint64_t DungeonFloor::layout_hash() const {
    Hasher hasher;
    hasher.add(dungeon_->size.x).add(dungeon_->size.y);
    for (const DungeonTile tile : dungeon_->tiles) {
        hasher.add(tile);
    }
    for (const Solid& solid : solids_) {
        hasher.add(solid.min.x).add(solid.min.y).add(solid.max.x).add(solid.max.y).add(solid.doorway);
    }
    for (const Spawn& spawn : dungeon_->spawns) {
        hasher.add(spawn.kind).add(spawn.place.x).add(spawn.place.y);
    }
    return hasher.value();
}

void DungeonFloor::set_doors(const Storey& storey) {
    for (std::size_t i = 0; i < shut_.size(); ++i) {
        shut_[i] = storey.doors[i].swung == 0;
    }
    if (std::exchange(locked_, storey.key != KeyState::used) != locked_) {
        routes_.reset();
    }
}

double DungeonFloor::water_level() const {
    return -kAboveAll;
}

/// Each side's wall is one slab, since a body that slides along a row of them would catch on the joins.
void DungeonFloor::add_walls_round(glm::ivec2 tile) {
    const auto is_wall = [&](glm::ivec2 step) { return dungeon_->at(tile + step) == DungeonTile::wall; };
    const auto add_run = [&](glm::ivec2 one, glm::ivec2 other) {
        near_.push_back(
            slab_over(corner_of_tile(tile + glm::min(one, other)), corner_of_tile(tile + glm::max(one, other) + 1)));
    };
    for (const glm::ivec2 side : kTileSides) {
        const glm::ivec2 along(-side.y, side.x);
        if (is_wall(side)) {
            add_run(is_wall(side - along) ? side - along : side, is_wall(side + along) ? side + along : side);
        } else if (is_wall(side + along) && !is_wall(along)) {
            add_run(side + along, side + along);
        }
    }
}

std::span<const Obstacle> DungeonFloor::obstacles_near(glm::dvec2 place) {
    near_.clear();
    const glm::ivec2 tile = tile_at(place);
    add_walls_round(tile);
    for (int i = 0; i < 9; ++i) {
        const glm::ivec2 neighbour = tile + glm::ivec2(i % 3, i / 3) - 1;
        if (!dungeon_->holds(neighbour)) {
            continue;
        }
        for (const int index : solids_of_tile_[dungeon_->index(neighbour)]) {
            if (const Solid& solid = solids_[index]; stands(solid)) {
                near_.push_back(slab_over(solid.min, solid.max));
            }
        }
    }
    std::ranges::copy_if(bodies_, std::back_inserter(near_),
                         [&](const Obstacle& body) { return may_be_within(body, place, kObstacleReach); });
    return near_;
}

double DungeonFloor::clear_distance(glm::dvec3 from, glm::dvec3 direction, double length) const {
    constexpr double kNudge = 1e-6;
    glm::dvec3 pace;
    for (int axis = 0; axis < 3; ++axis) {
        pace[axis] = 1.0 / (std::abs(direction[axis]) > kNudge * kNudge ? direction[axis] : kNudge * kNudge);
    }
    for (double travelled = 0.0; travelled < length;) {
        const glm::dvec3 point = from + direction * (travelled + kNudge);
        const glm::ivec2 tile = tile_at(flat(point));
        const double ceiling = dungeon_->at(tile) == DungeonTile::hall ? kHallHeight : kRoomHeight;
        if (dungeon_->at(tile) == DungeonTile::wall || point.y < 0.0 || point.y > ceiling) {
            return travelled;
        }
        for (const int index : solids_of_tile_[dungeon_->index(tile)]) {
            if (const Solid& solid = solids_[index]; stands(solid)) {
                length = std::min(length,
                                  crossing(from, pace, on_floor(solid.min), on_floor(solid.max, solid.height), false));
            }
        }
        travelled = std::max(
            crossing(from, pace, on_floor(corner_of_tile(tile)), on_floor(corner_of_tile(tile + 1), ceiling), true),
            travelled + kNudge);
    }
    return length;
}

bool DungeonFloor::in_sight(glm::dvec3 from, glm::dvec3 to) const {
    const double length = glm::distance(from, to);
    return length == 0.0 || clear_distance(from, (to - from) / length, length) >= length;
}

bool DungeonFloor::is_straight_walk(glm::dvec2 from, glm::dvec2 to) const {
    constexpr double kStep = kFootingCell / 2.0;
    const double length = glm::distance(from, to);
    for (int step = 2; (step + 2) * kStep < length; ++step) {
        if (!footing_.is_open(glm::floor((from + (to - from) * (step * kStep / length)) / kFootingCell))) {
            return false;
        }
    }
    return true;
}

LocalRoutes DungeonFloor::routes_to(glm::dvec2 goal, double reach) const {
    const glm::ivec2 first = glm::clamp((goal - reach) / kFootingCell, glm::dvec2(0.0), glm::dvec2(footing_.size - 1));
    const glm::ivec2 last = glm::clamp((goal + reach) / kFootingCell, glm::dvec2(0.0), glm::dvec2(footing_.size - 1));
    CostGrid grid{last - first + 1};
    grid.costs.resize(grid.index({0, grid.size.y}));
    for (int z = 0; z < grid.size.y; ++z) {
        std::copy_n(&footing_.costs[footing_.index(first + glm::ivec2(0, z))], grid.size.x,
                    &grid.costs[grid.index({0, z})]);
    }
    for (const Solid& solid : solids_) {
        if (locked_ && solid.doorway >= 0 && dungeon_->doorways[solid.doorway].gate == Gate::locked) {
            keep_off(grid, first, solid.min, solid.max, dungeon_->agent_radius);
        }
    }
    return {std::move(grid), glm::dvec2(first) * kFootingCell, kFootingCell, goal};
}

const LocalRoutes& DungeonFloor::kept_routes_to(glm::dvec2 goal, double reach) {
    if (!routes_ || routes_->first != goal) {
        return routes_.emplace(goal, routes_to(goal, reach)).second;
    }
    return routes_->second;
}

}  // namespace wildseed
