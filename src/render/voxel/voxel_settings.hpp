#pragma once

#include <array>
#include <cstddef>

#include "core/quality.hpp"

namespace wildseed {

/// What a quality level means to the voxel renderer.
struct VoxelSettings {
    static constexpr int kMostLights = 12;

    int detail;  ///< 0 is one shadow tap, no bevels and no bloom, in eight bits a channel.
    int samples;
    float shadow_texels;  ///< For each voxel of ground.
    int lights;           ///< That fall on models. All fall on the ground.
    int blur_taps;
    float least_voxel_pixels;    ///< Scenery whose voxels would be smaller is drawn coarser.
    std::size_t most_triangles;  ///< In a frame, cubes aside. Everything is drawn coarser to keep to it.

    static const VoxelSettings& of(Quality quality) {
        static constexpr std::array<VoxelSettings, 3> kLevels{{{0, 1, 0.5F, 2, 4, 1.4F, 190'000},
                                                               {1, 4, 1.0F, 8, 12, 0.9F, 900'000},
                                                               {2, 4, 1.0F, kMostLights, 28, 0.5F, 2'200'000}}};
        return kLevels[static_cast<std::size_t>(quality)];
    }
};

}  // namespace wildseed
