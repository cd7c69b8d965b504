#include "sim/animation/clips/repertoire.hpp"

namespace wildseed::clips {
namespace {

const Arm kGuard{{0.03F, -0.17F, 0.21F}, {0.5F, -1.0F, -0.2F}, {20.0F, 0.0F, 0.0F}, kFist};
const Arm kDrawnBack{{0.2F, -0.27F, -0.08F}, {0.4F, 0.1F, -1.0F}, {20.0F, 0.0F, 0.0F}, kFist};

/// Knees bent and body turned, on the feet of `standing`. `twist` is degrees to the left.
Stance braced(float twist, float lean, float crouch, const Arm& right, const Arm& left = kGuard) {
    Stance stance = standing();
    stance.hips = {0.0F, -crouch, lean * 0.001F - crouch * 0.3F};
    stance.hip_turn = {lean * 0.5F + crouch * 60.0F, twist * 0.45F, 0.0F};
    stance.chest_turn = {lean, twist, 0.0F};
    stance.head_turn = {lean * 0.3F, twist * 0.15F, 0.0F};
    stance.arms = {left, right};
    return stance.wear({{FaceKey::angry, 0.8F}});
}

/// With the left foot a share of a pace ahead, and so high off the ground.
Stance stepped(Stance stance, float share, float lift = 0.0F) {
    stance.legs[0].ankle += glm::vec3(0.06F * share, lift, 0.36F * share);
    stance.hips += glm::vec3(0.02F, -0.02F, 0.15F) * (lift > 0.0F ? share / 2.0F : share);
    return stance;
}

/// A step in, a wind-up that is held for a breath, a fast blow, and a slow recovery from where it ends. A hand that
/// strikes with a tool never lets go of it.
Motion blow(const char* name, float pace, const Stance& wound, Stance struck, const Stance& spent) {
    const Stance guarded = braced(0.0F, 4.0F, 0.03F, kGuard);
    struck.wear({{FaceKey::aa, 0.5F}});
    std::vector<Key> keys{{0.0F, standing()},
                          {0.1F * pace, stepped(guarded, 0.0F, 0.03F)},
                          {0.22F * pace, stepped(wound, 0.6F, 0.08F)},
                          {0.29F * pace, stepped(wound, 1.0F, 0.03F)},
                          {0.37F * pace, stepped(struck, 1.0F)},
                          {0.46F * pace, stepped(spent, 1.0F)},
                          {0.58F * pace, stepped(spent, 1.0F)},
                          {0.66F * pace, stepped(spent, 1.0F, 0.03F)},
                          {0.84F * pace, stepped(guarded, 0.0F, 0.03F)},
                          {pace, standing()}};
    if (struck.right().curls == kGrip) {
        std::ranges::for_each(keys, [](Key& key) { key.stance.right().curls = kGrip; });
    }
    return perform({.name = name, .mask = Mask::upper_body}, keys);
}

Motion slash() {
    return blow(
        "slash", 1.0F,
        braced(-42.0F, -2.0F, 0.04F, {{0.3F, 0.08F, -0.02F}, {0.5F, -1.0F, -0.5F}, {-20.0F, -15.0F, 15.0F}, kGrip}),
        braced(5.0F, 14.0F, 0.09F, {{0.06F, -0.07F, 0.44F}, {0.5F, -1.0F, 0.0F}, {-50.0F, 0.0F, -35.0F}, kGrip}),
        braced(44.0F, 17.0F, 0.1F, {{-0.2F, -0.2F, 0.32F}, {0.4F, -0.6F, 0.6F}, {-20.0F, 20.0F, -30.0F}, kGrip},
               kDrawnBack));
}

Motion backhand() {
    return blow(
        "backhand", 0.95F,
        braced(40.0F, 8.0F, 0.05F, {{-0.21F, -0.03F, 0.2F}, {0.6F, -0.5F, 1.0F}, {60.0F, 15.0F, 15.0F}, kGrip},
               kDrawnBack),
        braced(0.0F, 10.0F, 0.08F, {{0.05F, -0.05F, 0.44F}, {1.0F, -0.3F, 0.0F}, {25.0F, 0.0F, -30.0F}, kGrip}),
        braced(-42.0F, 6.0F, 0.08F, {{0.41F, -0.03F, 0.14F}, {0.2F, -0.5F, -1.0F}, {35.0F, -20.0F, -30.0F}, kGrip}));
}

Motion chop() {
    const Arm raised{{-0.04F, 0.41F, 0.02F}, {0.7F, 0.0F, 1.0F}, {0.0F, 0.0F, 25.0F}, kGrip};
    const Arm level{{-0.09F, -0.02F, 0.42F}, {0.5F, -1.0F, 0.0F}, {0.0F, 0.0F, -25.0F}, kGrip};
    const Arm low{{-0.09F, -0.05F, 0.42F}, {0.5F, -1.0F, -0.3F}, {0.0F, 0.0F, -38.0F}, kGrip};
    return blow("chop", 1.3F, braced(-8.0F, -13.0F, 0.012F, raised, raised), braced(0.0F, 20.0F, 0.09F, level, level),
                braced(4.0F, 36.0F, 0.16F, low, low));
}

Motion punch() {
    const Arm thrown{{0.17F, 0.02F, 0.42F}, {0.8F, -1.0F, 0.0F}, {55.0F, 0.0F, 0.0F}, kFist};
    return blow("punch", 0.7F,
                braced(-28.0F, 4.0F, 0.05F, {{0.07F, -0.17F, 0.08F}, {0.2F, -0.5F, -1.0F}, {0.0F, 0.0F, 0.0F}, kFist}),
                braced(26.0F, 12.0F, 0.07F, thrown), braced(33.0F, 13.0F, 0.07F, thrown));
}

/// The forearm hangs and the wrist is cocked, so that the shaft points ahead.
Motion thrust() {
    const Arm drawn{{0.14F, -0.36F, -0.1F}, {0.3F, 0.2F, -1.0F}, {0.0F, 0.0F, -35.0F}, kGrip};
    const Arm driven{{0.14F, -0.24F, 0.35F}, {0.3F, -0.6F, -1.0F}, {0.0F, 0.0F, -52.0F}, kGrip};
    return blow("thrust", 1.0F, braced(-22.0F, 0.0F, 0.05F, drawn), braced(20.0F, 12.0F, 0.1F, driven, kDrawnBack),
                braced(24.0F, 15.0F, 0.11F, driven, kDrawnBack));
}

/// It opens on the shot.
Motion shoot() {
    const Stance aimed =
        braced(0.0F, 2.0F, 0.03F, {{-0.04F, 0.02F, 0.44F}, {0.2F, -1.0F, 0.0F}, {0.0F, 0.0F, -8.0F}, kGrip});
    const Stance kicked =
        braced(-6.0F, -5.0F, 0.03F, {{-0.02F, 0.12F, 0.35F}, {0.3F, -1.0F, 0.0F}, {0.0F, 0.0F, 10.0F}, kGrip});
    return perform({.name = "shoot", .mask = Mask::upper_body},
                   {{0.0F, aimed}, {0.06F, kicked}, {0.3F, aimed}, {0.9F, aimed}});
}

Motion parry() {
    const Arm raised{{-0.02F, 0.19F, 0.28F}, {1.0F, -0.3F, 0.3F}, {55.0F, -10.0F, 0.0F}, kFist};
    const Arm behind{{-0.05F, 0.08F, 0.24F}, {0.8F, -1.0F, 0.0F}, {40.0F, 0.0F, 0.0F}, kFist};
    const Stance ready = braced(10.0F, 9.0F, 0.11F, raised, behind);
    Stance jarred = braced(4.0F, -8.0F, 0.15F, raised, behind);
    jarred.right().wrist.z = 0.2F;
    jarred.hips.z = -0.08F;
    return perform({.name = "parry", .mask = Mask::upper_body}, {{0.0F, standing()},
                                                                 {0.07F, braced(4.0F, 4.0F, 0.05F, kGuard)},
                                                                 {0.15F, ready},
                                                                 {0.21F, ready},
                                                                 {0.27F, jarred.wear({{FaceKey::ih, 0.8F}})},
                                                                 {0.45F, ready},
                                                                 {0.75F, standing()}});
}

Stance struck() {
    Stance stance = standing();
    stance.hips = {0.0F, -0.04F, -0.06F};
    stance.hip_turn = {6.0F, 5.0F, 0.0F};
    stance.chest_turn = {-16.0F, 14.0F, 5.0F};
    stance.head_turn = {-22.0F, 10.0F, 8.0F};
    stance.arms.fill({{0.17F, -0.26F, 0.22F}, {0.6F, -0.6F, -1.0F}, {30.0F, 25.0F, 0.0F}, kOpen, 0.1F, 0.2F, 0.4F});
    return stance.wear({{FaceKey::sad, 0.4F}, {FaceKey::blink, 1.0F}, {FaceKey::ee, 0.9F}});
}

Stance doubled_over(float depth) {
    Stance stance =
        braced(-6.0F, 30.0F * depth, 0.1F * depth, {{-0.06F, -0.14F, 0.17F}, {1.0F, -0.3F, 0.0F}, {5.0F, 20.0F, 0.0F}},
               {{0.15F, -0.4F, 0.05F}});
    stance.head_turn.x = 30.0F * depth;
    stance.face = {};
    return stance.wear({{FaceKey::sad, 0.8F}, {FaceKey::ih, 0.6F}});
}

Motion hit() {
    Stance recovering = doubled_over(0.2F);
    recovering.right() = {{0.13F, -0.33F, 0.19F}};  // The hand goes round the skirts on its way down.
    return perform({.name = "hit", .mask = Mask::upper_body}, {{0.0F, standing()},
                                                               {0.07F, struck()},
                                                               {0.28F, doubled_over(0.55F)},
                                                               {0.47F, recovering},
                                                               {0.65F, standing()}});
}

/// The knees give way, and the body sits down hard, with the feet sliding out, and falls back.
Motion death() {
    const auto down = [](glm::vec3 hips, float pelvis, float chest, float head, const Arm& arm) {
        Stance stance = standing();
        stance.hips = hips;
        stance.hip_turn.x = pelvis;
        stance.chest_turn.x = chest;
        stance.head_turn.x = head;
        stance.arms.fill(arm);
        return stance.wear({{FaceKey::blink, 1.0F}, {FaceKey::oh, 0.25F}});
    };
    const Arm flung{{0.26F, -0.14F, 0.28F}, {0.6F, -1.0F, -0.5F}, {30.0F, 20.0F, 0.0F}, kOpen};
    const Arm lying{{0.33F, -0.26F, -0.035F}, {1.0F, 0.6F, -0.2F}, {-40.0F, 5.0F, 0.0F}};
    const Stance sinking = down({0.0F, -0.43F, -0.26F}, 12.0F, 28.0F, 36.0F, {{0.22F, -0.31F, 0.2F}});
    Stance seated = down({0.0F, -0.83F, -0.46F}, -38.0F, -22.0F, 10.0F, flung);
    Stance flat_out = down({0.0F, -0.86F, -0.52F}, -84.0F, -90.0F, -96.0F, lying);
    seated.legs = {Leg{{0.1F, 0.085F, 0.14F}, {-20.0F, 15.0F, 0.0F}},
                   Leg{{0.1F, 0.085F, 0.11F}, {-12.0F, 20.0F, 0.0F}}};
    flat_out.legs = seated.legs;
    Stance bounced = down({0.0F, -0.85F, -0.52F}, -82.0F, -82.0F, -76.0F, lying);
    bounced.left().wrist.z = 0.06F;
    Stance still = flat_out;
    still.legs[0] = {{0.16F, 0.085F, 0.33F}, {-55.0F, 30.0F, 0.0F}};
    still.legs[1] = {{0.12F, 0.085F, 0.24F}, {-30.0F, 35.0F, 0.0F}};
    bounced.legs = {Leg{{0.12F, 0.17F, 0.2F}, {-35.0F, 20.0F, 0.0F}}, Leg{{0.1F, 0.14F, 0.16F}, {-20.0F, 25.0F, 0.0F}}};
    still.head_turn = {-90.0F, 0.0F, -14.0F};
    return perform({.name = "death"}, {{0.0F, standing()},
                                       {0.08F, struck()},
                                       {0.45F, doubled_over(1.0F)},
                                       {0.85F, sinking},
                                       {1.08F, seated},
                                       {1.32F, flat_out},
                                       {1.46F, bounced},
                                       {1.7F, still},
                                       {2.1F, still}});
}

Motion gather() {
    Stance reaching = standing();
    reaching.hips = {0.0F, -0.43F, -0.17F};
    reaching.hip_turn = {40.0F, -4.0F, 0.0F};
    reaching.chest_turn = {58.0F, -16.0F, 14.0F};
    reaching.head_turn = {46.0F, -24.0F, 0.0F};
    reaching.arms = {Arm{{0.24F, -0.33F, -0.03F}, {0.4F, 0.0F, -1.0F}, {40.0F, -10.0F, 0.0F}},
                     Arm{{0.2F, -0.05F, 0.4F}, {0.7F, -1.0F, 0.0F}, {50.0F, -10.0F, 0.0F}, kOpen, 0.08F, 0.0F}};
    Stance picked = reaching;
    picked.right().curls = kFist;
    picked.right().hand.y = 20.0F;
    Stance looking = standing(0.5F);
    looking.head_turn = {20.0F, -10.0F, 3.0F};
    looking.right() = {
        {-0.02F, -0.18F, 0.26F}, {0.4F, -1.0F, -0.3F}, {-55.0F, 5.0F, 0.0F}, {0.5F, 0.5F, 0.55F, 0.6F, 0.6F}};
    looking.wear({{FaceKey::relaxed, 0.8F}, {FaceKey::look_down, 0.6F}});
    return perform({.name = "gather"}, {{0.0F, standing()},
                                        {0.42F, reaching},
                                        {0.6F, picked},
                                        {1.05F, looking},
                                        {1.3F, looking},
                                        {1.65F, standing()}});
}

/// On a seat at the height of the knees.
Motion sit() {
    constexpr float kSeconds = 4.0F;
    return perform({.name = "sit", .seconds = kSeconds, .loops = true}, [](float time) {
        const float breath = sine(time / kSeconds * kTau);
        Stance stance{.hips = {0.0F, -0.385F, -0.34F},
                      .hip_turn = {-6.0F, 0.0F, 0.0F},
                      .chest_turn = {6.0F - breath, 0.0F, 0.0F},
                      .head_turn = {3.0F, 4.0F * breath, 3.0F}};
        stance.legs = {Leg{{0.07F, standard_leg::kAnkleHeight, 0.02F}, {0.0F, 3.0F, 0.0F}},
                       Leg{{0.07F, standard_leg::kAnkleHeight, 0.08F}, {0.0F, 3.0F, 0.0F}}};
        stance.arms.fill(
            {{-0.03F, -0.2F, 0.2F}, {0.6F, -0.4F, -1.0F}, {60.0F, -8.0F, 0.0F}, kRelaxed, 0.0F, 1.0F, 0.04F * breath});
        return stance.wear({{FaceKey::relaxed, 0.3F}});
    });
}

/// One hand on the hip, and the other held out as if it had the point lying in it.
Motion explain() {
    constexpr float kSeconds = 4.6F;
    return perform({.name = "explain", .seconds = kSeconds, .loops = true, .mask = Mask::upper_body}, [](float time) {
        const float turn = time / kSeconds * kTau;
        const float beat = sine(2.0F * turn) + 0.5F * sine(3.0F * turn + 1.0F);
        Stance stance = standing();
        stance.chest_turn = {-3.0F + 0.6F * beat, 3.0F * sine(turn), 1.5F};
        stance.head_turn = {1.0F + 1.4F * beat, 0.0F, -4.0F + 2.0F * sine(turn)};
        stance.left() = {{0.17F + 0.025F * sine(turn), -0.235F + 0.012F * beat, 0.2F},
                         {0.15F, -1.0F, -0.5F},
                         {-78.0F, -16.0F + 5.0F * beat, 0.0F},
                         {-0.1F, 0.06F, 0.12F, 0.2F, 0.26F},
                         0.06F,
                         0.2F};
        stance.right() = {{0.035F, -0.3F, 0.0F}, {1.0F, 0.0F, -0.35F}, {10.0F, -38.0F, 0.0F}, kRelaxed};
        return stance.wear({{FaceKey::relaxed, 0.35F}});
    });
}

/// A second jump: head over heels, tucked up in the middle.
Motion flip() {
    constexpr float kSeconds = 0.55F;
    return perform({.name = "flip", .seconds = kSeconds, .grounded = false}, [](float time) {
        const float share = time / kSeconds;
        const float tuck = ramp(0.0F, 0.25F, share) * ramp(1.0F, 0.65F, share);
        Stance stance{.chest_turn = {34.0F * tuck, 0.0F, 0.0F},
                      .head_turn = {48.0F * tuck, 0.0F, 0.0F},
                      .tumble = {360.0F * ramp(0.0F, 1.0F, share), 0.0F, 0.0F}};
        stance.legs.fill({{0.08F, 0.14F + 0.5F * tuck, 0.1F * tuck}, {35.0F, 4.0F, 0.0F}});
        stance.arms.fill(
            {glm::mix(glm::vec3(0.33F, -0.16F, 0.04F), glm::vec3(0.04F, -0.25F, 0.28F), tuck), {0.8F, -0.4F, -0.6F}});
        return stance.wear({{FaceKey::happy, 0.6F}});
    });
}

/// Both fists on one upright stalk, before the brow.
Motion hang() {
    return perform({.name = "hang", .seconds = 1.0F, .loops = true, .mask = Mask::arms}, [](float /*time*/) {
        Stance stance = standing();
        stance.left() = {{-0.085F, 0.14F, 0.26F}, {1.0F, -0.7F, 0.1F}, {0.0F, 10.0F, -25.0F}, kGrip};
        stance.right() = {{-0.085F, 0.24F, 0.25F}, {1.0F, -0.6F, 0.1F}, {0.0F, 10.0F, -25.0F}, kGrip};
        return stance;
    });
}

}  // namespace

std::vector<Motion> actions() {
    return {gather(), slash(), backhand(), chop(), punch(), parry(), hit(), death(), sit()};
}

std::vector<Motion> drills() {
    return {thrust(), shoot(), explain(), flip(), hang()};
}

}  // namespace wildseed::clips
