#pragma once

#include <cstdint>
#include <vector>

#include "gen/music/piece.hpp"

namespace wildseed::music {

enum class Role : std::uint8_t { tune, descant, accompaniment, pad, bass, sparkle, drums };

struct Note {
    Role role = Role::tune;
    Instrument instrument = Instrument::piano;
    int pitch = 60;
    float start = 0.0F;  ///< Seconds into its bar.
    float seconds = 1.0F;
    float force = 0.5F;  ///< 0 to 1; harder is also brighter.
    float gain = 1.0F;
    float pan = 0.0F;  ///< -1 is left.
    float cents = 0.0F;
    float danger = 0.0F;  ///< Drums are heard only above this. Every bar has them, so they answer within a beat.

    /// `gain`, as it is in that mood.
    [[nodiscard]] float gain_in(const Mood& mood) const {
        return role == Role::drums ? gain * ramp(danger, danger + 0.25F, mood.danger) : gain;
    }
};

struct Bar {
    PlannedBar plan;
    Voicing voicing;
    float seconds = 0.0F;
    std::vector<Note> notes;  ///< By their starts.
};

/// Gives a bar to the players.
Bar arrange(const PlannedBar& plan, const Voicing& voicing, const MusicProfile& profile, const Mood& mood, Seed seed);

}  // namespace wildseed::music
