#pragma once

#include "game/wilds/wilds.hpp"
#include "save/meta.hpp"
#include "save/state_check.hpp"

namespace wildseed::save {

/// Turns states of one world into whole files.
struct Packer {
    Meta meta;
    Rows profiles;
    std::shared_ptr<const World> world;
    StateCheck check;

    [[nodiscard]] Result<std::string> operator()(const WildsState& state);
};

/// A game, and what it takes to go on saving it.
struct Game {
    Wilds wilds;
    Packer packer;
    std::string bytes;  ///< Of the file that holds it.
};

[[nodiscard]] Result<Game> start_game(const WorldCard& card, std::shared_ptr<const Rules> rules,
                                      const WildsStart& start);
[[nodiscard]] Result<Game> load_game(std::string bytes, std::shared_ptr<const Rules> rules);

}  // namespace wildseed::save
