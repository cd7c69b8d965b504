#pragma once

#include <algorithm>
#include <cstdint>

#include "core/math.hpp"
#include "core/voxel/voxel_model.hpp"

namespace wildseed::toybox {

/// What a voxel is drawn with.
struct Ink {
    Colour colour;
    VoxelMaterial material = VoxelMaterial::paint;
    bool solid = true;

    [[nodiscard]] constexpr Ink as(VoxelMaterial other) const { return {colour, other}; }
};

/// Erases, or leaves a cell alone when a pattern returns it.
constexpr Ink kNoInk{.solid = false};

constexpr Ink kCream{{0xFFF3D8}};
constexpr Ink kWhite{{0xFFFFFF}};
constexpr Ink kSoot{{0x2B2738}};
constexpr Ink kSkin{{0xFFCDA0}};
constexpr Ink kSand{{0xE9CF98}};
constexpr Ink kBrass{{0xFFC23D}, VoxelMaterial::metal};
constexpr Ink kIron{{0x454358}, VoxelMaterial::metal};
constexpr Ink kSteel{{0xA9B2C4}, VoxelMaterial::metal};
constexpr Ink kWood{{0xB9783F}, VoxelMaterial::wood};
constexpr Ink kTimber{{0x734630}, VoxelMaterial::wood};
constexpr Ink kStone{{0xE6D5B5}, VoxelMaterial::stone};
constexpr Ink kGlass{{0x3F5A78}, VoxelMaterial::glass};

/// Keeps the material of `from`.
constexpr Ink blend(Ink from, Ink to, float amount) {
    std::uint32_t hex = 0;
    for (const std::uint32_t shift : {16U, 8U, 0U}) {
        const auto channel = [&](Ink ink) { return static_cast<float>((ink.colour.hex >> shift) & 255U); };
        hex |= static_cast<std::uint32_t>(mix(channel(from), channel(to), saturate(amount))) << shift;
    }
    return {{hex}, from.material};
}

/// Colours darken towards plum, never towards black.
constexpr Ink darker(Ink ink, float amount) {
    return blend(ink, {{0x2A1E38}}, amount);
}

}  // namespace wildseed::toybox
