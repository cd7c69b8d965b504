#pragma once

#include "gen/character/body/armature.hpp"
#include "gen/character/mesh/loft.hpp"

namespace wildseed::person {

constexpr int kLimbSides = 20;
constexpr float kArmholeTop = 1.303F;

/// How far cloth stands from the skin, and how dark its crease is.
struct Ease {
    float distance = 0.0F;
    float shade = 0.0F;

    Ease operator+(Ease other) const { return {distance + other.distance, shade + other.shade}; }
};

/// A soft ridge and a darker crease.
inline Ease fold(float phase, float depth) {
    const float wave = sine(phase);
    return {wave * depth, std::max(-wave, 0.0F) * std::min(depth * 190.0F, 0.85F)};
}

/// Gets a height, or a distance down the arm, and an angle.
using Easing = std::function<Ease(float, float)>;

struct Cut {
    std::vector<float> rows;      ///< Rising heights. For sleeves, four of them lie under `kArmholeTop`, which is one.
    std::vector<float> arm_rows;  ///< Distances from the shoulder.
    std::vector<float> leg_rows;  ///< Falling heights.
    Easing torso;
    Easing arms;
    Easing legs;
    std::function<float(float)> opening;  ///< Half the angle of an open front, at each height.
    bool cuffs = false;                   ///< Whether the trim runs round the ends of the limbs.
};

using Ring = std::array<int, kLimbSides>;

struct Tailored {
    Draft draft;
    std::array<Ring, 2> wrists;  ///< The last ring of each arm.
};

/// One connected surface: a torso with sleeves bridged into armholes and legs bridged onto a split hem. The body and
/// every fitted garment are this, with different cuts. It has no weights and no normals yet.
Tailored tailor(const Physique& physique, const Point& pattern, const Cut& cut);

}  // namespace wildseed::person
