#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "core/profile.hpp"
#include "core/simd.hpp"
#include "gen/noise/noise.hpp"

namespace wildseed::noise_testing {

constexpr Seed kSeed{42};

template <class T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().message);
    }
    return std::move(*result);
}

inline Noise noise_of(std::vector<NoiseNode> nodes, double tile = 0.0, Seed seed = kSeed) {
    return must(Noise::compile({.tile = tile, .nodes = std::move(nodes)}, seed));
}

/// Every source type in both its dimensions, as one octave.
inline std::vector<NoiseNode> every_source(double wavelength) {
    std::vector<NoiseNode> nodes;
    for (const NoiseType type : {NoiseType::value, NoiseType::perlin, NoiseType::simplex, NoiseType::cellular}) {
        for (const int dimensions : {2, 3}) {
            nodes.push_back({.name = fmt::format("type {} in {}D", static_cast<int>(type), dimensions),
                             .type = type,
                             .dimensions = dimensions,
                             .wavelength = wavelength});
        }
    }
    return nodes;
}

inline std::vector<double> steps(double first, double spacing, int count) {
    std::vector<double> coordinates(count);
    for (int i = 0; i < count; ++i) {
        coordinates[i] = first + i * spacing;
    }
    return coordinates;
}

inline std::vector<float> grid_of(const Noise& noise, const std::vector<double>& xs, const std::vector<double>& zs) {
    std::vector<float> values(xs.size() * zs.size());
    noise.sample_grid(xs, zs, values);
    return values;
}

template <class Point>
std::vector<float> values_at(const Noise& noise, const std::vector<Point>& points) {
    std::vector<float> values(points.size());
    noise.sample_points(points, values);
    return values;
}

inline std::vector<glm::dvec2> points_of(const std::vector<double>& xs, const std::vector<double>& zs) {
    std::vector<glm::dvec2> points;
    for (const double z : zs) {
        for (const double x : xs) {
            points.emplace_back(x, z);
        }
    }
    return points;
}

inline std::vector<std::uint32_t> bits_of(const std::vector<float>& values) {
    std::vector<std::uint32_t> bits(values.size());
    std::ranges::transform(values, bits.begin(), [](float value) { return std::bit_cast<std::uint32_t>(value); });
    return bits;
}

class ScopedSimdLevel {
public:
    explicit ScopedSimdLevel(SimdLevel level) { set_simd_level(level); }
    ScopedSimdLevel(const ScopedSimdLevel&) = delete;
    ScopedSimdLevel& operator=(const ScopedSimdLevel&) = delete;
    ~ScopedSimdLevel() { set_simd_level(SimdLevel::best); }
};

}  // namespace wildseed::noise_testing
