#include "editor/panels/noise/noise_relief.hpp"

#include <algorithm>

#include "core/math.hpp"

namespace wildseed::editor {
namespace {

constexpr int kReliefCells = 192;
constexpr float kReliefWidth = 20.0F;
constexpr float kPlinthHeight = 0.8F;
constexpr float kFloodedShare = 0.14F;  // Of the range of heights.

// The renderer's surfaces, for their looks: flesh is smooth and can pale, stone is mottled, and bark is furrowed.
constexpr Surface kLand = Surface::flesh;
constexpr Surface kWater = Surface::stone;
constexpr Surface kEarth = Surface::bark;
constexpr Material kColours{.leaf = {{{0x4c8444}, {0x7c9c48}, {0xb89c64}}},
                            .bark = {0x8c7058},
                            .stone_cool = {0x3888bc},
                            .stone_warm = {0x48a4cc},
                            .moss = 0.0F};

/// A square of heights, in the stage's metres.
struct Relief {
    std::vector<float> heights;
    float rise;

    [[nodiscard]] glm::vec3 point(glm::ivec2 at) const {
        at = glm::clamp(at, 0, kReliefCells);
        const glm::vec2 ground = (glm::vec2(at) / static_cast<float>(kReliefCells) - 0.5F) * kReliefWidth;
        return {ground.x, heights[static_cast<std::size_t>(at.y) * (kReliefCells + 1) + at.x], ground.y};
    }

    [[nodiscard]] glm::vec3 normal(glm::ivec2 at, int step) const {
        return glm::normalize(glm::cross(point({at.x, at.y + step}) - point({at.x, at.y - step}),
                                         point({at.x + step, at.y}) - point({at.x - step, at.y})));
    }

    /// Hollows see less of the sky.
    [[nodiscard]] float openness(glm::ivec2 at) const {
        constexpr int kReach = 6;
        const float around = point({at.x - kReach, at.y}).y + point({at.x + kReach, at.y}).y +
                             point({at.x, at.y - kReach}).y + point({at.x, at.y + kReach}).y;
        return 0.7F + (point(at).y - around / 4.0F) * 1.6F;
    }
};

/// `height` runs from 0 to 1.
void add_vertex(Mesh& mesh, Surface surface, glm::vec3 position, glm::vec3 normal, float openness,
                float height = 0.0F) {
    const glm::vec<3, std::int8_t> packed(normal * 127.0F);
    mesh.vertices.push_back({.position = position,
                             .normal = {packed.x, packed.y, packed.z},
                             .occlusion = to_byte(openness),
                             .surface = surface,
                             .uv = {position.y * 0.2F, position.x + position.z},
                             .tone = to_byte(height * 1.6F),
                             .leaf_tone = to_byte(0.15F + height * 0.9F)});
}

/// Joins the last `columns` times `rows` vertices.
void add_quads(Mesh& mesh, std::uint32_t columns, std::uint32_t rows) {
    const std::uint32_t first = static_cast<std::uint32_t>(mesh.vertices.size()) - columns * rows;
    for (std::uint32_t row = 0; row + 1 < rows; ++row) {
        for (std::uint32_t column = 0; column + 1 < columns; ++column) {
            const std::uint32_t at = first + row * columns + column;
            mesh.indices.insert(mesh.indices.end(), {at, at + columns, at + 1, at + 1, at + columns, at + columns + 1});
        }
    }
}

Mesh mesh_relief(const Relief& relief, int step) {
    Mesh mesh;
    const int side = kReliefCells / step + 1;
    for (int i = 0; i < side * side; ++i) {
        const glm::ivec2 at = glm::ivec2(i % side, i / side) * step;
        add_vertex(mesh, kLand, relief.point(at), relief.normal(at, step), relief.openness(at),
                   (relief.point(at).y - kPlinthHeight) / relief.rise);
    }
    add_quads(mesh, side, side);

    const float water = kPlinthHeight + relief.rise * kFloodedShare;
    for (const glm::vec2 towards : {glm::vec2(-1, -1), {1, -1}, {-1, 1}, {1, 1}}) {
        add_vertex(mesh, kWater, {towards.x * kReliefWidth / 2.0F, water, towards.y * kReliefWidth / 2.0F}, kUp, 1.0F);
    }
    add_quads(mesh, 2, 2);

    glm::ivec2 corner(0, kReliefCells);
    for (const glm::ivec2 along : {glm::ivec2(1, 0), {0, -1}, {-1, 0}, {0, 1}}) {
        for (int i = 0; i < 2 * side; ++i) {
            const float kept = i < side ? 1.0F : 0.0F;
            const glm::vec3 rim = relief.point(corner + along * (i % side) * step);
            add_vertex(mesh, kEarth, {rim.x, std::max(rim.y, water) * kept, rim.z}, glm::vec3(-along.y, 0, along.x),
                       0.3F + 0.4F * kept);
        }
        add_quads(mesh, side, 2);
        corner += along * kReliefCells;
    }
    return mesh;
}

}  // namespace

Result<Model> raise_noise(const NoiseProfile& profile, Seed seed, std::string_view node, float steepness) {
    const double width = usual_width(profile);
    const PlanRegion region{glm::dvec2(width / 2.0), width / kReliefCells, glm::ivec2(kReliefCells + 1)};
    auto plan = paint_noise(profile, seed, node, region, {});
    if (!plan) {
        return fail(plan);
    }
    const Limits<float> held{std::ranges::min(plan->values), std::ranges::max(plan->values)};
    const float rise = kReliefWidth * steepness;
    Relief relief{std::move(plan->values), rise};
    for (float& height : relief.heights) {
        const float share = (height - held.min) / (held.max - held.min);
        height = kPlinthHeight + (std::isfinite(share) ? share * rise : 0.0F);
    }
    Model model{.material = kColours};
    for (int level = 0; level < kDetailLevels; ++level) {
        model.levels[level] = mesh_relief(relief, 1 << level);
    }
    model.centre = glm::vec3(0.0F);
    model.radius = glm::length(glm::vec3(kReliefWidth, rise, kReliefWidth)) / 2.0F;
    return model;
}

}  // namespace wildseed::editor
