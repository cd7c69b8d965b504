#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "core/image.hpp"

namespace wildseed {

/// What a surface is made of: picks its tiling maps and its shading. The same order is in prop.glsl.
enum class Finish : std::uint8_t {
    plain,
    plaster,
    masonry,
    wood,
    planks,
    roof_tile,
    cobble,
    rock,
    riveted,
    glazed,
    checker,
    wallpaper,
    metal,
    glass,
    cloth,
    leaf,  ///< Lit by the same normal from either side, so that a clump shades as one ball.
    thatch,
};
constexpr int kFinishCount = static_cast<int>(Finish::thatch) + 1;

/// Whether its triangles show from behind too.
constexpr bool is_two_sided(Finish finish) {
    return finish == Finish::cloth || finish == Finish::leaf;
}

/// The tiling textures of a finish. Most are near white, and take their hue from the vertices.
struct FinishMaps {
    Image colour;  ///< sRGB, and gloss in alpha.
    Image slope;   ///< Two channels: the normal's parts along u and v, with 0.5 for none.
};

struct PropVertex {
    glm::vec3 position;
    std::array<std::int8_t, 3> normal;   ///< Times 127.
    std::uint8_t occlusion;              ///< 255 is open to the sky.
    glm::vec2 uv;                        ///< In repeats of the finish.
    std::array<std::uint8_t, 3> colour;  ///< sRGB.
    Finish finish;                       ///< The same at all three corners of a triangle.
    float glow;                          ///< The light that it gives off, in multiples of its colour.
};
static_assert(sizeof(PropVertex) == 32);

/// Triangles, anticlockwise from outside.
struct PropMesh {
    std::vector<PropVertex> vertices;
    std::vector<std::uint32_t> indices;

    [[nodiscard]] std::size_t triangle_count() const { return indices.size() / 3; }
};

/// How a prop is turned for its icon, in degrees and in this order, before a viewer on +Z.
struct IconPose {
    float yaw = -32.0F;
    float pitch = 24.0F;
    float roll = 0.0F;
    float girth = 1.0F;  ///< Widens it in X and Z first, so that a long thin thing still reads.
};

/// A made thing, in metres: an item, a piece of furniture or a part of a building.
struct Prop {
    PropMesh fine;
    PropMesh coarse;      ///< For far views and far shadows.
    glm::vec3 low{0.0F};  ///< The corners of the box round both.
    glm::vec3 high{0.0F};
    IconPose icon;
};

}  // namespace wildseed
