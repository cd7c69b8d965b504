#pragma once

#include "core/figure/humanoid.hpp"
#include "core/figure/transform.hpp"
#include "gen/character/character_profile.hpp"

// People are made at one standard size with their arms held out, and brought to their own height last of all.
namespace wildseed::person {

// Heights, and distances down the arm from the shoulder.
constexpr float kHip = 0.865F;
constexpr float kKnee = 0.47F;
constexpr float kAnkle = 0.08F;
constexpr float kElbow = 0.245F;
constexpr float kWrist = 0.46F;
constexpr float kArmAngle = 0.70F;  ///< Radians from hanging straight.

/// The surfaces of one body. `ease` is a distance from the skin, so a garment is the same surface further out.
class Physique {
public:
    explicit Physique(const BodyTraits& traits);

    /// Angle 0 is the front, and a quarter turn the left.
    [[nodiscard]] glm::vec3 torso(float height, float angle, float ease) const;

    [[nodiscard]] glm::vec3 torso_normal(float height, float angle) const;

    /// Angle 0 is the top of the arm, and a quarter turn the front.
    [[nodiscard]] glm::vec3 arm(Side side, float distance, float angle, float ease) const;

    /// Angle 0 is the front, and a quarter turn the outside. The lowest slices are the foot.
    [[nodiscard]] glm::vec3 leg(Side side, float height, float angle, float ease) const;

    /// Half width, front and back.
    [[nodiscard]] glm::vec3 torso_slice(float height) const;

    [[nodiscard]] glm::vec3 shoulder(Side side) const { return shoulder_ * glm::vec3(sign_of(side), 1.0F, 1.0F); }
    [[nodiscard]] glm::vec3 leg_axis(Side side, float height) const { return {sign_of(side) * stance_, height, 0.0F}; }

    /// How far down its arm a point lies.
    [[nodiscard]] float along_arm(glm::vec3 point) const;

    static glm::vec3 arm_direction(Side side) { return {sign_of(side) * sine(kArmAngle), -cosine(kArmAngle), 0.0F}; }

    /// The way that the back of the hand faces.
    static glm::vec3 arm_outwards(Side side) { return {sign_of(side) * cosine(kArmAngle), sine(kArmAngle), 0.0F}; }

    [[nodiscard]] glm::vec3 knuckle(Side side, int finger) const;
    static glm::vec3 finger_direction(Side side, int finger);
    [[nodiscard]] float finger_length(int finger) const;

    [[nodiscard]] float masculinity() const { return masculinity_; }
    [[nodiscard]] float hand_scale() const { return 0.97F + 0.09F * masculinity_; }
    [[nodiscard]] float head_scale() const { return head_scale_; }
    [[nodiscard]] float chin_height() const { return 1.369F + 0.010F * masculinity_; }

    /// How much thicker than the standard the limbs are.
    [[nodiscard]] float girth() const { return 1.0F + 0.1F * build_; }

    /// How much further than the standard woman's the shoulders reach.
    [[nodiscard]] float breadth() const { return shoulder_.x - 0.118F; }

    /// From the standard size to this person's.
    [[nodiscard]] glm::vec3 sized(glm::vec3 point) const;
    [[nodiscard]] float scale() const { return scale_; }

private:
    float masculinity_;
    float build_;
    float strength_;
    float stance_;
    float leg_stretch_;
    float head_scale_;
    float scale_;
    glm::vec3 shoulder_;
};

constexpr Side side_of(glm::vec3 point) {
    return point.x < 0.0F ? Side::right : Side::left;
}

}  // namespace wildseed::person
