#pragma once

#include <optional>

#include "core/prop.hpp"
#include "core/seed.hpp"
#include "gen/dungeon/furniture.hpp"
#include "gen/props/prop_profile.hpp"

namespace wildseed {

[[nodiscard]] constexpr PropShape shape_of(Furniture kind) {
    return static_cast<PropShape>(static_cast<int>(PropShape::crate) + static_cast<int>(kind));
}

/// Its origin is the middle of its box's base, and its back is at -Z. The seed picks its contents, and the colour of
/// its cloth or enamel. A `coffer` and an `open_coffer` of one seed match.
[[nodiscard]] Prop make_furniture(Furniture kind, Seed seed);

struct FurnitureLight {
    glm::vec3 place;        ///< In the mesh's frame: within a lampshade, or just before a fire.
    glm::vec3 colour;       ///< Linear, times its strength; a reading lamp's brightest channel is 1.
    float reach;            ///< Metres.
    bool flickers = false;  ///< It is a flame.
};

/// The same for every seed. Most kinds give none.
[[nodiscard]] std::optional<FurnitureLight> light_of(Furniture kind);

}  // namespace wildseed
