#include "render/voxel/voxel_camera.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "core/math.hpp"

namespace wildseed {

glm::vec3 VoxelCamera::eye() const {
    return target - heading(yaw, -pitch) * range;
}

glm::mat4 VoxelCamera::to_clip(float aspect) const {
    return glm::perspectiveRH_ZO(field_of_view * kRadiansPerDegree, aspect, 6.0F * range, 0.1F * range) *
           glm::lookAt(eye(), target, kUp);
}

glm::vec2 VoxelCamera::ground_at(glm::vec2 place, float aspect) const {
    constexpr float kLeastDescent = 0.02F;
    const glm::vec3 forward = heading(yaw, -pitch);
    const glm::vec3 right = heading(yaw - 90.0F);
    const float spread = std::tan(0.5F * field_of_view * kRadiansPerDegree);
    const glm::vec3 ray = forward + (right * place.x * aspect + glm::cross(right, forward) * place.y) * spread;
    return flat(eye() + ray * (eye().y / std::max(-ray.y, kLeastDescent)));
}

}  // namespace wildseed
