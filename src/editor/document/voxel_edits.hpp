#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/result.hpp"
#include "core/voxel/voxel_model.hpp"

// A model's grid grows and shifts as it is edited, so these speak of places: cells counted from the pivot's own.
// The ground is y = 0, and no voxel goes below it.
namespace wildseed::editor {

/// Both corners are inside it.
struct PlaceBox {
    glm::ivec3 low{0};
    glm::ivec3 high{0};

    [[nodiscard]] glm::ivec3 size() const { return high - low + 1; }
    bool operator==(const PlaceBox&) const = default;
};

/// The cell of the grid that is place (0, 0, 0).
glm::ivec3 origin_cell(const VoxelModel& model);

std::uint8_t type_at(const VoxelModel& model, glm::ivec3 place);

/// Each `Voxel::cell` is a place.
std::vector<Voxel> placed_voxels(const VoxelModel& model);

std::optional<PlaceBox> box_round(std::span<const Voxel> voxels);

/// Type 0 erases. Fails if the model would outgrow a grid.
[[nodiscard]] Result<VoxelModel> with_voxels(const VoxelModel& model, std::span<const Voxel> voxels);

/// Without margins, standing on the ground, and with at least one type.
VoxelModel stood_up(const VoxelModel& model);

std::vector<glm::ivec3> places_in(const PlaceBox& box);

/// Joined through faces, so that it stays one piece.
std::vector<glm::ivec3> places_along(glm::ivec3 from, glm::ivec3 to);

/// The voxels of the type at `start` that are joined to it, through faces or edges.
std::vector<glm::ivec3> patch_at(const VoxelModel& model, glm::ivec3 start);

/// The empty places that lie on the same flat surface as `start` does, which faces along `normal`. The ground is such
/// a surface, as far as the model's box goes.
std::vector<glm::ivec3> layer_at(const VoxelModel& model, glm::ivec3 start, glm::ivec3 normal);

}  // namespace wildseed::editor
