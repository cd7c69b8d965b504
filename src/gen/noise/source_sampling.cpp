#include "core/simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gen/noise/source_sampling.cpp"
#include <hwy/foreach_target.h>

#include "gen/noise/bases-inl.hpp"

// Splitting coordinates and sampling an octave are separate loops: joined, their chain of dependent instructions is
// too long for the processor to overlap one vector with the next.
HWY_BEFORE_NAMESPACE();
namespace wildseed::HWY_NAMESPACE {
namespace {

constexpr std::size_t kBlockVectors = Run::kCapacity / kLanes;

using BlockPlaces = std::array<Place, kBlockVectors>;
using BlockSums = std::array<Floats, kBlockVectors>;

/// Where to sample one octave.
struct Spots {
    const Place* x;
    const Place* y;
    const Place* z;
    std::size_t yz_step;  ///< 0 along a row of a grid, where one y and one z serve all.
};

void split_run(const Run& run, const LatticeAxis& axis, BlockPlaces& places) {
    run.split(axis, [&](std::size_t index, const Place& place) HWY_ATTR { places[index] = place; });
}

/// `kPlain` is the usual case, endless fBm, compiled without the tests for anything else.
template <class Basis, bool kPlain>
HWY_INLINE void add_octave_loop(const NoiseSource& source, Octave octave, Spots spots, std::span<Floats> sums) {
    if constexpr (kPlain) {
        for (LatticeAxis& axis : octave.axes) {
            axis.period = 0;
        }
    }
    const Fractal fractal = kPlain ? Fractal::fbm : source.fractal;
    if (kPlain && spots.yz_step == 0) {
        const Place z = *spots.z;  // A copy, so that all that depends only on it leaves the loop.
        for (Floats& sum : sums) {
            sum = Basis::at(source, octave, {*spots.x++, z, z}, sum);
        }
        return;
    }
    for (Floats& sum : sums) {
        sum = with_octave(fractal, sum, octave.weight, [&](Floats onto) HWY_ATTR {
            return Basis::at(source, octave, {*spots.x, *spots.y, *spots.z}, onto);
        });
        spots.x += 1;
        spots.y += spots.yz_step;
        spots.z += spots.yz_step;
    }
}

template <class Basis>
void add_octave(const NoiseSource& source, const Octave& octave, const Spots& spots, std::span<Floats> sums) {
    if (Basis::kDimensions == 2 && source.fractal == Fractal::fbm && octave.axes[kAxisX].period == 0) {
        add_octave_loop<Basis, true>(source, octave, spots, sums);
    } else {
        add_octave_loop<Basis, false>(source, octave, spots, sums);
    }
}

auto* octave_adder(const NoiseSource& source) {
    const bool flat = source.dimensions == 2;
    switch (source.type) {
        case NoiseType::value:
            return flat ? add_octave<Square<NoiseType::value>> : add_octave<Cube<NoiseType::value>>;
        case NoiseType::perlin:
            return flat ? add_octave<Square<NoiseType::perlin>> : add_octave<Cube<NoiseType::perlin>>;
        case NoiseType::simplex:
            return flat ? add_octave<Triangles> : add_octave<Tetrahedra>;
        default:
            return flat ? add_octave<Cells<2>> : add_octave<Cells<3>>;
    }
}

/// Writes the sums out, and clears them for the next samples.
void drain(std::span<Floats> sums, float amplitude, std::span<float> out) {
    for (std::size_t i = 0; i < sums.size(); ++i) {
        store_within(sums[i] * splat(amplitude), out.subspan(i * kLanes));
        sums[i] = hn::Zero(kFloats);
    }
}

void sample_columns(const NoiseSource& source, std::span<const double> xs, std::span<const double> zs, float* out,
                    std::size_t stride) {
    const auto add = octave_adder(source);
    std::array<BlockPlaces, kMaxOctaves> columns;
    Run run;
    run.assign(xs);
    for (std::size_t i = 0; i < source.octaves.size(); ++i) {
        split_run(run, source.octaves[i].axes[kAxisX], columns[i]);
    }
    BlockSums storage{};
    const std::span sums(storage.data(), run.vectors());
    for (std::size_t row = 0; row < zs.size(); ++row) {
        for (std::size_t i = 0; i < source.octaves.size(); ++i) {
            const Octave& octave = source.octaves[i];
            const Place y = Splitter::in_every_lane(octave.axes[kAxisY], 0.0);
            const Place z = Splitter::in_every_lane(octave.axes[kAxisZ], within_world(zs[row]));
            add(source, octave, {columns[i].data(), &y, &z, 0}, sums);
        }
        drain(sums, source.amplitude, {out + row * stride, xs.size()});
    }
}

}  // namespace

void sample_points(const NoiseSource& source, const Coordinates& points, std::span<float> out) {
    const auto add = octave_adder(source);
    const bool flat = source.dimensions == 2;
    const std::size_t axis_step = flat ? kAxisZ : 1;
    std::array<Run, 3> runs;
    std::array<BlockPlaces, 3> places;
    const Spots spots{places[kAxisX].data(), places[flat ? kAxisX : kAxisY].data(), places[kAxisZ].data(), 1};
    BlockSums storage{};
    for (std::size_t first = 0; first < out.size(); first += Run::kCapacity) {
        const auto block = out.subspan(first, std::min(Run::kCapacity, out.size() - first));
        for (std::size_t axis = 0; axis < 3; axis += axis_step) {
            runs[axis].assign({points[axis] + first, block.size()});
        }
        const std::span sums(storage.data(), runs[kAxisX].vectors());
        for (const Octave& octave : source.octaves) {
            for (std::size_t axis = 0; axis < 3; axis += axis_step) {
                split_run(runs[axis], octave.axes[axis], places[axis]);
            }
            add(source, octave, spots, sums);
        }
        drain(sums, source.amplitude, block);
    }
}

void sample_rows(const NoiseSource& source, std::span<const double> xs, std::span<const double> zs, float* out,
                 std::size_t stride) {
    for (std::size_t first = 0; first < xs.size(); first += Run::kCapacity) {
        sample_columns(source, xs.subspan(first, std::min(Run::kCapacity, xs.size() - first)), zs, out + first, stride);
    }
}

}  // namespace wildseed::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wildseed {

HWY_EXPORT(sample_points);
HWY_EXPORT(sample_rows);

void sample_source_points(const NoiseSource& source, const Coordinates& points, std::span<float> out) {
    HWY_DYNAMIC_DISPATCH(sample_points)(source, points, out);
}

void sample_source_grid(const NoiseSource& source, std::span<const double> xs, std::span<const double> zs, float* out,
                        std::size_t stride) {
    if (source.separable() && zs.size() > 1) {
        sample_separable_grid(source, xs, zs, out, stride);
    } else {
        HWY_DYNAMIC_DISPATCH(sample_rows)(source, xs, zs, out, stride);
    }
}

}  // namespace wildseed
#endif
