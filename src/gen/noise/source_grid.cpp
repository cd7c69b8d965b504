#include "gen/noise/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gen/noise/source_grid.cpp"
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

/// `Between`, for each row of a band.
struct Band {
    std::array<std::uint32_t, kBandRows> low_key;
    std::array<std::uint32_t, kBandRows> high_key;
    std::array<float, kBandRows> low_level;
    std::array<float, kBandRows> high_level;
    std::array<float, kBandRows> low_slope;
    std::array<float, kBandRows> high_slope;

    HWY_INLINE void store(std::size_t row, const Between& z) {
        hn::StoreU(z.low_key, kWords, &low_key[row]);
        hn::StoreU(z.high_key, kWords, &high_key[row]);
        hn::StoreU(z.low_level, kFloats, &low_level[row]);
        hn::StoreU(z.high_level, kFloats, &high_level[row]);
        hn::StoreU(z.low_slope, kFloats, &low_slope[row]);
        hn::StoreU(z.high_slope, kFloats, &high_slope[row]);
    }

    [[nodiscard]] HWY_INLINE Between at(std::size_t row) const {
        return {splat(low_key[row]),    splat(high_key[row]),  splat(low_level[row]),
                splat(high_level[row]), splat(low_slope[row]), splat(high_slope[row])};
    }
};

/// One octave's progress down a strip of columns.
class OctaveStrip {
public:
    void start(NoiseType type, const Octave& octave, const Run& xs, std::size_t vectors) {
        type_ = type;
        octave_ = &octave;
        vectors_ = vectors;
        low_ = lines_[0].data();
        high_ = lines_[1].data();
        fresh_ = true;
        const LatticeAxis axis = octave.axes[kAxisX];
        xs.split(axis, [&](std::size_t i, const Place& x) HWY_ATTR { columns_[i / kLanes] = between(axis, x); });
    }

    void start_band(const Run& zs) {
        const LatticeAxis axis = octave_->axes[kAxisZ];
        zs.split(axis, [&](std::size_t row, const Place& z) HWY_ATTR { band_.store(row, between(axis, z)); });
        if (fresh_) {
            // Keys that the first row cannot match.
            low_key_ = high_key_ = ~band_.low_key[0];
            fresh_ = false;
        }
    }

    HWY_INLINE void move_to(std::size_t row) {
        if (band_.low_key[row] != low_key_) {
            cross_line(row);
        }
    }

    template <Fractal kFractal, std::size_t kCount>
    HWY_INLINE void add_to(std::array<Floats, kCount>& sums, std::size_t row, std::size_t first) const {
        const Between z = band_.at(row);
        const Line* low = low_ + first;
        const Line* high = high_ + first;
        for (std::size_t i = 0; i < kCount; ++i) {
            sums[i] += shape<kFractal>(across_lines(low[i], high[i], z), octave_->weight);
        }
    }

private:
    void cross_line(std::size_t row) {
        if (band_.low_key[row] == high_key_) {
            std::swap(low_, high_);
        } else {
            trace(band_.low_key[row], low_);
        }
        low_key_ = band_.low_key[row];
        high_key_ = band_.high_key[row];
        trace(high_key_, high_);
    }

    HWY_INLINE void trace(std::uint32_t key, Line* line) const {
        if (type_ == NoiseType::perlin) {
            trace_as<NoiseType::perlin>(key, line);
        } else {
            trace_as<NoiseType::value>(key, line);
        }
    }

    template <NoiseType kType>
    HWY_INLINE void trace_as(std::uint32_t key, Line* line) const {
        const float weight = octave_->weight;
        const std::size_t vectors = vectors_;
        for (std::size_t i = 0; i < vectors; ++i) {
            line[i] = line_at<kType>(columns_[i], splat(key), weight);
        }
    }

    std::array<Between, kStripVectors> columns_;
    std::array<std::array<Line, kStripVectors>, 2> lines_;
    Band band_;
    const Octave* octave_;
    Line* low_;
    Line* high_;
    std::size_t vectors_;
    std::uint32_t low_key_;
    std::uint32_t high_key_;
    NoiseType type_;
    bool fresh_;
};

/// Sums the octaves of `kCount` vectors in registers.
template <Fractal kFractal, std::size_t kCount>
HWY_INLINE void sum_octaves(std::span<const OctaveStrip> strips, std::size_t row, std::size_t first, float amplitude,
                            float* out) {
    std::array<Floats, kCount> sums;
    for (Floats& sum : sums) {
        sum = hn::Zero(kFloats);
    }
    for (const OctaveStrip& strip : strips) {
        strip.add_to<kFractal>(sums, row, first);
    }
    for (std::size_t i = 0; i < kCount; ++i) {
        hn::StoreU(sums[i] * splat(amplitude), kFloats, out + i * kLanes);
    }
}

template <Fractal kFractal>
HWY_INLINE void sum_row(std::span<const OctaveStrip> strips, std::size_t row, float amplitude, std::span<float> out) {
    const std::size_t whole = out.size() / kLanes;
    std::size_t i = 0;
    for (; i + 8 <= whole; i += 8) {
        sum_octaves<kFractal, 8>(strips, row, i, amplitude, &out[i * kLanes]);
    }
    for (; i + 2 <= whole; i += 2) {
        sum_octaves<kFractal, 2>(strips, row, i, amplitude, &out[i * kLanes]);
    }
    for (; i * kLanes < out.size(); ++i) {
        std::array<float, kLanes> last;
        sum_octaves<kFractal, 1>(strips, row, i, amplitude, last.data());
        std::copy_n(last.begin(), std::min(kLanes, out.size() - i * kLanes), &out[i * kLanes]);
    }
}

template <Fractal kFractal>
void sample_strip(const Source& source, std::span<const double> xs, std::span<const double> zs, float* out,
                  std::size_t stride) {
    std::array<OctaveStrip, kMaxOctaves> storage;
    const std::span strips(storage.data(), source.octaves.size());
    const Run columns(xs);
    for (std::size_t i = 0; i < strips.size(); ++i) {
        strips[i].start(source.type, source.octaves[i], columns, (xs.size() + kLanes - 1) / kLanes);
    }
    for (std::size_t top = 0; top < zs.size(); top += kBandRows) {
        const std::size_t rows = std::min(kBandRows, zs.size() - top);
        const Run band(zs.subspan(top, rows));
        for (OctaveStrip& strip : strips) {
            strip.start_band(band);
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

void sample_source_grid(const Source& source, std::span<const double> xs, std::span<const double> zs, float* out,
                        std::size_t stride) {
    HWY_DYNAMIC_DISPATCH(sample_grid)(source, xs, zs, out, stride);
}

}  // namespace wildseed
#endif
