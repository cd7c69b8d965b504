#pragma once

#include <cstddef>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>

#include "gen/noise/plan.hpp"

namespace wildseed {

/// Runs a plan on up to `capacity` samples at a time, in working memory that its thread keeps between calls.
/// A thread may have only one at a time.
class NoiseBatch {
public:
    NoiseBatch(const NoisePlan& plan, std::size_t capacity);

    /// Rows of `out` start `stride` values apart. A lone source needs no capacity for its values, so there
    /// only `xs` and `zs` must each fit.
    void sample_grid(std::span<const double> xs, std::span<const double> zs, float* out, std::size_t stride);
    void sample_points(std::span<const glm::dvec2> points, std::span<float> out);
    void sample_points(std::span<const glm::dvec3> points, std::span<float> out);

private:
    [[nodiscard]] double* places(std::size_t depth, std::size_t axis) const;
    [[nodiscard]] float* slot(std::size_t index) const { return values_ + index * capacity_; }

    void fold_into_tile(std::span<double> coordinates) const;
    void run_points(std::span<float> out);
    void run(std::span<float> out);
    void warp(const NoiseStep& step, std::size_t count);

    const NoisePlan& plan_;
    std::size_t capacity_;
    float* values_;
    double* coordinates_;
    std::span<double> xs_;  ///< Empty unless the samples form a grid.
    std::span<double> zs_;
};

}  // namespace wildseed
