#include "gen/dungeon/furniture_looks.hpp"

#include <array>

#include "core/random.hpp"
#include "gen/props/props.hpp"

namespace wildseed {
namespace {

using DyeLot = std::array<Colour, 5>;
constexpr DyeLot kClothDyes{{{0xb04850}, {0x3c8c84}, {0xd09c40}, {0x80548c}, {0x4870a8}}};
constexpr DyeLot kEnamelDyes{{{0x58a098}, {0x5c88b8}, {0xc06050}, {0x78a060}, {0x9078b0}}};

/// For its `main` colour; none keeps the shape's own.
const DyeLot* dyes_of(Furniture kind) {
    switch (kind) {
        case Furniture::chair:
        case Furniture::armchair:
        case Furniture::sofa:
        case Furniture::cot:
        case Furniture::bunk:
        case Furniture::bench:
        case Furniture::urn:
            return &kClothDyes;
        case Furniture::rack:
        case Furniture::lockers:
        case Furniture::wardrobe:
        case Furniture::lathe:
        case Furniture::washstand:
        case Furniture::bathtub:
        case Furniture::mangle:
        case Furniture::stove:
        case Furniture::dresser:
            return &kEnamelDyes;
        default:
            return nullptr;
    }
}

}  // namespace

Prop make_furniture(Furniture kind, Seed seed) {
    PropProfile profile{.shape = shape_of(kind)};
    if (const DyeLot* dyes = dyes_of(kind)) {
        profile.main = (*dyes)[Rng(seed.derive(box_of(kind).name)).below(static_cast<int>(dyes->size()))];
    }
    return make_prop(profile, seed);
}

std::optional<FurnitureLight> light_of(Furniture kind) {
    constexpr glm::vec3 kShadedLamp{1.0F, 0.42F, 0.13F};
    constexpr glm::vec3 kCoalFire{1.0F, 0.26F, 0.06F};
    constexpr glm::vec3 kCandleFlame{1.0F, 0.5F, 0.18F};
    constexpr glm::vec3 kGhostLight{0.17F, 0.69F, 1.0F};
    switch (kind) {
        case Furniture::desk:
            return FurnitureLight{{-0.48F, 1.2F, -0.05F}, kShadedLamp, 4.5F};
        case Furniture::piano:
            return FurnitureLight{{0.42F, 1.6F, -0.05F}, kCandleFlame * 0.55F, 3.2F, true};
        case Furniture::nightstand:
            return FurnitureLight{{-0.05F, 0.98F, 0.0F}, kShadedLamp * 0.7F, 3.5F};
        case Furniture::lathe:
            return FurnitureLight{{0.05F, 1.55F, 0.05F}, kCandleFlame * 0.7F, 3.5F};
        case Furniture::anvil:
            return FurnitureLight{{0.0F, 1.0F, 0.1F}, kCoalFire * 0.3F, 2.0F};
        case Furniture::boiler:
            return FurnitureLight{{0.0F, 0.58F, 0.8F}, kCoalFire * 1.1F, 4.5F, true};
        case Furniture::stove:
            return FurnitureLight{{-0.26F, 0.58F, 0.55F}, kCoalFire * 0.8F, 3.8F, true};
        case Furniture::statue:
            return FurnitureLight{{0.0F, 1.68F, 0.42F}, kGhostLight * 0.7F, 4.0F};
        case Furniture::tomb:
            return FurnitureLight{{0.62F, 1.15F, 0.3F}, kCandleFlame * 0.55F, 3.2F, true};
        default:
            return std::nullopt;
    }
}

}  // namespace wildseed
