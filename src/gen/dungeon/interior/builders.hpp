#pragma once

#include "gen/dungeon/interior/styles.hpp"
#include "gen/props/house/wares.hpp"

// The builders of an interior's pieces; see pieces.hpp for their frames.
namespace wildseed::decor {

using props::Kit;
using props::Paint;

constexpr int kOrnamentVariants = 6;
constexpr float kPipeDrop = 0.42F;  ///< Below the ceiling.

/// What one piece is made for.
struct Order {
    const Style& style;
    int variant;
    bool hall;

    [[nodiscard]] float top() const { return hall ? kHallHeight : kRoomHeight; }
    [[nodiscard]] bool is(RoomTheme theme) const { return style.theme == theme; }
};

/// A round-headed hole in the middle of a wall.
struct Opening {
    float half_width = 0.0F;  ///< 0 for none.
    float sill = 0.0F;
    float spring = 0.0F;
    float surround = 0.0F;  ///< Trims stop so far short of it.
};

/// The bands and trims of a wall, round an opening.
void add_wall_face(Kit& kit, const Order& order, const Opening& opening);

/// Runs an outline of (out from the wall, height), which goes upwards, from one x to another. Slopes are lighter.
void add_moulding(Kit& kit, const Paint& paint, glm::vec2 run, const std::vector<glm::vec2>& outline);

/// A rectangle that faces +Z, with its texture shifted.
void add_wall_patch(Kit& kit, const Paint& paint, glm::vec2 low, glm::vec2 high, float z = 0.0F, float shift = 0.0F);

void model_wall(Kit& kit, const Order& order);
void model_window(Kit& kit, const Order& order);
void model_archway(Kit& kit, const Order& order);

/// These two stand at a corner of tiles. An elbow carries the pipes round a wall that lies towards -X and -Z.
void model_pillar(Kit& kit, const Order& order);
void model_elbow(Kit& kit, const Order& order);

/// These have their origin on the floor in the middle of a tile. In a hallway a floor's variant has a bit for each
/// side that leads on: +X, +Z, -X, -Z.
void model_floor(Kit& kit, const Order& order);
void model_ceiling(Kit& kit, const Order& order);
void model_centrepiece(Kit& kit, const Order& order);
void model_hanging(Kit& kit, const Order& order);

/// Those of the parlour are pictures, which are props.
void model_ornament(Kit& kit, const Order& order);

/// About its origin.
void model_drifter(Kit& kit, const Order& order);

/// The undercroft's lamps, with their origins and flames where a `pendant` and a `sconce` have theirs.
void model_chandelier(Kit& kit, const Order& order);
void model_cresset(Kit& kit, const Order& order);

/// The land that the exit opens on, within the wall behind an archway.
void model_daylight(Kit& kit, const Order& order);

void add_cog(Kit& kit, const Paint& paint, glm::vec3 centre, float radius, float thickness);

}  // namespace wildseed::decor
