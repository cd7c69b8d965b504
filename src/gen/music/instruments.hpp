#pragma once

#include <vector>

#include "gen/music/score.hpp"

namespace wildseed::music {

struct Partial {
    float hz = 0.0F;
    float gain = 0.0F;
    float fall = 0.0F;  ///< Seconds to die away; 0 never does.
};

/// Noise that goes with a note: breath, a hammer's felt, seeds in a gourd.
struct Air {
    float gain = 0.0F;
    float hz = 1000.0F;
    float q = 1.0F;
    float fall = 0.05F;
    float kept = 0.0F;  ///< The share that lasts as long as the note.
};

/// How one note sounds.
struct Timbre {
    std::vector<Partial> partials;
    Air air;
    float attack = 0.004F;
    float release = 0.3F;  ///< Seconds to die away once the note is let go.
    float vibrato = 0.0F;  ///< As a share of the pitch. With any, the partials are harmonics that do not fall.
};

Timbre timbre_of(const Note& note);

}  // namespace wildseed::music
