#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <vector>

#include "core/result.hpp"
#include "core/seed.hpp"

namespace wildseed::bake {

/// The noise texture of the game's shaders, so that baked ground has its patches where the game has them.
/// Each lookup gives four noises round 0.5: r and g smooth, b and a rough.
class ShadingNoise {
public:
    [[nodiscard]] static Result<ShadingNoise> create(Seed seed);

    /// It repeats at whole `uv`. Detail finer than `footprint`, in the same units, is averaged away.
    [[nodiscard]] glm::vec4 at(glm::dvec2 uv, double footprint = 0.0) const;

    /// At a place of the world, with features `wavelength` metres long, for samples `spacing` metres apart.
    [[nodiscard]] glm::vec4 on_ground(glm::dvec2 place, double wavelength, double spacing) const;

private:
    std::vector<std::vector<glm::vec4>> levels_;  ///< Each half as wide as the last.
};

}  // namespace wildseed::bake
