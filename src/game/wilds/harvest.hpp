#pragma once

#include "game/wilds/aim.hpp"

namespace wildseed {

/// A tree falls for so many ticks, and then lies for so many before it becomes timber.
constexpr int kToppleTicks = 130;
constexpr int kFallenTicks = 35;

/// Gathers what the thing bears.
void pick(Realm& realm, const Thing& thing);

/// Fails, naming the tool that is wanted.
[[nodiscard]] Result<> check_tool(const Source& source, const Item& held);

/// One stroke at a thing or a planting.
void work_on(Realm& realm, const Target& target);

/// Degrees from upright, so many ticks after it was cut through.
float topple_angle(const Realm& realm, const Topple& topple, float ticks);

void tend_topples(Realm& realm);

}  // namespace wildseed
