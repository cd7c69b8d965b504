#include "editor/document/voxel_edits.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>
#include <iterator>

namespace wildseed::editor {
namespace {

constexpr VoxelType kFirstType{{0xE88A48}};

/// The places in `box` that `belongs` accepts, and that `steps` lead to from `start`.
template <class Belongs>
std::vector<glm::ivec3> flood(const PlaceBox& box, glm::ivec3 start, std::span<const glm::ivec3> steps,
                              const Belongs& belongs) {
    VoxelModel seen(box.size());
    std::vector<glm::ivec3> found;
    const auto visit = [&](glm::ivec3 place) {
        if (seen.contains(place - box.low) && seen.at(place - box.low) == 0 && belongs(place)) {
            seen.set(place - box.low, 1);
            found.push_back(place);
        }
    };
    visit(start);
    for (std::size_t next = 0; next < found.size();) {
        const glm::ivec3 place = found[next++];
        for (const glm::ivec3 step : steps) {
            visit(place + step);
        }
    }
    return found;
}

int steps_in(glm::ivec3 move) {
    return std::abs(move.x) + std::abs(move.y) + std::abs(move.z);
}

PlaceBox grid_box(const VoxelModel& model) {
    return {-origin_cell(model), model.size() - 1 - origin_cell(model)};
}

}  // namespace

glm::ivec3 origin_cell(const VoxelModel& model) {
    return glm::floor(model.pivot);
}

std::uint8_t type_at(const VoxelModel& model, glm::ivec3 place) {
    return model.at(place + origin_cell(model));
}

std::vector<Voxel> placed_voxels(const VoxelModel& model) {
    std::vector<Voxel> voxels = model.voxels();
    const glm::ivec3 origin = origin_cell(model);
    for (Voxel& voxel : voxels) {
        voxel.cell -= origin;
    }
    return voxels;
}

std::optional<PlaceBox> box_round(std::span<const Voxel> voxels) {
    if (voxels.empty()) {
        return std::nullopt;
    }
    PlaceBox box{voxels.front().cell, voxels.front().cell};
    for (const Voxel& voxel : voxels) {
        box = {glm::min(box.low, voxel.cell), glm::max(box.high, voxel.cell)};
    }
    return box;
}

Result<VoxelModel> with_voxels(const VoxelModel& model, std::span<const Voxel> voxels) {
    VoxelModel kept = model;
    std::vector<Voxel> all;
    const glm::ivec3 origin = origin_cell(model);
    for (const Voxel& voxel : voxels) {
        kept.set(voxel.cell + origin, voxel.type);
        if (voxel.type != 0 && voxel.cell.y >= 0 && !kept.contains(voxel.cell + origin)) {
            all.push_back(voxel);
        }
    }
    std::ranges::copy(placed_voxels(kept), std::back_inserter(all));

    // The grid is always the tightest, so that equal voxels make equal models.
    const PlaceBox box = box_round(all).value_or(PlaceBox{});
    if (!fits_voxel_grid(box.size())) {
        return fail(ErrorCode::too_large, "the model would be {} x {} x {}, past {} a side or {} cells in all",
                    box.size().x, box.size().y, box.size().z, kMostVoxelSide, kMostVoxelCells);
    }
    VoxelModel edited(box.size());
    edited.palette = model.palette;
    edited.pivot = glm::fract(model.pivot) - glm::vec3(box.low);
    for (const Voxel& voxel : all) {
        edited.set(voxel.cell - box.low, voxel.type);
    }
    return edited;
}

VoxelModel stood_up(const VoxelModel& model) {
    VoxelModel stood = with_voxels(model, {}).value_or(model);
    stood.pivot.y = 0.0F;
    if (stood.palette.size() < 2) {
        stood.palette = {{}, kFirstType};
    }
    return stood;
}

std::vector<glm::ivec3> places_in(const PlaceBox& box) {
    std::vector<glm::ivec3> places;
    for (int y = box.low.y; y <= box.high.y; ++y) {
        for (int z = box.low.z; z <= box.high.z; ++z) {
            for (int x = box.low.x; x <= box.high.x; ++x) {
                places.emplace_back(x, y, z);
            }
        }
    }
    return places;
}

std::vector<glm::ivec3> places_along(glm::ivec3 from, glm::ivec3 to) {
    const glm::ivec3 length = glm::abs(to - from);
    std::vector<glm::ivec3> places{from};
    for (glm::ivec3 done(0); done != length;) {
        // The axis whose next wall the line crosses first.
        const glm::vec3 crossing = (glm::vec3(done) + 0.5F) / glm::max(glm::vec3(length), 0.1F);
        const int flat_axis = crossing.x <= crossing.z ? 0 : 2;
        ++done[crossing[flat_axis] <= crossing.y ? flat_axis : 1];
        places.push_back(from + done * glm::sign(to - from));
    }
    return places;
}

std::vector<glm::ivec3> patch_at(const VoxelModel& model, glm::ivec3 start) {
    std::vector<glm::ivec3> steps = places_in({glm::ivec3(-1), glm::ivec3(1)});
    std::erase_if(steps, [](glm::ivec3 step) { return steps_in(step) % 3 == 0; });
    const std::uint8_t type = type_at(model, start);
    return flood(grid_box(model), start, steps,
                 [&](glm::ivec3 place) { return type != 0 && type_at(model, place) == type; });
}

std::vector<glm::ivec3> layer_at(const VoxelModel& model, glm::ivec3 start, glm::ivec3 normal) {
    std::vector<glm::ivec3> steps = places_in({glm::ivec3(-1), glm::ivec3(1)});
    std::erase_if(steps, [&](glm::ivec3 step) { return steps_in(step) != 1 || step * normal != glm::ivec3(0); });
    const glm::bvec3 across = glm::notEqual(normal, glm::ivec3(0));
    const PlaceBox grid = grid_box(model);
    return flood({glm::mix(grid.low, start, across), glm::mix(grid.high, start, across)}, start, steps,
                 [&](glm::ivec3 place) {
                     return type_at(model, place) == 0 && (place.y < normal.y || type_at(model, place - normal) != 0);
                 });
}

}  // namespace wildseed::editor
