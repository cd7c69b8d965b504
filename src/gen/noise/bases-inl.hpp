// Highway compiles this once for each target, so the guard toggles.
#if defined(WILDSEED_NOISE_BASES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WILDSEED_NOISE_BASES_INL
#undef WILDSEED_NOISE_BASES_INL
#else
#define WILDSEED_NOISE_BASES_INL
#endif

#include "gen/noise/lattice-inl.hpp"

// One octave of each kind of noise, times the octave's weight, added to `onto`.
HWY_BEFORE_NAMESPACE();
namespace wildseed::HWY_NAMESPACE {

using Places = std::array<Place, 3>;

// Each brings the highest peaks of its noise to just under 1.
constexpr float kPerlin2Scale = 0.632F;
constexpr float kPerlin3Scale = 0.964F;
constexpr float kSimplex2Scale = 0.01396F;
constexpr float kSimplex3Scale = 76.0F;

struct Pair {
    Floats x;
    Floats z;
};

/// Multiplies `x` and `z` by the parts of a gradient: one of the eight knight's moves, (±1, ±2) and (±2, ±1), of which
/// none lies along an axis or a diagonal. The hash's bits are added straight into the floats' signs and exponents.
HWY_INLINE Pair times_gradient2(Words hash, Floats x, Floats z) {
    constexpr std::uint32_t kDoubling = 0x00800000U;
    const Words choice = hn::And(hash, splat(kSignBit | kDoubling));
    const Words flip = hn::And(hash + hash, splat(kSignBit));
    const Words doubled_z = hn::BitCast(kWords, z) + splat(kDoubling);
    return {hn::BitCast(kFloats, hn::BitCast(kWords, x) + choice),
            hn::BitCast(kFloats, hn::Xor(doubled_z - choice, flip))};
}

/// The dot product with one of the twelve directions to the edges of a cube.
HWY_INLINE Floats gradient3_dot(Words hash, Floats x, Floats y, Floats z) {
    constexpr float kThird = 0x1p31F / 3.0F;
    const Floats pick = to_floats(hash);
    const Floats first = hn::IfThenElse(pick < splat(-kThird), z, x);
    const Floats second = hn::IfThenElse(pick > splat(kThird), z, y);
    return hn::Xor(first, hn::BitCast(kFloats, hn::ShiftLeft<31>(hash))) +
           hn::Xor(second, hn::BitCast(kFloats, hn::ShiftLeft<31>(hn::ShiftRight<1>(hash))));
}

/// From `-weight` to `weight`.
HWY_INLINE Floats lattice_value(Words keys, float weight) {
    return to_floats(full_hash(keys)) * splat(weight * 0x1p-31F);
}

/// What a position along one axis takes from the lattice lines before and after it.
struct Between {
    Words low_key;
    Words high_key;
    Floats low_level;  ///< The weight of a line's value.
    Floats high_level;
    Floats low_slope;  ///< The weight of its slope along this axis.
    Floats high_slope;

    /// GCC copies a whole struct of this size in small pieces, which stalls the vector loads that follow.
    HWY_INLINE void store_in(Between& other) const {
        other.low_key = low_key;
        other.high_key = high_key;
        other.low_level = low_level;
        other.high_level = high_level;
        other.low_slope = low_slope;
        other.high_slope = high_slope;
    }
};

/// All four weights are multiplied by `scale`.
HWY_INLINE Between between(const LatticeAxis& axis, const Place& place, float scale = 1.0F) {
    const Words key = key_of(axis, place.cell);
    const Floats eased = fade(place.fraction, scale);
    const Floats lever = place.fraction * eased;
    return {key,   next_key(axis, place.cell, key),       splat(scale) - eased,
            eased, place.fraction * splat(scale) - lever, lever - eased};
}

/// The scale of a flat lattice's rows.
inline float row_scale(NoiseType type, const Octave& octave) {
    return type == NoiseType::perlin ? octave.weight * kPerlin2Scale : octave.weight;
}

/// Noise on a lattice line of constant z, and how it leans in z. A grid shares one among all the rows beside it.
struct Line {
    Floats level;
    Floats slope;
};

template <NoiseType kType>
HWY_INLINE Line line_at(const Between& x, Words z_key) {
    const Words low_keys = hn::Xor(x.low_key, z_key);
    const Words high_keys = hn::Xor(x.high_key, z_key);
    if constexpr (kType == NoiseType::value) {
        return {lattice_value(low_keys, 1.0F) * x.low_level + lattice_value(high_keys, 1.0F) * x.high_level,
                hn::Zero(kFloats)};
    } else {
        const Pair low = times_gradient2(quick_hash(low_keys), x.low_slope, x.low_level);
        const Pair high = times_gradient2(quick_hash(high_keys), x.high_slope, x.high_level);
        return {low.x + high.x, low.z + high.z};
    }
}

/// Adds a line's share of a sample.
HWY_INLINE Floats add_share(Floats onto, const Line& line, Floats level_weight, Floats slope_weight) {
    return fused(line.slope, slope_weight, fused(line.level, level_weight, onto));
}

/// Value or Perlin noise in the plane.
template <NoiseType kType>
struct Square {
    static constexpr int kDimensions = 2;

    static HWY_INLINE Floats at(const NoiseSource& /*source*/, const Octave& octave, const Places& places,
                                Floats onto) {
        const Between x = between(octave.axes[kAxisX], places[kAxisX]);
        const Between z = between(octave.axes[kAxisZ], places[kAxisZ], row_scale(kType, octave));
        onto = add_share(onto, line_at<kType>(x, z.low_key), z.low_level, z.low_slope);
        return add_share(onto, line_at<kType>(x, z.high_key), z.high_level, z.high_slope);
    }
};

/// Value or Perlin noise in space.
template <NoiseType kType>
struct Cube {
    static constexpr int kDimensions = 3;

    static HWY_INLINE Floats at(const NoiseSource& /*source*/, const Octave& octave, const Places& places,
                                Floats onto) {
        const auto xs = ends(octave.axes[kAxisX], places[kAxisX]);
        const auto ys = ends(octave.axes[kAxisY], places[kAxisY]);
        const auto zs = ends(octave.axes[kAxisZ], places[kAxisZ]);
        Floats sum = hn::Zero(kFloats);
        for (const End& z : zs) {
            for (const End& y : ys) {
                sum += (corner(xs[0], y, z) * xs[0].share + corner(xs[1], y, z) * xs[1].share) * (y.share * z.share);
            }
        }
        return onto + sum * splat(octave.weight * (kType == NoiseType::perlin ? kPerlin3Scale : 1.0F));
    }

private:
    struct End {
        Words key;
        Floats offset;
        Floats share;
    };

    static HWY_INLINE std::array<End, 2> ends(const LatticeAxis& axis, const Place& place) {
        const Between line = between(axis, place);
        return {{{line.low_key, place.fraction, line.low_level},
                 {line.high_key, place.fraction - splat(1.0F), line.high_level}}};
    }

    static HWY_INLINE Floats corner(const End& x, const End& y, const End& z) {
        const Words keys = hn::Xor(x.key, hn::Xor(y.key, z.key));
        if constexpr (kType == NoiseType::value) {
            return lattice_value(keys, 1.0F);
        } else {
            return gradient3_dot(full_hash(keys), x.offset, y.offset, z.offset);
        }
    }
};

/// The fourth power of what is `left` of a corner's squared reach.
HWY_INLINE Floats falloff(Floats left) {
    left = hn::Max(left, hn::Zero(kFloats));
    const Floats squared = left * left;
    return squared * squared;
}

/// Simplex noise in the plane. The triangles' corners are the black squares of a chessboard of cells, so no skew is
/// needed, and the pattern can tile.
struct Triangles {
    static constexpr int kDimensions = 2;

    static HWY_INLINE Floats at(const NoiseSource& /*source*/, const Octave& octave, const Places& places,
                                Floats onto) {
        const Place& x = places[kAxisX];
        const Place& z = places[kAxisZ];
        // Two corners are the ends of the cell's diagonal, which leans left in every other cell.
        const Words leftwards = hn::And(x.cell + z.cell, splat(1U));
        const Words step = splat(1U) - leftwards - leftwards;
        const Words low_cell = x.cell + leftwards;
        const Words high_cell = low_cell + step;
        const Floats low_x = x.fraction - to_floats(leftwards);
        const Floats high_x = low_x - to_floats(step);
        const Floats low_z = z.fraction * splat(kRowHeight);
        const Floats high_z = low_z - splat(kRowHeight);
        const Words low_key = key_of(octave.axes[kAxisZ], z.cell);
        const Words high_key = next_key(octave.axes[kAxisZ], z.cell, low_key);

        // The third is on the same row as the end that the point lies beside.
        const auto is_low = hn::Abs(low_x) > z.fraction;
        const auto is_low_word = hn::RebindMask(kWords, is_low);
        const Words third_cell = hn::IfThenElse(is_low_word, high_cell + step, low_cell - step);
        const Floats third_x = x.fraction - to_floats(third_cell - x.cell);

        const Corner low = corner(octave, low_cell, low_key, low_x, low_z);
        const Corner high = corner(octave, high_cell, high_key, high_x, high_z);
        const Corner third = corner(octave, third_cell, hn::IfThenElse(is_low_word, low_key, high_key), third_x,
                                    hn::IfThenElse(is_low, low_z, high_z));
        const Floats sum = fused(third.weight, third.rise, fused(high.weight, high.rise, low.weight * low.rise));
        return fused(sum, splat(octave.weight * kSimplex2Scale), onto);
    }

private:
    // Lengths are in half sides.
    static constexpr float kRowHeight = std::numbers::sqrt3_v<float>;
    static constexpr float kReach = 3.0F;

    struct Corner {
        Floats weight;
        Floats rise;
    };

    static HWY_INLINE Corner corner(const Octave& octave, Words x_cell, Words z_key, Floats x, Floats z) {
        const Words hash = quick_hash(hn::Xor(key_of(octave.axes[kAxisX], x_cell), z_key));
        const Pair slope = times_gradient2(hash, x, z);
        return {falloff(fused(hn::Neg(x), x, splat(kReach) - z * z)), slope.x + slope.z};
    }
};

/// Simplex noise in space, on the body-centred cubic lattice: two cubic lattices, half a cell apart. A tetrahedron's
/// corners are the two nearest points of each.
struct Tetrahedra {
    static constexpr int kDimensions = 3;

    static HWY_INLINE Floats at(const NoiseSource& /*source*/, const Octave& octave, const Places& places,
                                Floats onto) {
        Places centres;
        Places corners;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Place& place = places[axis];
            const Words up = hn::IfThenElseZero(hn::RebindMask(kWords, place.fraction > splat(0.5F)), splat(1U));
            centres[axis] = {place.cell, place.fraction - splat(0.5F)};
            corners[axis] = {place.cell + up, place.fraction - to_floats(up)};
        }
        constexpr std::uint32_t kCentreSalt = 0x68e31da4U;
        return onto + (nearest_two(octave, corners, 0) + nearest_two(octave, centres, kCentreSalt)) *
                          splat(octave.weight * kSimplex3Scale);
    }

private:
    static constexpr float kReach = 0.5F;

    /// Here and in `corner`, a fraction is the signed offset from the lattice point.
    static HWY_INLINE Floats nearest_two(const Octave& octave, const Places& nearest, std::uint32_t salt) {
        const Floats x = hn::Abs(nearest[kAxisX].fraction);
        const Floats y = hn::Abs(nearest[kAxisY].fraction);
        const Floats z = hn::Abs(nearest[kAxisZ].fraction);
        const auto along_x = x > hn::Max(y, z);
        const auto along_y = hn::AndNot(along_x, y > z);
        const std::array<decltype(x > y), 3> along{along_x, along_y, hn::Not(hn::Or(along_x, along_y))};

        Places second;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Place& place = nearest[axis];
            const Floats step = hn::IfThenElseZero(along[axis], hn::CopySignToAbs(splat(1.0F), place.fraction));
            second[axis] = {place.cell + hn::BitCast(kWords, hn::ConvertTo(kInts, step)), place.fraction - step};
        }
        return corner(octave, nearest, salt) + corner(octave, second, salt);
    }

    static HWY_INLINE Floats corner(const Octave& octave, const Places& point, std::uint32_t salt) {
        Words keys = splat(salt);
        Floats distance = hn::Zero(kFloats);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            keys = hn::Xor(keys, key_of(octave.axes[axis], point[axis].cell));
            distance += point[axis].fraction * point[axis].fraction;
        }
        return falloff(splat(kReach) - distance) *
               gradient3_dot(full_hash(keys), point[kAxisX].fraction, point[kAxisY].fraction, point[kAxisZ].fraction);
    }
};

/// Worley's cellular noise (1996). Each lattice point strays up to half a cell, and four along each axis are searched.
template <int kDims>
struct Cells {
    static constexpr int kDimensions = kDims;

    static HWY_INLINE Floats at(const NoiseSource& source, const Octave& octave, const Places& places, Floats onto) {
        const Window xs = window(octave.axes[kAxisX], places[kAxisX]);
        const Window zs = window(octave.axes[kAxisZ], places[kAxisZ]);
        Search search{splat(kSight * kSight), splat(kSight * kSight), hn::Zero(kWords)};
        if constexpr (kDims == 2) {
            search_layer(xs, {hn::Zero(kWords), hn::Zero(kFloats)}, zs, source.jitter, search);
        } else {
            for (const Neighbour& y : window(octave.axes[kAxisY], places[kAxisY])) {
                search_layer(xs, y, zs, source.jitter, search);
            }
        }
        switch (source.result) {
            case CellResult::nearest:
                return onto + hn::Sqrt(search.nearest) * splat(octave.weight);
            case CellResult::second:
                return onto + hn::Sqrt(search.second) * splat(octave.weight);
            case CellResult::edge:
                return onto + (hn::Sqrt(search.second) - hn::Sqrt(search.nearest)) * splat(octave.weight);
            default:
                return onto + lattice_value(search.nearest_hash, octave.weight);
        }
    }

private:
    /// No point outside the search is nearer than this, so capping distances here keeps them continuous.
    static constexpr float kSight = 1.5F;

    struct Neighbour {
        Words key;
        Floats offset;
    };
    using Window = std::array<Neighbour, 4>;

    struct Search {
        Floats nearest;  ///< Squared, like `second`.
        Floats second;
        Words nearest_hash;
    };

    static HWY_INLINE Window window(const LatticeAxis& axis, const Place& place) {
        Window neighbours;
        for (std::uint32_t i = 0; i < neighbours.size(); ++i) {
            neighbours[i] = {key_of(axis, place.cell + splat(i - 1U)),
                             splat(static_cast<float>(i) - 1.0F) - place.fraction};
        }
        return neighbours;
    }

    static HWY_INLINE void search_layer(const Window& xs, const Neighbour& y, const Window& zs, float jitter,
                                        Search& search) {
        const Floats stray = splat(jitter * 0x1p-32F);
        for (const Neighbour& z : zs) {
            for (const Neighbour& x : xs) {
                const Words hash = full_hash(hn::Xor(x.key, hn::Xor(y.key, z.key)));
                const Floats to_x = x.offset + to_floats(hash) * stray;
                const Floats to_z = z.offset + to_floats(hn::ShiftLeft<11>(hash)) * stray;
                Floats distance = to_x * to_x + to_z * to_z;
                if constexpr (kDims == 3) {
                    const Floats to_y = y.offset + to_floats(hn::ShiftLeft<22>(hash)) * stray;
                    distance += to_y * to_y;
                }
                const auto wins = hn::RebindMask(kWords, distance < search.nearest);
                search.nearest_hash = hn::IfThenElse(wins, hash, search.nearest_hash);
                search.second = hn::Min(search.second, hn::Max(search.nearest, distance));
                search.nearest = hn::Min(search.nearest, distance);
            }
        }
    }
};

}  // namespace wildseed::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
