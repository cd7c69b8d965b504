#include "gen/character/body/body.hpp"

#include "gen/character/body/hand.hpp"
#include "gen/character/mesh/weights.hpp"

namespace wildseed::person {
namespace {

void bind_torso(Point& point, const Armature& armature, float arm_share) {
    const Side side = side_of(point.position);
    const float y = point.position.y;
    const float x = std::abs(point.position.x);
    bind_chain(point, armature.joint(Bone::hips),
               {{armature.joint(Bone::spine), ramp(0.94F, 1.06F, y)},
                {armature.joint(Bone::chest), ramp(1.06F, 1.19F, y)},
                {armature.joint(Bone::neck), ramp(1.325F, 1.37F, y)},
                {armature.joint(Bone::head), ramp(1.38F, 1.43F, y)},
                {armature.joint(Bone::shoulder, side), ramp(0.04F, 0.13F, x) * ramp(1.17F, 1.28F, y)},
                {armature.joint(Bone::upper_arm, side), arm_share},
                {armature.joint(Bone::upper_leg, side), 0.6F * ramp(0.92F, 0.78F, y) * ramp(0.0F, 0.05F, x)}});
}

void bind_arm(Point& point, const Armature& armature) {
    const Side side = side_of(point.position);
    const float distance = point.uv.y;
    if (distance < 0.07F) {
        static const Spline kShares{{0.01, 0.35}, {0.035, 0.7}, {0.06, 0.92}};
        bind_torso(point, armature, kShares.at(distance).x);
        return;
    }
    bind_chain(point, armature.joint(Bone::upper_arm, side),
               {{armature.helper(Helper::elbow, side), ramp(0.195F, kElbow, distance)},
                {armature.joint(Bone::lower_arm, side), ramp(kElbow, 0.295F, distance)},
                {armature.helper(Helper::forearm, side), ramp(0.27F, 0.43F, distance)},
                {armature.joint(Bone::hand, side), ramp(0.436F, 0.48F, distance)}});
}

void bind_leg(Point& point, const Armature& armature) {
    const Side side = point.region == kLeftLeg ? Side::left : Side::right;
    const float y = point.position.y;
    bind_chain(point, armature.joint(Bone::hips),
               {{armature.joint(Bone::upper_leg, side), ramp(0.92F, 0.72F, y)},
                {armature.helper(Helper::knee, side), ramp(0.55F, kKnee, y)},
                {armature.joint(Bone::lower_leg, side), ramp(kKnee, 0.39F, y)},
                {armature.joint(Bone::foot, side), ramp(0.13F, 0.06F, y)},
                {armature.joint(Bone::toes, side), ramp(0.055F, 0.1F, point.position.z) * ramp(0.1F, 0.07F, y)}});
}

}  // namespace

Draft make_body(const Physique& physique, const Armature& armature, glm::vec3 skin) {
    const Point pattern = stuff(Paint::skin, skin);
    Tailored body = tailor(physique, pattern,
                           {.rows = {0.81, 0.85, 0.89, 0.93,  0.98,  1.03,  1.07, 1.11, 1.15, 1.19,
                                     1.22, 1.25, 1.28, 1.303, 1.325, 1.345, 1.36, 1.38, 1.40, 1.45},
                            .arm_rows = {0.06, 0.09, 0.13, 0.17, 0.21, 0.23, 0.25, 0.27, 0.30, 0.34, 0.38, 0.42, 0.445},
                            .leg_rows = {0.76, 0.71, 0.66, 0.6, 0.55, 0.51, 0.48, 0.45, 0.42, 0.38, 0.33, 0.27, 0.2,
                                         0.15, 0.115, 0.088, 0.062, 0.042, 0.01}});
    for (Point& point : body.draft.points) {
        if ((point.region & kArms) != 0) {
            bind_arm(point, armature);
        } else if (point.region == kTorso) {
            bind_torso(point, armature, 0.0F);
            point.shade = 1.4F * ramp(1.335F, 1.385F, point.position.y);  // Under the chin.
        } else {
            bind_leg(point, armature);
        }
    }
    for (const Side side : kSides) {
        add_hand(body.draft, body.wrists[static_cast<int>(side)], side, physique, armature);
    }
    body.draft.find_normals();
    return std::move(body.draft);
}

}  // namespace wildseed::person
