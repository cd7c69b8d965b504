// Highway compiles this once for each target, so the guard toggles.
#if defined(WILDSEED_NOISE_LATTICE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WILDSEED_NOISE_LATTICE_INL
#undef WILDSEED_NOISE_LATTICE_INL
#else
#define WILDSEED_NOISE_LATTICE_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "core/math.hpp"
#include "gen/noise/source.hpp"

// Every target must give the same bits: no MulAdd, no approximate reciprocals, nothing that mixes lanes' values.
HWY_BEFORE_NAMESPACE();
namespace wildseed::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, 16> kFloats;
constexpr hn::RebindToUnsigned<decltype(kFloats)> kWords;
constexpr hn::RebindToSigned<decltype(kFloats)> kInts;
constexpr std::size_t kLanes = hn::MaxLanes(kFloats);

using Floats = hn::Vec<decltype(kFloats)>;
using Words = hn::Vec<decltype(kWords)>;

constexpr std::uint32_t kSignBit = 0x80000000U;

HWY_INLINE Floats splat(float value) {
    return hn::Set(kFloats, value);
}

HWY_INLINE Words splat(std::uint32_t value) {
    return hn::Set(kWords, value);
}

/// Reads each word as a signed number.
HWY_INLINE Floats to_floats(Words words) {
    return hn::ConvertTo(kFloats, hn::BitCast(kInts, words));
}

/// The quintic of Perlin's "Improving Noise" (2002).
HWY_INLINE Floats fade(Floats t) {
    return (t * t * t) * (t * (t * splat(6.0F) - splat(15.0F)) + splat(10.0F));
}

/// Positions along one axis of a lattice. The cell index wraps at 2^32.
struct Place {
    Words cell;
    Floats fraction;
};

/// Cuts coordinates into cells and fractions, exactly, however far out they lie.
/// In a double between 2^20 and 2^21 the low word is the fraction and the high word counts whole cells. One addition
/// moves a position there from near a whole-numbered anchor, and which anchor it was leaves no trace in the result.
class Splitter {
public:
    /// How many cells a position may lie from the anchor.
    static constexpr double kReach = 0x1p18;

    Splitter(const LatticeAxis& axis, double anchor) : frequency_(axis.frequency) {
        const auto anchor_cell = static_cast<std::int64_t>(anchor * axis.frequency);
        bias_ = kWindow + axis.offset - static_cast<double>(anchor_cell);
        cell_bias_ = static_cast<std::uint32_t>(anchor_cell) - high_word(kWindow);
    }

    /// The next `kLanes` coordinates, all within reach.
    HWY_INLINE Place operator()(const double* coordinates) const {
#if HWY_TARGET == HWY_SCALAR
        const double moved = *coordinates * frequency_ + bias_;
        return place(splat(high_word(moved) + cell_bias_), splat(low_word(moved)));
#else
        const hn::Repartition<double, decltype(kFloats)> doubles;
        const auto frequency = hn::Set(doubles, frequency_);
        const auto bias = hn::Set(doubles, bias_);
        const Words first = hn::BitCast(kWords, hn::LoadU(doubles, coordinates) * frequency + bias);
        const Words second = hn::BitCast(kWords, hn::LoadU(doubles, coordinates + kLanes / 2) * frequency + bias);
        return place(hn::ConcatOdd(kWords, second, first) + splat(cell_bias_), hn::ConcatEven(kWords, second, first));
#endif
    }

    /// Up to `kLanes` coordinates, any distance apart. Spare lanes hold zeros.
    static Place one_by_one(const LatticeAxis& axis, std::span<const double> coordinates) {
        std::array<std::uint32_t, kLanes> cells{};
        std::array<std::uint32_t, kLanes> fractions{};
        for (std::size_t lane = 0; lane < coordinates.size(); ++lane) {
            const Splitter own(axis, coordinates[lane]);
            const double moved = coordinates[lane] * own.frequency_ + own.bias_;
            cells[lane] = high_word(moved) + own.cell_bias_;
            fractions[lane] = low_word(moved);
        }
        return place(hn::LoadU(kWords, cells.data()), hn::LoadU(kWords, fractions.data()));
    }

private:
    static constexpr double kWindow = 0x1.8p20;

    static std::uint32_t high_word(double value) { return std::bit_cast<std::uint64_t>(value) >> 32U; }
    static std::uint32_t low_word(double value) { return std::bit_cast<std::uint64_t>(value) & 0xffffffffU; }

    static HWY_INLINE Place place(Words cell, Words fraction) {
        return {cell, to_floats(hn::ShiftRight<8>(fraction)) * splat(0x1p-24F)};
    }

    double frequency_;
    double bias_;
    std::uint32_t cell_bias_;
};

/// A run of coordinates along one axis, to be split once for each octave.
class Run {
public:
    Run() = default;

    explicit Run(std::span<const double> coordinates) : coordinates_(coordinates) {
        const hn::ScalableTag<double> doubles;
        const auto first = hn::Set(doubles, coordinates.front());
        auto furthest = hn::Zero(doubles);
        std::size_t i = 0;
        for (; i + hn::Lanes(doubles) <= coordinates.size(); i += hn::Lanes(doubles)) {
            furthest = hn::Max(furthest, hn::Abs(hn::LoadU(doubles, &coordinates[i]) - first));
        }
        spread_ = hn::GetLane(hn::MaxOfLanes(doubles, furthest));
        for (; i < coordinates.size(); ++i) {
            spread_ = std::max(spread_, std::abs(coordinates[i] - coordinates.front()));
        }
    }

    /// Calls `use(index, place)` for each vector of the run.
    template <class Use>
    HWY_INLINE void split(const LatticeAxis& axis, const Use& use) const {
        const double* coordinates = coordinates_.data();
        const std::size_t count = coordinates_.size();
        std::size_t i = 0;
        if (spread_ * axis.frequency < Splitter::kReach) {
            const Splitter splitter(axis, *coordinates);
            for (; i + kLanes <= count; i += kLanes) {
                use(i, splitter(coordinates + i));
            }
        }
        for (; i < count; i += kLanes) {
            use(i, Splitter::one_by_one(axis, {coordinates + i, std::min(kLanes, count - i)}));
        }
    }

private:
    std::span<const double> coordinates_;
    double spread_ = 0.0;
};

/// A cell's share of a lattice point's hash. With a tile, `cell` must lie within a few cells of it.
HWY_INLINE Words key_of(const LatticeAxis& axis, Words cell) {
    if (HWY_UNLIKELY(axis.period != 0)) {
        const auto period = hn::Set(kInts, axis.period);
        auto index = hn::BitCast(kInts, cell) + period + period;
        while (!hn::AllTrue(kInts, index < period)) {
            index = hn::IfThenElse(index < period, index, index - period);
        }
        cell = hn::BitCast(kWords, index);
    }
    return cell * splat(axis.stride) + splat(axis.salt);
}

/// The key of `cell + 1`, given that of `cell`.
HWY_INLINE Words next_key(const LatticeAxis& axis, Words cell, Words key) {
    return HWY_UNLIKELY(axis.period != 0) ? key_of(axis, cell + splat(1U)) : key + splat(axis.stride);
}

/// Hashes the XOR of a lattice point's keys. Only the top ten bits or so are well mixed.
HWY_INLINE Words quick_hash(Words keys) {
    return keys * splat(0x27d4eb2fU);
}

/// The same with every bit usable.
HWY_INLINE Words full_hash(Words keys) {
    const Words once = quick_hash(keys);
    const Words twice = hn::Xor(once, hn::ShiftRight<15>(once)) * splat(0x2c1b3c6dU);
    return hn::Xor(twice, hn::ShiftRight<15>(twice));
}

/// Folds one octave. `noise` already carries the octave's `weight`, and so does the result.
template <Fractal kFractal>
HWY_INLINE Floats shape(Floats noise, float weight) {
    if constexpr (kFractal == Fractal::ridged) {
        const Floats crest = splat(weight) - hn::Abs(noise);
        return crest * splat(2.0F / weight) * crest - splat(weight);
    } else if constexpr (kFractal == Fractal::billow) {
        return hn::Abs(noise) * splat(2.0F) - splat(weight);
    } else {
        return noise;
    }
}

}  // namespace wildseed::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
