#include "gen/dungeon/peopling.hpp"

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>
#include <vector>

#include "gen/dungeon/furnisher.hpp"
#include "gen/dungeon/tile_steps.hpp"

namespace wildseed {
namespace {

/// Beyond its tiles, every room has four inner corners to stand on, and needs at most a portal's place and a boss's.
constexpr int kSpareSpots = 2;

/// What one room is to hold.
struct Quota {
    int tiles = 0;
    int doorways = 0;
    bool safe = false;  ///< It is the first room or one beside it.
    int coffers = 0;
    int sleepers = 0;
    int supplies = 0;

    [[nodiscard]] bool full() const { return coffers + sleepers + supplies >= tiles + kSpareSpots; }
};

std::vector<Quota> measure_rooms(const Dungeon& dungeon) {
    std::vector<Quota> quotas(dungeon.rooms.size());
    for (std::size_t room = 0; room < quotas.size(); ++room) {
        tiling::for_each_tile(dungeon, dungeon.rooms[room], [&](glm::ivec2 /*tile*/) { ++quotas[room].tiles; });
    }
    for (const Doorway& doorway : dungeon.doorways) {
        ++quotas[doorway.room].doorways;
    }
    for (const RoomLink link : dungeon.links) {
        if (link.from == dungeon.start.room || link.to == dungeon.start.room) {
            quotas[link.from].safe = quotas[link.to].safe = true;
        }
    }
    return quotas;
}

/// Dead ends that hold nothing else come first, so that each is worth the walk.
bool hide_treasure(const Dungeon& dungeon, Furnisher& furnisher, std::vector<Quota>& quotas, int count, Seed seed) {
    Rng rng(seed);
    std::vector<int> order = tiling::shuffled_rooms(dungeon, rng);
    std::ranges::stable_sort(order, {}, [&](int room) {
        return quotas[room].doorways + (room == dungeon.exit.room || room == dungeon.key_room ? 1 : 0);
    });
    std::erase(order, dungeon.start.room);
    for (int before = -1; count > 0 && count != before;) {
        before = count;
        for (std::size_t i = 0; i < order.size() && count > 0; ++i) {
            furnisher.begin_room(order[i], seed.at(count));
            if (furnisher.add_coffer()) {
                ++quotas[order[i]].coffers;
                --count;
            }
        }
    }
    return count == 0;
}

/// Each goes to the emptier of two rooms drawn from `rooms`, which leaves some crowded and some quiet.
bool deal(std::vector<Quota>& quotas, std::vector<int> rooms, int Quota::* kind, int count, Rng& rng) {
    while (count > 0 && !rooms.empty()) {
        const int first = rooms[rng.below(static_cast<int>(rooms.size()))];
        const int second = rooms[rng.below(static_cast<int>(rooms.size()))];
        const bool emptier =
            (quotas[first].*kind + 1) * quotas[second].tiles <= (quotas[second].*kind + 1) * quotas[first].tiles;
        const int room = emptier ? first : second;
        if (quotas[room].full()) {
            std::erase(rooms, room);
        } else {
            ++(quotas[room].*kind);
            --count;
        }
    }
    return count == 0;
}

Result<> deal_quotas(const Dungeon& dungeon, const DungeonProfile& profile, std::vector<Quota>& quotas, Seed seed) {
    Rng rng(seed);
    const std::vector<int> all = tiling::shuffled_rooms(dungeon, rng);
    std::vector<int> haunted = all;
    std::erase_if(haunted, [&](int room) { return quotas[room].safe; });
    const int guards = profile.sleepers > 0 && !quotas[dungeon.key_room].safe ? 1 : 0;
    quotas[dungeon.key_room].sleepers = guards;
    if (!deal(quotas, haunted, &Quota::sleepers, profile.sleepers - guards, rng)) {
        return fail(ErrorCode::bad_value, "sleepers: {} do not fit in the rooms away from the start", profile.sleepers);
    }
    if (!deal(quotas, all, &Quota::supplies, profile.supplies, rng)) {
        return fail(ErrorCode::bad_value, "supplies: {} do not fit beside the sleepers", profile.supplies);
    }
    return {};
}

/// Hands out the places in a room where no prop can stand: the middles of tiles away from the walls, then the corners
/// between four tiles, and last the middles of the other tiles, which are then kept clear.
class StandingRoom {
public:
    void survey(const Dungeon& dungeon, int room) {
        for (std::vector<glm::vec2>& tier : tiers_) {
            tier.clear();
        }
        tiling::for_each_tile(dungeon, dungeon.rooms[room], [&](glm::ivec2 tile) {
            const auto floor = [&](glm::ivec2 step) { return dungeon.room_of[dungeon.index(tile + step)] == room; };
            const glm::vec2 middle = tiling::middle_of(tile);
            if (middle != dungeon.start.place && middle != dungeon.exit.place) {
                tiers_[std::ranges::all_of(tiling::kSides, floor) ? 0 : 2].push_back(middle);
            }
            if (floor({1, 0}) && floor({0, 1}) && floor({1, 1})) {
                tiers_[1].push_back(middle + kTileSide / 2.0F);
            }
        });
    }

    void forbid(glm::ivec2 tile) { std::erase(tiers_[2], tiling::middle_of(tile)); }

    glm::vec2 take_nearest(glm::vec2 place) {
        std::vector<glm::vec2>& tier = best_tier();
        const auto nearest =
            std::ranges::min_element(tier, {}, [&](glm::vec2 spot) { return glm::dot(spot - place, spot - place); });
        return take(tier, nearest - tier.begin());
    }

    glm::vec2 take_any(Rng& rng) {
        std::vector<glm::vec2>& tier = best_tier();
        return take(tier, rng.below(static_cast<int>(tier.size())));
    }

    [[nodiscard]] bool by_walls_only() const { return tiers_[0].empty() && tiers_[1].empty(); }

private:
    std::vector<glm::vec2>& best_tier() { return by_walls_only() ? tiers_[2] : tiers_[tiers_[0].empty() ? 1 : 0]; }

    static glm::vec2 take(std::vector<glm::vec2>& tier, std::ptrdiff_t index) {
        const glm::vec2 spot = tier[index];
        tier[index] = tier.back();
        tier.pop_back();
        return spot;
    }

    std::array<std::vector<glm::vec2>, 3> tiers_;
};

class Steward {
public:
    Steward(Dungeon& dungeon, Furnisher& furnisher, bool boss)
        : dungeon_(dungeon), furnisher_(furnisher), boss_(boss), treasure_(dungeon.spawns) {}

    void fill_room(int room, const Quota& quota, Seed seed) {
        furnisher_.begin_room(room, seed.derive("furniture"));
        spots_.survey(dungeon_, room);
        for (const Spawn& hoard : treasure_) {
            if (hoard.room == room) {
                spots_.forbid(glm::ivec2(hoard.place / kTileSide));
            }
        }
        if (room == dungeon_.key_room || (boss_ && room == dungeon_.exit.room)) {
            const Room& space = dungeon_.rooms[room];
            const glm::vec2 middle = (glm::vec2(space.low) + glm::vec2(space.size) / 2.0F) * kTileSide;
            const auto kind = room == dungeon_.key_room ? Spawn::Kind::key : Spawn::Kind::boss;
            dungeon_.spawns.push_back({kind, spots_.take_nearest(middle), room});
        }
        Rng rng(seed);
        for (int i = 0; i < quota.sleepers + quota.supplies; ++i) {
            const bool by_wall = spots_.by_walls_only();
            const glm::vec2 place = spots_.take_any(rng);
            if (by_wall) {
                furnisher_.keep_clear(glm::ivec2(place / kTileSide));
            }
            dungeon_.spawns.push_back({i < quota.sleepers ? Spawn::Kind::sleeper : Spawn::Kind::supply, place, room});
        }
        furnisher_.finish_room();
    }

private:
    Dungeon& dungeon_;
    Furnisher& furnisher_;
    bool boss_;
    std::vector<Spawn> treasure_;
    StandingRoom spots_;
};

}  // namespace

Result<> fill_dungeon(Dungeon& dungeon, const DungeonProfile& profile, Seed seed) {
    Furnisher furnisher(dungeon, profile.props);
    std::vector<Quota> quotas = measure_rooms(dungeon);
    if (!hide_treasure(dungeon, furnisher, quotas, profile.treasure, seed.derive("treasure"))) {
        return fail(ErrorCode::bad_value, "treasure: {} coffers do not find enough wall", profile.treasure);
    }
    if (const auto dealt = deal_quotas(dungeon, profile, quotas, seed.derive("quotas")); !dealt) {
        return fail(dealt);
    }
    Steward steward(dungeon, furnisher, profile.boss);
    for (int room = 0; room < std::ssize(dungeon.rooms); ++room) {
        steward.fill_room(room, quotas[room], seed.at(room));
    }
    furnisher.furnish_halls(seed.derive("halls"));
    return {};
}

}  // namespace wildseed
