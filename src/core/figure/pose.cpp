#include "core/figure/pose.hpp"

namespace wildseed {

FigurePose rest_pose(const Figure& figure) {
    const std::vector<glm::mat4> joints = figure.rig.rest_matrices();
    FigurePose pose;
    for (const SkinBinding& binding : figure.bindings) {
        pose.skin.emplace_back(glm::transpose(joints[binding.joint] * binding.to_joint));
    }
    for (const Morph& morph : figure.morphs) {
        pose.morphs.push_back(morph.rest_weight);
    }
    pose.expressions.resize(figure.expressions.size());
    return pose;
}

SkinMatrix skin_of(const FigureVertex& vertex, const FigurePose& pose) {
    SkinMatrix blend(0.0F);
    for (int k = 0; k < 4; ++k) {
        blend += pose.skin[vertex.bindings[k]] * vertex.weights[k];
    }
    return blend;
}

std::vector<glm::vec3> posed_positions(const Figure& figure, const FigurePose& pose) {
    std::vector<glm::vec3> positions(figure.vertices.size());
    std::ranges::transform(figure.vertices, positions.begin(), &FigureVertex::position);
    for (std::size_t i = 0; i < figure.morphs.size(); ++i) {
        for (const MorphDelta& delta : figure.morphs[i].deltas) {
            positions[delta.vertex] += delta.position * pose.morphs[i];
        }
    }
    for (std::size_t i = 0; i < positions.size(); ++i) {
        positions[i] = glm::vec4(positions[i], 1.0F) * skin_of(figure.vertices[i], pose);
    }
    return positions;
}

Bounds bounds_of(const Figure& figure, const FigurePose& pose) {
    const std::vector<glm::vec3> positions = posed_positions(figure, pose);
    Bounds bounds = positions.empty() ? Bounds{} : Bounds{positions.front(), positions.front()};
    for (const glm::vec3 position : positions) {
        bounds = {glm::min(bounds.low, position), glm::max(bounds.high, position)};
    }
    return bounds;
}

}  // namespace wildseed
