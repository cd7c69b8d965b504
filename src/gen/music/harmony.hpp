#pragma once

#include <array>
#include <cstdint>

#include "core/random.hpp"
#include "gen/music/music_profile.hpp"

// Pitches are MIDI note numbers. Degrees count a scale's notes from its tonic, which is 0, and go on past the octave.
namespace wildseed::music {

struct Key {
    int tonic = 0;  ///< Semitones above C.
    Mode mode = Mode::major;

    /// Degree 0 is in the octave of pitches 0 to 11.
    [[nodiscard]] int pitch(int degree) const;

    bool operator==(const Key&) const = default;
};

struct Chord {
    enum class Extension : std::uint8_t { none, seventh, ninth };

    Key key;  ///< The scale to play over it: for a borrowed chord, that of the mode which lent it.
    int root = 0;
    Extension extension = Extension::none;

    /// The degrees above the bass. An extension takes the place of the root.
    [[nodiscard]] std::array<int, 3> upper_degrees() const;

    [[nodiscard]] bool holds(int pitch) const;

    /// Whether `pitch` lies a semitone above one of its notes.
    [[nodiscard]] bool rubs(int pitch) const;

    /// Whether a tune can dwell on `pitch`.
    [[nodiscard]] bool supports(int pitch) const { return holds(pitch) && !rubs(pitch); }

    bool operator==(const Chord&) const = default;
};

/// What a chord does: rests, leads away, or leads home.
enum class Function : std::uint8_t { tonic, subdominant, dominant };

constexpr int kThemeBars = 8;
using Progression = std::array<Chord, kThemeBars>;

enum class ThemeShape : std::uint8_t {
    period,    ///< A question that stops on the dominant, and an answer that starts alike and comes home.
    sentence,  ///< An idea, the idea on other chords, pieces of it, and a close.
    departure  ///< A sentence that starts away from home and ends on the dominant.
};

/// Chooses chords in one key.
struct Harmonist {
    Key key;
    float richness = 0.0F;
    float strangeness = 0.0F;

    [[nodiscard]] Chord home() const { return {key, 0}; }

    /// A chord with that function, on another root than `previous`.
    [[nodiscard]] Chord after(const Chord& previous, Function function, Rng& rng) const;

    /// The chord of this key that shares most notes with one of another.
    [[nodiscard]] Chord pivot(const Chord& from) const;

    [[nodiscard]] Progression progression(ThemeShape shape, Rng& rng) const;
};

struct Voicing {
    int bass = 43;
    std::array<int, 3> upper{55, 59, 62};  ///< Rising.
};

constexpr int kLowestBass = 36;
constexpr int kHighestBass = 50;

/// The placing of `chord` that the voices reach with least motion and no parallel fifths.
Voicing lead_voices(const Voicing& from, const Chord& chord);

}  // namespace wildseed::music
