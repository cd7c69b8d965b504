#include "sim/voxel/carving.hpp"

#include <algorithm>

#include "core/math.hpp"
#include "sim/voxel/pieces.hpp"

namespace wildseed {
namespace {

/// Empties all that touches the lowest layer, a run along X at a time.
void erase_what_stands(PaddedCells& cells) {
    struct Run {
        int first;
        int last;
    };
    std::vector<Run> runs;
    const auto take_runs = [&, types = cells.types.data()](int first, int last) {
        for (int place = first; place <= last; ++place) {
            if (types[place] == 0) {
                continue;
            }
            Run run{place, place};
            while (types[run.first - 1] != 0) {
                --run.first;
            }
            while (types[run.last + 1] != 0) {
                ++run.last;
            }
            std::fill(types + run.first, types + run.last + 1, 0);
            runs.push_back(run);
            place = run.last;
        }
    };
    const int layer = cells.offset_of({0, 1, 0});
    take_runs(layer, 2 * layer - 1);
    while (!runs.empty()) {
        const Run run = runs.back();
        runs.pop_back();
        for (int row = 0; row < 9; ++row) {
            const int offset = cells.offset_of({0, row / 3 - 1, row % 3 - 1});
            take_runs(run.first + offset - 1, run.last + offset + 1);
        }
    }
}

}  // namespace

std::vector<Voxel> carve_ball(VoxelModel& model, glm::vec3 centre, float radius) {
    const glm::ivec3 low = glm::max(model.cell_at(centre - radius), 0);
    const glm::ivec3 high = glm::min(model.cell_at(centre + radius), model.size() - 1);
    std::vector<Voxel> removed;
    for (int y = low.y; y <= high.y; ++y) {
        for (int z = low.z; z <= high.z; ++z) {
            for (int x = low.x; x <= high.x; ++x) {
                const glm::ivec3 cell(x, y, z);
                if (model.at(cell) != 0 && glm::distance(model.centre_of(cell), centre) <= radius) {
                    removed.push_back({cell, model.at(cell)});
                    model.set(cell, 0);
                }
            }
        }
    }
    return removed;
}

std::vector<VoxelPiece> take_unsupported(VoxelModel& model) {
    PaddedCells cells(model, 1);
    erase_what_stands(cells);
    std::vector<VoxelPiece> fallen;
    take_connected_parts(model, cells, fallen);
    for (const VoxelPiece& piece : fallen) {
        for (const Voxel& voxel : piece.voxels) {
            model.set(voxel.cell, 0);
        }
    }
    return fallen;
}

}  // namespace wildseed
