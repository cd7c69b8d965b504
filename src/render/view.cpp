#include "render/view.hpp"

#include <glm/matrix.hpp>

#include "core/math.hpp"
#include "render/settings.hpp"

namespace wildseed {
namespace {

void finish(View& view, const glm::mat4& projection) {
    const glm::mat4 turn = glm::transpose(glm::mat3(view.right, view.up, -view.forward));
    glm::mat4 shift(1.0F);
    shift[3] = glm::vec4(-view.eye, 1.0F);
    view.to_clip = projection * turn * shift;
    view.clip_to_direction = glm::inverse(glm::dmat4(projection * turn));

    const glm::mat4 rows = glm::transpose(view.to_clip);
    view.planes = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
    for (glm::vec4& plane : view.planes) {
        plane /= glm::length(glm::vec3(plane));
    }
}

View perspective(const Camera& camera, glm::ivec2 size, bool mirrored) {
    const glm::vec3 flip{1.0F, mirrored ? -1.0F : 1.0F, 1.0F};
    const float zoom = 1.0F / std::tan(camera.field_of_view * kRadiansPerDegree / 2.0F);
    View view;
    view.eye = glm::vec3(0.0F, camera.position.y, 0.0F) * flip;
    view.forward = heading(camera.yaw, camera.pitch) * flip;
    view.up = heading(camera.yaw, camera.pitch + 90.0F) * flip;
    view.right = heading(camera.yaw - 90.0F);
    view.mirrored = mirrored ? 1.0F : 0.0F;
    view.size = size;
    view.focal_length = zoom * view.size.y / 2.0F;

    // No far plane. With float depth, running from near to far as 1 to 0 keeps precision even at every distance.
    glm::mat4 projection(0.0F);
    projection[0][0] = zoom * view.size.y / view.size.x;
    projection[1][1] = zoom;
    projection[2][3] = -1.0F;
    projection[3][2] = kNearPlane;
    finish(view, projection);
    return view;
}

}  // namespace

View View::of(const Camera& camera, glm::ivec2 size) {
    return perspective(camera, size, false);
}

View View::mirror_of(const Camera& camera, glm::ivec2 size) {
    return perspective(camera, size, true);
}

View View::box(glm::vec3 centre, glm::vec3 forward, glm::vec3 half_size) {
    View view;
    view.eye = centre;
    view.forward = forward;
    view.right = glm::normalize(glm::cross(forward, kUp));
    view.up = glm::cross(view.right, forward);
    view.orthographic = 1.0F;

    glm::mat4 projection(1.0F);
    projection[0][0] = 1.0F / half_size.x;
    projection[1][1] = 1.0F / half_size.y;
    projection[2][2] = 0.5F / half_size.z;
    projection[3][2] = 0.5F;
    finish(view, projection);
    return view;
}

bool View::sees(glm::vec3 low, glm::vec3 high) const {
    const glm::vec3 centre = (low + high) * 0.5F;
    const glm::vec3 half = (high - low) * 0.5F;
    return std::ranges::all_of(planes, [&](const glm::vec4& plane) {
        return glm::dot(glm::vec3(plane), centre) + plane.w + glm::dot(glm::abs(glm::vec3(plane)), half) > 0.0F;
    });
}

}  // namespace wildseed
