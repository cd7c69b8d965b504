#pragma once

#include <span>

#include "core/figure/figure.hpp"
#include "core/seed.hpp"
#include "gen/character/character_profile.hpp"
#include "gen/character/mesh/draft.hpp"

namespace wildseed {

constexpr int kFigureLevels = person::kCoarseLevels + 1;

/// A generated person. The first material is painted, and so are the first three parts: all that has an outline, then
/// what is drawn on the face, then the brows. Any further parts and materials are the extras'.
struct Person {
    Figure figure;

    /// The triangles of those three parts, each with its place on a chart, for baking textures.
    std::vector<person::Facet> facets;

    /// For each of their vertices, the one that it merges into at each coarser level, or `person::kStays`.
    std::vector<std::array<int, person::kCoarseLevels>> merges;
};

/// `extras` are the models that the profile's extras name, in their order.
Person make_person(const CharacterProfile& profile, Seed seed, std::span<const Figure> extras = {});

/// A profile with the models that its extras name: all that is needed to make people of it.
struct Troupe {
    CharacterProfile profile;
    std::vector<Figure> extras;

    [[nodiscard]] Person person(Seed seed) const { return make_person(profile, seed, extras); }
};

}  // namespace wildseed
