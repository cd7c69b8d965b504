#include "sim/voxel/pieces.hpp"

#include <utility>

#include "core/voxel/voxel_mesh.hpp"

namespace wildseed {

void weigh_piece(const VoxelModel& model, VoxelPiece& piece) {
    glm::dvec3 sum(0.0);
    for (const Voxel& voxel : piece.voxels) {
        sum += glm::dvec3(voxel.cell);
    }
    piece.centre_of_mass = glm::vec3(sum / static_cast<double>(piece.voxels.size()) + 0.5) - model.pivot;
}

void take_connected_parts(const VoxelModel& model, PaddedCells& cells, std::vector<VoxelPiece>& pieces) {
    for (std::size_t start = 0; start < cells.types.size(); ++start) {
        if (cells.types[start] == 0) {
            continue;
        }
        VoxelPiece piece;
        piece.voxels.push_back({cells.cell_of(static_cast<int>(start)), std::exchange(cells.types[start], 0)});
        for (std::size_t next = 0; next < piece.voxels.size(); ++next) {
            const glm::ivec3 cell = piece.voxels[next].cell;
            const int place = cells.place_of(cell);
            for (const glm::ivec3 step : kVoxelFaceNormals) {
                if (std::uint8_t& type = cells.types[place + cells.offset_of(step)]; type != 0) {
                    piece.voxels.push_back({cell + step, std::exchange(type, 0)});
                }
            }
        }
        weigh_piece(model, piece);
        pieces.push_back(std::move(piece));
    }
}

}  // namespace wildseed
