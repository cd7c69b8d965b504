#pragma once

#include "game/front/battle.hpp"

namespace wildseed::front {

enum class Strength : std::uint8_t { recruit, captain, marshal };
constexpr std::array<std::string_view, 3> kStrengthNames{"recruit", "captain", "marshal"};

/// The computer. It sees what a player sees, and has the same button.
class Commander {
public:
    Commander(Team team, Strength strength, Seed seed);

    /// Call it once before each tick.
    Button press(const Battle& battle);

    /// What it is holding the button for.
    [[nodiscard]] std::optional<Purchase> wanted() const { return wanted_; }

private:
    [[nodiscard]] Purchase choose(const Battle& battle);

    Team team_;
    Strength strength_;
    Rng rng_;
    std::optional<Purchase> wanted_;
    int rests_until_ = 0;
};

}  // namespace wildseed::front
