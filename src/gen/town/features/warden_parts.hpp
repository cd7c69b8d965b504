#pragma once

#include "gen/town/features/pieces.hpp"

// What the Wardens and all their machines are made of: gilt-edged petals round a dark core, blades and one eye.
namespace wildseed::town::features {

constexpr Paint kPorcelain{Finish::glass, 0xd0e2fa};
constexpr Paint kCore{Finish::plain, 0x1c2450};
constexpr Paint kGilding{Finish::metal, 0xb89050};

/// The light in seams. What is abandoned keeps a little.
Paint spark(bool awake = true);

/// A hull stands on its point at the origin, and is this tall.
constexpr float kHullHeight = 21.0F;

/// `up` is a share of the height, and `out` of the girth there.
glm::vec3 on_hull(float degrees, float up, float out);

struct Petal {
    float degrees;
    float half_width;  ///< In degrees.
    float from;        ///< Shares of the hull's height.
    float to;
    float out;
    float flare;  ///< Metres by which the tip curls away.

    [[nodiscard]] glm::vec3 at(float across, float along) const;
};

/// Both faces of a plate, with gilding of that radius down its sides. `cells` are those of the fine level.
void add_plate(Yard& yard, const Kit::Surface& surface, glm::ivec2 cells, float gilding);

/// It looks along +Z, and has a radius of 1.7.
void add_eye(Yard& yard, const Place& place, bool awake);

/// It faces +Z, and has a radius of 7.7. A whole one has seven arcs.
void add_halo(Yard& yard, const Place& place, int arcs, bool awake);

/// A porcelain edge with a dark back, whose path bends in the YZ plane.
void add_blade(Yard& yard, const Path& path, int steps, bool awake);

/// Solid, with its eye towards +Z.
void add_hull(Yard& yard, bool awake);

/// A small hull, which may glow within.
void add_bud(Yard& yard, const Place& place, const Paint& heart, float flare);

// A leg reaches along +Z from the hip of a standing Warden.
constexpr glm::vec3 kHip{0, 17, 2.8F};
constexpr glm::vec3 kKnee{0, 20.6F, 10.6F};
glm::vec4 on_shin(float down);
void add_leg(Yard& yard, bool awake);

}  // namespace wildseed::town::features
