#pragma once

#include "gen/props/house/joinery.hpp"

// What stands on shelves and tables. Each is placed by its foot, and only flames and lamps reach the coarse level.
namespace wildseed::props::house {

/// 0.15 across and 0.25 tall at a scale of 1, with a glowing brew.
void add_jar(Kit& kit, glm::vec3 foot, float scale = 1.0F);
void add_bottle(Kit& kit, glm::vec3 foot, float height);
void add_tin(Kit& kit, glm::vec3 foot, float radius, float height);
void add_teapot(Kit& kit, glm::vec3 foot, const Paint& glaze, float yaw = 0.0F);
void add_cup(Kit& kit, const Place& place, const Paint& glaze);
void add_candle(Kit& kit, glm::vec3 foot, float height, float radius = 0.018F);

/// 0.6 tall and 0.46 across at a scale of 1.
void add_table_lamp(Kit& kit, glm::vec3 foot, float scale, Colour light);

/// Upright along +X from `left`, where their spines are, with a jar here and there.
void add_book_row(Kit& kit, glm::vec3 left, float length, float headroom, int jars);

/// Lying flat, up to 0.3 across. Returns their height.
float add_book_pile(Kit& kit, glm::vec3 foot, int books);

/// Folded, one on another.
void add_linen_pile(Kit& kit, glm::vec3 foot, glm::vec2 size, int layers);

/// A cube with battens, of that side.
void add_crate(Kit& kit, const PropColours& colours, const Place& place);

/// 0.6 by 0.2 by 0.36 at a scale of 1.
void add_suitcase(Kit& kit, const Place& place, Colour leather);

/// Toadstools that glow: one unit tall.
void add_glowcap(Kit& kit, const Place& place, Colour light);

}  // namespace wildseed::props::house
