#pragma once

#include <cstdint>
#include <vector>

#include "core/random.hpp"
#include "gen/sound/signal.hpp"

// Times are in seconds. `rise` is the attack, `fall` the time to die away, and a `to_hz` of 0 means no glide.
namespace wildseed::synth {

/// A breath of noise.
struct Hiss {
    float at = 0.0F;
    float gain = 1.0F;
    float hz = 1000.0F;
    float to_hz = 0.0F;
    float rise = 0.002F;
    float fall = 0.1F;
    float q = 0.7F;
};

/// A pure tone that dies away.
struct Ring {
    float at = 0.0F;
    float gain = 1.0F;
    float hz = 440.0F;
    float to_hz = 0.0F;
    float rise = 0.002F;
    float fall = 0.2F;
};

enum class Stuff : std::uint8_t { wood, stone, metal, chime };

/// Something struck, which rings in the modes of its stuff.
struct Knock {
    Stuff stuff = Stuff::wood;
    float at = 0.0F;
    float gain = 1.0F;
    float hz = 300.0F;
    float fall = 0.15F;
};

/// Many tiny events: a crunch, a rustle, a splash.
struct Shower {
    float at = 0.0F;
    float gain = 1.0F;
    float length = 0.2F;
    int count = 30;
    float low_hz = 1000.0F;
    float high_hz = 4000.0F;
    float fall = 0.02F;   ///< Of each.
    bool steady = false;  ///< Otherwise they thin out.
};

/// Wood that sticks and slips, so many times a second.
struct Creak {
    float at = 0.0F;
    float gain = 1.0F;
    float length = 0.5F;
    float hz = 500.0F;
    float rate = 30.0F;
    float to_rate = 60.0F;
};

/// A throat or a whistle.
struct Cry {
    float at = 0.0F;
    float gain = 1.0F;
    float length = 0.4F;
    glm::vec3 hz{400.0F};  ///< At the start, the middle and the end.
    float formant = 0.0F;  ///< The mouth's resonance; 0 leaves a nearly pure tone.
    float flutter_hz = 6.0F;
    float vibrato = 0.0F;  ///< Flutter of the pitch, as a share of it.
    float rasp = 0.0F;     ///< Flutter of the loudness.
    float breath = 0.0F;
};

/// Noise that goes on, and wanders in loudness and pitch.
struct Wash {
    float gain = 1.0F;
    float length = 1.0F;
    float hz = 500.0F;
    float q = 0.7F;
    float pace = 0.5F;   ///< Changes a second.
    float swell = 0.5F;  ///< The share of its loudness that comes and goes.
    float sway = 0.3F;   ///< Octaves.
    Seed course;         ///< Washes that share it rise and fall together.
};

/// One channel, on which sounds are laid over one another.
class Track {
public:
    /// Every frequency is multiplied by `tuning`.
    Track(Seed seed, float tuning) : rng(seed), tuning_(tuning) {}

    void hiss(const Hiss& hiss);
    void ring(const Ring& ring);
    void knock(const Knock& knock);
    void grains(const Shower& shower);
    void bubbles(const Shower& shower);
    void creak(const Creak& creak);
    void cry(const Cry& cry);
    void wash(const Wash& wash);

    /// Adds the echo of all that is there so far.
    void echo(float seconds, float amount);

    /// Without offset or a silent tail, and with its loudest 50 ms at so many dBFS, unless that would clip.
    [[nodiscard]] Sound finished(float decibels) const;

    Rng rng;
    std::vector<float> samples;

private:
    /// Makes room, and returns the first frame.
    std::size_t reserve(float at, std::size_t frames);
    float noise() { return rng.range(-1.0F, 1.0F); }

    /// Calls `lay(at, gain, hz)` for each of a shower's events.
    template <class Lay>
    void scatter(const Shower& shower, const Lay& lay);

    float tuning_;
};

/// The highest that a finished sound may reach: -1 dBFS.
constexpr float kHighestPeak = 0.89F;

}  // namespace wildseed::synth
