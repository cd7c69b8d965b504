#pragma once

#include "gen/town/buildings/fittings.hpp"
#include "gen/town/buildings/furnishing.hpp"

// The steps of modelling a building, each in the building's frame.
namespace wildseed::town::buildings {

/// The outer faces of a block, with their framing, windows and doorways.
void model_walls(Kit& kit, const Design& design, const Block& block);

/// The plinth, the stoop, the porch's posts, the balcony, and the lantern, awning and sign.
void model_street_front(Kit& kit, const Design& design);

/// With its gables.
void model_roof(Kit& kit, const Design& design, const Roof& roof);
void model_chimney(Kit& kit, const Design& design);

/// Flat roofs, with their parapets, dome and sunshades.
void model_terraces(Kit& kit, const Design& design);

/// The floor, ceiling, inner walls and stairs of a block.
void model_room(Kit& kit, const Design& design, const Block& block, const Furnishing& furnishing);
void model_piece(Kit& kit, const Design& design, const Piece& piece);

PropMesh model_silhouette(const Design& design);

}  // namespace wildseed::town::buildings
