#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/seed.hpp"

namespace wildseed::front {

/// The computer's strengths, and then a second person.
enum class Opponent : std::uint8_t { recruit, captain, marshal, player };
constexpr std::array<std::string_view, 4> kOpponentNames{"recruit", "captain", "marshal", "player"};
constexpr std::array<std::string_view, 4> kOpponentTitles{"Recruit", "Captain", "Marshal", "Two players"};

/// A change of the buttons.
struct Press {
    static constexpr int kDown = 1;
    static constexpr int kSteps = 2;
    static constexpr int kRedShift = 2;
    static constexpr int kLetGo = 16;  ///< Alone: blue's was released between ticks.

    int tick = 0;     ///< How many came before it.
    int buttons = 0;  ///< Blue's bits, and red's above them.

    bool operator==(const Press&) const = default;
};

/// All that it takes to fight a match again.
struct MatchRecord {
    Seed seed;
    int round = 0;  ///< Each rematch has a field of its own.
    Opponent opponent = Opponent::captain;
    std::uint64_t earlier_ticks = 0;  ///< Of the rounds before.
    std::uint64_t ticks = 0;
    std::vector<Press> presses;  ///< In order.

    [[nodiscard]] Seed field_seed() const { return round == 0 ? seed : seed.derive("rematch").at(round); }

    bool operator==(const MatchRecord&) const = default;
};

}  // namespace wildseed::front
