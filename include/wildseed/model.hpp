#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "wildseed/profile.hpp"

namespace wildseed::v1 {

using Float2 = std::array<float, 2>;
using Float3 = std::array<float, 3>;

/// Eight bits a channel, x fastest. Row 0 is the top of a picture, and v = 0 of a texture.
struct Image {
    int width = 0;
    int height = 0;
    int channels = 4;  ///< Grey, grey and alpha, RGB or RGBA.
    std::vector<std::uint8_t> pixels;
};

struct Material {
    std::string name;      ///< "bark", "foliage", "leaves", "stone" or "flesh".
    Image colour;          ///< sRGB.
    bool repeats = false;  ///< Otherwise the texture is clamped to its edge.
    float cut_off = 0.0F;  ///< Texels of less alpha than this are not drawn.
    bool two_sided = false;
    Float3 glow{};  ///< Linear light that it gives off.
};

/// Triangles of one material, anticlockwise from outside. Each list of attributes is empty or as long as `positions`.
struct Mesh {
    std::size_t material = 0;  ///< An index into the model's.
    std::vector<Float3> positions;
    std::vector<Float3> normals;
    std::vector<Float2> uvs;
    std::vector<Float2> winds;  ///< Sway, from 0 at the root to 1 at a twig's tip; and 1 on leaves, which flutter.
    std::vector<Float3> tints;  ///< Linear factors on the texture.
    std::vector<std::uint32_t> indices;
};

/// A plant or rock that any renderer can draw, with its origin where it meets the ground.
struct Model {
    std::vector<Material> materials;
    std::vector<std::vector<Mesh>> levels;  ///< Of detail, the finest first.
    Mesh collision;                         ///< Positions and indices only; empty for what a body walks through.
};

/// One individual of a tree or rock profile: what `wildseed export` writes for the same seed.
WILDSEED_API Result<Model> grow(const Profile& tree_or_rock, Seed seed);

}  // namespace wildseed::v1
