#pragma once

#include "gen/props/prop_profile.hpp"
#include "gen/town/buildings/shell.hpp"

// What a house keeps and sells, and the shelves and counters that it stands on.
namespace wildseed::town::buildings {

constexpr Paint kCrust{Finish::plaster, 0xd8903c};

Paint oak_of(const Design& design);

/// One of the catalogue's props. What is `small` is made of its coarse mesh, and is left out from afar.
void add_prop(Kit& kit, const PropProfile& profile, const props::Place& place, bool small = false);

void add_loaf(Kit& kit, glm::vec3 foot, float length);
void add_crock(Kit& kit, glm::vec3 foot, float height);
void add_mug(Kit& kit, glm::vec3 foot);

/// What the house deals in, along +X.
void add_wares(Kit& kit, Purpose purpose, glm::vec3 left, float length);

void add_shelves(Kit& kit, const Design& design, float width);

/// The front of a station, and returns the middle of its top.
glm::vec3 add_counter(Kit& kit, const Design& design, PieceKind kind);

}  // namespace wildseed::town::buildings
