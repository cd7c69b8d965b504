#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "core/colour.hpp"
#include "core/image.hpp"

namespace wildseed {

/// Picks a vertex's shading model.
enum class Surface : std::uint8_t {
    bark,   ///< uv: turns round the limb, metres along it.
    card,   ///< A cluster of leaves that faces the viewer. Its four corners share one position; uv says which is which.
    leaf,   ///< uv: midrib (0) to edge (1), base (0) to tip (1). Two-sided.
    stone,  ///< Textured by position.
    flesh,  ///< Smooth and soft, in the leaf colours: a mushroom's cap, a cactus. `leaf_tone` pales it (spots, ribs).
};

struct Vertex {
    glm::vec3 position;
    std::array<std::int8_t, 3> normal;  ///< Times 127. Foliage normals bend outwards from the clump and the crown.
    std::uint8_t occlusion;             ///< 255 is open to the sky.
    std::array<std::int8_t, 3> axis;    ///< Cards only: the way that v = 1 points, times 127.
    Surface surface;
    glm::vec2 uv;
    std::uint8_t card_size;  ///< Cards only: half the width, in centimetres.
    std::uint8_t tone;       ///< Place on the ramp of leaf colours, shared by a clump.
    std::uint8_t leaf_tone;  ///< One leaf's own lightness; cards take it from their texture.
    std::uint8_t sway;       ///< Wind weight: 0 is rooted, 255 the tip of a twig.
};
static_assert(sizeof(Vertex) == 32);

/// Triangles, anticlockwise from outside.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    [[nodiscard]] std::size_t triangle_count() const { return indices.size() / 3; }
};

/// The colours of one model.
struct Material {
    std::array<Colour, 3> leaf{{{0x448c50}, {0x72a844}, {0xa2ba48}}};  ///< At tones 0, 0.6 and 1.
    Colour bark{0x80624c};
    Colour stone_cool{0x767f90};
    Colour stone_warm{0xaca394};
    Colour glow{0};           ///< Light that leaves and flesh give off at night.
    float petal = 0.0F;       ///< 0 shades as green leaves, which go blue; 1 as blossom, which goes rose.
    float bark_bands = 0.0F;  ///< Dark marks across the bark, as on a birch.
    float moss = 0.5F;        ///< Green on roots and on top of stone; at 1 stone wears a full lawn.
};

/// Pictures of a model from all round, lit at run time. A view is orthographic and spans the model's bounding sphere.
/// Column c looks from the direction (sin a, 0, cos a), a = c quarter turns; row r from `kElevationStep` * r above
/// that. Within a view x runs to the viewer's right and y upwards.
/// Texels, all multiplied by coverage: r, g the normal's right and up parts (0.5 is none); b is 0 on bark and stone,
/// and 0.1 + 0.9 * occlusion on foliage and flesh; a is coverage.
struct Impostor {
    static constexpr int kColumns = 4;
    static constexpr int kRows = 3;
    static constexpr float kElevationStep = 40.0F;

    Image views;  ///< Empty for things too small to see from afar.
};

/// What a body bumps into: a capsule round the segment from `from` to `to`, in the model's own space.
struct Capsule {
    glm::vec3 from;
    glm::vec3 to;
    float radius;
};

constexpr int kDetailLevels = 3;
constexpr int kCardTextureSize = 256;

/// A plant or rock, in metres, with its origin where it meets the ground.
struct Model {
    std::array<Mesh, kDetailLevels> levels;  ///< Finest first.
    Impostor impostor;
    Image card;  ///< Two channels: leaf tone times coverage, and coverage. Empty without cards.
    Material material;
    glm::vec3 centre{0.0F};  ///< Of the bounding sphere; always on the Y axis.
    float radius = 0.0F;
};

}  // namespace wildseed
