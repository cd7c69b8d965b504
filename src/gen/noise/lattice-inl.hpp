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
#include <cmath>
#include <span>

#include "core/math.hpp"
#include "gen/noise/source.hpp"

// Every target must give the same bits: `fused` in place of MulAdd, no approximate reciprocals, and nothing that mixes
// lanes' values.
HWY_BEFORE_NAMESPACE();
namespace wildseed::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, 16> kFloats;
constexpr hn::RebindToUnsigned<decltype(kFloats)> kWords;
constexpr hn::RebindToSigned<decltype(kFloats)> kInts;
constexpr std::size_t kLanes = hn::MaxLanes(kFloats);
constexpr hn::CappedTag<double, (kLanes + 1) / 2> kDoubles;

using Floats = hn::Vec<decltype(kFloats)>;
using Doubles = hn::Vec<decltype(kDoubles)>;
using Words = hn::Vec<decltype(kWords)>;

constexpr std::uint32_t kSignBit = 0x80000000U;

HWY_INLINE Floats splat(float value) {
    return hn::Set(kFloats, value);
}

HWY_INLINE Words splat(std::uint32_t value) {
    return hn::Set(kWords, value);
}

inline HWY_NOINLINE Floats fused_by_lane(Floats a, Floats b, Floats c) {
    std::array<std::array<float, kLanes>, 3> lanes;
    hn::StoreU(a, kFloats, lanes[0].data());
    hn::StoreU(b, kFloats, lanes[1].data());
    hn::StoreU(c, kFloats, lanes[2].data());
    for (std::size_t i = 0; i < kLanes; ++i) {
        lanes[0][i] = std::fma(lanes[0][i], lanes[1][i], lanes[2][i]);
    }
    return hn::LoadU(kFloats, lanes[0].data());
}

/// a * b + c, rounded once on every target. Highway's MulAdd rounds twice where the processor has no FMA.
HWY_INLINE Floats fused(Floats a, Floats b, Floats c) {
#if HWY_NATIVE_FMA
    return hn::MulAdd(a, b, c);
#else
    // In doubles the product is exact. Rounding the sum twice errs only if it first lands halfway between two floats,
    // or among the subnormal ones; those rare lanes go to the C library, which is exact but slow.
    const auto risky = [](auto wide) HWY_ATTR {
        const hn::RebindToUnsigned<decltype(kDoubles)> bits;
        const auto dropped = hn::And(hn::BitCast(bits, wide), hn::Set(bits, 0x1fffffffU));
        return hn::Or(hn::RebindMask(kDoubles, dropped == hn::Set(bits, 0x10000000U)),
                      hn::AndNot(wide == hn::Zero(kDoubles), hn::Abs(wide) < hn::Set(kDoubles, 0x1p-126)));
    };
#if HWY_TARGET == HWY_SCALAR
    const Doubles wide = hn::PromoteTo(kDoubles, a) * hn::PromoteTo(kDoubles, b) + hn::PromoteTo(kDoubles, c);
    if (HWY_LIKELY(hn::AllFalse(kDoubles, risky(wide)))) {
        return hn::DemoteTo(kFloats, wide);
    }
#else
    const hn::Half<decltype(kFloats)> half;
    const auto low = [&](Floats v) HWY_ATTR { return hn::PromoteTo(kDoubles, hn::LowerHalf(half, v)); };
    const auto high = [&](Floats v) HWY_ATTR { return hn::PromoteTo(kDoubles, hn::UpperHalf(half, v)); };
    const Doubles front = low(a) * low(b) + low(c);
    const Doubles back = high(a) * high(b) + high(c);
    if (HWY_LIKELY(hn::AllFalse(kDoubles, hn::Or(risky(front), risky(back))))) {
        return hn::Combine(kFloats, hn::DemoteTo(half, back), hn::DemoteTo(half, front));
    }
#endif
    return fused_by_lane(a, b, c);
#endif
}

/// Stores as many lanes as `out` has room for.
HWY_INLINE void store_within(Floats values, std::span<float> out) {
    if (HWY_LIKELY(out.size() >= kLanes)) {
        hn::StoreU(values, kFloats, out.data());
        return;
    }
    std::array<float, kLanes> lanes;
    hn::StoreU(values, kFloats, lanes.data());
    for (std::size_t lane = 0; lane < kLanes && lane < out.size(); ++lane) {
        out[lane] = lanes[lane];
    }
}

/// Reads each word as a signed number.
HWY_INLINE Floats to_floats(Words words) {
    return hn::ConvertTo(kFloats, hn::BitCast(kInts, words));
}

/// The quintic of Perlin's "Improving Noise" (2002), times `scale`.
HWY_INLINE Floats fade(Floats t, float scale) {
    return (t * t * t) * (t * (t * splat(6.0F * scale) - splat(15.0F * scale)) + splat(10.0F * scale));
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

    /// One vector of a `Run`, all within reach.
    HWY_INLINE Place operator()(const double* coordinates) const {
#if HWY_TARGET == HWY_SCALAR
        return in_every_lane(*coordinates);
#else
        const auto frequency = hn::Set(kDoubles, frequency_);
        const auto bias = hn::Set(kDoubles, bias_);
        const Words even = hn::BitCast(kWords, hn::Load(kDoubles, coordinates) * frequency + bias);
        const Words odd = hn::BitCast(kWords, hn::Load(kDoubles, coordinates + kLanes / 2) * frequency + bias);
        return place(hn::OddEven(odd, hn::DupOdd(even)) + splat(cell_bias_), hn::OddEven(hn::DupEven(odd), even));
#endif
    }

    /// The same for coordinates that lie any distance apart.
    static Place one_by_one(const LatticeAxis& axis, const double* coordinates) {
        std::array<std::uint32_t, kLanes> cells;
        std::array<std::uint32_t, kLanes> fractions;
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
            const double coordinate = coordinates[lane / 2 + lane % 2 * (kLanes / 2)];
            const Splitter own(axis, coordinate);
            const double moved = coordinate * own.frequency_ + own.bias_;
            cells[lane] = high_word(moved) + own.cell_bias_;
            fractions[lane] = low_word(moved);
        }
        return place(hn::LoadU(kWords, cells.data()), hn::LoadU(kWords, fractions.data()));
    }

    [[nodiscard]] HWY_INLINE Place in_every_lane(double coordinate) const {
        const double moved = coordinate * frequency_ + bias_;
        return place(splat(high_word(moved) + cell_bias_), splat(low_word(moved)));
    }

    static HWY_INLINE Place in_every_lane(const LatticeAxis& axis, double coordinate) {
        return Splitter(axis, coordinate).in_every_lane(coordinate);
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

/// A run of coordinates along one axis, padded to whole vectors, to be split once for each octave.
/// Each vector's even lanes are kept before its odd ones, so that splitting needs no shuffle across a register.
class Run {
public:
    static constexpr std::size_t kCapacity = 256;

    /// Takes from 1 to `kCapacity` coordinates.
    void assign(std::span<const double> coordinates) {
        const std::size_t whole = coordinates.size() / kLanes;
        const Doubles first = hn::Set(kDoubles, within_world(coordinates.front()));
        Doubles furthest = hn::Zero(kDoubles);
        for (std::size_t i = 0; i < whole; ++i) {
            furthest = hn::Max(furthest, keep(&coordinates[i * kLanes], i, first));
        }
        vectors_ = (coordinates.size() + kLanes - 1) / kLanes;
        if (vectors_ > whole) {
            std::array<double, kLanes> padded;
            for (std::size_t lane = 0; lane < kLanes; ++lane) {
                padded[lane] = coordinates[std::min(whole * kLanes + lane, coordinates.size() - 1)];
            }
            furthest = hn::Max(furthest, keep(padded.data(), whole, first));
        }
        spread_ = hn::GetLane(hn::MaxOfLanes(kDoubles, furthest));
    }

    [[nodiscard]] std::size_t vectors() const { return vectors_; }

    /// Calls `use(index, place)` for each vector.
    template <class Use>
    HWY_INLINE void split(const LatticeAxis& axis, const Use& use) const {
        const std::size_t count = vectors_;
        if (HWY_LIKELY(spread_ * axis.frequency < Splitter::kReach)) {
            const Splitter splitter(axis, coordinates_.front());
            for (std::size_t i = 0; i < count; ++i) {
                use(i, splitter(&coordinates_[i * kLanes]));
            }
        } else {
            for (std::size_t i = 0; i < count; ++i) {
                use(i, Splitter::one_by_one(axis, &coordinates_[i * kLanes]));
            }
        }
    }

private:
    static HWY_INLINE Doubles load_within_world(const double* coordinates) {
        const Doubles given = hn::LoadU(kDoubles, coordinates);
        return hn::IfThenElseZero(hn::Abs(given) < hn::Set(kDoubles, kFurthestPlace), given);
    }

    /// Stores one vector's coordinates, and returns how far they lie from `first`.
    HWY_INLINE Doubles keep(const double* given, std::size_t index, Doubles first) {
        const Doubles front = load_within_world(given);
        const Doubles back = load_within_world(given + kLanes / 2);
#if HWY_TARGET == HWY_SCALAR
        hn::Store(front, kDoubles, &coordinates_[index]);
#else
        hn::Store(hn::ConcatEven(kDoubles, back, front), kDoubles, &coordinates_[index * kLanes]);
        hn::Store(hn::ConcatOdd(kDoubles, back, front), kDoubles, &coordinates_[index * kLanes + kLanes / 2]);
#endif
        return hn::Max(hn::Abs(front - first), hn::Abs(back - first));
    }

    alignas(64) std::array<double, kCapacity> coordinates_;
    std::size_t vectors_;
    double spread_;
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

/// Folds one ridged or billowing octave. `noise` already carries the octave's `weight`, and so does the result.
HWY_INLINE Floats shape(Fractal fractal, Floats noise, float weight) {
    if (fractal == Fractal::billow) {
        return hn::Abs(noise) * splat(2.0F) - splat(weight);
    }
    const Floats crest = splat(weight) - hn::Abs(noise);
    return crest * splat(2.0F / weight) * crest - splat(weight);
}

/// Adds an octave to `sum`. `onto(start)` is `start` plus the octave's noise, which spares plain fBm an addition.
template <class Onto>
HWY_INLINE Floats with_octave(Fractal fractal, Floats sum, float weight, const Onto& onto) {
    const Floats noise = onto(fractal == Fractal::fbm ? sum : hn::Zero(kFloats));
    return fractal == Fractal::fbm ? noise : sum + shape(fractal, noise, weight);
}

}  // namespace wildseed::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
