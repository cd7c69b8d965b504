#pragma once

#include <glm/vec3.hpp>
#include <memory>
#include <optional>
#include <span>

#include "audio/mixer.hpp"
#include "client/sound/hearing.hpp"
#include "core/seed.hpp"
#include "gen/sound/effect.hpp"

namespace wildseed {

/// Each from 0 to 1.
struct Volumes {
    float master = 0.8F;
    float music = 0.7F;
    float effects = 1.0F;
    float ambience = 1.0F;
};

/// How one playing of an effect differs from the next.
struct Delivery {
    float pitch = 1.0F;
    float muffle = 0.0F;  ///< From 0 to 1, for what is behind walls.
};

/// All that the player hears. With no sound device it is silent.
class Soundscape {
public:
    /// Returns at once: the device is opened, and the sounds are made, on another thread. What is asked for in the
    /// moment before it is ready is not heard. A loopback has no such thread, and makes each sound when it is needed.
    explicit Soundscape(Seed seed, audio::Output output = audio::Output::speakers);
    Soundscape(const Soundscape&) = delete;
    Soundscape& operator=(const Soundscape&) = delete;
    ~Soundscape();

    void set_volumes(const Volumes& volumes);

    /// With no place, it is heard at the listener.
    void play(Effect effect, std::optional<glm::dvec3> place = {}, float gain = 1.0F, const Delivery& delivery = {});

    /// Call each frame. The music starts with the first call, and goes on however late the next is.
    void update(float seconds, const Hearing& hearing);

    /// For a loopback: what is heard next, left and right in turn.
    void render(std::span<float> samples);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace wildseed
