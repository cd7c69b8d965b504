#pragma once

#include <cstdint>
#include <string_view>

#include "core/fields.hpp"

namespace wildseed {
namespace music {

/// From the brightest to the darkest; each flattens one more note.
enum class Mode : std::uint8_t { lydian, major, mixolydian, dorian, minor, phrygian };

/// A profile chooses among those up to `cornet`.
enum class Instrument : std::uint8_t {
    piano,
    harp,
    kalimba,
    bells,
    flute,
    glass,
    cornet,
    pad,
    bass,
    drum,
    shaker,
    snare
};

/// What the music follows from moment to moment.
struct Mood {
    float hour = 12.0F;
    float danger = 0.0F;  ///< 0 to 1.

    /// 0 by day and 1 by night.
    [[nodiscard]] float night() const;
};

}  // namespace music

/// The music of one place. The defaults are a meadow's.
struct MusicProfile {
    static constexpr std::string_view kKind = "music";

    int key = 2;  ///< Semitones above C.
    music::Mode mode = music::Mode::major;
    music::Mode night_mode = music::Mode::mixolydian;
    float tempo = 76.0F;
    float waltz = 0.35F;
    float busyness = 0.5F;
    float richness = 0.5F;
    float strangeness = 0.12F;
    float rest = 25.0F;
    float march = 0.0F;

    music::Instrument lead = music::Instrument::flute;
    music::Instrument answer = music::Instrument::piano;
    music::Instrument accompaniment = music::Instrument::harp;
    float pad = 0.5F;
    float bass = 0.6F;
    float sparkle = 0.3F;

    float reverb_seconds = 3.2F;
    float reverb = 0.4F;

    music::Mood scene;

    void declare(Fields& fields);
};

}  // namespace wildseed
