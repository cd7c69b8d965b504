#pragma once

#include <functional>
#include <memory>

#include "sim/animation/face_player.hpp"
#include "sim/animation/mixer.hpp"
#include "sim/animation/springs.hpp"

namespace wildseed {

/// A humanoid figure with its skeleton; any number of animators may share one.
struct Puppet {
    explicit Puppet(std::shared_ptr<const Figure> humanoid) : figure(std::move(humanoid)), skeleton(*figure) {}

    std::shared_ptr<const Figure> figure;
    Skeleton skeleton;
};

/// Where a figure stands, and what is round it.
struct Situation {
    glm::dvec3 position{0.0};
    float yaw = 180.0F;  ///< The way that it faces, as for `heading`; at 180 its axes are the world's.
    glm::vec3 wind{0.0F};
    std::optional<glm::dvec3> looks_at;

    /// The height of the ground at a place. Without it, the ground is level with `position`.
    std::function<double(glm::dvec2)> ground;
};

/// Brings one figure to life: mixes its layers, plants its feet, moves its face, and swings its hair and clothes.
class Animator {
public:
    static constexpr float kTeleportDistance = 4.0F;

    /// `seed` times its blinks.
    Animator(std::shared_ptr<const Puppet> puppet, Seed seed);

    /// Carries on with another figure, as after a change of clothes.
    void swap_puppet(std::shared_ptr<const Puppet> puppet);

    /// Lets hair and cloth hang afresh. A move of more than `kTeleportDistance` in one update does so by itself.
    void teleport() { springs_.reset(); }

    void update(float seconds, const Situation& situation = {});

    [[nodiscard]] const Puppet& puppet() const { return *puppet_; }
    [[nodiscard]] const FigurePose& pose() const { return pose_; }
    /// The bare tip of a spring chain is not kept up; `Skeleton::carried` finds it.
    [[nodiscard]] std::span<const JointState> joints() const { return states_; }

    Mixer mixer;
    FacePlayer face;

private:
    using Turns = std::array<glm::quat, kHumanBones>;

    [[nodiscard]] glm::vec2 gaze_towards(const Situation& situation, glm::quat facing) const;
    void plant_feet(const HumanPose& pose, const Situation& situation, glm::quat facing, Turns& turns,
                    glm::vec3& hips) const;
    void place_joints(const Turns& turns, glm::vec3 hips);
    void skin();

    std::shared_ptr<const Puppet> puppet_;
    Springs springs_;
    std::vector<JointState> states_;
    FigurePose pose_;
    glm::dvec3 position_{0.0};
    glm::quat facing_ = kNoTurn;
    float planted_ = 1.0F;
};

/// A motion as a clip of that figure's own, with its followers, hair and cloth played in.
Clip bake_motion(const std::shared_ptr<const Puppet>& puppet, const Motion& motion);

}  // namespace wildseed
