#include "game/depths/charting.hpp"

#include <fmt/format.h>

namespace wildseed {
namespace {

constexpr std::size_t kTilesPerWord = 64;

}  // namespace

std::size_t chart_words(const Dungeon& dungeon) {
    return (dungeon.tiles.size() + kTilesPerWord - 1) / kTilesPerWord;
}

bool is_charted(const Storey& storey, const Dungeon& dungeon, glm::ivec2 tile) {
    const std::size_t index = dungeon.index(tile);
    return dungeon.holds(tile) && ((storey.seen[index / kTilesPerWord] >> (index % kTilesPerWord)) & 1U) != 0;
}

void chart(Realm& realm) {
    const Dungeon& dungeon = realm.dungeon();
    const glm::ivec2 here = tile_at(flat(realm.state.player.body.feet));
    const int room = dungeon.room_at(here);
    const glm::ivec2 first = room >= 0 ? dungeon.rooms[room].low : here - 1;
    const glm::ivec2 size = room >= 0 ? dungeon.rooms[room].size : glm::ivec2(3);
    for (int i = 0; i < size.x * size.y; ++i) {
        const glm::ivec2 tile = first + glm::ivec2(i % size.x, i / size.x);
        const bool beside = (tile.x == here.x || tile.y == here.y) && dungeon.at(tile) == DungeonTile::hall;
        if (room >= 0 ? dungeon.room_at(tile) == room : beside) {
            const std::size_t index = dungeon.index(tile);
            realm.storey().seen[index / kTilesPerWord] |= std::uint64_t{1} << (index % kTilesPerWord);
        }
    }
}

std::string title_of_room(const Dungeon& dungeon, int room) {
    constexpr std::array<std::string_view, 31> kEpithets{
        "Waiting",  "Drowsy",  "Unswept",  "Ticking",    "Forgotten", "Whispering", "Second",    "Borrowed",
        "Moonlit",  "Patient", "Draughty", "Unfinished", "Humming",   "Late",       "Spare",     "Yawning",
        "Mislaid",  "Hushed",  "Crooked",  "Midnight",   "Dusty",     "Listening",  "Winter",    "Faded",
        "Restless", "Sunday",  "Lamplit",  "Lonely",     "Other",     "Creaking",   "Moth-eaten"};
    constexpr std::array<std::string_view, kPurposeNames.size()> kNouns{"Parlour",  "Storeroom", "Dormitory", "Library",
                                                                        "Workshop", "Laundry",   "Kitchen",   "Chapel"};
    const std::uint64_t epithet = dungeon.seed.derive("names").value % kEpithets.size() + room;
    return fmt::format("The {} {}", kEpithets[epithet % kEpithets.size()],
                       kNouns[static_cast<std::size_t>(dungeon.rooms[room].purpose)]);
}

}  // namespace wildseed
