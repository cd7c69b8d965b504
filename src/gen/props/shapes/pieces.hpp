#pragma once

#include "gen/props/catalogue.hpp"

// Pieces that several shapes share.
namespace wildseed::props {

constexpr Colour kIron{0x4c4c60};
constexpr Colour kCream{0xfcf2dc};
constexpr Colour kLeafGreen{0x62ac4c};
constexpr Colour kHeartwood{0xecc890};
constexpr Colour kTwine{0xd8bc88};

/// For what lies flat, and is seen from above.
constexpr IconPose kFromAbove{-12.0F, 66.0F};

/// For what is long, and lies along X.
constexpr IconPose kLyingAslant{-14.0F, 52.0F, 34.0F};

/// A frame whose XY plane is level, with +Y pointing away from the front.
Kit::Scope lying_flat(Kit& kit, float height = 0.0F);

/// An outline and its mirror image in x = 0. Points on the mirror are not repeated.
std::vector<glm::vec2> mirrored(std::vector<glm::vec2> half);

/// Bark, with growth rings at both ends.
void add_log(Kit& kit, const Paint& bark, Colour heart, glm::vec3 from, glm::vec3 to, float radius, int sides);

/// Turns of cord or leather round the line between two points.
void add_binding(Kit& kit, const Paint& paint, glm::vec3 from, glm::vec3 to, float radius, int turns);

/// 0.58 tall and 0.38 wide at a scale of 1, with the light at the origin.
void add_lantern(Kit& kit, const Paint& frame, Colour light);

/// One unit tall, with its foot at the origin.
void add_mushroom(Kit& kit, const PropColours& colours, int sides, int spots);

/// A curved stalk with two seed leaves.
void add_sprout(Kit& kit, const Paint& green, glm::vec3 foot, float height);

/// Five petals round a yellow eye.
void add_blossom(Kit& kit, const Paint& petals, glm::vec3 centre, glm::vec3 facing, float radius);

void add_egg(Kit& kit, const Paint& shell, glm::vec3 foot, float height, int sides);

}  // namespace wildseed::props
