#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <memory>
#include <span>
#include <string_view>

#include "core/result.hpp"
#include "core/seed.hpp"
#include "gen/noise/noise_profile.hpp"

namespace wildseed {

/// One output of a noise graph, ready to sample from any number of threads.
/// A value depends only on the profile, the seed and the place: grids and points agree to the bit, on every CPU.
class Noise {
public:
    /// `output` names a node; empty means the profile's own output. Fails on whatever a profile file may not hold.
    [[nodiscard]] static Result<Noise> compile(const NoiseProfile& profile, Seed seed, std::string_view output = {});

    /// The fast path: `out[row * xs.size() + column]` is the value at (xs[column], zs[row]).
    void sample_grid(std::span<const double> xs, std::span<const double> zs, std::span<float> out) const;

    /// Points of the ground plane, (x, z).
    void sample_points(std::span<const glm::dvec2> points, std::span<float> out) const;

    /// Points in space. 2D nodes ignore y; on the ground plane 3D nodes see y = 0.
    void sample_points(std::span<const glm::dvec3> points, std::span<float> out) const;

private:
    struct Program;
    std::shared_ptr<const Program> program_;
};

}  // namespace wildseed
