#include "exports/bake/person_cloth.hpp"

#include "core/figure/guarding.hpp"
#include "sim/animation/clip_player.hpp"
#include "sim/animation/motions.hpp"

namespace wildseed::bake {
namespace {

constexpr float kLetOutStep = 0.002F;
constexpr int kMostLetOutSteps = 22;

std::vector<FigurePose> everyday_poses(const std::shared_ptr<const Puppet>& puppet) {
    constexpr int kMoments = 16;
    const Clip walk = bake_motion(puppet, motion_named("walk"));
    std::vector poses{pose_in_clip(*puppet->figure, bake_motion(puppet, motion_named("idle")), 0.0F)};
    for (int moment = 0; moment < kMoments; ++moment) {
        poses.push_back(pose_in_clip(*puppet->figure, walk, walk.seconds * static_cast<float>(moment) / kMoments));
    }
    return poses;
}

/// The way that cloth is let out. All layers go the same way, so they stay in order.
glm::vec3 way_out(const Figure& figure, const FigureVertex& vertex) {
    if (vertex.guarded == Guarded::legs) {
        return glm::normalize(vertex.position * glm::vec3(1.0F, 0.0F, 1.0F) + 1e-6F);
    }
    const Guard& arm = figure.guards[kLegGuards + static_cast<int>(vertex.position.x < 0.0F)];
    return glm::normalize(vertex.position - axis_near(arm, vertex.position) + 1e-6F);
}

/// The steps that a vertex must take, along a direction at rest, to be beyond the guards in a pose; `least` or more.
int steps_to_clear(const FigureVertex& vertex, glm::vec3 outwards, const Figure& figure, const FigurePose& pose,
                   int least) {
    const PosedGuards guards(figure, pose);
    const SkinMatrix skin = skin_of(vertex, pose);
    for (int steps = kMostLetOutSteps; steps > least; --steps) {
        const glm::vec3 place =
            glm::vec4(vertex.position + outwards * (kLetOutStep * static_cast<float>(steps - 1)), 1.0F) * skin;
        if (guards.kept_out(vertex, place) != place) {
            return steps;
        }
    }
    return least;
}

}  // namespace

void let_out_cloth(Figure& figure, const std::shared_ptr<const Puppet>& puppet) {
    const std::vector<FigurePose> poses = everyday_poses(puppet);
    for (FigureVertex& vertex : figure.vertices) {
        if (vertex.guarded == Guarded::no) {
            continue;
        }
        const glm::vec3 outwards = way_out(figure, vertex);
        int steps = 0;
        for (const FigurePose& pose : poses) {
            steps = steps_to_clear(vertex, outwards, figure, pose, steps);
        }
        vertex.position += outwards * (kLetOutStep * static_cast<float>(steps));
    }
}

}  // namespace wildseed::bake
