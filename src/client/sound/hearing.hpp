#pragma once

#include <glm/vec3.hpp>
#include <optional>
#include <span>
#include <string_view>

namespace wildseed {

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
    bool indoors = false;  ///< In the Depths, where no weather or wildlife is heard, and everything echoes.
    bool under_water = false;
    bool paused = false;
    std::optional<glm::dvec3> water;    ///< The nearest shore.
    std::span<const glm::dvec3> fires;  ///< Burning, nearest first.
};

}  // namespace wildseed
