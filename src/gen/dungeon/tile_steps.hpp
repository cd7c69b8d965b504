#pragma once

#include <array>
#include <numeric>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "gen/dungeon/dungeon.hpp"

// What the stages of the dungeon generator share.
namespace wildseed::tiling {

constexpr std::array<glm::ivec2, 4> kSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

constexpr glm::ivec2 across(glm::ivec2 step) {
    return {-step.y, step.x};
}

inline glm::vec2 middle_of(glm::ivec2 tile) {
    return (glm::vec2(tile) + 0.5F) * kTileSide;
}

/// Unchecked: every neighbour of a floor tile is on the grid.
inline bool is_wall(const Dungeon& dungeon, glm::ivec2 tile) {
    return dungeon.tiles[dungeon.index(tile)] == DungeonTile::wall;
}

template <class T>
void shuffle(std::vector<T>& values, Rng& rng) {
    for (auto left = static_cast<int>(values.size()); left > 1; --left) {
        std::swap(values[left - 1], values[rng.below(left)]);
    }
}

inline std::vector<int> shuffled_rooms(const Dungeon& dungeon, Rng& rng) {
    std::vector<int> order(dungeon.rooms.size());
    std::iota(order.begin(), order.end(), 0);
    shuffle(order, rng);
    return order;
}

inline int share_of(std::size_t count, float share) {
    return static_cast<int>(std::lround(share * static_cast<float>(count)));
}

/// Calls `visit(tile)` for each tile that is still floor.
template <class Visit>
void for_each_tile(const Dungeon& dungeon, const Room& room, Visit visit) {
    for (int z = room.low.y; z < room.low.y + room.size.y; ++z) {
        for (int x = room.low.x; x < room.low.x + room.size.x; ++x) {
            if (!is_wall(dungeon, {x, z})) {
                visit(glm::ivec2(x, z));
            }
        }
    }
}

}  // namespace wildseed::tiling
