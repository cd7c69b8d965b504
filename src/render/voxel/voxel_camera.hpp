#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace wildseed {

/// Looks down on a model landscape through a long lens. Lengths are voxels, and angles degrees.
struct VoxelCamera {
    glm::vec3 target{0.0F};
    float yaw = -14.0F;  ///< At 0 it looks along -Z.
    float pitch = 37.0F;
    float range = 790.0F;
    float field_of_view = 23.0F;  ///< Top to bottom.

    // The tilt-shift, in heights of the picture.
    float sharp_row = 0.45F;  ///< From the bottom.
    float sharp_band = 0.26F;
    float blur = 4.0F / 720.0F;

    [[nodiscard]] glm::vec3 eye() const;

    /// With depth reversed, from 1 to 0.
    [[nodiscard]] glm::mat4 to_clip(float aspect) const;

    /// The (x, z) of the ground that is seen at a place from (-1, -1), the bottom left, to (1, 1).
    [[nodiscard]] glm::vec2 ground_at(glm::vec2 place, float aspect) const;
};

}  // namespace wildseed
