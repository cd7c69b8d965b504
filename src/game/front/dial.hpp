#pragma once

#include <optional>

#include "game/front/rules.hpp"

namespace wildseed::front {

/// All that a battle hears of a player.
struct Button {
    bool down = false;
    bool steps = false;  ///< Tap to step: each tap picks the next sector, and a pause buys it.

    bool operator==(const Button&) const = default;
};

struct Dial {
    float supplies = 0.0F;
    float needle = 0.0F;  ///< In supplies, and never past them.
    int upgrades = 0;
    bool down = false;
    std::optional<Purchase>
        stepped_to;  ///< Tap to step: the sector picked, which is bought once the needle gets there.
    int ticks_since_tap = 0;

    [[nodiscard]] float income(const Rules& rules) const;

    /// The upgrade is withdrawn once it has been bought `most_upgrades` times.
    [[nodiscard]] bool offers(Purchase purchase, const Rules& rules) const;

    /// What a release would buy now.
    [[nodiscard]] std::optional<Purchase> passed(const Rules& rules) const;

    /// One tick. Returns what was bought and paid for.
    std::optional<Purchase> turn(Button button, const Rules& rules);

    /// A release that takes no time. With tap to step it buys nothing.
    std::optional<Purchase> let_go(bool steps, const Rules& rules);
};

/// The blank part of the face, in turns from twelve o'clock. Five equal sectors share the rest.
constexpr float kDialLeadIn = 0.05F;

/// Where an amount of supplies lies on the face, 0 to 1. Each sector starts at its price, so the needle points at what
/// a release would buy.
float dial_turns(float supplies, const Rules& rules);

}  // namespace wildseed::front
