#include "core/voxel/voxel_model.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "core/math.hpp"
#include "core/voxel/voxel_mesh.hpp"

namespace wildseed {
namespace {

/// 0 if the block is too empty to keep.
std::uint8_t type_of_block(const VoxelModel& model, glm::ivec3 low, int side) {
    constexpr int kWeightOfFace = 16;
    std::array<int, kMostVoxelTypes + 1> weights{};
    std::uint8_t best = 0;
    int filled = 0;
    for (int i = 0; i < side * side * side; ++i) {
        const glm::ivec3 cell = low + glm::ivec3(i % side, i / side % side, i / side / side);
        const std::uint8_t type = model.at(cell);
        if (type == 0) {
            continue;
        }
        ++filled;
        ++weights[type];
        for (const glm::ivec3 normal : kVoxelFaceNormals) {
            weights[type] += normal.y >= 0 && model.at(cell + normal) == 0 ? kWeightOfFace : 0;
        }
        best = weights[type] > weights[best] ? type : best;
    }
    return filled >= side ? best : 0;  // A pole one voxel thick survives.
}

struct GridEntry {
    float distance = 0.0F;
    glm::ivec3 normal{0};
};

std::optional<GridEntry> enter_grid(glm::vec3 size, glm::vec3 from, glm::vec3 direction) {
    GridEntry entry;
    float leaving = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
        if (direction[axis] == 0.0F) {
            if (from[axis] < 0.0F || from[axis] >= size[axis]) {
                return std::nullopt;
            }
            continue;
        }
        const float low = -from[axis] / direction[axis];
        const float high = (size[axis] - from[axis]) / direction[axis];
        leaving = std::min(leaving, std::max(low, high));
        if (std::min(low, high) > entry.distance) {
            entry = {std::min(low, high)};
            entry.normal[axis] = direction[axis] > 0.0F ? -1 : 1;
        }
    }
    return entry.distance < leaving ? std::optional(entry) : std::nullopt;
}

}  // namespace

std::span<const std::string_view> voxel_material_names() {
    static constexpr std::array<std::string_view, 7> kNames{"paint", "metal", "glass", "glow", "wood", "stone", "leaf"};
    return kNames;
}

std::uint8_t find_or_add_type(VoxelPalette& palette, const VoxelType& type) {
    palette.resize(std::max<std::size_t>(palette.size(), 1));
    auto found = std::find(palette.begin() + 1, palette.end(), type);
    if (found == palette.end() && palette.size() <= kMostVoxelTypes) {
        found = palette.insert(found, type);
    } else if (found == palette.end()) {
        found = std::ranges::min_element(palette.begin() + 1, palette.end(), {}, [&](const VoxelType& other) {
            return glm::distance(other.colour.encoded(), type.colour.encoded());
        });
    }
    return static_cast<std::uint8_t>(found - palette.begin());
}

glm::ivec3 VoxelModel::cell_at(glm::vec3 point) const {
    constexpr float kFarOutside = 1e9F;
    return {glm::floor(glm::clamp(point + pivot, -kFarOutside, kFarOutside))};
}

std::size_t VoxelModel::voxel_count() const {
    return cells_.size() - static_cast<std::size_t>(std::ranges::count(cells_, 0));
}

std::vector<Voxel> VoxelModel::voxels() const {
    std::vector<Voxel> found;
    found.reserve(voxel_count());
    const std::uint8_t* type = cells_.data();
    for (int y = 0; y < size_.y; ++y) {
        for (int z = 0; z < size_.z; ++z) {
            for (int x = 0; x < size_.x; ++x, ++type) {
                if (*type != 0) {
                    found.push_back({{x, y, z}, *type});
                }
            }
        }
    }
    return found;
}

bool fits_voxel_grid(glm::ivec3 size) {
    return std::min({size.x, size.y, size.z}) >= 0 && std::max({size.x, size.y, size.z}) <= kMostVoxelSide &&
           std::int64_t{size.x} * size.y * size.z <= kMostVoxelCells;
}

VoxelModel model_of_voxels(const VoxelModel& whole, std::span<const Voxel> voxels) {
    glm::ivec3 low = voxels.empty() ? glm::ivec3(0) : voxels.front().cell;
    glm::ivec3 high = low - 1;
    for (const Voxel& voxel : voxels) {
        low = glm::min(low, voxel.cell);
        high = glm::max(high, voxel.cell);
    }
    VoxelModel model(high - low + 1);
    model.palette = whole.palette;
    model.pivot = whole.pivot - glm::vec3(low);
    for (const Voxel& voxel : voxels) {
        model.set(voxel.cell - low, voxel.type);
    }
    return model;
}

VoxelModel cropped(const VoxelModel& model) {
    return model_of_voxels(model, model.voxels());
}

VoxelModel coarsened(const VoxelModel& model, int factor) {
    const int side = std::max(factor, 1);
    VoxelModel coarse((model.size() + side - 1) / side);
    coarse.palette = model.palette;
    coarse.pivot = model.pivot / static_cast<float>(side);
    for (int y = 0; y < coarse.size().y; ++y) {
        for (int z = 0; z < coarse.size().z; ++z) {
            for (int x = 0; x < coarse.size().x; ++x) {
                coarse.set({x, y, z}, type_of_block(model, glm::ivec3(x, y, z) * side, side));
            }
        }
    }
    return coarse;
}

// Amanatides and Woo's walk from cell to cell.
std::optional<VoxelHit> first_voxel_hit(const VoxelModel& model, glm::vec3 from, glm::vec3 direction) {
    const glm::vec3 start = from + model.pivot;
    const auto entry = enter_grid(model.size(), start, direction);
    if (!entry || model.cells().empty()) {
        return std::nullopt;
    }
    VoxelHit hit{glm::clamp(model.cell_at(from + direction * entry->distance), glm::ivec3(0), model.size() - 1),
                 entry->normal, entry->distance};
    const glm::ivec3 step = glm::sign(direction);
    while (model.at(hit.cell) == 0) {
        int crossed = -1;
        for (int axis = 0; axis < 3; ++axis) {
            if (step[axis] == 0) {
                continue;
            }
            const auto wall = static_cast<float>(hit.cell[axis] + std::max(step[axis], 0));
            const float distance = (wall - start[axis]) / direction[axis];
            if (crossed < 0 || distance < hit.distance) {
                crossed = axis;
                hit.distance = distance;
            }
        }
        if (crossed < 0) {
            return std::nullopt;
        }
        hit.normal = glm::ivec3(0);
        hit.normal[crossed] = -step[crossed];
        hit.cell -= hit.normal;
        if (!model.contains(hit.cell)) {
            return std::nullopt;
        }
    }
    return hit;
}

VoxelModel model_of_piece(const VoxelModel& whole, const VoxelPiece& piece) {
    VoxelModel model = model_of_voxels(whole, piece.voxels);
    model.pivot += piece.centre_of_mass;
    return model;
}

}  // namespace wildseed
