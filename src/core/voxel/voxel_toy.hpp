#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/figure/transform.hpp"
#include "core/voxel/voxel_model.hpp"

namespace wildseed {

enum class VoxelMotion : std::uint8_t {
    fixed,
    spin,    ///< Turns about its axis by itself: a "key", "propeller" or "sails". The amount is in radians.
    roll,    ///< "wheels": the amount is how far the toy has gone along +X, in its own voxels.
    recoil,  ///< A "barrel" slides back along its axis. The amount is in voxels.
};

struct VoxelPart {
    std::string name;
    VoxelModel model;  ///< Its origin is the point that it turns about.
    Transform rest;    ///< From its model space to the toy's.
    VoxelMotion motion = VoxelMotion::fixed;
    glm::vec3 axis = kUnitX;  ///< In its model space.
    float phase = 0.0F;       ///< How far it has moved already when the amount is 0.

    /// From its model space to the toy's, once it has moved by so much.
    [[nodiscard]] glm::mat4 matrix(float amount = 0.0F) const;
};

/// Where shots leave, in the toy's space and at rest.
struct VoxelMuzzle {
    glm::vec3 position;
    glm::vec3 direction;
};

/// A thing of the Front, in voxels. It faces +X, stands on y = 0, and has its middle over the origin.
struct VoxelToy {
    std::vector<VoxelPart> parts;  ///< The first is its "body", which never moves. All have the same palette.
    std::vector<VoxelMuzzle> muzzles;
    float scale = 1.0F;    ///< Draw it, muzzles too, so many times as large: thin things get bigger voxels.
    float grain = 0.045F;  ///< How far the lightness of its paint should vary from voxel to voxel, either way.
};

/// The whole toy at rest, as one grid in the toy's space, before `scale`. Phases are left out, and parts that
/// are still turned are sampled onto it.
VoxelModel merge_parts(const VoxelToy& toy);

/// A toy of one part.
VoxelToy toy_of_model(VoxelModel model);

}  // namespace wildseed
