#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "gen/music/harmony.hpp"

// Time is counted in slots: half beats.
namespace wildseed::music {

constexpr int kLowestTune = 65;
constexpr int kHighestTune = 86;

/// One bar of an idea.
struct Gesture {
    std::string_view rhythm;  ///< A letter for each slot: `x` starts a note, `.` holds it and `-` is a rest.
    std::vector<int> steps;   ///< The degrees by which each note would like to move from the one before.
};

/// Two bars: one that moves, and one that settles.
struct Motif {
    int beats = 4;
    float busyness = 0.5F;
    std::array<Gesture, 2> bars;
};

Motif invent_motif(int beats, float busyness, Seed seed);

struct TuneNote {
    int slot = 0;
    int slots = 1;
    int degree = 0;  ///< In the key of its bar's chord.
};

using TuneBar = std::vector<TuneNote>;

struct Theme {
    Progression chords;
    std::array<TuneBar, kThemeBars> tune;
};

/// Spins `motif` out over `chords`. Long and accented notes belong to their chords, and the others pass by step.
Theme develop(const Motif& motif, ThemeShape shape, const Progression& chords, Rng& rng);

/// With passing and neighbouring notes between those of the tune.
Theme ornamented(Theme theme);

/// Only the notes on which the tune dwells.
Theme outlined(Theme theme);

}  // namespace wildseed::music
