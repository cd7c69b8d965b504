#include "client/hands/arms.hpp"

#include "gen/character/character.hpp"
#include "sim/animation/grip.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kFewestHandCorners = 60;
constexpr float kWristGive = 0.55F;  // The share of the way from the hand's line to the easy one that a forearm goes.
constexpr float kLargerThanLife = 1.3F;
constexpr float kThumbOpposed = -0.55F;
constexpr float kThumbRound = 1.2F;  // Radians by which a closed thumb stands off the palm, to go round a handle.
constexpr float kOutlineShare = 0.2F;

/// Where the renderer is told that they are, for their light and their line.
constexpr glm::vec3 kArmsMiddle{0.2F, -0.22F, -0.6F};

/// Whether each binding follows that bone, or something that hangs from it.
std::vector<bool> bindings_under(const Figure& figure, int bone) {
    std::vector<bool> under(figure.bindings.size());
    for (std::size_t index = 0; index < under.size(); ++index) {
        int joint = figure.bindings[index].joint;
        while (joint != kNoJoint && joint != figure.rig.human[bone]) {
            joint = figure.rig.joints[joint].parent;
        }
        under[index] = joint != kNoJoint;
    }
    return under;
}

std::uint16_t strongest_binding(const FigureVertex& vertex) {
    int best = 0;
    for (int k = 1; k < 4; ++k) {
        best = vertex.weights[k] > vertex.weights[best] ? k : best;
    }
    return vertex.bindings[best];
}

bool can_grip(const Figure& body) {
    return std::ranges::all_of(kSides, [&](Side side) {
        const bool jointed = std::ranges::none_of(
            std::array{on_side(Bone::upper_arm, side), on_side(Bone::lower_arm, side), on_side(Bone::hand, side),
                       finger_bone(side, 1, 0), finger_bone(side, 1, 1)},
            [&](int bone) { return body.rig.human[bone] == kNoJoint; });
        const std::vector<bool> in_hand = bindings_under(body, on_side(Bone::hand, side));
        const auto corners = std::ranges::count_if(
            body.vertices, [&](const FigureVertex& vertex) { return in_hand[strongest_binding(vertex)]; });
        return jointed && static_cast<std::size_t>(corners) >= kFewestHandCorners;
    });
}

/// Adds the triangles of one arm. Whatever else pulled on their corners lets go.
void cut_arm(const Figure& body, Side side, Figure& arms) {
    constexpr std::uint32_t kUncut = ~0U;
    const std::vector<bool> in_arm = bindings_under(body, on_side(Bone::upper_arm, side));
    std::vector<std::uint32_t> copies(body.vertices.size(), kUncut);
    const auto copy_of = [&](std::uint32_t index) {
        if (copies[index] == kUncut) {
            copies[index] = static_cast<std::uint32_t>(arms.vertices.size());
            FigureVertex& vertex = arms.vertices.emplace_back(body.vertices[index]);
            const std::uint16_t own = strongest_binding(vertex);
            std::ranges::replace_if(vertex.bindings, [&](std::uint16_t binding) { return !in_arm[binding]; }, own);
            vertex.guarded = Guarded::no;
        }
        return copies[index];
    };
    for (std::size_t part = 0; part < body.parts.size(); ++part) {
        const std::span<const std::uint32_t> corners = body.parts[part].levels.front();
        for (std::size_t at = 0;
             body.parts[part].topology == FigurePart::Topology::triangles && at + 2 < corners.size(); at += 3) {
            const auto triangle = corners.subspan(at, 3);
            if (std::ranges::all_of(
                    triangle, [&](std::uint32_t index) { return in_arm[strongest_binding(body.vertices[index])]; })) {
                std::ranges::transform(triangle, std::back_inserter(arms.parts[part].levels.front()), copy_of);
            }
        }
    }
}

std::shared_ptr<const Puppet> cut_arms(const Figure& body) {
    Figure arms{.name = "arms",
                .rig = {.joints = body.rig.joints, .human = body.rig.human, .followers = body.rig.followers},
                .bindings = body.bindings,
                .materials = body.materials,
                .textures = body.textures};
    for (const FigurePart& part : body.parts) {
        arms.parts.push_back({.name = part.name, .material = part.material, .levels = {{}}});
    }
    for (const Side side : kSides) {
        cut_arm(body, side, arms);
    }
    std::erase_if(arms.parts, [](const FigurePart& part) { return part.levels.front().empty(); });
    for (FigureMaterial& material : arms.materials) {
        material.toon.outline_width *= material.toon.outline == Toon::Outline::world ? kOutlineShare : 1.0F;
    }
    return std::make_shared<const Puppet>(std::make_shared<const Figure>(std::move(arms)));
}

Figure lender() {
    return make_person({.body = {.variety = 0.0F}, .outfit = {.family = Outfit::Family::adventurer}}, Seed{1}).figure;
}

}  // namespace

ViewSpace::ViewSpace(const Camera& camera, float shrunk_to)
    : eye(camera.position),
      facing(rotation_about(kUp, camera.yaw * kRadiansPerDegree) *
             rotation_about(kUnitX, camera.pitch * kRadiansPerDegree)),
      scale(shrunk_to) {}

glm::vec3 easy_forearm(Side side, glm::vec3 hand) {
    const float crossed = std::max(hand.x * sign_of(side), 0.0F);
    const glm::vec3 elbow =
        glm::vec3(-0.42F * sign_of(side), -0.4F - 0.7F * crossed, -0.16F) + hand * glm::vec3(0.62F, 0.2F, 0.3F);
    return glm::normalize(hand - elbow);
}

Arms::Arms(const Figure& body)
    : borrowed_(!can_grip(body)),
      animator_(borrowed_ ? cut_arms(lender()) : cut_arms(body), Seed{}),
      still_{.loops = true, .grounded = false, .frames = std::vector<HumanPose>(2)} {
    const Figure& figure = *animator_.puppet().figure;
    for (const Side side : kSides) {
        grips_at_rest_[static_cast<std::size_t>(side)] = grip_of(animator_, side).rotation;
    }
    for (const bool left : bindings_under(figure, on_side(Bone::upper_arm, Side::left))) {
        sides_.push_back(left ? Side::left : Side::right);
    }
    middle_ = bounds_of(figure, rest_pose(figure)).centre();
    animator_.mixer[Mixer::Use::body].play(still_, 0.0F);
}

/// Works back from the hand. The upper arm only has to leave the picture, so no shoulder holds it.
void Arms::aim(HumanPose& pose, Side side, const Transform& grip) const {
    const glm::vec3 outwards = kUnitX * sign_of(side);
    const glm::quat hand = grip.rotation * glm::conjugate(grips_at_rest_[static_cast<std::size_t>(side)]);
    const glm::vec3 forearm =
        glm::normalize(glm::mix(hand * outwards, easy_forearm(side, grip.translation), kWristGive));
    const glm::vec3 upper_arm = glm::normalize(forearm + glm::vec3(0.2F * sign_of(side), 0.6F, -0.6F));
    const glm::quat lower = rotation_between(hand * outwards, forearm) * hand;
    const glm::quat upper = rotation_between(forearm, upper_arm) * lower;
    pose.turns[on_side(Bone::upper_arm, side)] = upper;
    pose.turns[on_side(Bone::lower_arm, side)] = glm::conjugate(upper) * lower;
    pose.turns[on_side(Bone::hand, side)] = glm::conjugate(lower) * hand;
}

Actor Arms::posed(const std::array<HandPose, 2>& hands, const ViewSpace& space) {
    clips::Stance stance;
    stance.left().curls = hands[0].curls;
    stance.right().curls = hands[1].curls;
    stance.left().thumb = stance.right().thumb = kThumbOpposed;
    const HumanPose fingered = clips::solve(stance);
    HumanPose pose;
    for (const Side side : kSides) {
        const int first = finger_bone(side, 0, 0);
        std::copy_n(fingered.turns.begin() + first, kFingers * kFingerBones, pose.turns.begin() + first);
        const HandPose& hand = hands[static_cast<std::size_t>(side)];
        pose.turns[first] = rotation_about(kUnitX, kThumbRound * hand.curls[0]) * pose.turns[first];
        aim(pose, side, hand.grip);
    }
    std::ranges::fill(still_.frames, pose);
    animator_.update(0.0F);

    std::array<glm::mat4, 2> moves{};
    for (const Side side : kSides) {
        const auto at = static_cast<std::size_t>(side);
        const glm::vec3 shift = hands[at].grip.translation - grip_of(animator_, side).translation * kLargerThanLife;
        moves[at] = glm::transpose(
            Transform{middle_ + space.facing * (shift - kArmsMiddle), space.facing, glm::vec3(kLargerThanLife)}
                .matrix());
    }
    Actor actor{.figure = animator_.puppet().figure,
                .pose = animator_.pose(),
                .position = space.place_of(kArmsMiddle) - glm::dvec3(middle_ * space.scale),
                .scale = space.scale,
                .level = 0};
    for (std::size_t binding = 0; binding < sides_.size(); ++binding) {
        SkinMatrix& matrix = actor.pose.skin[binding];
        matrix = SkinMatrix(glm::mat4(matrix) * moves[static_cast<std::size_t>(sides_[binding])]);
    }
    return actor;
}

}  // namespace wildseed
