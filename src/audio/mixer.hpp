#pragma once

#include <cstdint>
#include <functional>
#include <glm/vec3.hpp>
#include <memory>
#include <optional>
#include <span>

namespace wildseed::audio {

enum class Output : std::uint8_t {
    speakers,
    loopback  ///< Time passes only in `Mixer::render`.
};

/// A sound that a mixer has loaded.
enum class Clip : std::uint32_t {};  // NOLINT(performance-enum-size): OpenAL's name for it.

struct Playing {
    std::optional<glm::dvec3> place;  ///< Only for clips of one channel. With none, it is heard at the listener.
    float gain = 1.0F;
    float pitch = 1.0F;
    float reach = 3.0F;   ///< Metres within which it is at full loudness. Beyond, it halves as the distance doubles.
    float muffle = 0.0F;  ///< 0 to 1: how much treble is lost, beside what the air takes.
    bool echoes = false;  ///< In the room, if there is one.
};

/// Nothing is heard from further away than so many times its reach.
constexpr float kEarshot = 24.0F;

/// How far a stream is made ahead of what is heard.
constexpr std::size_t kStreamLeadFrames = 24576;

/// Fills left and right samples in turn.
using Producer = std::function<void(std::span<float>)>;

/// Keeps OpenAL and ALSA from printing their search for a device, unless ALSOFT_LOGLEVEL is set. It changes the
/// environment, so call it from the main thread, before `Mixer::open`.
void hush_drivers();

/// Plays sounds round a listener, through OpenAL. Use it from one thread at a time, but for `load` and `stream`.
class Mixer {
public:
    /// Null if there is no device. It can take a good part of a second. All samples are at `rate`.
    static std::unique_ptr<Mixer> open(Output output, int rate);

    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    [[nodiscard]] Clip load(std::span<const float> samples, int channels);

    /// `yaw` is in degrees, as for `heading`.
    void listen(glm::dvec3 position, float yaw);
    void set_gain(float gain);

    /// How loudly the walls of a large room answer, from 0, in the open, to 1. It costs nothing at 0.
    void set_room(float echo);

    /// Once. It is left out if too many are sounding already, since cutting one off would click.
    void play(Clip clip, const Playing& playing);

    /// Starts or adjusts the loop of that number, which always has the same clip. One with no gain costs nothing.
    void hold(std::size_t loop, Clip clip, const Playing& playing);

    /// Starts the one stream, at no gain. With speakers, `producer` is called on a thread of its own.
    void stream(Producer producer);
    void adjust_stream(float gain, float muffle);

    /// For a loopback: what is heard next, left and right in turn.
    void render(std::span<float> samples);

private:
    struct Parts;
    explicit Mixer(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace wildseed::audio
