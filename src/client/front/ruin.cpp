#include "client/front/ruin.hpp"

#include "sim/voxel/carving.hpp"

namespace wildseed::front {
namespace {

constexpr float kSootWidth = 3.0F;
constexpr float kRuinHeight = 7.5F;       ///< Low enough to drive over.
constexpr float kKeepRuinHeight = 30.0F;  ///< Nobody moves once a headquarters has fallen.

/// Darkens the voxels for which `where` holds, towards plum. Shades are rounded, so that the palette lasts.
template <class Where>
void blacken(VoxelModel& model, glm::ivec3 low, glm::ivec3 high, const Where& where) {
    std::array<std::uint8_t, kMostVoxelTypes + 1> sooty{};
    const auto soot_of = [&](std::uint8_t type) {
        if (sooty[type] == 0) {
            const glm::vec3 colour = glm::mix(model.palette[type].colour.encoded(), Colour{0x3A2C3C}.encoded(), 0.36F);
            const glm::uvec3 bytes = glm::uvec3(colour * 255.0F) / 8U * 8U + 4U;
            sooty[type] = find_or_add_type(model.palette, {{bytes.r << 16U | bytes.g << 8U | bytes.b}});
        }
        return sooty[type];
    };
    for (int y = low.y; y <= high.y; ++y) {
        for (int z = low.z; z <= high.z; ++z) {
            for (int x = low.x; x <= high.x; ++x) {
                if (const std::uint8_t type = model.at({x, y, z}); type != 0 && where(glm::ivec3(x, y, z))) {
                    model.set({x, y, z}, soot_of(type));
                }
            }
        }
    }
}

/// A shell meets a box; the hole belongs at the first voxel behind that, or failing one, on the way to the middle.
std::optional<glm::vec3> point_struck(const VoxelModel& model, glm::vec3 from, glm::vec3 way) {
    const glm::vec3 inwards = glm::vec3(0.0F, 0.25F * static_cast<float>(model.size().y), 0.0F) - from;
    for (const glm::vec3 direction : {way, inwards}) {
        if (const auto hit = first_voxel_hit(model, from - 4.0F * way, direction)) {
            return model.centre_of(hit->cell);
        }
    }
    return std::nullopt;
}

/// Heaps of its own bricks and tiles, which stay when the pieces that flew have gone.
void heap_rubble(VoxelModel& model, std::span<const Voxel> fallen, float height) {
    constexpr float kBareShare = 0.45F;
    for (const Voxel& voxel : fallen) {
        const glm::ivec2 column = flat(voxel.cell);
        const auto top = static_cast<int>(height * (soil_noise(glm::vec2(column) / 5.0F, 5) - kBareShare) + 0.7F);
        for (glm::ivec3 cell(column.x, 0, column.y); cell.y < std::min(top, model.size().y); ++cell.y) {
            if (model.at(cell) == 0) {
                Rng brick(Seed{}.at(cell.x / 3, cell.z / 2).at(cell.y / 2));
                model.set(cell, fallen[brick.below(static_cast<int>(fallen.size()))].type);
            }
        }
    }
}

/// Leaves the ragged foot of its walls, at most so high, and returns the rest.
VoxelModel take_all_but_footings(VoxelModel& model, float height) {
    VoxelModel upper = model;
    for (const Voxel& voxel : model.voxels()) {
        const float footing = height * soil_noise(glm::vec2(flat(voxel.cell)) / (4.5F + 0.25F * height), 3) - 0.8F;
        (static_cast<float>(voxel.cell.y) < footing ? upper : model).set(voxel.cell, 0);
    }
    for (const VoxelPiece& piece : take_unsupported(model)) {
        for (const Voxel& voxel : piece.voxels) {
            upper.set(voxel.cell, voxel.type);
        }
    }
    heap_rubble(model, upper.voxels(), height);
    model = cropped(model);
    blacken(model, {}, model.size(),
            [](glm::ivec3 cell) { return soil_noise(glm::vec2(flat(cell)) / 4.0F, 4) > 0.4F; });
    return upper;
}

}  // namespace

Harm carve_hole(VoxelModel& model, const glm::mat4& matrix, const Wound& wound) {
    const glm::mat4 to_model = glm::inverse(matrix);
    const glm::vec3 way = glm::mat3(to_model) * wound.direction;
    const auto centre = point_struck(model, to_model * glm::vec4(wound.position, 1.0F), way);
    if (!centre) {
        return {};
    }
    const float radius = wound.radius * glm::length(glm::vec3(to_model[0]));
    const std::vector<Voxel> cut = carve_ball(model, *centre, radius);
    const glm::vec3 hole = matrix * glm::vec4(*centre, 1.0F);
    Harm harm{hole};
    harm.falls.push_back({model_of_voxels(model, cut),
                          {.matrix = matrix,
                           .blow = hole + wound.direction * (0.5F * wound.radius),
                           .speed = 62.0F,
                           .pieces = std::min(2.0F + static_cast<float>(cut.size()) / 60.0F, 10.0F),
                           .cubes = 110.0F}});
    for (const VoxelPiece& piece : take_unsupported(model)) {
        harm.falls.push_back({model_of_voxels(model, piece.voxels),
                              {.matrix = matrix, .blow = hole, .speed = 22.0F, .pieces = 1.0F, .cubes = 14.0F}});
    }
    const float reach = radius + kSootWidth;
    blacken(model, model.cell_at(*centre - reach), model.cell_at(*centre + reach), [&](glm::ivec3 cell) {
        return glm::distance(model.centre_of(cell), *centre) <
               reach - kSootWidth * Rng(Seed{}.at(cell.x, cell.z).at(cell.y)).unit();
    });
    return harm;
}

Harm bring_down(VoxelModel& model, const glm::mat4& matrix, SceneryKind kind, glm::vec3 blow) {
    const bool keep = kind == SceneryKind::headquarters;
    const auto voxels = static_cast<float>(model.voxel_count());
    const glm::vec3 heart = glm::vec3(matrix[3]) + 10.0F * kUp;
    Harm harm;
    harm.falls.push_back({take_all_but_footings(model, keep ? kKeepRuinHeight : kRuinHeight),
                          {.matrix = matrix,
                           .blow = glm::mix(blow, heart, 0.6F),
                           .speed = 82.0F,
                           .reach = keep ? 34.0F : 20.0F,
                           .pieces = std::clamp(voxels / 260.0F, 20.0F, 60.0F),
                           .cubes = std::min(0.06F * voxels, 1200.0F),
                           .landmark = true}});
    return harm;
}

}  // namespace wildseed::front
