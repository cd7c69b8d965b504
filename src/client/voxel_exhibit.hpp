#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/image.hpp"
#include "core/quality.hpp"
#include "core/voxel/voxel_toy.hpp"
#include "formats/vox/vox_scene.hpp"
#include "render/voxel/voxel_skin.hpp"

namespace wildseed {

/// A toy or a .vox scene, meshed to have its picture taken.
struct VoxelExhibit {
    struct Item {
        std::shared_ptr<const VoxelSkin> skin;
        std::shared_ptr<const VoxelSkin> behind_glass;  ///< Without its clear voxels; `skin` again if it has none.
        glm::mat4 matrix{1.0F};
    };

    static VoxelExhibit of(const VoxelToy& toy);
    static VoxelExhibit of(const VoxLayout& layout);

    std::vector<Item> items;
    float glass_opacity = 1.0F;  ///< The mean of its clear voxels'.
};

struct ExhibitOptions {
    glm::ivec2 size;
    Quality quality;
    float yaw;  ///< The way to look. The light stays over the viewer's shoulder.
    float pitch;
    int sides = 1;  ///< Each exhibit is shown so many times, turned evenly.
};

/// Stands them in rows on a plain table, in the Front's light, and frames them. Needs an OpenGL context.
[[nodiscard]] Result<Image> draw_exhibits(std::span<const VoxelExhibit> exhibits, const ExhibitOptions& options);

}  // namespace wildseed
