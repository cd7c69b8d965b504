#pragma once

#include <array>
#include <glm/mat4x4.hpp>

#include "render/camera.hpp"

namespace wildseed {

/// One point of view within a frame: the eye's, the water's or a shadow cascade's. Its space is the frame's: x and z
/// relative to the camera, y the true height. Depth runs from 1, near, to 0. Laid out as in common.glsl.
struct View {
    glm::mat4 to_clip{1.0F};
    glm::mat4 clip_to_direction{1.0F};
    std::array<glm::vec4, 4> planes{};
    glm::vec3 eye{0.0F};
    float mirrored = 0.0F;
    glm::vec3 right{0.0F};
    float orthographic = 0.0F;
    glm::vec3 up{0.0F};
    float multisampled = 0.0F;
    glm::vec3 forward{0.0F};
    float focal_length = 0.0F;
    glm::vec2 size{1.0F};
    glm::vec2 padding{0.0F};

    static View of(const Camera& camera, glm::ivec2 size);

    /// The camera's reflection in the water.
    static View mirror_of(const Camera& camera, glm::ivec2 size);

    /// Looks along `forward` at a box round `centre`.
    static View box(glm::vec3 centre, glm::vec3 forward, glm::vec3 half_size);

    [[nodiscard]] bool sees(glm::vec3 centre, float radius) const {
        bool inside = true;
        for (const glm::vec4& plane : planes) {
            inside &= plane.x * centre.x + plane.y * centre.y + plane.z * centre.z + plane.w > -radius;
        }
        return inside;
    }

    [[nodiscard]] bool sees(glm::vec3 low, glm::vec3 high) const;
};

}  // namespace wildseed
