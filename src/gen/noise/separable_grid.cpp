#include "core/simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gen/noise/separable_grid.cpp"
#include <hwy/foreach_target.h>

#include "gen/noise/bases-inl.hpp"

// On a grid, the noise along a lattice line serves every row beside that line. Once the two lines round a row are
// known, an octave costs four multiply-adds for each sample.
HWY_BEFORE_NAMESPACE();
namespace wildseed::HWY_NAMESPACE {
namespace {

// A strip's lines and a band's rows stay in the first-level cache.
constexpr std::size_t kStripColumns = 144;
constexpr std::size_t kStripVectors = kStripColumns / kLanes;
constexpr std::size_t kBandRows = 32;

template <std::size_t kRows, std::size_t kCount>
using Sums = std::array<std::array<Floats, kCount>, kRows>;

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

/// Adds one part of each of `lines`, times each row's weight.
template <std::size_t kRows, std::size_t kCount>
HWY_INLINE void add_term(Sums<kRows, kCount>& sums, const Line* lines, Floats Line::* part, const float* weights) {
    for (std::size_t i = 0; i < kCount; ++i) {
        for (std::size_t row = 0; row < kRows; ++row) {
            sums[row][i] = fused(lines[i].*part, splat(weights[row]), sums[row][i]);
        }
    }
}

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

    [[nodiscard]] HWY_INLINE bool serves(std::size_t row) const { return sides_[0].key[row] == low_key_; }

    /// The low line's share goes first, as it does for points.
    template <Fractal kFractal, std::size_t kRows, std::size_t kCount>
    HWY_INLINE void add_to(Sums<kRows, kCount>& sums, std::size_t top, std::size_t first) const {
        const Line* lows = &lines_[low_][first];
        const Line* highs = &lines_[low_ ^ 1U][first];
        if constexpr (kFractal == Fractal::fbm) {
            // A term at a time: with all four of each row's weights at hand, the sums would not fit in registers.
            add_term(sums, lows, &Line::level, &sides_[0].level[top]);
            add_term(sums, lows, &Line::slope, &sides_[0].slope[top]);
            add_term(sums, highs, &Line::level, &sides_[1].level[top]);
            add_term(sums, highs, &Line::slope, &sides_[1].slope[top]);
            return;
        }
        for (std::size_t i = 0; i < kCount; ++i) {
            const Line low = {lows[i].level, lows[i].slope};
            const Line high = {highs[i].level, highs[i].slope};
            for (std::size_t row = 0; row < kRows; ++row) {
                sums[row][i] = with_octave(kFractal, sums[row][i], octave_->weight, [&](Floats onto) HWY_ATTR {
                    onto = add_share(onto, low, splat(sides_[0].level[top + row]), splat(sides_[0].slope[top + row]));
                    return add_share(onto, high, splat(sides_[1].level[top + row]), splat(sides_[1].slope[top + row]));
                });
            }
        }
    }

private:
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
            lines_[which][i] = line_at<kType>(columns_[i], splat(key));
        }
    }

    std::array<Between, kStripVectors> columns_;
    std::array<std::array<Line, kStripVectors>, 2> lines_;
    std::array<Side, 2> sides_;  ///< Low, then high.
    const Octave* octave_;
    std::size_t vectors_;
    std::size_t low_;  ///< Which of the two is the low line.
    std::uint32_t low_key_;
    std::uint32_t high_key_;
    NoiseType type_;
};

/// Rows of a band that lie between the same lines in every octave, and where their samples go.
struct Rows {
    std::size_t top;
    float amplitude;
    float* out;
    std::size_t width;
    std::size_t stride;
};

/// Sums the octaves of `kCount` vectors of each row in registers.
template <Fractal kFractal, std::size_t kRows, std::size_t kCount>
HWY_INLINE void sum_octaves(std::span<const OctaveStrip> strips, const Rows& rows, std::size_t first) {
    Sums<kRows, kCount> sums;
    for (std::size_t i = 0; i < kRows * kCount; ++i) {
        sums[i / kCount][i % kCount] = hn::Zero(kFloats);
    }
    for (const OctaveStrip& strip : strips) {
        strip.add_to<kFractal>(sums, rows.top, first);
    }
    for (std::size_t row = 0; row < kRows; ++row) {
        const auto out = std::span(rows.out + row * rows.stride, rows.width).subspan(first * kLanes);
        for (std::size_t i = 0; i < kCount; ++i) {
            if constexpr (kCount == 1) {
                store_within(sums[row][i] * splat(rows.amplitude), out);
            } else {
                hn::StoreU(sums[row][i] * splat(rows.amplitude), kFloats, &out[i * kLanes]);
            }
        }
    }
}

template <Fractal kFractal, std::size_t kRows>
HWY_INLINE void sum_rows(std::span<const OctaveStrip> strips, const Rows& rows) {
    constexpr std::size_t kMost = kRows == 1 ? 8 : std::max<std::size_t>(kLanes / 2, 2);
    const std::size_t whole = rows.width / kLanes;
    std::size_t i = 0;
    for (; i + kMost <= whole; i += kMost) {
        sum_octaves<kFractal, kRows, kMost>(strips, rows, i);
    }
    for (; i + 2 <= whole; i += 2) {
        sum_octaves<kFractal, kRows, 2>(strips, rows, i);
    }
    for (; i * kLanes < rows.width; ++i) {
        sum_octaves<kFractal, kRows, 1>(strips, rows, i);
    }
}

template <Fractal kFractal>
void sample_strip(const NoiseSource& source, std::span<const double> xs, std::span<const double> zs, float* out,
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
            // Two rows share each load of a line, and loads are what limits the sum.
            const bool pair = row + 1 < rows && std::ranges::all_of(strips, [&](const OctaveStrip& strip) HWY_ATTR {
                                  return strip.serves(row + 1);
                              });
            const Rows target{row, source.amplitude, out + (top + row) * stride, xs.size(), stride};
            if (pair) {
                sum_rows<kFractal, 2>(strips, target);
                ++row;
            } else {
                sum_rows<kFractal, 1>(strips, target);
            }
        }
    }
}

}  // namespace

void sample_grid(const NoiseSource& source, std::span<const double> xs, std::span<const double> zs, float* out,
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

void sample_separable_grid(const NoiseSource& source, std::span<const double> xs, std::span<const double> zs,
                           float* out, std::size_t stride) {
    HWY_DYNAMIC_DISPATCH(sample_grid)(source, xs, zs, out, stride);
}

}  // namespace wildseed
#endif
