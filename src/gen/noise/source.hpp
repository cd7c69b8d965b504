#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/area.hpp"
#include "core/seed.hpp"
#include "gen/noise/noise_profile.hpp"

namespace wildseed {

constexpr std::size_t kAxisX = 0;
constexpr std::size_t kAxisY = 1;
constexpr std::size_t kAxisZ = 2;

constexpr double kFurthestPlace = 2.0 * kWorldLimit;  ///< Leaves room for warps at the edge of the world.

/// NaN, and coordinates that are too far out to split, read as 0.
inline double within_world(double coordinate) {
    return std::abs(coordinate) < kFurthestPlace ? coordinate : 0.0;
}

/// How one octave's lattice lies along one axis.
struct LatticeAxis {
    double frequency = 1.0;    ///< Cells in a metre.
    double offset = 0.0;       ///< Cells; a multiple of 1/64, so that adding it to a far cell's index is exact.
    std::int32_t period = 0;   ///< Cells in a tile; 0 is endless.
    std::uint32_t stride = 1;  ///< A cell's key is `index * stride + salt`.
    std::uint32_t salt = 0;
};

struct Octave {
    std::array<LatticeAxis, 3> axes;
    float weight = 1.0F;  ///< The weights of a source sum to 1.
};

/// A source node, seeded.
struct NoiseSource {
    NoiseType type = NoiseType::perlin;
    int dimensions = 2;
    Fractal fractal = Fractal::fbm;
    CellResult result = CellResult::nearest;
    float jitter = 1.0F;
    float amplitude = 1.0F;
    std::vector<Octave> octaves;

    static NoiseSource of(const NoiseNode& node, double tile, Seed seed);

    /// Whether `sample_separable_grid` can serve it.
    [[nodiscard]] bool separable() const { return type <= NoiseType::perlin && dimensions == 2; }
};

/// One array for each axis, in metres. With a tile, the sampling functions expect coordinates inside it.
using Coordinates = std::array<const double*, 3>;

void sample_source_points(const NoiseSource& source, const Coordinates& points, std::span<float> out);

/// Gives the bits of `sample_source_points`. Rows of `out` start `stride` values apart.
void sample_source_grid(const NoiseSource& source, std::span<const double> xs, std::span<const double> zs, float* out,
                        std::size_t stride);

/// What `sample_source_grid` does for a separable source.
void sample_separable_grid(const NoiseSource& source, std::span<const double> xs, std::span<const double> zs,
                           float* out, std::size_t stride);

}  // namespace wildseed
