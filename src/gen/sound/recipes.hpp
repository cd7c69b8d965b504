#pragma once

#include <span>

#include "gen/sound/effect.hpp"
#include "gen/sound/track.hpp"

namespace wildseed::synth {

struct Recipe {
    Effect effect;
    float decibels;  ///< Of its loudest 50 ms.
    void (*lay)(Track&);
    float mistuning = 0.08F;  ///< How far takes differ in pitch.
};

// Between them, one for every effect.
std::span<const Recipe> body_recipes();
std::span<const Recipe> combat_recipes();
std::span<const Recipe> sleepless_recipes();
std::span<const Recipe> work_recipes();
std::span<const Recipe> creature_recipes();
std::span<const Recipe> signal_recipes();
std::span<const Recipe> toy_recipes();

/// A few notes of one kind of bird; the track's seed picks the kind.
void lay_birdsong(Track& track);

}  // namespace wildseed::synth
