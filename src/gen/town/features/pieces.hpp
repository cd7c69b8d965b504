#pragma once

#include <optional>

#include "gen/props/house/joinery.hpp"
#include "gen/town/features/yard.hpp"

// What several features share. Each piece looks at the yard's level, and leaves out what would not show at it.
namespace wildseed::town::features {

using props::house::add_disc;
using props::house::add_patch;
using props::house::add_shape;
using props::house::add_stroke;
using props::house::arched;
using props::house::one_of;

constexpr Paint kIronwork{Finish::metal, 0x3c3c4c};
constexpr Paint kDeal{Finish::wood, 0xa87a4c};
constexpr Paint kBoards{Finish::planks, 0xa87c50};
constexpr Paint kBark{Finish::wood, 0x7c5c44};
constexpr Paint kRope{Finish::plain, 0x70584a};
constexpr Paint kCanvas{Finish::cloth, 0xfcf2dc};
constexpr Paint kTerracotta{Finish::plaster, 0xd87848};
constexpr Paint kSoil{Finish::rock, 0x70503c};
constexpr Paint kStraw{Finish::wood, 0xecc468};
constexpr Paint kGreenery{Finish::leaf, 0x5c9c48};
constexpr Paint kWater{Finish::glass, 0x58b0c8};

constexpr glm::vec3 kLampGlow{1.0F, 0.55F, 0.22F};
constexpr glm::vec3 kSparkGlow{0.16F, 0.7F, 0.8F};

constexpr std::array<Colour, 5> kBlooms{{{0xf04c58}, {0xf880a8}, {0xffcc44}, {0xfff0e0}, {0xc8a0f0}}};
constexpr std::array<Colour, 5> kFlagDyes{{{0xe85850}, {0xf8c850}, {0x40a8a0}, {0xfcf2dc}, {0x5880d0}}};

/// Centre and radius, from 0 to 1.
using Path = std::function<glm::vec4(float)>;

/// From `from` to `to`, pulled towards `via`.
glm::vec3 bend(glm::vec3 from, glm::vec3 via, glm::vec3 to, float t);

/// 0 at both ends and 1 in the middle; the sharper, the narrower.
float swell(float t, float sharpness);

inline Place sized(glm::vec3 at, float size, float yaw = 0.0F) {
    return {.at = at, .yaw = yaw, .scale = glm::vec3(size)};
}

// Curved surfaces have just so many cells at any level. A lining is a skin seen from behind.
void add_skin(Yard& yard, const Paint& paint, glm::ivec2 cells, const Kit::Surface& surface, glm::vec2 metres = {1, 1});
void add_lining(Yard& yard, const Paint& paint, glm::ivec2 cells, const Kit::Surface& surface);

/// An open tube of so many sides and steps, whose path bends in one plane, and may be flattened towards it.
void add_sweep(Yard& yard, const Paint& paint, glm::ivec2 cells, const Path& path, float flatten = 1.0F);

/// A straight one, as thin a mesh as can be.
void add_cord(Yard& yard, const Paint& paint, glm::vec3 from, glm::vec3 to, float radius);

/// A hoop that faces +Z.
void add_circlet(Yard& yard, const Paint& paint, glm::vec3 centre, float radius, float thickness, int steps);

// These are solid, and show at every level. If they stand on the ground they have a footing.
void add_block(Yard& yard, const Paint& paint, glm::vec3 foot, glm::vec3 size, float bevel = 0.03F);
void add_post(Yard& yard, const Paint& paint, glm::vec3 foot, glm::vec3 top, float width);

/// A plain box or timber, from the given level up.
void add_box(Yard& yard, Level from, const Paint& paint, glm::vec3 centre, glm::vec3 size, float bevel = 0.0F);
void add_spar(Yard& yard, Level from, const Paint& paint, glm::vec3 start, glm::vec3 end, float width);

/// Its ridge runs along Z, and it rests on walls at y = 0.
struct Roof {
    float span;
    float length;
    float rise;
    float eave;
};
void add_roof(Yard& yard, const Paint& tiles, const Roof& roof);
void add_spire(Yard& yard, const Paint& tiles, glm::vec3 foot, float radius, float height, int sides);

/// Wedges round an opening in the XY plane, between two angles of `dial`. `section` is their height and depth.
void add_arch_stones(Yard& yard, glm::vec3 centre, float radius, glm::vec2 section, glm::vec2 angles, int count);

// On a wall that faces +Z.
void add_window(Yard& yard, glm::vec3 centre, glm::vec2 size);
void add_shut_door(Yard& yard, glm::vec3 foot);
void add_seedling_sign(Yard& yard, const Paint& paint, glm::vec3 foot, float height);

/// Four sails of that reach, which turn about +Z.
void add_sails(Yard& yard, glm::vec3 hub, float reach, const Paint& boss);

/// On an axle along X.
void add_wheel(Yard& yard, const Paint& paint, glm::vec3 hub, float radius);

/// It gives light.
void add_lantern(Yard& yard, glm::vec3 centre, float size, float reach);

void add_flags(Yard& yard, glm::vec3 from, glm::vec3 to, float sag, float size);

// Goods are solid, and about a metre tall at a scale of 1.
void add_barrel(Yard& yard, const Place& place);
void add_crate(Yard& yard, const Place& place);
void add_sack(Yard& yard, const Place& place);
void add_pot(Yard& yard, const Place& place);

/// A dome, for fruit in a heap.
void add_lump(Yard& yard, const Paint& paint, glm::vec3 foot, glm::vec3 radii);

struct Clump {
    glm::vec3 centre;
    glm::vec3 radii;
    int leaves = 60;
    float leaf_size = 0.1F;
    int flowers = 0;
    Colour bloom = kBlooms[3];
};

/// Leaves alone, for what climbs.
void add_leaves(Yard& yard, const Clump& clump);

/// With a heart that cannot be seen through.
void add_bush(Yard& yard, const Clump& clump);

void add_ivy(Yard& yard, glm::vec3 root, glm::vec3 tip, float width, float leaf_size);
void add_tuft(Yard& yard, glm::vec3 foot, float height);

/// Loose stones, or shards, and weeds, in a ring of those radii. None is high enough to trip on.
void add_rubble(Yard& yard, const Paint& paint, glm::vec2 radii, int count);

}  // namespace wildseed::town::features
