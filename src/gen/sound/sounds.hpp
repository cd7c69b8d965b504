#pragma once

#include <cstdint>

#include "core/seed.hpp"
#include "gen/sound/effect.hpp"
#include "gen/sound/signal.hpp"

// Each seed gives another take. All come at the level that they should have beside one another.
namespace wildseed {

/// What is heard now and then from creatures and things that are never seen.
enum class WildCall : std::uint8_t { songbird, dove, woodpecker, owl, frog, loon, drip, glimmer, timber, pipes };
constexpr std::size_t kWildCallCount = static_cast<std::size_t>(WildCall::pipes) + 1;

/// What goes on and on.
enum class Ambience : std::uint8_t {
    breeze,
    gale,
    leaves,
    rain,
    roof_rain,
    snow,
    fog,
    crickets,
    depths,
    house,
    shore,
    fire
};
constexpr std::size_t kAmbienceCount = static_cast<std::size_t>(Ambience::fire) + 1;

/// One channel, from silence to silence.
Sound synthesise(Effect effect, Seed seed);
Sound synthesise(WildCall call, Seed seed);

/// A loop with no seam. The shore and the fire have one channel, so that they can be placed; the others have two.
Sound synthesise(Ambience ambience, Seed seed);

}  // namespace wildseed
