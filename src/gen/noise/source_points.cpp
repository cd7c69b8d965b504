#include "gen/noise/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gen/noise/source_points.cpp"
#include <hwy/foreach_target.h>

#include <cstring>

#include "gen/noise/bases-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wildseed::HWY_NAMESPACE {
namespace {

constexpr std::size_t kBlockPoints = 256;

using BlockPlaces = std::array<std::array<Place, kBlockPoints / kLanes>, 3>;
using BlockValues = std::array<Floats, kBlockPoints / kLanes>;

void split_run(const Run& run, const LatticeAxis& axis, Place* places) {
    run.split(axis, [&](std::size_t index, const Place& place) HWY_ATTR { places[index / kLanes] = place; });
}

template <class Basis>
void sample_octave(const Source& source, const Octave octave, const BlockPlaces& places, std::span<Floats> out) {
    for (std::size_t i = 0; i < out.size(); ++i) {
        const Place& y = places[Basis::kDimensions == 3 ? kAxisY : kAxisX][i];
        out[i] = Basis::at(source, octave, {places[kAxisX][i], y, places[kAxisZ][i]});
    }
}

auto* octave_sampler(const Source& source) {
    const bool flat = source.dimensions == 2;
    switch (source.type) {
        case NoiseType::value:
            return flat ? sample_octave<Square<NoiseType::value>> : sample_octave<Cube<NoiseType::value>>;
        case NoiseType::perlin:
            return flat ? sample_octave<Square<NoiseType::perlin>> : sample_octave<Cube<NoiseType::perlin>>;
        case NoiseType::simplex:
            return flat ? sample_octave<Triangles> : sample_octave<Tetrahedra>;
        default:
            return flat ? sample_octave<Cells<2>> : sample_octave<Cells<3>>;
    }
}

template <Fractal kFractal>
void sample_block(const Source& source, const std::array<Run, 3>& runs, std::span<float> out) {
    const std::size_t vectors = (out.size() + kLanes - 1) / kLanes;
    const auto sampler = octave_sampler(source);
    BlockPlaces places;
    BlockValues noise;
    BlockValues sums;
    std::fill_n(sums.begin(), vectors, hn::Zero(kFloats));
    for (const Octave& octave : source.octaves) {
        for (std::size_t axis = 0; axis < 3; axis += source.dimensions == 2 ? 2 : 1) {
            split_run(runs[axis], octave.axes[axis], places[axis].data());
        }
        sampler(source, octave, places, {noise.data(), vectors});
        const float weight = octave.weight;
        for (std::size_t i = 0; i < vectors; ++i) {
            sums[i] += shape<kFractal>(noise[i], weight);
        }
    }
    for (std::size_t i = 0; i < vectors; ++i) {
        sums[i] *= splat(source.amplitude);
    }
    std::memcpy(out.data(), sums.data(), out.size_bytes());
}

}  // namespace

void sample_points(const Source& source, const Coordinates& points, std::span<float> out) {
    for (std::size_t first = 0; first < out.size(); first += kBlockPoints) {
        const auto block = out.subspan(first, std::min(kBlockPoints, out.size() - first));
        std::array<Run, 3> runs;
        for (std::size_t axis = 0; axis < 3; axis += source.dimensions == 2 ? 2 : 1) {
            runs[axis] = Run({points[axis] + first, block.size()});
        }
        switch (source.fractal) {
            case Fractal::fbm:
                sample_block<Fractal::fbm>(source, runs, block);
                break;
            case Fractal::ridged:
                sample_block<Fractal::ridged>(source, runs, block);
                break;
            case Fractal::billow:
                sample_block<Fractal::billow>(source, runs, block);
                break;
        }
    }
}

}  // namespace wildseed::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wildseed {

HWY_EXPORT(sample_points);

void sample_source_points(const Source& source, const Coordinates& points, std::span<float> out) {
    HWY_DYNAMIC_DISPATCH(sample_points)(source, points, out);
}

}  // namespace wildseed
#endif
