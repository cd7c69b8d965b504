#pragma once

#include <array>
#include <limits>
#include <vector>

#include "core/area.hpp"
#include "core/seed.hpp"
#include "gen/terrain/terrain_profile.hpp"

namespace wildseed {

/// Erosion without simulation: creased stripes that run downhill, blended between jittered cells. Each octave bends
/// the slope for the next, so that gullies branch. One object serves one thread.
class Gullies {
public:
    Gullies(const MountainShape& shape, Seed seed);

    /// The height to add to a mountain that is `height` tall at `place` and has that `slope`.
    float carve(glm::dvec2 place, float height, glm::vec2 slope);

private:
    /// Neighbouring samples mostly share a cell, so the centres round the last one are kept. Nine are used; the rest
    /// pad the loop to whole vectors.
    struct Octave {
        static constexpr std::size_t kLanes = 12;

        Seed seed;
        double frequency = 0.0;
        Cell cell{std::numeric_limits<std::int64_t>::max(), 0};
        std::array<float, kLanes> xs{};
        std::array<float, kLanes> zs{};

        void move_to(Cell target);

        /// The stripes' height, and their slope along `sideways`.
        glm::vec2 stripes(glm::dvec2 place, glm::vec2 sideways);
    };

    MountainShape shape_;
    std::vector<Octave> octaves_;
};

}  // namespace wildseed
