#include "sim/animation/clips/repertoire.hpp"

namespace wildseed::clips {
namespace {

constexpr Curls kPinching{0.5F, 0.5F, 0.58F, 0.7F, 0.8F};
constexpr Curls kCupped{0.1F, 0.22F, 0.24F, 0.26F, 0.28F};

/// The head comes down to meet the hand, pulls a bite away, and chews while the arm sinks.
Motion eat() {
    const auto eating = [](glm::vec3 wrist, float bent, float nod, float mouth) {
        Stance stance = standing();
        stance.chest_turn = {-2.0F + 0.4F * nod, 4.0F, 0.0F};
        stance.head_turn = {nod, -3.0F, 0.0F};
        stance.right() = {wrist, {0.35F, -1.0F, 0.0F}, {-38.0F, bent, 0.0F}, kPinching};
        return stance.wear({{FaceKey::relaxed, 0.6F}, {FaceKey::aa, mouth}});
    };
    const glm::vec3 at_lips(-0.06F, 0.065F, 0.17F);
    return perform({.name = "eat", .mask = Mask::upper_body},
                   {{0.0F, standing()},
                    {0.2F, eating({0.0F, -0.18F, 0.26F}, 5.0F, 12.0F, 0.1F)},
                    {0.38F, eating(at_lips, 14.0F, 7.0F, 0.9F)},
                    {0.54F, eating(at_lips, 18.0F, 9.0F, 0.05F)},
                    {0.7F, eating({-0.02F, -0.07F, 0.26F}, 12.0F, -5.0F, 0.3F).wear({{FaceKey::happy, 0.7F}})},
                    {0.84F, eating({0.01F, -0.17F, 0.25F}, 8.0F, 3.0F, 0.0F).wear({{FaceKey::happy, 0.9F}})},
                    {0.96F, eating({0.05F, -0.3F, 0.19F}, 5.0F, 0.0F, 0.3F).wear({{FaceKey::happy, 0.5F}})},
                    {1.2F, standing()}});
}

/// The feet roll onto their toes where they stand, and the knees come down ahead of them. The hips stay off the heels,
/// which leaves room for skirts behind the knees.
Motion drink() {
    const auto lowered = [](glm::vec3 hips, float heels, float lean, float nod, const Arm& arm) {
        Stance stance = standing();
        stance.hips = hips;
        stance.hip_turn.x = lean * 0.72F;
        stance.chest_turn.x = lean;
        stance.head_turn.x = nod;
        for (Leg& leg : stance.legs) {
            leg = rolled(leg, heels);
        }
        stance.arms.fill(arm);
        return stance;
    };
    const Arm balancing{{0.17F, -0.16F, 0.27F}, {0.6F, -0.4F, -1.0F}, {45.0F, 0.0F, 0.0F}};
    const Arm dipped{{-0.05F, 0.09F, 0.43F}, {0.6F, -1.0F, 0.0F}, {-35.0F, 5.0F, 0.0F}, kCupped};
    const Arm scooping{{-0.085F, 0.05F, 0.42F}, {0.5F, -1.0F, 0.0F}, {-70.0F, 35.0F, 0.0F}, kCupped};
    const Arm raised{{-0.085F, 0.03F, 0.17F}, {0.4F, -1.0F, 0.2F}, {-72.0F, -22.0F, 0.0F}, kCupped};
    const glm::vec3 kneeling(0.0F, -0.45F, 0.37F);
    const Stance sipping = lowered(kneeling + glm::vec3(0.0F, 0.01F, 0.02F), 62.0F, 24.0F, 36.0F, raised);
    const Stance swallowing = lowered(kneeling + glm::vec3(0.0F, 0.015F, 0.03F), 62.0F, 16.0F, 16.0F, raised);
    return perform({.name = "drink"},
                   {{0.0F, standing()},
                    {0.22F, lowered({0.0F, -0.26F, 0.08F}, 20.0F, 26.0F, 28.0F, balancing)},
                    {0.45F, lowered(kneeling, 62.0F, 80.0F, 60.0F, dipped)},
                    {0.58F, lowered(kneeling, 62.0F, 83.0F, 64.0F, scooping)},
                    {0.85F, Stance(sipping).wear({{FaceKey::ou, 0.8F}, {FaceKey::blink, 1.0F}})},
                    {1.05F, Stance(swallowing).wear({{FaceKey::ou, 0.4F}, {FaceKey::blink, 1.0F}})},
                    {1.3F, lowered({0.0F, -0.25F, 0.08F}, 18.0F, 28.0F, 10.0F, balancing).wear({{FaceKey::aa, 0.4F}})},
                    {1.6F, standing()}});
}

/// The left hand holds the work. The right gives it three strokes, and then it is turned over and looked at.
Motion craft() {
    const auto working = [](glm::vec3 wrist, float flick, float jolt, float turned_over) {
        Stance stance = standing();
        stance.chest_turn = {9.0F + 2.5F * jolt - 3.0F * turned_over, 3.0F * jolt, 0.0F};
        stance.head_turn = {26.0F + 2.0F * jolt, 5.0F * turned_over, -7.0F * turned_over};
        stance.arms = {Arm{{-0.04F, -0.2F - 0.014F * jolt + 0.05F * turned_over, 0.26F},
                           {0.7F, -1.0F, -0.3F},
                           {-55.0F + 50.0F * turned_over, 12.0F, 0.0F},
                           kPinching},
                       Arm{wrist, {0.9F, -1.0F, -0.2F}, {35.0F, 0.0F, flick}, kGrip}};
        return stance.wear({{FaceKey::look_down, 0.7F}, {FaceKey::ou, 0.2F * jolt}});
    };
    const Stance lifted = working({0.03F, -0.07F, 0.22F}, 20.0F, 0.0F, 0.0F);
    const Stance landed = working({-0.045F, -0.15F, 0.27F}, -18.0F, 1.0F, 0.0F);
    const Stance inspecting = working({0.03F, -0.19F, 0.23F}, 0.0F, 0.0F, 1.0F);
    return perform({.name = "craft", .loops = true, .mask = Mask::upper_body}, {{0.0F, lifted},
                                                                                {0.12F, landed},
                                                                                {0.38F, lifted},
                                                                                {0.5F, landed},
                                                                                {0.76F, lifted},
                                                                                {0.88F, landed},
                                                                                {1.2F, inspecting},
                                                                                {1.45F, inspecting},
                                                                                {1.8F, lifted}});
}

/// On the back, with the hips over the origin and the head towards -Z.
Motion slumber() {
    constexpr float kSeconds = 4.4F;
    constexpr float kHipsOverGround = 0.105F;
    return perform({.name = "sleep", .seconds = kSeconds, .loops = true, .grounded = false}, [](float time) {
        const float turn = time / kSeconds * kTau;
        const float breath = sine(turn + 0.4F * sine(turn));
        Stance stance{.chest_turn = {-1.0F + 0.9F * breath, 0.0F, 0.0F},
                      .head_turn = {13.0F - 0.8F * breath, 16.0F, -3.0F},
                      .tumble = {-90.0F, 0.0F, 0.0F},
                      .flight = {0.0F, kHipsOverGround - standard_leg::kHipsHeight, 0.0F}};
        stance.legs = {Leg{{0.085F, 0.08F, -0.045F}, {28.0F, 22.0F, 0.0F}},
                       Leg{{0.075F, 0.088F, -0.045F}, {34.0F, 14.0F, 0.0F}}};
        stance.arms = {Arm{{-0.01F, -0.26F, 0.15F + 0.005F * breath}, {1.0F, 0.0F, -0.45F}, {8.0F, 20.0F, 12.0F}},
                       Arm{{-0.01F, -0.17F, 0.155F + 0.007F * breath}, {1.0F, -0.5F, -0.45F}, {8.0F, 28.0F, 0.0F}}};
        for (Arm& arm : stance.arms) {
            arm.shrug = 0.06F * breath;
        }
        return stance.wear({{FaceKey::blink, 1.0F}, {FaceKey::oh, 0.1F + 0.06F * breath}});
    });
}

/// The handle is upright and a little forward, clear of the body and the face.
Motion hold() {
    constexpr float kSeconds = 3.2F;
    return perform({.name = "hold", .seconds = kSeconds, .loops = true, .mask = Mask::right_arm}, [](float time) {
        const float turn = time / kSeconds * kTau;
        Stance stance = standing();
        stance.right() = {{0.11F + 0.003F * cosine(turn), -0.27F + 0.005F * sine(turn), 0.22F},
                          {0.3F, -0.5F, -1.0F},
                          {-6.0F, -6.0F, -4.0F + 2.0F * sine(turn - 0.8F)},
                          kGrip};
        return stance;
    });
}

}  // namespace

std::vector<Motion> chores() {
    return {eat(), drink(), craft(), slumber(), hold()};
}

}  // namespace wildseed::clips
