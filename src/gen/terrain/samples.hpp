#pragma once

#include <span>
#include <vector>

#include "core/area.hpp"
#include "gen/noise/noise.hpp"

namespace wildseed {

/// Places to evaluate the land at. A grid is much faster than the same points listed one by one; the values are equal.
class Samples {
public:
    /// Row by row, x fastest.
    static Samples grid(std::span<const double> xs, std::span<const double> zs);
    static Samples square(glm::dvec2 corner, double spacing, int side);
    static Samples points(std::vector<glm::dvec2> places);

    [[nodiscard]] std::size_t size() const { return places_.size(); }
    [[nodiscard]] glm::dvec2 operator[](std::size_t index) const { return places_[index]; }
    [[nodiscard]] const Area& bounds() const { return bounds_; }

    /// The noise at each place, moved by `offset`.
    [[nodiscard]] std::vector<float> of(const Noise& noise, glm::dvec2 offset = {}) const;

private:
    std::vector<double> xs_;
    std::vector<double> zs_;
    std::vector<glm::dvec2> places_;
    Area bounds_;
};

}  // namespace wildseed
