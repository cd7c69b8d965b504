#include "core/spline.hpp"
#include "sim/animation/clips/repertoire.hpp"

namespace wildseed::clips {
namespace {

struct Gait {
    const char* name;
    float seconds;
    float speed;
    float contact;  ///< The share of the cycle that a foot is down.
    float reach;    ///< How far ahead it lands.
    float landing;  ///< Its pitch then, and as it pushes off.
    float push;
    std::array<glm::vec3, 3> swing;  ///< The ankle's z and y and the foot's pitch, at each quarter of its way back.
    float crouch;
    float bounce;  ///< Of the hips in mid contact: a walker vaults, and a runner sinks.
    float lean;
    float twist;
    Arm forward;
    Arm back;
};

constexpr Arm kPumping{{0.03F, -0.14F, 0.25F}, {0.3F, -1.0F, -0.3F}, {10.0F, 0.0F, 8.0F}, kFist};
constexpr Arm kDriven{{0.09F, -0.32F, -0.09F}, {0.3F, 0.2F, -1.0F}, {10.0F, 0.0F, -8.0F}, kFist};
constexpr Gait kWalk{"walk",
                     1.0F,
                     1.25F,
                     0.58F,
                     0.29F,
                     -15.0F,
                     42.0F,
                     {{{-0.29F, 0.185F, 52.0F}, {-0.04F, 0.135F, 20.0F}, {0.27F, 0.105F, -9.0F}}},
                     0.026F,
                     0.016F,
                     2.0F,
                     7.0F,
                     {{0.07F, -0.39F, 0.18F}, {0.25F, -0.3F, -1.0F}, {15.0F, -4.0F, 8.0F}},
                     {{0.11F, -0.425F, -0.12F}, {0.25F, 0.2F, -1.0F}, {25.0F, 8.0F, -8.0F}}};
constexpr Gait kRun{"run",    0.68F,  4.5F,  0.24F,
                    0.28F,    -6.0F,  52.0F, {{{-0.53F, 0.37F, 92.0F}, {-0.15F, 0.41F, 72.0F}, {0.33F, 0.22F, 2.0F}}},
                    0.052F,   -0.03F, 11.0F, 13.0F,
                    kPumping, kDriven};
constexpr Gait kSprint{"sprint",
                       0.52F,
                       8.0F,
                       0.185F,
                       0.27F,
                       0.0F,
                       58.0F,
                       {{{-0.56F, 0.46F, 105.0F}, {-0.16F, 0.44F, 80.0F}, {0.4F, 0.3F, 8.0F}}},
                       0.062F,
                       -0.02F,
                       20.0F,
                       16.0F,
                       {{0.02F, -0.04F, 0.29F}, {0.3F, -1.0F, 0.0F}, {10.0F, 0.0F, 8.0F}, kFist},
                       {{0.09F, -0.32F, -0.15F}, {0.3F, 0.4F, -1.0F}, {10.0F, 0.0F, -8.0F}, kFist}};

Leg stepping(const Gait& gait, float phase) {
    const auto planted = [&](float share) {
        const Leg flat_foot{{0.068F + 0.0032F * gait.speed, standard_leg::kAnkleHeight,
                             gait.reach - gait.speed * gait.seconds * gait.contact * share},
                            {0.0F, 4.0F, 0.0F}};
        return rolled(flat_foot,
                      gait.landing * ramp(0.22F, 0.0F, share) + gait.push * square(saturate((share - 0.45F) / 0.55F)));
    };
    if (phase < gait.contact) {
        return planted(phase / gait.contact);
    }
    const Leg off = planted(1.0F);
    const Leg down = planted(0.0F);
    const auto& [early, middle, late] = gait.swing;
    const Spline path{{0.0F, off.ankle.z, off.ankle.y, off.foot.x, off.toes},
                      {0.25F, early.x, early.y, early.z, 6.0F},
                      {0.5F, middle.x, middle.y, middle.z, 0.0F},
                      {0.8F, late.x, late.y, late.z, 0.0F},
                      {1.0F, down.ankle.z, down.ankle.y, down.foot.x, 0.0F}};
    const glm::vec4 at = path.at((phase - gait.contact) / (1.0F - gait.contact));
    return {{off.ankle.x, at.y, at.x}, {at.z, off.foot.y, 0.0F}, at.w};
}

Arm swinging(const Gait& gait, float forwards) {
    Arm arm = gait.back;
    const glm::vec3 between = glm::mix(gait.back.wrist, gait.forward.wrist, forwards);
    arm.wrist = glm::normalize(between) * mix(glm::length(gait.back.wrist), glm::length(gait.forward.wrist), forwards);
    arm.elbow = glm::mix(gait.back.elbow, gait.forward.elbow, forwards);
    arm.hand = glm::mix(gait.back.hand, gait.forward.hand, forwards);
    return arm;
}

Stance striding(const Gait& gait, float phase) {
    const float support = (phase - gait.contact / 2.0F) * kTau;  // 0 while the left foot bears the weight.
    const float stride = cosine((phase + 0.06F) * kTau);         // 1 while the left leg is ahead.
    Stance stance{
        .hips = {0.014F * cosine(support), gait.bounce * cosine(2.0F * support) - gait.crouch, 0.0F},
        .hip_turn = {gait.lean * 0.8F, -5.0F * stride, 3.0F * cosine(support)},
        .chest_turn = {gait.lean - 1.2F * cosine(2.0F * support), gait.twist * stride, -1.5F * cosine(support)},
        .head_turn = {gait.lean * 0.2F, 0.0F, 0.0F},
        .legs = {stepping(gait, phase), stepping(gait, glm::fract(phase + 0.5F))}};
    const float swing = cosine((phase + 0.06F) * kTau) / 2.0F;
    stance.arms = {swinging(gait, 0.5F - swing), swinging(gait, 0.5F + swing)};
    return stance;
}

Motion gait_motion(const Gait& gait) {
    return perform({.name = gait.name, .seconds = gait.seconds, .loops = true, .speed = gait.speed},
                   [&](float time) { return striding(gait, glm::fract(time / gait.seconds)); });
}

Stride stride_of(const Gait& gait) {
    return {gait.seconds, gait.speed, [&gait](float phase) { return striding(gait, phase); }};
}

Motion idle() {
    constexpr float kSeconds = 9.0F;
    return perform({.name = "idle", .seconds = kSeconds, .loops = true}, [](float time) {
        const float turn = time / kSeconds * kTau;
        const float breath = sine(3.0F * turn);
        Stance stance = standing(std::clamp(2.2F * cosine(turn) + 0.6F, -1.0F, 1.0F));
        stance.chest_turn.x -= 0.9F * breath;
        stance.head_turn += glm::vec3(0.6F * breath, 7.0F * sine(turn) * square(sine(turn)), 0.0F);
        for (Arm& arm : stance.arms) {
            arm.shrug = 0.04F * breath;
            arm.wrist += glm::vec3(0.003F, 0.002F, 0.004F) * breath;
        }
        return stance.wear({{FaceKey::relaxed, 0.35F}});
    });
}

}  // namespace

Stance standing(float weight) {
    Stance stance{.hips = {0.022F * weight, -0.008F, 0.0F},
                  .hip_turn = {0.0F, 0.0F, 4.5F * weight},
                  .chest_turn = {-3.0F, 0.0F, -3.0F * weight},
                  .head_turn = {2.0F, 0.0F, 4.0F * weight}};
    stance.legs = {Leg{{0.078F, standard_leg::kAnkleHeight, -0.01F}, {0.0F, 11.0F, 0.0F}},
                   Leg{{0.09F, standard_leg::kAnkleHeight, 0.03F}, {0.0F, 16.0F, 0.0F}}};
    stance.left().wrist.x += 0.03F * weight;
    stance.right().wrist.x -= 0.03F * weight;
    return stance;
}

Leg rolled(Leg flat_foot, float pitch) {
    const glm::vec3 pivot =
        pitch > 0.0F ? glm::vec3(0.0F, -0.068F, 0.078F) : glm::vec3(0.0F, -standard_leg::kAnkleHeight, -0.045F);
    flat_foot.ankle += turned(pivot - rotation_about(kUnitX, pitch * kRadiansPerDegree) * pivot, flat_foot.foot.y);
    flat_foot.foot.x = pitch;
    flat_foot.toes = std::max(pitch, 0.0F);
    return flat_foot;
}

Stride walking_stride() {
    return stride_of(kWalk);
}

Stride running_stride() {
    return stride_of(kRun);
}

std::vector<Motion> gaits() {
    return {idle(), gait_motion(kWalk), gait_motion(kRun), gait_motion(kSprint)};
}

}  // namespace wildseed::clips
