#pragma once

#include <glm/vec3.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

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

/// What is round the listener now. Amounts run from 0 to 1.
struct Hearing {
    glm::dvec3 position{0.0};
    float yaw = 0.0F;        ///< Degrees, as for `heading`.
    std::string_view place;  ///< A biome's name or "title"; unknown names get a default.
    float hour = 12.0F;
    float danger = 0.0F;
    float wind = 0.0F;
    float rain = 0.0F;
    float snow = 0.0F;
    float fog = 0.0F;
    float woods = 0.0F;
    float shelter = 0.0F;
    bool under_water = false;
    bool paused = false;
    std::optional<glm::dvec3> water;    ///< The nearest shore.
    std::span<const glm::dvec3> fires;  ///< Burning, nearest first.
};

/// All that the player hears. With no sound device it is silent.
class Soundscape {
public:
    /// Returns at once.
    explicit Soundscape(Seed seed);
    Soundscape(const Soundscape&) = delete;
    Soundscape& operator=(const Soundscape&) = delete;
    ~Soundscape();

    void set_volumes(const Volumes& volumes);

    /// With no place, it is heard at the listener.
    void play(Effect effect, std::optional<glm::dvec3> place = {}, float gain = 1.0F);

    /// Call each frame.
    void update(float seconds, const Hearing& hearing);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace wildseed
