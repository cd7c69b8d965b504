#include "client/depths/sleeper_figure.hpp"

#include "exports/people.hpp"
#include "gen/character/casting.hpp"
#include "gen/props/kit.hpp"
#include "sim/animation/grip.hpp"

namespace wildseed {
namespace {

/// Times what a person has. No profile may ask for these, so that people stay people.
struct Distortion {
    float girth;
    float chest;
    float arm_length;
    float arm_girth;
    glm::vec2 hand;  ///< Length and breadth.
    float neck;
    float head;
    float legs;
    float eye_glow;
};

/// In the order of `Manner`.
constexpr std::array<Distortion, kMannerNames.size()> kDistortions{{
    {1.0F, 1.0F, 1.22F, 1.0F, {1.45F, 1.15F}, 1.7F, 1.0F, 1.0F, 2.0F},
    {0.86F, 0.88F, 1.55F, 0.85F, {2.1F, 1.1F}, 2.2F, 1.0F, 1.0F, 2.4F},
    {1.45F, 1.62F, 1.3F, 1.75F, {1.65F, 1.75F}, 0.5F, 1.08F, 0.93F, 2.0F},
    {1.08F, 1.08F, 1.4F, 1.0F, {1.9F, 1.15F}, 3.0F, 1.15F, 1.17F, 4.5F},
}};

constexpr glm::vec3 kLampFlame{0.0F, -0.26F, 0.0F};
constexpr glm::vec3 kLampLight{0.75F, 0.28F, 0.42F};
constexpr float kLampReach = 5.0F;

/// Scales joints at rest. A generated rig's are all unturned there, so each scale is along the figure's own axes.
void distort(Figure& figure, const Distortion& by) {
    Rig& rig = figure.rig;
    std::vector<std::optional<glm::vec3>> wanted(rig.joints.size());
    const auto want = [&](Bone bone, glm::vec3 scale) {
        for (const Side side : kSides) {
            wanted[rig.human[on_side(bone, side)]] = scale;
        }
    };
    want(Bone::hips, {by.girth, by.legs, by.girth});
    want(Bone::spine, {by.girth, 1.0F, by.girth});
    want(Bone::chest, {by.chest, 1.0F, by.chest});
    want(Bone::neck, {by.girth, by.neck, by.girth});
    want(Bone::head, glm::vec3(by.head));
    want(Bone::upper_arm, {by.arm_length, by.arm_girth, by.arm_girth});
    want(Bone::hand, {by.hand.x, by.hand.y, by.hand.y});
    std::vector<glm::vec3> whole(rig.joints.size());
    for (std::size_t index = 0; index < whole.size(); ++index) {
        Joint& joint = rig.joints[index];
        const glm::vec3 above = joint.parent == kNoJoint ? glm::vec3(1.0F) : whole[joint.parent];
        whole[index] = wanted[index].value_or(above);
        joint.rest.scale = whole[index] / above;
    }
    rig.joints[rig.human[index_of(Bone::hips)]].rest.translation.y *= by.legs;
    for (Guard& guard : figure.guards) {
        guard.from_radius *= by.girth;
        guard.to_radius *= by.girth;
    }
    for (Collider& collider : rig.colliders) {
        collider.radius *= by.girth;
    }
    figure.gaze.eyes *= by.head;
    rig.stoop = 0.0F;  // The clips have their own.
}

/// Held by the neck, in blue ticking, with a patch.
Prop make_bolster(Seed seed) {
    constexpr int kStripes = 9;
    props::Kit kit(seed);
    const props::Paint linen(Finish::cloth, 0xf0e8d4);
    const props::Paint stripe(Finish::cloth, 0x5878b0);
    const auto radius_at = [](float along) {
        return 0.03F + mix(0.13F, 0.2F, along) * std::sqrt(std::max(sine(kPi * along), 0.0F));
    };
    for (int strip = 0; strip < 2 * kStripes; ++strip) {
        kit.sheet(strip % 2 == 0 ? linen : stripe, {1, 14}, [&](float u, float v) {
            const float along = ramp(0.0F, 1.0F, v);
            const float angle = (static_cast<float>(strip) + u) * 180.0F / kStripes;
            return props::around(angle) * radius_at(along) +
                   glm::vec3(0.0F, 0.07F + 0.95F * along, 0.12F * square(along));
        });
    }
    kit.lathe(linen, {}, {{0.0F, -0.14F}, {0.08F, -0.19F}, {0.03F, -0.08F}, {0.03F, 0.08F}}, 8);
    kit.lathe(linen, {0.0F, 1.01F, 0.12F}, {{0.03F, 0.0F}, {0.1F, 0.1F}, {0.0F, 0.05F}}, 8);
    kit.ring({Finish::cloth, 0xc04848}, {0.0F, 1.025F, 0.12F}, 0.038F, 0.012F);
    return std::move(kit).finish();
}

/// It hangs from its ring.
Prop make_night_lamp(Seed seed) {
    props::Kit kit(seed);
    const props::Paint brass(Finish::metal, 0xb89050);
    kit.tube(brass,
             {{0.0F, -0.11F, 0.0F, 0.007F},
              {0.05F, -0.04F, 0.0F, 0.007F},
              {0.0F, 0.01F, 0.0F, 0.007F},
              {-0.05F, -0.04F, 0.0F, 0.007F},
              {0.0F, -0.11F, 0.0F, 0.007F}},
             {6, 3});
    kit.lathe(brass, kLampFlame, {{0.095F, 0.09F}, {0.04F, 0.14F}, {0.0F, 0.16F}});
    kit.lathe(props::Paint(Finish::plain, 0xff7890).glowing(3.0F), kLampFlame,
              {{0.055F, -0.1F}, {0.082F, 0.0F}, {0.07F, 0.09F}});
    kit.lathe(brass, kLampFlame, {{0.0F, -0.14F}, {0.08F, -0.14F}, {0.06F, -0.095F}});
    for (const float angle : props::circle(5)) {
        kit.rod(brass, kLampFlame + props::around(angle) * 0.075F - kUp * 0.12F,
                kLampFlame + props::around(angle) * 0.09F + kUp * 0.09F, 0.005F);
    }
    return std::move(kit).finish();
}

/// A starched cap whose wings rise like a moth's, with a crescent on its band. The origin is between the eyes.
Prop make_headdress(Seed seed) {
    props::Kit kit(seed);
    const props::Paint starch = props::Paint(Finish::cloth, 0xf4f0f0).glowing(0.25F);
    const auto crown = kit.at({.at = {0.0F, 0.135F, -0.085F}, .pitch = -16.0F, .scale = glm::vec3(1.25F)});
    kit.lathe(starch, {}, {{0.128F, -0.01F}, {0.135F, 0.07F}, {0.1F, 0.115F}, {0.0F, 0.125F}}, 16);
    kit.ring({Finish::cloth, 0x782848}, kUp * 0.012F, 0.13F, 0.012F, 16);
    for (const float side : props::kBothSides) {
        kit.sheet(starch, {8, 4}, [&](float u, float v) {
            const float across = (v - 0.5F) * 0.26F * (1.0F - square(u));
            return glm::vec3(side * (0.09F + 0.36F * u), 0.05F - 0.2F * u + 0.36F * square(u) + 0.75F * across,
                             -0.65F * across);
        });
    }
    kit.tube(props::Paint(Finish::plain, 0xffd070).glowing(1.5F),
             {{-0.03F, 0.085F, 0.135F, 0.001F},
              {-0.02F, 0.053F, 0.137F, 0.007F},
              {0.0F, 0.044F, 0.138F, 0.01F},
              {0.02F, 0.053F, 0.137F, 0.007F},
              {0.03F, 0.085F, 0.135F, 0.001F}},
             {6, 2});
    return std::move(kit).finish();
}

}  // namespace

SleeperFigure make_sleeper_figure(std::string_view look, Seed seed) {
    const Troupe troupe = load_troupe(look)
                              .or_else([](const Error& /*error*/) { return load_troupe("sleepless-shambler"); })
                              .value_or(Troupe{});
    SleeperFigure made{.manner = manner_of(look)};
    const Distortion& distortion = kDistortions[static_cast<std::size_t>(made.manner)];
    Figure figure = troupe.person(seed).figure;
    distort(figure, distortion);
    made.puppet = std::make_shared<const Puppet>(std::make_shared<const Figure>(std::move(figure)));
    made.eye_glow = cast_person(troupe.profile, seed).colours.eyes.linear() * distortion.eye_glow;
    if (made.manner == Manner::lumberer) {
        made.bolster = std::make_shared<const Prop>(make_bolster(seed));
    } else if (made.manner == Manner::matron) {
        made.lamp = std::make_shared<const Prop>(make_night_lamp(seed));
        made.headdress = std::make_shared<const Prop>(make_headdress(seed));
    }
    sleepless_motions();  // So that the thread that draws never has to make them.
    return made;
}

glm::dvec3 Standing::place_of(glm::vec3 in_figure) const {
    return feet + glm::dvec3(turned(whirl.translation + whirl.rotation * (whirl.scale * in_figure), yaw - 180.0F));
}

glm::quat Standing::turn_of(glm::quat in_figure) const {
    return rotation_about(kUp, (yaw - 180.0F) * kRadiansPerDegree) * whirl.rotation * in_figure;
}

glm::vec3 eyes_of(const Animator& animator) {
    const JointState& head = animator.joints()[animator.puppet().skeleton.human[index_of(Bone::head)]];
    return head.place + head.turn * animator.puppet().figure->gaze.eyes;
}

Actor& add_sleeper_body(Moment& moment, const SleeperFigure& figure, const Animator& animator, const Standing& standing,
                        float dissolved) {
    const float left = ramp(0.7F, 0.1F, dissolved);
    const auto carry = [&](const std::shared_ptr<const Prop>& prop, glm::vec3 place, glm::quat turn) {
        moment.fixtures.push_back(
            {prop, standing.place_of(place), standing.turn_of(turn), left * standing.whirl.scale.y});
    };
    if (figure.bolster) {
        const Transform grip = grip_of(animator, Side::right);
        carry(figure.bolster, grip.translation, grip.rotation);
    }
    if (figure.lamp) {
        const glm::vec3 ring = grip_of(animator, Side::left).translation;
        carry(figure.lamp, ring, kNoTurn);
        moment.lamps.push_back({standing.place_of(ring + kLampFlame), kLampReach, kLampLight * left});
    }
    if (figure.headdress) {
        carry(figure.headdress, eyes_of(animator),
              animator.joints()[figure.puppet->skeleton.human[index_of(Bone::head)]].turn);
    }
    Actor& body = moment.actors.emplace_back(Actor{.figure = figure.puppet->figure,
                                                   .pose = animator.pose(),
                                                   .position = standing.feet,
                                                   .yaw = standing.yaw,
                                                   .subsurface = false,
                                                   .eye_glow = figure.eye_glow,
                                                   .dissolved = dissolved});
    const glm::mat4 whirl = glm::transpose(standing.whirl.matrix());
    for (SkinMatrix& matrix : body.pose.skin) {
        matrix = SkinMatrix(glm::mat4(matrix) * whirl);
    }
    return body;
}

}  // namespace wildseed
