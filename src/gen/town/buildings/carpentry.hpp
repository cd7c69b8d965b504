#pragma once

#include <vector>

#include "gen/props/house/joinery.hpp"
#include "gen/town/buildings/design.hpp"

// Parts that have no backs, since they are fixed to the plane z = 0. A house takes hundreds of them.
namespace wildseed::town::buildings {

using props::around;
using props::circle;
using props::dial;
using props::kAcross;
using props::kBothSides;
using props::kFront;
using props::spread;
using props::house::add_disc;
using props::house::add_patch;
using props::house::add_shape;
using props::house::add_stroke;
using props::house::arched;

constexpr Paint kIronwork{Finish::metal, 0x3c3c4c};
constexpr Paint kPine{Finish::wood, 0xa87a4c};
constexpr Paint kTerracotta{Finish::plaster, 0xc8724c};
constexpr Paint kGilding{Finish::plain, 0xf0c460};
constexpr Paint kSailcloth{Finish::cloth, 0xfcf2dc};

/// How many lengths of about `each` make up `length`; at least one.
int count_in(float length, float each);

/// The edges of so many equal parts of a range, each as `from` and `to`.
std::vector<glm::vec2> parts_of(int count, float from, float to);

Kit::Scope on_wall(Kit& kit, const Wall& wall);

/// A timber that stands `proud` of the wall, and lies flat in the coarse level.
void add_timber(Kit& kit, const Paint& paint, glm::vec2 from, glm::vec2 to, float width, float proud);

/// A chamfered stone or board, in the fine level only.
void add_boss(Kit& kit, const Paint& paint, glm::vec2 centre, glm::vec2 size, float proud, float bevel = 0.03F);

/// A round pole whose end at `to` shows its heartwood.
void add_pole(Kit& kit, const Paint& paint, glm::vec3 from, glm::vec3 to, float radius, int sides = 6);

/// How a wall is shaded along its edges, as shares of the light in its middle.
struct EdgeShade {
    float foot = 1.0F;
    float head = 1.0F;
    float ends = 1.0F;
};

/// A wall's face, with holes in it. `lying` turns boards on their sides.
void add_pierced(Kit& kit, const Paint& paint, const Rect& face, const std::vector<Rect>& holes, const EdgeShade& shade,
                 bool lying = false);

/// Fills the corners of a doorway above its round head.
void add_spandrels(Kit& kit, const Paint& paint, const Rect& doorway, float z);

/// Level, and seen from above if `upwards`.
void add_level(Kit& kit, const Paint& paint, const Rect& rect, float y, bool upwards = true);

/// Four sides and a top.
void add_mass(Kit& kit, const Paint& paint, const Rect& rect, float bottom, float top);

/// Posts, a handrail and balusters; it may slope.
void add_railing(Kit& kit, const Paint& frame, const Paint& balusters, const Fence& fence);

}  // namespace wildseed::town::buildings
