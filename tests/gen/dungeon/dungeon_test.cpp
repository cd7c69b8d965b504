#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <glm/glm.hpp>
#include <map>
#include <set>

#include "core/profile.hpp"
#include "core/random.hpp"
#include "gen/dungeon/generate.hpp"
#include "gen/dungeon/inspector.hpp"
#include "gen/dungeon/prop_placer.hpp"
#include "gen/dungeon/shaping.hpp"

namespace wildseed {
namespace {

using testing::HasSubstr;

DungeonProfile floor_named(std::string_view name) {
    return load_profile<DungeonProfile>(name).value();
}

Dungeon usual_floor(std::uint64_t seed) {
    return make_dungeon({}, Seed{seed}).value();
}

std::string outcome(const DungeonProfile& profile, std::uint64_t seed) {
    const auto dungeon = make_dungeon(profile, Seed{seed});
    return dungeon ? fault_of(*dungeon, profile) : dungeon.error().message;
}

/// `#` is wall, `+` hallway, and all else the one room.
Dungeon sketch(const std::vector<std::string>& rows) {
    Dungeon dungeon{.size = {rows[0].size(), rows.size()}};
    for (const std::string& row : rows) {
        for (const char letter : row) {
            const DungeonTile floor = letter == '+' ? DungeonTile::hall : DungeonTile::room;
            dungeon.tiles.push_back(letter == '#' ? DungeonTile::wall : floor);
            dungeon.room_of.push_back(dungeon.tiles.back() == DungeonTile::room ? 0 : -1);
        }
    }
    dungeon.rooms = {{.low = {1, 1}, .size = dungeon.size - 2}};
    return dungeon;
}

/// In tiles; -1 for what cannot be reached.
std::vector<int> walk_from(const Dungeon& dungeon, glm::vec2 place) {
    std::vector<int> steps(dungeon.tiles.size(), -1);
    std::deque<glm::ivec2> next{glm::ivec2(place / kTileSide)};
    steps[dungeon.index(next.front())] = 0;
    for (; !next.empty(); next.pop_front()) {
        for (const glm::ivec2 way : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const glm::ivec2 tile = next.front() + way;
            if (dungeon.at(tile) != DungeonTile::wall && steps[dungeon.index(tile)] < 0) {
                steps[dungeon.index(tile)] = steps[dungeon.index(next.front())] + 1;
                next.push_back(tile);
            }
        }
    }
    return steps;
}

/// Legal, and often at a limit.
DungeonProfile odd_profile(std::uint64_t seed) {
    Rng rng(Seed{seed}.derive("profile"));
    const auto between = [&](int low, int high) {
        const int span = high - low + 1;
        return std::clamp(low - span / 3 + rng.below(span + 2 * (span / 3)), low, high);
    };
    const auto share = [&] { return static_cast<float>(between(0, 10)) / 10.0F; };
    DungeonProfile profile;
    do {
        profile.width = between(10, 72);
        profile.depth = between(10, 72);
        profile.smallest_room = rng.chance(0.7F) ? 3 : between(3, 24);
    } while (profile.most_rooms() < kFewestRooms);
    profile.largest_room = between(profile.smallest_room, 24);
    profile.rooms = between(kFewestRooms, profile.most_rooms());
    profile.longest_hall = between(kShortestHall, kLongestHall);
    profile.shaped = share();
    profile.loops = share();
    profile.doors = share();
    profile.lead_share = share();
    profile.agent_radius = static_cast<float>(between(35, 50)) / 100.0F;
    profile.sleepers = between(0, profile.most_sleepers());
    profile.boss = rng.chance(0.5F);
    profile.treasure = between(0, profile.most_treasure());
    profile.supplies = between(0, profile.most_supplies());
    profile.props = {share(), share(), 0.15F + 0.44F * share(), 0.15F + 0.44F * share(), 0.5F * share()};
    return profile;
}

void sweep_depths(std::uint64_t seeds) {
    const DungeonProfile profile = floor_named("depths");
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        ASSERT_EQ(outcome(profile, seed), "") << "seed " << seed;
    }
}

/// As the game scales them with depth.
void sweep_scaled(std::uint64_t seeds) {
    for (const std::string& name : profile_names(DungeonProfile::kKind)) {
        DungeonProfile profile = floor_named(name);
        ASSERT_EQ(outcome(profile, 1), "") << name;
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            Rng rng(Seed{seed}.derive(name));
            profile.size = 32 + rng.below(33);
            profile.rooms = kFewestRooms + rng.below(std::min(profile.most_rooms(), 48) - kFewestRooms + 1);
            profile.sleepers = rng.below(profile.most_sleepers() + 1);
            profile.boss = rng.chance(0.5F);
            ASSERT_EQ(outcome(profile, seed), "") << name << ", seed " << seed;
        }
    }
}

void sweep_odd(std::uint64_t seeds) {
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        EXPECT_EQ(outcome(odd_profile(seed), seed), "") << "seed " << seed;
    }
}

TEST(Dungeon, EverythingIsInReachAndNothingOverlaps) {
    sweep_depths(150);
}

TEST(Dungeon, BuiltInProfilesWorkAtAnyDepth) {
    sweep_scaled(30);
}

TEST(Dungeon, ExtremeProfilesWork) {
    sweep_odd(300);
    EXPECT_EQ(outcome({.size = 256, .rooms = 1000, .loops = 1.0F, .sleepers = 3992, .treasure = 1998}, 1), "");
}

TEST(SlowDungeon, TenThousandSeedsKeepEveryPromise) {
    sweep_depths(10'000);
}

TEST(SlowDungeon, ScaledAndExtremeProfilesKeepEveryPromise) {
    sweep_scaled(500);
    sweep_odd(10'000);
}

TEST(Dungeon, TheInspectorNoticesFaults) {
    const Dungeon sound = usual_floor(1);
    Dungeon doubled = sound;
    doubled.furnishings.push_back(sound.furnishings[0]);
    EXPECT_THAT(fault_of(doubled, {}), HasSubstr("overlaps"));
    Dungeon stout = sound;
    stout.agent_radius = 0.7F;
    EXPECT_NE(fault_of(stout, {}), "");
    Dungeon unlocked = sound;
    unlocked.exit = sound.start;
    EXPECT_THAT(fault_of(unlocked, {}), HasSubstr("passed by"));
}

TEST(Dungeon, TheExitIsFarAndTheKeyIsADetour) {
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        const Dungeon dungeon = make_dungeon(floor_named(seed % 2 == 0 ? "depths" : "cellar"), Seed{seed}).value();
        const glm::vec2 key = std::ranges::find(dungeon.spawns, Spawn::Kind::key, &Spawn::kind)->place;
        const auto at = [&](glm::vec2 place) { return dungeon.index(glm::ivec2(place / kTileSide)); };
        const std::vector<int> steps = walk_from(dungeon, dungeon.start.place);
        const int direct = steps[at(dungeon.exit.place)];
        EXPECT_GT(steps[at(key)] + walk_from(dungeon, key)[at(dungeon.exit.place)], direct + 4) << seed;
        EXPECT_GT(direct, std::ranges::max(steps) * 2 / 3) << seed;
    }
}

TEST(Dungeon, RoomsVaryAndHalfAreShaped) {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        const Dungeon dungeon = usual_floor(seed);
        std::set<std::pair<int, int>> sizes;
        for (int index = 0; index < std::ssize(dungeon.rooms); ++index) {
            const Room& room = dungeon.rooms[index];
            sizes.emplace(room.size.x, room.size.y);
            EXPECT_EQ(std::ranges::count(dungeon.room_of, index) < std::int64_t{room.size.x} * room.size.y,
                      room.shaped);
        }
        EXPECT_GE(sizes.size(), 12U);
        EXPECT_EQ(std::ranges::count(dungeon.rooms, true, &Room::shaped), 15);
        EXPECT_GE(dungeon.links.size(), dungeon.rooms.size() + 2) << "loops";
        EXPECT_GT(std::ranges::count(dungeon.doorways, Gate::door, &Doorway::gate), 5);
        EXPECT_LT(std::ranges::count(dungeon.tiles, DungeonTile::hall), 5 * std::ssize(dungeon.links));
    }
}

TEST(Dungeon, ArcsAreRunsOfWallAndHallwaysBreakThem) {
    const auto arcs = [](const std::vector<std::string>& rows) { return count_wall_arcs(sketch(rows), {1, 1}); };
    EXPECT_EQ(arcs({"...", "...", "..."}), 0);
    EXPECT_EQ(arcs({"###", "#..", "#.."}), 1);
    EXPECT_EQ(arcs({"..#", "..#", "..#"}), 1);
    EXPECT_EQ(arcs({"###", "#.#", "###"}), 1);
    EXPECT_EQ(arcs({"###", "...", "..#"}), 2);
    EXPECT_EQ(arcs({"#+#", "...", "..."}), 2);
    EXPECT_EQ(arcs({"#.#", "...", "#.#"}), 4);
}

TEST(Dungeon, ALeadThemeTakesMostRoomsAndDiffersBetweenFloors) {
    std::set<RoomTheme> leads;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Dungeon dungeon = usual_floor(seed);
        leads.insert(dungeon.hall_theme);
        EXPECT_EQ(std::ranges::count(dungeon.rooms, dungeon.hall_theme, &Room::theme), 18);
    }
    EXPECT_EQ(leads.size(), kThemeNames.size());
    const Dungeon works = make_dungeon(floor_named("works"), Seed{1}).value();
    EXPECT_EQ(std::ranges::count(works.rooms, RoomTheme::works, &Room::theme), std::ssize(works.rooms));
}

TEST(Dungeon, PurposesPickTheProps) {
    std::map<Furniture, std::set<RoomPurpose>> homes;
    int in_halls = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Dungeon dungeon = usual_floor(seed);
        EXPECT_GT(dungeon.furnishings.size(), 10 * dungeon.rooms.size());
        for (const Furnishing& prop : dungeon.furnishings) {
            if (prop.room >= 0) {
                homes[prop.kind].insert(dungeon.rooms[prop.room].purpose);
            } else {
                ++in_halls;
            }
        }
    }
    EXPECT_EQ(homes.size(), kFurnitureBoxes.size());
    EXPECT_GT(in_halls, 200);
    EXPECT_THAT(homes[Furniture::bunk], testing::ElementsAre(RoomPurpose::dormitory));
    EXPECT_THAT(homes[Furniture::lathe], testing::ElementsAre(RoomPurpose::workshop));
    EXPECT_THAT(homes[Furniture::globe], testing::ElementsAre(RoomPurpose::library));
}

TEST(Dungeon, PropsAcrossAHallwayCannotCloseTheGapBetweenThem) {
    Dungeon dungeon = sketch({"#######", "#+++++#", "#######"});
    PropPlacer placer(dungeon);
    placer.begin(-1, 0.5F);
    EXPECT_FALSE(placer.place(Furniture::boiler, {{2, 1}, {0, 1}}, 0.0F)) << "past the centre line";
    ASSERT_TRUE(placer.place(Furniture::lockers, {{2, 1}, {0, 1}}, 0.0F));
    EXPECT_FALSE(placer.place(Furniture::lockers, {{3, 1}, {0, -1}}, 0.0F)) << "opposite, in the next tile";
    EXPECT_TRUE(placer.place(Furniture::lockers, {{3, 1}, {0, 1}}, 0.0F)) << "on the same side";
    EXPECT_TRUE(placer.place(Furniture::lockers, {{5, 1}, {0, -1}}, 0.0F)) << "opposite, further on";
}

TEST(Dungeon, AnImpossibleProfileNamesTheField) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"size=20", "rooms: is 30, but 20x20 tiles hold at most 16"},
        {"width=4", "width: must be"},
        {"smallest_room=9", "smallest_room: must not exceed largest_room"},
        {"sleepers=500", "sleepers: is 500, but 30 rooms hold at most 112"},
        {"treasure=100", "treasure: is 100"},
        {"props.room_share=0.1", "props.room_share"},
        {"agent_radius=0.9", "agent_radius is 0.9"}};
    for (const auto& [setting, message] : cases) {
        const auto profile = load_profile<DungeonProfile>("depths", std::span(&setting, 1));
        ASSERT_FALSE(profile) << setting;
        EXPECT_THAT(profile.error().message, HasSubstr(message));
    }
    EXPECT_THAT(outcome({.size = 12, .smallest_room = 8}, 1), HasSubstr("smallest_room: is 8"));
    EXPECT_THAT(outcome({.rooms = -3}, 1), HasSubstr("rooms is -3"));
    EXPECT_THAT(outcome({.props = {.density = 2.0F}}, 1), HasSubstr("props.density is 2"));
}

TEST(Dungeon, FurnishingLeavesTheLayoutAlone) {
    const Dungeon bare = lay_out_dungeon({}, Seed{5}).value();
    EXPECT_TRUE(bare.furnishings.empty() && bare.spawns.empty());
    EXPECT_EQ(bare.tiles, usual_floor(5).tiles);
    EXPECT_NE(bare.tiles, usual_floor(6).tiles);
}

TEST(Dungeon, IsPinned) {
    Hasher hash;
    for (const std::string& name : profile_names(DungeonProfile::kKind)) {
        const Dungeon dungeon = make_dungeon(floor_named(name), Seed{42}).value();
        hash.add_all(dungeon.tiles).add_all(dungeon.links).add(dungeon.start).add(dungeon.exit);
        for (const Room& room : dungeon.rooms) {
            hash.add(room);
        }
        for (const Doorway& doorway : dungeon.doorways) {
            hash.add(doorway.tile).add(doorway.gate);
        }
        for (const Furnishing& prop : dungeon.furnishings) {
            hash.add(prop.kind).add(prop.min).add(prop.max);
        }
        for (const Spawn& spawn : dungeon.spawns) {
            hash.add(spawn.kind).add(spawn.place);
        }
    }
    EXPECT_EQ(hash.value(), 9207300056352766985ULL);
}

}  // namespace
}  // namespace wildseed
