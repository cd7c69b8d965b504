#include "gen/dungeon/route.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <vector>

#include "gen/dungeon/tile_steps.hpp"

namespace wildseed {
namespace {

constexpr int kRoomsPerLockedRoom = 5;
constexpr int kTilesPerLink = 3;       // What a link of depth counts for, beside distance from the middle.
constexpr int kTilesPerArenaTile = 3;  // The exit comes so much nearer for a wider room, as a boss needs space.
constexpr int kLeastDetour = 4;
constexpr int kNoRoom = std::numeric_limits<int>::min();

int taxi_distance(glm::ivec2 from, glm::ivec2 to) {
    return std::abs(from.x - to.x) + std::abs(from.y - to.y);
}

int highest(const std::vector<int>& scores) {
    return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

/// For each floor tile, one more than the steps to it.
std::vector<std::int16_t> steps_from(const Dungeon& dungeon, glm::ivec2 origin) {
    std::vector<std::int16_t> steps(dungeon.tiles.size());
    std::ranges::transform(dungeon.tiles, steps.begin(),
                           [](DungeonTile tile) { return static_cast<std::int16_t>(tile == DungeonTile::wall); });
    std::vector<int> queue(steps.size());
    queue[0] = static_cast<int>(dungeon.index(origin));
    steps[queue[0]] = 1;
    for (int head = 0, tail = 1; head < tail; ++head) {
        const int tile = queue[head];
        const auto further = static_cast<std::int16_t>(steps[tile] + 1);
        for (const int next : {tile - 1, tile + 1, tile - dungeon.size.x, tile + dungeon.size.x}) {
            if (steps[next] == 0) {
                steps[next] = further;
                queue[tail++] = next;
            }
        }
    }
    return steps;
}

/// For each room on one side of the lock, the least `cost` of any of its doorways' tiles.
template <class Cost>
std::vector<int> least_by_room(const Dungeon& dungeon, bool locked, Cost cost) {
    std::vector<int> least(dungeon.rooms.size(), kNoRoom);
    for (const Doorway& doorway : dungeon.doorways) {
        if (dungeon.rooms[doorway.room].locked == locked) {
            const int value = cost(dungeon.index(doorway.tile));
            int& best = least[doorway.room];
            best = best == kNoRoom ? value : std::min(best, value);
        }
    }
    return least;
}

/// A portal looks best in the middle of an outer wall, across the room from its doorways.
Portal portal_in(const Dungeon& dungeon, int index) {
    const Room& room = dungeon.rooms[index];
    std::vector<glm::ivec2> thresholds;
    for (const Doorway& doorway : dungeon.doorways) {
        if (doorway.room == index) {
            thresholds.push_back(doorway.tile + doorway.inward);
        }
    }
    Portal best{.room = index};
    int best_score = kNoRoom;
    tiling::for_each_tile(dungeon, room, [&](glm::ivec2 tile) {
        for (const glm::ivec2 facing : tiling::kSides) {
            if (!tiling::is_wall(dungeon, tile - facing)) {
                continue;
            }
            int nearest = std::numeric_limits<int>::max();
            for (const glm::ivec2 threshold : thresholds) {
                nearest = std::min(nearest, taxi_distance(tile, threshold));
            }
            const glm::ivec2 to_middle = 2 * room.low + room.size - 1 - 2 * tile;  // In half tiles.
            const int ahead = to_middle.x * facing.x + to_middle.y * facing.y;
            const int askew = std::abs(to_middle.x * facing.y + to_middle.y * facing.x);
            const bool cramped = nearest == 0 || ahead <= 0 || tiling::is_wall(dungeon, tile + facing);
            const int score = 2 * nearest + ahead - 3 * askew - (cramped ? 1000 : 0);
            if (score > best_score) {
                best_score = score;
                best = {tiling::middle_of(tile), facing, index};
            }
        }
    });
    return best;
}

}  // namespace

void lock_far_end(Dungeon& dungeon) {
    const auto count = static_cast<int>(dungeon.rooms.size());
    const auto parent = [&](int room) { return dungeon.links[room - 1].from; };
    std::vector<int> branch(count, 1);
    glm::ivec2 middle(0);
    for (int room = count - 1; room > 0; --room) {
        branch[parent(room)] += branch[room];
        middle += dungeon.rooms[room].low + dungeon.rooms[room].size / 2;
    }
    middle /= count - 1;
    std::vector<int> depth(count, 0);
    std::vector<int> remoteness(count, kNoRoom);
    for (int room = 1; room < count; ++room) {
        depth[room] = depth[parent(room)] + 1;
        if (branch[room] == 1) {
            const glm::ivec2 place = dungeon.rooms[room].low + dungeon.rooms[room].size / 2;
            remoteness[room] = taxi_distance(place, middle) + kTilesPerLink * depth[room];
        }
    }
    int first = highest(remoteness);
    while (branch[parent(first)] <= count / kRoomsPerLockedRoom) {
        first = parent(first);
    }
    for (int room = first; room < count; ++room) {
        dungeon.rooms[room].locked = room == first || dungeon.rooms[parent(room)].locked;
    }
    dungeon.doorways[2 * first - 1].gate = Gate::locked;
}

void lay_route(Dungeon& dungeon) {
    const glm::ivec2 lock = std::ranges::find(dungeon.doorways, Gate::locked, &Doorway::gate)->tile;
    const std::vector<std::int16_t> to_lock = steps_from(dungeon, lock);
    const auto from_lock = [&](std::size_t tile) { return to_lock[tile]; };
    std::vector<int> beyond = least_by_room(dungeon, true, from_lock);
    for (std::size_t room = 0; room < beyond.size(); ++room) {
        beyond[room] += kTilesPerArenaTile * std::min(dungeon.rooms[room].size.x, dungeon.rooms[room].size.y);
    }
    dungeon.exit = portal_in(dungeon, highest(beyond));
    std::vector<int> open = least_by_room(dungeon, false, from_lock);
    dungeon.start = portal_in(dungeon, highest(open));

    const std::vector<std::int16_t> to_start = steps_from(dungeon, glm::ivec2(dungeon.start.place / kTileSide));
    const int direct = to_start[dungeon.index(lock)] + 1;
    const std::vector<int> detours =
        least_by_room(dungeon, false, [&](std::size_t tile) { return to_start[tile] + to_lock[tile] - direct; });
    dungeon.key_room = highest(detours);
    if (detours[dungeon.key_room] < kLeastDetour) {
        // Every room is on the way, so the key goes to the far end and the start moves a room nearer.
        dungeon.key_room = dungeon.start.room;
        open[dungeon.key_room] = kNoRoom;
        dungeon.start = portal_in(dungeon, highest(open));
    }
}

}  // namespace wildseed
