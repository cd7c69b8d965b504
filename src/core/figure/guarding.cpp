#include "core/figure/guarding.hpp"

namespace wildseed {
namespace {

namespace shader {

using glm::clamp, glm::max, glm::mix, glm::vec3, glm::vec4;

#include "core/figure/guarding.glsl"

}  // namespace shader

}  // namespace

glm::vec3 axis_near(const Guard& guard, glm::vec3 place) {
    return shader::axis_near(place, {guard.from, guard.from_radius}, {guard.to, guard.to_radius});
}

PosedGuards::PosedGuards(const Figure& figure, const FigurePose& pose) {
    for (std::size_t i = 0; i < ends_.size(); ++i) {
        const Guard& guard = figure.guards[i];
        const SkinMatrix& skin = pose.skin[guard.binding];
        ends_[i] = {glm::vec4(glm::vec4(guard.from, 1.0F) * skin, guard.from_radius),
                    glm::vec4(glm::vec4(guard.to, 1.0F) * skin, guard.to_radius)};
    }
}

glm::vec3 PosedGuards::kept_out(const FigureVertex& vertex, glm::vec3 place) const {
    if (vertex.guarded != Guarded::no) {
        const bool legs = vertex.guarded == Guarded::legs;
        for (int i = legs ? 0 : kLegGuards; i < (legs ? kLegGuards : kGuards); ++i) {
            place = shader::kept_out(place, vertex.clearance, ends_[i][0], ends_[i][1]);
        }
    }
    return place;
}

std::vector<glm::vec3> guarded_positions(const Figure& figure, const FigurePose& pose) {
    const PosedGuards guards(figure, pose);
    std::vector<glm::vec3> positions = posed_positions(figure, pose);
    for (std::size_t i = 0; i < positions.size(); ++i) {
        positions[i] = guards.kept_out(figure.vertices[i], positions[i]);
    }
    return positions;
}

}  // namespace wildseed
