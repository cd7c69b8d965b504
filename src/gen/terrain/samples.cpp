#include "gen/terrain/samples.hpp"

namespace wildseed {
namespace {

template <class T>
std::vector<T> moved(std::vector<T> values, T offset) {
    for (T& value : values) {
        value += offset;
    }
    return values;
}

}  // namespace

Samples Samples::grid(std::span<const double> xs, std::span<const double> zs) {
    std::vector<glm::dvec2> places;
    places.reserve(xs.size() * zs.size());
    for (const double z : zs) {
        for (const double x : xs) {
            places.emplace_back(x, z);
        }
    }
    Samples samples = points(std::move(places));
    samples.xs_.assign(xs.begin(), xs.end());
    samples.zs_.assign(zs.begin(), zs.end());
    return samples;
}

Samples Samples::square(glm::dvec2 corner, double spacing, int side) {
    std::vector<double> steps(side);
    for (int i = 0; i < side; ++i) {
        steps[i] = i * spacing;
    }
    return grid(moved(steps, corner.x), moved(steps, corner.y));
}

Samples Samples::points(std::vector<glm::dvec2> places) {
    Samples samples;
    if (!places.empty()) {
        samples.bounds_ = {places.front(), places.front()};
    }
    for (const glm::dvec2& place : places) {
        samples.bounds_ = {glm::min(samples.bounds_.low, place), glm::max(samples.bounds_.high, place)};
    }
    samples.places_ = std::move(places);
    return samples;
}

std::vector<float> Samples::of(const Noise& noise, glm::dvec2 offset) const {
    std::vector<float> values(size());
    if (values.empty()) {
        return values;
    }
    if (xs_.empty()) {
        noise.sample_points(std::span<const glm::dvec2>{moved(places_, offset)}, values);
    } else {
        noise.sample_grid(moved(xs_, offset.x), moved(zs_, offset.y), values);
    }
    return values;
}

}  // namespace wildseed
