#include "gen/noise/source.hpp"

#include <algorithm>
#include <numbers>

#include "core/math.hpp"
#include "core/random.hpp"

namespace wildseed {
namespace {

// Odd, and far from any simple fraction of 2^32 or of each other.
constexpr std::array<std::uint32_t, 3> kAxisStrides{0x9e3779b1U, 0xc2b2ae3dU, 0x85ebca77U};

/// `period_step` is what the number of cells in a tile must be a multiple of.
LatticeAxis lay_axis(double frequency, double tile, int period_step, Rng& rng) {
    LatticeAxis axis{.frequency = frequency};
    if (tile > 0.0) {
        const auto steps = std::max<std::int64_t>(1, floor_to_int(tile * frequency / period_step + 0.5));
        axis.period = static_cast<std::int32_t>(steps * period_step);
        axis.frequency = axis.period / tile;
    }
    // Twice an odd 64th is never an odd 64th, so octaves an octave apart share no lattice line.
    axis.offset = (2 * rng.below(32) + 1) / 64.0;
    axis.salt = static_cast<std::uint32_t>(rng.bits());
    return axis;
}

}  // namespace

NoiseSource NoiseSource::of(const NoiseNode& node, double tile, Seed seed) {
    NoiseSource source{node.type, node.dimensions, node.fractal, node.result, node.jitter, node.amplitude};
    // Triangles are laid on cells half a side wide and one triangle high; their pattern repeats every second cell.
    const bool triangles = node.type == NoiseType::simplex && node.dimensions == 2;
    const glm::dvec3 cells_per_wave = triangles ? glm::dvec3(2.0, 1.0, 2.0 / std::numbers::sqrt3) : glm::dvec3(1.0);

    double frequency = 1.0 / node.wavelength;
    float weight = 1.0F;
    float total_weight = 0.0F;
    for (int index = 0; index < node.octaves; ++index) {
        Rng rng(seed.at(index));
        Octave& octave = source.octaves.emplace_back();
        for (int axis = 0; axis < 3; ++axis) {
            octave.axes[axis] = lay_axis(frequency * cells_per_wave[axis], tile, triangles ? 2 : 1, rng);
            octave.axes[axis].stride = kAxisStrides[axis];
        }
        octave.weight = weight;
        total_weight += weight;
        weight *= node.gain;
        frequency *= node.lacunarity;
    }
    for (Octave& octave : source.octaves) {
        octave.weight /= total_weight;
    }
    return source;
}

}  // namespace wildseed
