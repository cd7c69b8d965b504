#pragma once

#include <chrono>

#include "game/rules/difficulty.hpp"
#include "save/tables.hpp"
#include "save/world_card.hpp"

namespace wildseed::save {

/// What can be known of a world without reading its state.
struct Meta {
    WorldCard card;
    int generator = 0;
    std::uint64_t mended = 0;  ///< The `mending_of` the land that the state was played on.

    // For lists of worlds.
    Difficulty difficulty = Difficulty::normal;
    std::int64_t day = 1;
    std::uint64_t ticks = 0;
    std::string biome;
    std::chrono::system_clock::time_point played;
};

[[nodiscard]] Result<> check_card(const WorldCard& card);

Rows write_meta(const Meta& meta);
[[nodiscard]] Result<Meta> read_meta(const Rows& rows);

}  // namespace wildseed::save
