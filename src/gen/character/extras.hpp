#pragma once

#include "gen/character/wardrobe/dresser.hpp"

namespace wildseed::person {

/// A model from a file, moved onto a body and weighted like it.
struct FittedExtra {
    const Extra* extra;
    const Figure* model;
    std::vector<FigureVertex> vertices;  ///< In place of the model's.
};

/// Also drops whatever the garments among them cover.
std::vector<FittedExtra> fit_extras(Dresser& dresser, const Draft& skin, std::span<const Figure> models);

/// Adds its parts, with painted materials that keep its textures.
void merge_extra(Figure& figure, const FittedExtra& fitted, const Physique& physique);

}  // namespace wildseed::person
