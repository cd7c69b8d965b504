#pragma once

#include <span>

#include "game/wilds/realm.hpp"

namespace wildseed {

/// Tops up like stacks, then fills empty slots. Returns what did not fit.
Stack stow(std::span<Stack> slots, Stack stack, const Rules& rules);

/// Takes up to `count` out of a slot.
Stack split_off(Stack& slot, int count);

int count_carried(const Player& player, std::string_view item);

/// What the player calls it.
std::string title_of(const Stack& stack, const Realm& realm);

/// Fails, saying what is missing. A dreamer lacks nothing.
[[nodiscard]] Result<> check_needs(const Realm& realm, std::span<const Amount> needs);
void pay(Realm& realm, std::span<const Amount> needs);

/// Puts as much in the player's pack as fits, and returns the rest.
Stack pocket(Realm& realm, Stack stack);

/// As `pocket`, but the rest falls at the player's feet.
void give(Realm& realm, Stack stack);

/// The amounts that come up, with their counts times `scale`.
std::vector<Stack> roll(std::span<const Amount> amounts, Rng& rng, float scale = 1.0F);

/// Null if there is no such slot now.
const Stack* slot_at(const WildsState& state, int slot);

/// Merges like stacks and swaps others. With a `count`, moves only so many, and never swaps.
[[nodiscard]] Result<> move_stack(Realm& realm, int from, int to, std::optional<int> count);

/// Sends a stack where it most likely should go: into or out of the open chest, on or off the body, or between the
/// hotbar and the pack.
[[nodiscard]] Result<> shift_stack(Realm& realm, int slot);

[[nodiscard]] Result<> drop_stack(Realm& realm, int slot, std::optional<int> count);

/// Spends some of the held tool, which may break.
void wear_tool(Realm& realm);

}  // namespace wildseed
