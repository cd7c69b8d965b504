#include "core/voxel/voxel_toy.hpp"

#include <glm/matrix.hpp>
#include <utility>

namespace wildseed {
namespace {

/// Adds the part's voxels as cells of the body's grid, which they may lie outside.
void sample_part(const VoxelPart& part, const VoxelModel& body, std::vector<Voxel>& voxels) {
    constexpr float kTieBreak = 1e-3F;
    const glm::mat4 to_toy = part.rest.matrix();
    const glm::mat4 to_part = glm::inverse(to_toy);
    const auto landing = [&](glm::ivec3 cell) {
        return body.cell_at(glm::vec3(to_toy * glm::vec4(part.model.centre_of(cell), 1.0F)) + kTieBreak);
    };
    const auto source = [&](glm::ivec3 cell) {
        return part.model.at(part.model.cell_at(to_part * glm::vec4(body.centre_of(cell) - kTieBreak, 1.0F)));
    };
    for (const Voxel& voxel : part.model.voxels()) {
        const auto add = [&](glm::ivec3 cell) {
            const std::uint8_t type = source(cell);
            voxels.push_back({cell, type != 0 ? type : voxel.type});
        };
        add(landing(voxel.cell));
        // Turning parts neighbours, so the steps between them are filled: the part stays in one piece, with no holes.
        for (const glm::ivec3 step : {glm::ivec3(1, 0, 0), glm::ivec3(0, 1, 0), glm::ivec3(0, 0, 1)}) {
            if (part.model.at(voxel.cell + step) == 0) {
                continue;
            }
            glm::ivec3 cell = landing(voxel.cell);
            const glm::ivec3 goal = landing(voxel.cell + step);
            for (int axis = 0; axis < 3; ++axis) {
                while (cell[axis] != goal[axis]) {
                    add(cell);
                    cell[axis] += cell[axis] < goal[axis] ? 1 : -1;
                }
            }
        }
    }
}

}  // namespace

glm::mat4 VoxelPart::matrix(float amount) const {
    const float moved = amount + phase;
    Transform own;
    switch (motion) {
        case VoxelMotion::fixed:
            break;
        case VoxelMotion::spin:
            own.rotation = rotation_about(axis, moved);
            break;
        case VoxelMotion::roll:
            own.rotation = rotation_about(axis, -2.0F * moved / static_cast<float>(model.size().y));
            break;
        case VoxelMotion::recoil:
            own.translation = -axis * moved;
            break;
    }
    return rest.matrix() * own.matrix();
}

VoxelModel merge_parts(const VoxelToy& toy) {
    if (toy.parts.empty()) {
        return {};
    }
    const VoxelModel& body = toy.parts.front().model;
    std::vector<Voxel> voxels = body.voxels();
    for (std::size_t i = 1; i < toy.parts.size(); ++i) {
        sample_part(toy.parts[i], body, voxels);
    }
    return model_of_voxels(body, voxels);
}

VoxelToy toy_of_model(VoxelModel model) {
    VoxelToy toy;
    toy.parts.push_back({"body", std::move(model)});
    return toy;
}

}  // namespace wildseed
