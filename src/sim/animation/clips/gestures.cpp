#include "sim/animation/clips/repertoire.hpp"

namespace wildseed::clips {
namespace {

const Arm kOnHip{{0.075F, -0.268F, 0.02F},
                 {1.0F, 0.0F, -0.55F},
                 {25.0F, -42.0F, 25.0F},
                 {0.1F, 0.16F, 0.2F, 0.24F, 0.28F},
                 0.0F,
                 1.0F};
const Arm kOnTheWayUp{{0.13F, -0.2F, 0.27F}, {0.4F, -1.0F, -0.5F}, {40.0F, 25.0F, 0.0F}};

Stance with_right(Stance stance, const Arm& arm) {
    stance.right() = arm;
    return stance;
}

Motion wave() {
    const auto waving = [](float outwards) {
        Stance stance = standing(1.0F);
        stance.chest_turn = {0.0F, 6.0F, -4.0F};
        stance.head_turn = {1.0F, -6.0F, 8.0F};
        stance.right() = {{0.19F + 0.055F * outwards, 0.1F - 0.015F * outwards, 0.15F},
                          {0.25F, -1.0F, 0.1F},
                          {72.0F, -8.0F, -16.0F * outwards},
                          kOpen,
                          0.11F,
                          0.0F};
        return stance.wear({{FaceKey::relaxed, 1.0F}, {FaceKey::aa, 0.6F}});
    };
    const Stance passing = with_right(standing(0.5F), kOnTheWayUp).wear({{FaceKey::relaxed, 0.7F}});
    return perform({.name = "wave", .mask = Mask::right_arm}, {{0.0F, standing()},
                                                               {0.18F, passing},
                                                               {0.38F, waving(-1.0F)},
                                                               {0.6F, waving(1.0F)},
                                                               {0.82F, waving(-1.0F)},
                                                               {1.04F, waving(1.0F)},
                                                               {1.26F, waving(-1.0F)},
                                                               {1.48F, waving(0.6F)},
                                                               {1.72F, passing},
                                                               {2.0F, standing()}});
}

Motion nod() {
    const auto nodding = [](float pitch) {
        Stance stance = standing();
        stance.head_turn.x += pitch;
        stance.chest_turn.x += pitch * 0.15F;
        return stance.wear({{FaceKey::relaxed, 0.6F}, {FaceKey::blink, saturate(pitch / 20.0F)}});
    };
    return perform({.name = "nod", .mask = Mask::head}, {{0.0F, standing()},
                                                         {0.12F, nodding(-5.0F)},
                                                         {0.32F, nodding(20.0F)},
                                                         {0.5F, nodding(-1.0F)},
                                                         {0.68F, nodding(12.0F)},
                                                         {1.0F, standing()}});
}

Motion shrug() {
    Stance up = standing(-0.6F);
    up.head_turn = {-3.0F, 6.0F, 11.0F};
    up.arms.fill({{0.2F, -0.19F, 0.15F}, {0.1F, -1.0F, -0.5F}, {-80.0F, -28.0F, 0.0F}, kOpen, 0.08F, 0.0F, 0.9F});
    up.wear({{FaceKey::sad, 0.45F}, {FaceKey::ih, 0.3F}, {FaceKey::look_left, 0.5F}});
    return perform({.name = "shrug", .mask = Mask::upper_body},
                   {{0.0F, standing()}, {0.32F, up}, {0.85F, up}, {1.35F, standing()}});
}

Motion point() {
    constexpr Curls kPointing{0.6F, -0.04F, 1.05F, 1.1F, 1.1F};
    Stance aimed =
        with_right(standing(-0.7F), {{0.1F, 0.04F, 0.44F}, {0.6F, -1.0F, 0.0F}, {35.0F, 0.0F, -6.0F}, kPointing});
    aimed.chest_turn = {3.0F, 12.0F, 1.0F};
    aimed.head_turn = {0.0F, -3.0F, -2.0F};
    aimed.wear({{FaceKey::oh, 0.35F}});
    const Stance cocked =
        with_right(standing(), {{0.04F, -0.04F, 0.2F}, {0.4F, -1.0F, 0.0F}, {20.0F, 0.0F, 15.0F}, kPointing});
    return perform({.name = "point", .mask = Mask::right_arm},
                   {{0.0F, standing()}, {0.24F, cocked}, {0.42F, aimed}, {1.2F, aimed}, {1.7F, standing()}});
}

Motion v_sign() {
    Stance posed = with_right(standing(1.0F), {{0.045F, 0.045F, 0.15F},
                                               {0.7F, -1.0F, 0.2F},
                                               {82.0F, -12.0F, -12.0F},
                                               {0.95F, 0.0F, 0.0F, 1.15F, 1.15F},
                                               0.36F});
    posed.left() = kOnHip;
    posed.head_turn = {2.0F, -5.0F, 10.0F};
    posed.wear({{FaceKey::relaxed, 1.0F}, {FaceKey::wink_left, 1.0F}, {FaceKey::aa, 0.7F}});
    const Stance passing = with_right(standing(0.4F), kOnTheWayUp).wear({{FaceKey::relaxed, 0.6F}});
    return perform(
        {.name = "v-sign", .mask = Mask::arms},
        {{0.0F, standing()}, {0.18F, passing}, {0.4F, posed}, {1.35F, posed}, {1.6F, passing}, {1.9F, standing()}});
}

Motion laugh() {
    const auto shaking = [](float lean, float heave) {
        Stance stance = standing(0.3F);
        stance.hips.y -= 0.012F * heave;
        stance.chest_turn.x = lean + 3.0F * heave;
        stance.head_turn = {lean * 1.3F - 6.0F + 4.0F * heave, 0.0F, 5.0F};
        stance.arms = {
            Arm{{-0.04F, -0.27F, 0.17F}, {1.0F, -0.3F, -0.2F}, {0.0F, 22.0F, 0.0F}},
            Arm{{-0.03F, -0.07F, 0.19F}, {0.5F, -1.0F, 0.1F}, {0.0F, 20.0F, 0.0F}, {0.4F, 0.5F, 0.6F, 0.7F, 0.75F}}};
        for (Arm& arm : stance.arms) {
            arm.shrug = 0.4F * (1.0F - heave);
        }
        return stance.wear({{FaceKey::happy, 1.0F}, {FaceKey::aa, 1.0F - 0.45F * heave}});
    };
    std::vector<Key> keys{{0.0F, standing()}};
    for (int beat = 0; beat < 11; ++beat) {
        const auto count = static_cast<float>(beat);
        keys.push_back({0.3F + 0.125F * count,
                        shaking(mix(-11.0F, 10.0F, ramp(2.0F, 9.0F, count)), static_cast<float>(beat % 2))});
    }
    Stance calming = standing(0.6F).wear({{FaceKey::happy, 0.5F}, {FaceKey::aa, 0.3F}});
    calming.chest_turn.x = 3.0F;
    calming.left().wrist = {0.12F, -0.34F, 0.18F};  // The hand goes round the skirts on its way down.
    calming.right().wrist = {0.07F, -0.28F, 0.2F};
    keys.push_back({1.84F, calming});
    keys.push_back({2.1F, standing().wear({{FaceKey::relaxed, 0.5F}})});
    return perform({.name = "laugh", .mask = Mask::upper_body}, keys);
}

/// Eight beats of stepping from side to side: four with pumping arms, and four with waving ones.
Motion dance() {
    constexpr float kBeat = 0.46F;
    return perform({.name = "dance", .seconds = 8.0F * kBeat, .loops = true}, [](float time) {
        const float beats = time / kBeat;
        const float sway = cosine(beats * kPi);
        const float bounce = cosine(beats * kTau);
        const float high = ramp(3.2F, 4.0F, beats) * ramp(8.0F, 7.2F, beats);
        Stance stance{.hips = {0.075F * sway, -0.06F - 0.028F * bounce, 0.0F},
                      .hip_turn = {4.0F, 10.0F * sway, 8.0F * sway},
                      .chest_turn = {2.0F + 3.0F * bounce - 6.0F * high, -12.0F * sway, -7.0F * sway},
                      .head_turn = {2.0F + 5.0F * bounce - 6.0F * high, 6.0F * sway, -9.0F * sway}};
        for (const Side side : kSides) {
            const auto at = static_cast<int>(side);
            const float own = sway * sign_of(side);
            stance.legs[at] = rolled({{0.14F, standard_leg::kAnkleHeight, 0.0F}, {0.0F, 14.0F, 0.0F}},
                                     34.0F * ramp(0.2F, -1.0F, own));
            const glm::vec3 pumping(0.1F - 0.05F * own, -0.13F - 0.1F * own, 0.24F - 0.04F * own);
            const glm::vec3 waving(0.17F + 0.11F * own, 0.33F - 0.04F * own, 0.12F);
            stance.arms[at] = {glm::mix(pumping, waving, high),
                               {0.6F + 0.5F * high, -1.0F + 0.6F * high, -0.3F + 0.4F * high},
                               {20.0F + 40.0F * high, 0.0F, -18.0F * own * high}};
            std::ranges::transform(kFist, kOpen, stance.arms[at].curls.begin(),
                                   [&](float shut, float open) { return mix(shut, open, high); });
            stance.arms[at].spread = 0.1F * high;
        }
        return stance.wear({{FaceKey::relaxed, 0.5F}});
    });
}

Motion mood(const char* name, std::initializer_list<std::pair<FaceKey, float>> keys) {
    HumanPose pose;
    pose.face = Stance{}.wear(keys).face;
    return {.name = name, .loops = true, .mask = Mask::face, .frames = {pose, pose}};
}

Motion wink() {
    const Stance shut = standing().wear({{FaceKey::wink_left, 1.0F}});
    return perform({.name = "wink", .mask = Mask::face},
                   {{0.0F, standing()}, {0.1F, shut}, {0.55F, shut}, {0.72F, standing()}});
}

}  // namespace

std::vector<Motion> gestures() {
    return {wave(), nod(), shrug(), point(), v_sign(), laugh(), dance()};
}

std::vector<Motion> faces() {
    return {mood("smile", {{FaceKey::relaxed, 1.0F}}),      mood("joy", {{FaceKey::happy, 1.0F}, {FaceKey::aa, 0.8F}}),
            mood("anger", {{FaceKey::angry, 1.0F}}),        mood("sorrow", {{FaceKey::sad, 1.0F}}),
            mood("surprise", {{FaceKey::surprised, 1.0F}}), wink()};
}

}  // namespace wildseed::clips
