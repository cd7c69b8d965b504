#include "sim/animation/clips/manners.hpp"

#include "sim/animation/clips/repertoire.hpp"

namespace wildseed::clips {
namespace {

constexpr Curls kClaw{0.1F, 0.36F, 0.32F, 0.38F, 0.46F};

/// `wrist` and `elbow` are along the world's axes, however the chest leans.
Arm clawing(glm::vec3 wrist, glm::vec3 elbow, glm::vec3 hand) {
    return {wrist, elbow, hand, kClaw, 0.2F, 0.1F};
}

/// Degrees of pitch, but for the head's whole turn.
struct Trunk {
    float crouch;
    float pelvis;
    float chest;
    glm::vec3 head;
    float twist = 0.0F;
};

Stance posed(const Trunk& trunk, const Arm& left, const Arm& right) {
    Stance stance = standing();
    stance.hips = {0.0F, -trunk.crouch, -0.0028F * trunk.chest};
    stance.hip_turn = {trunk.pelvis, 0.4F * trunk.twist, 0.0F};
    stance.chest_turn = {trunk.chest, trunk.twist, 0.0F};
    stance.head_turn = trunk.head;
    stance.arms = {left, right};
    const glm::quat upright = rotation_about(kUnitX, -trunk.chest * kRadiansPerDegree);
    for (Arm& arm : stance.arms) {
        arm.wrist = upright * arm.wrist;
        arm.elbow = upright * arm.elbow;
    }
    return stance;
}

Stance posed(const Trunk& trunk, const Arm& both) {
    return posed(trunk, both, both);
}

/// With the left foot so far ahead and the right as far behind, on its toes.
Stance astride(Stance stance, float metres) {
    stance.legs[0].ankle.z += metres;
    stance.legs[1].ankle.z -= metres;
    stance.legs[1] = rolled(stance.legs[1], 90.0F * metres);
    return stance;
}

const Arm kHanging{{0.08F, -0.44F, 0.06F}, {0.4F, 0.0F, -1.0F}, {50.0F, 10.0F, 0.0F}};

/// A sleepwalker, with arms out and head on one side.
Habits shambler() {
    const Arm reaching{{0.02F, 0.03F, 0.45F}, {1.0F, -0.7F, 0.0F}, {35.0F, 42.0F, 0.0F}, kRelaxed, 0.12F, 0.4F};
    const Arm sagging{{0.05F, -0.09F, 0.43F}, {1.0F, -0.7F, 0.0F}, {35.0F, 52.0F, 0.0F}, kRelaxed, 0.12F, 0.4F};
    const Arm grasping = clawing({0.13F, 0.06F, 0.42F}, {1.0F, -0.7F, 0.0F}, {35.0F, -22.0F, 0.0F});
    const Arm reared = clawing({0.26F, 0.33F, 0.02F}, {1.0F, -0.4F, -0.3F}, {70.0F, 25.0F, 0.0F});
    const Arm diving = clawing({0.25F, 0.2F, 0.3F}, {1.0F, -0.4F, -0.2F}, {45.0F, -5.0F, 0.0F});
    const Arm raked = clawing({-0.08F, -0.3F, 0.3F}, {1.0F, 0.0F, -0.3F}, {20.0F, 30.0F, 0.0F});
    return {.drowsy = posed({0.03F, 2.0F, 14.0F, {42.0F, 8.0F, 16.0F}}, kHanging),
            .prowling = posed({0.04F, 2.0F, 9.0F, {8.0F, 0.0F, 27.0F}}, reaching, sagging),
            .charging = posed({0.04F, 14.0F, 24.0F, {0.0F, 0.0F, 20.0F}}, grasping),
            .wound = astride(posed({0.07F, -4.0F, -18.0F, {4.0F, 0.0F, -8.0F}}, reared), 0.16F),
            .thrown = astride(posed({0.16F, 24.0F, 32.0F, {-4.0F, 0.0F, 10.0F}}, diving), 0.42F),
            .spent = astride(posed({0.2F, 30.0F, 56.0F, {44.0F, 0.0F, 14.0F}}, raked), 0.28F),
            .limp = 0.06F,
            .roll = 7.0F,
            .swing = 0.03F};
}

/// Bent double, with elbows cocked like a spider's knees.
Habits skitter() {
    const Arm cocked = clawing({0.22F, -0.2F, 0.14F}, {0.8F, 0.9F, -0.4F}, {0.0F, 25.0F, 0.0F});
    const Arm scrabbling = clawing({0.2F, -0.26F, 0.16F}, {0.9F, 0.7F, -0.5F}, {0.0F, -10.0F, 0.0F});
    const Arm hugging{{-0.09F, -0.1F, 0.17F}, {0.6F, -1.0F, 0.0F}, {0.0F, 40.0F, 0.0F}};
    const Arm spread = clawing({0.37F, 0.2F, -0.08F}, {0.1F, 1.0F, -0.6F}, {0.0F, 35.0F, 0.0F});
    const Arm pouncing = clawing({0.24F, 0.16F, 0.32F}, {1.0F, 0.0F, -0.4F}, {25.0F, -15.0F, 0.0F});
    const Arm landed = clawing({0.13F, -0.3F, 0.24F}, {1.0F, 0.2F, -0.5F}, {20.0F, -40.0F, 0.0F});
    Stance leaping = posed({0.0F, 20.0F, 38.0F, {-8.0F, 0.0F, -18.0F}}, pouncing);
    leaping.legs = {Leg{{0.2F, 0.55F, 0.02F}, {45.0F, 25.0F, 0.0F}}, Leg{{0.2F, 0.42F, -0.42F}, {75.0F, 25.0F, 0.0F}}};
    leaping.flight.y = 0.14F;
    return {.drowsy = posed({0.17F, 16.0F, 44.0F, {66.0F, 0.0F, -10.0F}}, hugging),
            .prowling = posed({0.19F, 30.0F, 54.0F, {-8.0F, 0.0F, -24.0F}}, cocked),
            .charging = posed({0.13F, 36.0F, 60.0F, {-10.0F, 0.0F, -12.0F}}, scrabbling),
            .wound = astride(posed({0.38F, 38.0F, 58.0F, {-20.0F, 0.0F, 38.0F}}, spread), 0.1F),
            .thrown = leaping,
            .spent = astride(posed({0.42F, 46.0F, 72.0F, {40.0F, 0.0F, 0.0F}}, landed), 0.14F),
            .roll = 4.0F,
            .swing = 0.15F,
            .twitch = 22.0F,
            .straddle = 0.07F};
}

/// All shoulders, dragging a bolster that it brings down with both hands.
Habits lumberer() {
    const Arm slack{{0.17F, -0.41F, 0.08F}, {0.8F, 0.0F, -1.0F}, {45.0F, 15.0F, 0.0F}, kFist, 0.0F, 0.85F, 0.5F};
    const Arm dragging{{0.2F, -0.4F, 0.02F}, {0.8F, 0.0F, -1.0F}, {-15.0F, 0.0F, -42.0F}, kGrip, 0.0F, 0.85F, 0.5F};
    const Arm shouldered{{0.24F, -0.16F, 0.16F}, {0.5F, -1.0F, -0.5F}, {-32.0F, 0.0F, 20.0F}, kGrip, 0.0F, 0.85F, 0.4F};
    const Arm overhead{{-0.07F, 0.42F, 0.03F}, {1.0F, 0.0F, 0.7F}, {-20.0F, 0.0F, -25.0F}, kGrip};
    const Arm falling{{-0.07F, 0.38F, 0.2F}, {1.0F, -0.3F, 0.6F}, {-20.0F, 0.0F, -40.0F}, kGrip};
    const Arm grounded{{-0.09F, -0.33F, 0.28F}, {0.5F, -0.5F, -1.0F}, {0.0F, 0.0F, -55.0F}, kGrip};
    return {.drowsy = posed({0.04F, -3.0F, 6.0F, {-24.0F, 0.0F, -12.0F}}, slack, dragging),
            .prowling = posed({0.06F, 4.0F, 24.0F, {2.0F, 0.0F, -7.0F}}, slack, shouldered),
            .charging = posed({0.06F, 12.0F, 32.0F, {4.0F, 0.0F, 0.0F}}, slack, shouldered),
            .wound = astride(posed({0.04F, -7.0F, -20.0F, {10.0F, 0.0F, 0.0F}}, overhead), 0.2F),
            .thrown = astride(posed({0.12F, 10.0F, 12.0F, {8.0F, 0.0F, 0.0F}}, falling), 0.36F),
            .spent = astride(posed({0.24F, 34.0F, 60.0F, {42.0F, 0.0F, 0.0F}}, grounded), 0.3F),
            .roll = 11.0F,
            .bob = 1.7F,
            .swing = 0.07F,
            .straddle = 0.07F,
            .carries = Side::right};
}

/// Bolt upright and gliding, with her lamp held out to look into each bed.
Habits matron() {
    const Arm lamp{{0.2F, 0.02F, 0.32F}, {0.6F, -1.0F, -0.2F}, {0.0F, 0.0F, -12.0F}, kGrip};
    const Arm lowered{{0.1F, -0.22F, 0.26F}, {0.4F, -1.0F, -0.5F}, {0.0F, 0.0F, 0.0F}, kGrip};
    const Arm aside{{0.4F, 0.0F, 0.1F}, {0.2F, -1.0F, -0.4F}, {0.0F, 0.0F, -15.0F}, kGrip};
    const Arm folded{{-0.05F, -0.24F, 0.17F}, {1.0F, -0.5F, -0.2F}, {0.0F, 25.0F, 0.0F}};
    const Arm hushing{
        {-0.085F, 0.02F, 0.17F}, {0.6F, -1.0F, 0.3F}, {0.0F, 0.0F, 10.0F}, {0.7F, 0.0F, 1.0F, 1.0F, 1.0F}};
    const Arm seeking = clawing({0.16F, -0.14F, 0.39F}, {1.0F, -0.6F, 0.0F}, {30.0F, -25.0F, 0.0F});
    const Arm raised = clawing({0.29F, 0.3F, -0.06F}, {1.0F, -0.5F, -0.3F}, {70.0F, 20.0F, 0.0F});
    const Arm swooping = clawing({0.33F, 0.14F, 0.22F}, {1.0F, -0.2F, -0.5F}, {35.0F, 0.0F, 0.0F});
    const Arm swept = clawing({-0.17F, -0.28F, 0.29F}, {1.0F, 0.0F, 0.2F}, {10.0F, 30.0F, 0.0F});
    return {.drowsy = posed({0.01F, 0.0F, 2.0F, {34.0F, 0.0F, 0.0F}}, lowered, folded),
            .prowling = posed({0.03F, 2.0F, 9.0F, {20.0F, 0.0F, -19.0F}}, lamp, hushing),
            .charging = posed({0.05F, 12.0F, 25.0F, {16.0F, 0.0F, -30.0F}}, lamp, seeking),
            .wound = astride(posed({0.02F, -3.0F, -10.0F, {24.0F, 0.0F, 14.0F}, -28.0F}, aside, raised), 0.1F),
            .thrown = astride(posed({0.14F, 24.0F, 42.0F, {10.0F, 0.0F, -22.0F}, -16.0F}, aside, swooping), 0.3F),
            .spent = astride(posed({0.2F, 30.0F, 54.0F, {36.0F, 10.0F, 0.0F}, 30.0F}, aside, swept), 0.22F),
            .roll = 1.0F,
            .bob = 0.0F,
            .twitch = 9.0F,
            .carries = Side::left};
}

}  // namespace

Habits habits_of(Manner manner) {
    constexpr std::array kMakers{shambler, skitter, lumberer, matron};
    Habits habits = kMakers[static_cast<std::size_t>(manner)]();
    for (Stance* stance : {&habits.drowsy, &habits.prowling, &habits.wound, &habits.thrown, &habits.spent}) {
        for (Leg& leg : stance->legs) {
            leg.ankle.x += habits.straddle;
        }
    }
    habits.drowsy.wear({{FaceKey::blink, 1.0F}});
    habits.prowling.wear({{FaceKey::sad, 0.35F}, {FaceKey::surprised, 0.5F}, {FaceKey::oh, 0.7F}});
    habits.charging.wear({{FaceKey::surprised, 0.9F}, {FaceKey::aa, 0.9F}});
    habits.wound.wear({{FaceKey::surprised, 1.0F}, {FaceKey::aa, 1.0F}});
    habits.thrown.wear({{FaceKey::angry, 0.6F}, {FaceKey::surprised, 0.4F}, {FaceKey::aa, 1.0F}});
    habits.spent.wear({{FaceKey::sad, 0.7F}, {FaceKey::oh, 0.5F}});
    return habits;
}

}  // namespace wildseed::clips
