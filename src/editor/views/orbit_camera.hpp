#pragma once

#include "core/math.hpp"
#include "render/camera.hpp"

namespace wildseed::editor {

/// A camera that circles a point.
struct OrbitCamera {
    static constexpr float kDegreesPerView = 220.0F;
    static constexpr float kZoomPerStep = 0.86F;
    static constexpr float kLowestPitch = -89.0F;
    static constexpr float kHighestPitch = 30.0F;

    glm::dvec3 target{0.0};
    float yaw = 0.0F;
    float pitch = -8.0F;
    float distance = 10.0F;
    float field_of_view = 55.0F;
    float nearest = 0.3F;
    float furthest = 2000.0F;

    [[nodiscard]] Camera camera() const {
        return {target - glm::dvec3(heading(yaw, pitch) * distance), yaw, pitch, field_of_view};
    }

    /// A `drag` is in heights of the view, to the right and down.
    void orbit(glm::vec2 drag) {
        yaw = std::remainder(yaw - drag.x * kDegreesPerView, 360.0F);
        pitch = std::clamp(pitch - drag.y * kDegreesPerView, kLowestPitch, kHighestPitch);
    }

    /// What is at the target follows the pointer. With `level`, it slides over the ground instead of up and down.
    void pan(glm::vec2 drag, bool level) {
        const float span = 2.0F * distance * std::tan(field_of_view * kRadiansPerDegree / 2.0F);
        const glm::vec3 up = level ? heading(yaw) * 2.0F : heading(yaw, pitch + 90.0F);
        target += glm::dvec3((heading(yaw + 90.0F) * drag.x + up * drag.y) * span);
    }

    void zoom(float steps) { distance = std::clamp(distance * std::pow(kZoomPerStep, steps), nearest, furthest); }

    bool operator==(const OrbitCamera&) const = default;
};

}  // namespace wildseed::editor
