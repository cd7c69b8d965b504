#include "gen/noise/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gen/noise/separable_grid.cpp"
#include <hwy/foreach_target.h>

#include "gen/noise/bases-inl.hpp"

// On a grid, the noise along a lattice line serves every row beside that line. Once the two lines round a row are
// known, an octave costs four multiplications and four additions for each sample.
HWY_BEFORE_NAMESPACE();
namespace wildseed::HWY_NAMESPACE {
namespace {

// A strip's lines and a band's rows stay in the first-level cache.
constexpr std::size_t kStripColumns = 144;
constexpr std::size_t kStripVectors = kStripColumns / kLanes;
constexpr std::size_t kBandRows = 32;

/// What each row of a band takes from the line on one side of it.
struct Side {
    std::array<std::uint32_t, kBandRows> key;
    std::array<float, kBandRows> level;
    std::array<float, kBandRows> slope;

    HWY_INLINE void store(std::size_t row, Words keys, Floats levels, Floats slopes) {
        hn::StoreU(keys, kWords, &key[row]);
        hn::StoreU(levels, kFloats, &level[row]);
        hn::StoreU(slopes, kFloats, &slope[row]);
    }
};

/// One octave's progress down a strip of columns. Its two lines leapfrog: the one left behind is traced anew.
class OctaveStrip {
public:
    void start(NoiseType type, const Octave& octave, const Run& xs) {
        type_ = type;
        octave_ = &octave;
        vectors_ = xs.vectors();
        low_ = 0;
        const LatticeAxis axis = octave.axes[kAxisX];
        xs.split(axis, [&](std::size_t i, const Place& x) HWY_ATTR { between(axis, x).store_in(columns_[i]); });
    }

    void start_band(const Run& zs, bool first) {
        const LatticeAxis axis = octave_->axes[kAxisZ];
        const float scale = row_scale(type_, *octave_);
        zs.split(axis, [&](std::size_t i, const Place& place) HWY_ATTR {
            const Between z = between(axis, place, scale);
            sides_[0].store(i * kLanes, z.low_key, z.low_level, z.low_slope);
            sides_[1].store(i * kLanes, z.high_key, z.high_level, z.high_slope);
        });
        if (first) {
            low_key_ = high_key_ = ~sides_[0].key[0];  // Keys that the first row cannot match.
        }
    }

    HWY_INLINE void move_to(std::size_t row) {
        const std::uint32_t key = sides_[0].key[row];
        if (key == low_key_) {
            return;
        }
        if (key == high_key_) {
            low_ ^= 1U;
        } else {
            trace(key, low_);
        }
        low_key_ = key;
        high_key_ = sides_[1].key[row];
        trace(high_key_, low_ ^ 1U);
    }

    /// Points add the low line's share first, and this may not; a sum of two is the same either way.
    template <Fractal kFractal, std::size_t kCount>
    HWY_INLINE void add_to(std::array<Floats, kCount>& sums, std::size_t row, std::size_t first) const {
        const Side& one = sides_[low_];
        const Side& other = sides_[low_ ^ 1U];
        const LinePair* lines = &lines_[first];
        for (std::size_t i = 0; i < kCount; ++i) {
            const Floats noise = share_of(lines[i][0], splat(one.level[row]), splat(one.slope[row])) +
                                 share_of(lines[i][1], splat(other.level[row]), splat(other.slope[row]));
            sums[i] += shape(kFractal, noise, octave_->weight);
        }
    }

private:
    using LinePair = std::array<Line, 2>;

    HWY_INLINE void trace(std::uint32_t key, std::size_t which) {
        if (type_ == NoiseType::perlin) {
            trace_as<NoiseType::perlin>(key, which);
        } else {
            trace_as<NoiseType::value>(key, which);
        }
    }

    template <NoiseType kType>
    HWY_INLINE void trace_as(std::uint32_t key, std::size_t which) {
        const std::size_t vectors = vectors_;
        for (std::size_t i = 0; i < vectors; ++i) {
            lines_[i][which] = line_at<kType>(columns_[i], splat(key));
        }
    }

    std::array<Between, kStripVectors> columns_;
    std::array<LinePair, kStripVectors> lines_;
    std::array<Side, 2> sides_;  ///< Low, then high.
    const Octave* octave_;
    std::size_t vectors_;
    std::size_t low_;  ///< Which of a pair is the low line.
    std::uint32_t low_key_;
    std::uint32_t high_key_;
    NoiseType type_;
};

/// Sums the octaves of `kCount` vectors in registers.
template <Fractal kFractal, std::size_t kCount>
HWY_INLINE void sum_octaves(std::span<const OctaveStrip> strips, std::size_t row, std::size_t first, float amplitude,
                            std::span<float> out) {
    std::array<Floats, kCount> sums;
    for (Floats& sum : sums) {
        sum = hn::Zero(kFloats);
    }
    for (const OctaveStrip& strip : strips) {
        strip.add_to<kFractal>(sums, row, first);
    }
    for (std::size_t i = 0; i < kCount; ++i) {
        if constexpr (kCount == 1) {
            store_within(sums[i] * splat(amplitude), out.subspan(first * kLanes));
        } else {
            hn::StoreU(sums[i] * splat(amplitude), kFloats, &out[(first + i) * kLanes]);
        }
    }
}

template <Fractal kFractal>
HWY_INLINE void sum_row(std::span<const OctaveStrip> strips, std::size_t row, float amplitude, std::span<float> out) {
    const std::size_t whole = out.size() / kLanes;
    std::size_t i = 0;
    for (; i + 8 <= whole; i += 8) {
        sum_octaves<kFractal, 8>(strips, row, i, amplitude, out);
    }
    for (; i + 2 <= whole; i += 2) {
        sum_octaves<kFractal, 2>(strips, row, i, amplitude, out);
    }
    for (; i * kLanes < out.size(); ++i) {
        sum_octaves<kFractal, 1>(strips, row, i, amplitude, out);
    }
}

template <Fractal kFractal>
void sample_strip(const Source& source, std::span<const double> xs, std::span<const double> zs, float* out,
                  std::size_t stride) {
    std::array<OctaveStrip, kMaxOctaves> storage;
    const std::span strips(storage.data(), source.octaves.size());
    Run run;
    run.assign(xs);
    for (std::size_t i = 0; i < strips.size(); ++i) {
        strips[i].start(source.type, source.octaves[i], run);
    }
    for (std::size_t top = 0; top < zs.size(); top += kBandRows) {
        const std::size_t rows = std::min(kBandRows, zs.size() - top);
        run.assign(zs.subspan(top, rows));
        for (OctaveStrip& strip : strips) {
            strip.start_band(run, top == 0);
        }
        for (std::size_t row = 0; row < rows; ++row) {
            for (OctaveStrip& strip : strips) {
                strip.move_to(row);
            }
            sum_row<kFractal>(strips, row, source.amplitude, {out + (top + row) * stride, xs.size()});
        }
    }
}

}  // namespace

void sample_grid(const Source& source, std::span<const double> xs, std::span<const double> zs, float* out,
                 std::size_t stride) {
    constexpr std::array kSamplers{sample_strip<Fractal::fbm>, sample_strip<Fractal::ridged>,
                                   sample_strip<Fractal::billow>};
    constexpr std::size_t kUsualColumns = 128;  // The last strip may be wider, to save starting a narrow one.
    while (!xs.empty()) {
        const std::size_t width = xs.size() <= kStripColumns ? xs.size() : kUsualColumns;
        kSamplers[static_cast<std::size_t>(source.fractal)](source, xs.first(width), zs, out, stride);
        xs = xs.subspan(width);
        out += width;
    }
}

}  // namespace wildseed::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wildseed {

HWY_EXPORT(sample_grid);

void sample_separable_grid(const Source& source, std::span<const double> xs, std::span<const double> zs, float* out,
                           std::size_t stride) {
    HWY_DYNAMIC_DISPATCH(sample_grid)(source, xs, zs, out, stride);
}

}  // namespace wildseed
#endif
