#pragma once

#include "game/wilds/realm.hpp"

// What the map of a floor shows.
namespace wildseed {

/// The size of `Storey::seen`.
std::size_t chart_words(const Dungeon& dungeon);

[[nodiscard]] bool is_charted(const Storey& storey, const Dungeon& dungeon, glm::ivec2 tile);

/// Adds the room that the player stands in, or the tiles of hallway beside them.
void chart(Realm& realm);

/// Such as "The Waiting Parlour".
std::string title_of_room(const Dungeon& dungeon, int room);

}  // namespace wildseed
