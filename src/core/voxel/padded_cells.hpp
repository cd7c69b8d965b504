#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/voxel/voxel_model.hpp"

namespace wildseed {

/// A copy of a model's cells inside an empty margin, so that neighbours are found by adding an offset, unchecked.
struct PaddedCells {
    glm::ivec3 size;
    int margin;
    std::vector<std::uint8_t> types;

    PaddedCells(const VoxelModel& model, int margin_cells)
        : size(model.size() + 2 * margin_cells),
          margin(margin_cells),
          types(static_cast<std::size_t>(size.x) * size.y * size.z) {
        for (int y = 0; y < model.size().y; ++y) {
            for (int z = 0; z < model.size().z; ++z) {
                std::copy_n(model.cells().data() + model.index_of({0, y, z}), model.size().x,
                            types.data() + place_of({0, y, z}));
            }
        }
    }

    [[nodiscard]] int offset_of(glm::ivec3 step) const { return (step.y * size.z + step.z) * size.x + step.x; }
    [[nodiscard]] int place_of(glm::ivec3 cell) const { return offset_of(cell + margin); }
    [[nodiscard]] glm::ivec3 cell_of(int place) const {
        const int row = place / size.x;
        return glm::ivec3(place % size.x, row / size.z, row % size.z) - margin;
    }
};

}  // namespace wildseed
