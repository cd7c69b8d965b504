#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/figure/humanoid.hpp"
#include "core/figure/transform.hpp"

namespace wildseed {

/// The legs that motions are made for. Metres in a motion are scaled by a figure's own leg against this one.
namespace standard_leg {
constexpr float kHipsHeight = 0.965F;
constexpr glm::vec3 kSocket{0.072F, -0.055F, 0.0F};  ///< The left one, from the hips.
constexpr float kThigh = 0.412F;
constexpr float kShin = 0.418F;
constexpr float kAnkleHeight = 0.08F;
}  // namespace standard_leg

struct FaceWeights {
    std::array<float, kFaceKeyNames.size()> values{};

    float& operator[](FaceKey key) { return values[static_cast<std::size_t>(key)]; }
    float operator[](FaceKey key) const { return values[static_cast<std::size_t>(key)]; }
};

constexpr std::array<glm::quat, kHumanBones> no_turns() {
    std::array<glm::quat, kHumanBones> turns{};
    turns.fill(kNoTurn);
    return turns;
}

/// A pose that fits any humanoid. With no turns it is the T, and each turn is about the axes that the figure has there.
struct HumanPose {
    std::array<glm::quat, kHumanBones> turns = no_turns();  ///< Each on top of its parent's.
    glm::vec3 hips{0.0F};                                   ///< How far they have moved.
    std::array<glm::vec3, 2> ankles{{{standard_leg::kSocket.x, standard_leg::kAnkleHeight, 0.0F},
                                     {-standard_leg::kSocket.x, standard_leg::kAnkleHeight, 0.0F}}};
    FaceWeights face;

    /// Sets the ankles to where the turns put them.
    void find_ankles();
};

/// The bones that a layer moves. Faces are never masked: their layers add up.
enum class Mask : std::uint8_t { whole_body, upper_body, arms, right_arm, head, face };
constexpr std::array<std::string_view, 6> kMaskNames{"whole body", "upper body", "arms", "right arm", "head", "face"};

using BoneWeights = std::array<float, kHumanBones>;
const BoneWeights& weights_of(Mask mask);

/// Moves the masked bones of `pose` towards `other`, leaving the face. The turns need normalising afterwards.
void blend_bones(HumanPose& pose, const HumanPose& other, float amount, const BoneWeights& mask);

/// A clip for any humanoid, as evenly spaced poses.
struct Motion {
    static constexpr float kFramesPerSecond = 60.0F;

    std::string name;
    float seconds = 1.0F;
    bool loops = false;
    Mask mask = Mask::whole_body;   ///< What it moves when it is laid over another.
    float speed = 0.0F;             ///< Metres a second at which its feet hold still on the ground.
    bool grounded = true;           ///< Whether its feet should be planted.
    glm::vec3 airflow{0.0F};        ///< Metres a second of the wind that it makes.
    std::vector<HumanPose> frames;  ///< At least two: the first at 0 and the last at `seconds`.

    /// A time past the end wraps, or holds the last pose.
    [[nodiscard]] HumanPose at(float time) const;
    [[nodiscard]] FaceWeights face_at(float time) const;
};

}  // namespace wildseed
