#pragma once

#include <array>
#include <set>

#include "core/random.hpp"
#include "core/voxel/voxel_model.hpp"

namespace wildseed {

/// Three types, the last of them metal, in that share of the cells.
inline VoxelModel random_voxels(Rng& rng, glm::ivec3 size, float filled) {
    VoxelModel model(size);
    model.palette = {{}, {{0xE04030}}, {{0x20A050}, VoxelMaterial::wood}, {{0x3060F0}, VoxelMaterial::metal, 0.5F}};
    for (int i = 0; i < size.x * size.y * size.z; ++i) {
        if (rng.chance(filled)) {
            model.set({i % size.x, i / size.x % size.y, i / size.x / size.y}, 1 + rng.below(3));
        }
    }
    return model;
}

inline VoxelModel random_voxels(Rng& rng, int longest, float filled) {
    const glm::ivec3 size{1 + rng.below(longest), 1 + rng.below(longest), 1 + rng.below(longest)};
    return random_voxels(rng, size, filled);
}

/// Both corners are filled too.
inline void fill_voxels(VoxelModel& model, glm::ivec3 low, glm::ivec3 high, std::uint8_t type = 1) {
    const glm::ivec3 size = high - low + 1;
    for (int i = 0; i < size.x * size.y * size.z; ++i) {
        model.set(low + glm::ivec3(i % size.x, i / size.x % size.y, i / size.x / size.y), type);
    }
}

/// The least corner of each voxel in model space, and its type.
using VoxelSet = std::multiset<std::array<int, 4>>;

inline VoxelSet voxel_set(const VoxelModel& model, std::span<const Voxel> voxels, glm::vec3 shift = glm::vec3(0.0F)) {
    VoxelSet found;
    for (const Voxel& voxel : voxels) {
        const glm::ivec3 corner = glm::floor(model.centre_of(voxel.cell) + shift);
        found.insert({corner.x, corner.y, corner.z, voxel.type});
    }
    return found;
}

inline VoxelSet voxel_set(const VoxelModel& model) {
    return voxel_set(model, model.voxels());
}

}  // namespace wildseed
