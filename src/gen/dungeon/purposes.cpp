#include "gen/dungeon/purposes.hpp"

#include <array>
#include <vector>

#include "gen/dungeon/tile_steps.hpp"

namespace wildseed {
namespace {

constexpr int kThemeCount = kThemeNames.size();
constexpr int kClosetTiles = 12;
constexpr float kStoreShareOfClosets = 0.5F;

/// Each theme's rooms are dealt these in turn, so that even a small floor has variety. The first is its hallmark.
constexpr auto kPurposeDecks = [] {
    using enum RoomPurpose;
    return std::array<std::array<RoomPurpose, 7>, kThemeCount>{{
        {lounge, library, dormitory, kitchen, lounge, library, store},
        {laundry, kitchen, dormitory, laundry, store, laundry, workshop},
        {workshop, store, dormitory, workshop, laundry, workshop, kitchen},
        {chapel, library, store, chapel, dormitory, kitchen, workshop},
    }};
}();

RoomTheme lead_theme(const DungeonProfile& profile, Rng& rng) {
    const auto drawn = static_cast<RoomTheme>(rng.below(kThemeCount));
    if (profile.theme != DungeonProfile::Theme::mixed) {
        return static_cast<RoomTheme>(profile.theme);
    }
    return profile.lead == DungeonProfile::Lead::any ? drawn : static_cast<RoomTheme>(profile.lead);
}

/// The other themes take turns, and each claims a room and a neighbour: a wing.
void add_wings(Dungeon& dungeon, const std::vector<int>& order, int rooms, Rng& rng) {
    const auto claim = [&](int index, RoomTheme theme) {
        Room& room = dungeon.rooms[index];
        const bool free = rooms > 0 && room.theme == dungeon.hall_theme && index != dungeon.start.room;
        room.theme = free ? theme : room.theme;
        rooms -= free ? 1 : 0;
        return free;
    };
    int turn = rng.below(kThemeCount - 1);
    for (const int index : order) {
        const int step = 1 + turn % (kThemeCount - 1);
        const auto theme = static_cast<RoomTheme>((static_cast<int>(dungeon.hall_theme) + step) % kThemeCount);
        if (claim(index, theme)) {
            claim(index > 0 ? dungeon.links[index - 1].from : 1, theme);
            ++turn;
        }
    }
}

}  // namespace

void give_purposes(Dungeon& dungeon, const DungeonProfile& profile, Seed seed) {
    Rng rng(seed);
    dungeon.hall_theme = lead_theme(profile, rng);
    for (Room& room : dungeon.rooms) {
        room.theme = dungeon.hall_theme;
    }
    if (profile.theme == DungeonProfile::Theme::mixed) {
        const int others = tiling::share_of(dungeon.rooms.size(), 1.0F - profile.lead_share);
        add_wings(dungeon, tiling::shuffled_rooms(dungeon, rng), others, rng);
    }
    std::array<std::size_t, kThemeCount> dealt{};
    const auto deal = [&](Room& room) {
        const auto theme = static_cast<std::size_t>(room.theme);
        room.purpose = kPurposeDecks[theme][dealt[theme]++ % kPurposeDecks[theme].size()];
    };
    deal(dungeon.rooms[dungeon.start.room]);
    for (const int index : tiling::shuffled_rooms(dungeon, rng)) {
        Room& room = dungeon.rooms[index];
        if (index == dungeon.start.room) {
            continue;
        }
        if (room.size.x * room.size.y <= kClosetTiles && rng.chance(kStoreShareOfClosets)) {
            room.purpose = RoomPurpose::store;
        } else {
            deal(room);
        }
    }
}

}  // namespace wildseed
