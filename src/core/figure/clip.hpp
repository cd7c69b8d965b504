#pragma once

#include <cstdint>
#include <glm/vec4.hpp>
#include <string>
#include <vector>

namespace wildseed {

/// The keyframes of one property, as in glTF.
struct Track {
    enum class Path : std::uint8_t {
        translation,
        rotation,  ///< x, y, z, w.
        scale,
        morph,       ///< x is the weight of the morph `target`.
        expression,  ///< x is the weight of the expression `target`.
    };
    enum class Interpolation : std::uint8_t { step, linear, cubic };

    Path path = Path::rotation;
    int target = 0;  ///< A joint, unless the path says otherwise.
    Interpolation interpolation = Interpolation::linear;
    std::vector<float> times;       ///< Seconds, rising; at least one.
    std::vector<glm::vec4> values;  ///< One for each time; if cubic three: tangent in, value, tangent out.
};

/// Motion for one particular figure.
struct Clip {
    std::string name;
    float seconds = 0.0F;
    std::vector<Track> tracks;
};

}  // namespace wildseed
