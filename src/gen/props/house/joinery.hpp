#pragma once

#include <array>

#include "gen/props/shapes/pieces.hpp"

// The palette of the Depths, and the parts that its furniture is built from. What is flat faces +Z.
namespace wildseed::props::house {

constexpr Colour kOak{0xa87448};
constexpr Colour kWalnut{0x7c5038};
constexpr Colour kGilt{0xe0b058};
constexpr Colour kRuddy{0xd88858};
constexpr Colour kCrimson{0xb04850};
constexpr Colour kTeal{0x58a098};
constexpr Colour kIvory{0xf4ead0};
constexpr Colour kLamplight{0xffa858};
constexpr Colour kFirelight{0xff7830};
constexpr Colour kColdLight{0x70d8ff};

constexpr Paint kBrass{Finish::metal, kGilt};
constexpr Paint kCopper{Finish::metal, kRuddy};
constexpr Paint kSteel{Finish::metal, 0xa8b8cc};
constexpr Paint kCastIron{Finish::metal, 0x484c60};
constexpr Paint kPaper{Finish::plain, kIvory};
constexpr Paint kLinen{Finish::cloth, 0xf0e8d8};
constexpr Paint kChina{Finish::glass, 0xe8f0f8};
constexpr Paint kGloom{Finish::plain, 0x201c2c};
constexpr Paint kIvy{Finish::leaf, 0x4c9c50};

/// Of book cloth, labels, cushions and tins.
constexpr std::array<Colour, 7> kDyes{
    {{0xb84844}, {0x3c70a0}, {0x4c8c64}, {0xd8ac58}, {0x7c4c7c}, {0xe0d4b8}, {0x48a09c}}};

/// Of what glows in jars.
constexpr std::array<Colour, 3> kBrews{{{0x58e0c8}, {0xffb048}, {0xf878b8}}};

template <class T, std::size_t Count>
const T& one_of(Kit& kit, const std::array<T, Count>& choices) {
    return choices[kit.rng.below(static_cast<int>(Count))];
}

inline Paint glow(Colour light, float strength) {
    return Paint(Finish::plain, light).glowing(strength);
}

/// Frames in which a lathe's axis runs along +Z, and along +X.
Kit::Scope axis_forwards(Kit& kit, glm::vec3 at);
Kit::Scope axis_across(Kit& kit, glm::vec3 at);

/// A frame in which a slab's +X is +Z: for drawing a thing from its side.
Kit::Scope side_view(Kit& kit, glm::vec3 at = glm::vec3(0.0F));

void add_patch(Kit& kit, const Paint& paint, glm::vec3 centre, glm::vec2 size);
void add_disc(Kit& kit, const Paint& paint, glm::vec3 centre, glm::vec2 radii, int sides = 12);
void add_stroke(Kit& kit, const Paint& paint, glm::vec3 from, glm::vec3 to, float width);
void add_hoop(Kit& kit, const Paint& paint, glm::vec3 centre, float radius, float thickness, int sides = 12);

/// Part of a hoop, between two angles of `dial`.
void add_arc(Kit& kit, const Paint& paint, glm::vec3 centre, float radius, float thickness, glm::vec2 angles,
             int steps = 8);

/// A round bar that bends smoothly through the points.
void add_bent_bar(Kit& kit, const Paint& paint, const std::vector<glm::vec3>& points, float radius, int sides = 6,
                  int steps = 2);

/// A rivet or a nail head, in the fine level only.
void add_stud(Kit& kit, const Paint& paint, glm::vec3 at, float radius, glm::vec3 facing = kFront);
void add_knob(Kit& kit, const Paint& paint, glm::vec3 at, float radius);

/// A field with sloping edges, which stands `proud` of a face.
void add_raised_panel(Kit& kit, const Paint& paint, glm::vec3 centre, glm::vec2 size, float proud = 0.014F);
void add_drawer(Kit& kit, const Paint& paint, glm::vec3 centre, glm::vec2 size);
void add_turned_leg(Kit& kit, const Paint& paint, glm::vec3 foot, float height, float radius);

/// A box that is stuffed until its corners are round.
void add_cushion(Kit& kit, const Paint& paint, glm::vec3 centre, glm::vec3 size, float roundness = 0.45F);

/// A cloth folded over a rail along X, with a stripe near its hem.
void add_towel(Kit& kit, const Paint& paint, Colour stripe, glm::vec3 rail, glm::vec2 size, float rail_radius);

/// A straight pipe with a collar near each end.
void add_pipe_run(Kit& kit, const Paint& paint, glm::vec3 from, glm::vec3 to, float radius);
void add_handwheel(Kit& kit, const Paint& paint, glm::vec3 centre, float radius, int spokes = 5);

/// A lit face with thirteen hours.
void add_clock_face(Kit& kit, glm::vec3 centre, float radius);
void add_gauge(Kit& kit, glm::vec3 centre, float radius);

/// Leaves that trail down from `from`, and stray at most 0.1 to a side.
void add_ivy_strand(Kit& kit, glm::vec3 from, float length);

/// The corners of a round-headed shape that stands on y = `foot`, anticlockwise.
std::vector<glm::vec2> arched(float half_width, float foot, float spring, int steps = 8);

/// A convex outline, at that depth.
void add_shape(Kit& kit, const Paint& paint, const std::vector<glm::vec2>& outline, glm::vec3 at);

}  // namespace wildseed::props::house
