#include "sim/animation/clips/repertoire.hpp"

namespace wildseed::clips {
namespace {

Stance crouched(float depth) {
    Stance stance = standing();
    stance.hips = glm::vec3(0.0F, -0.26F, -0.09F) * depth;
    stance.hip_turn.x = 30.0F * depth;
    stance.chest_turn.x = 38.0F * depth;
    stance.head_turn.x = 12.0F * depth;
    stance.arms.fill({{0.16F, -0.34F, 0.2F * depth}, {0.6F, 0.0F, -1.0F}, {50.0F, -10.0F, 0.0F}, kRelaxed, 0.08F});
    return stance;
}

/// It starts from the push, since a player's jump cannot wait for a wind-up.
Motion jump() {
    Stance push = crouched(0.45F);
    push.arms.fill({{0.13F, -0.37F, -0.2F}, {0.3F, 0.4F, -1.0F}, {20.0F, 15.0F, 0.0F}});
    Stance stretched{.chest_turn = {-3.0F, 0.0F, 0.0F}, .head_turn = {-8.0F, 0.0F, 0.0F}};
    stretched.legs = {Leg{{0.075F, 0.2F, 0.06F}, {45.0F, 5.0F, 0.0F}},
                      Leg{{0.075F, 0.1F, -0.12F}, {62.0F, 5.0F, 0.0F}}};
    stretched.arms = {Arm{{0.17F, -0.3F, -0.12F}, {0.5F, 0.2F, -1.0F}, {20.0F, 10.0F, 0.0F}, kFist},
                      Arm{{0.1F, 0.06F, 0.28F}, {0.4F, -1.0F, 0.0F}, {10.0F, 0.0F, 0.0F}, kFist}};
    Stance tucked = stretched;
    tucked.chest_turn = {8.0F, 8.0F, 0.0F};
    tucked.head_turn.x = 2.0F;
    tucked.legs = {Leg{{0.075F, 0.46F, 0.1F}, {42.0F, 5.0F, 0.0F}}, Leg{{0.075F, 0.3F, -0.3F}, {80.0F, 5.0F, 0.0F}}};
    tucked.arms = {Arm{{0.29F, -0.22F, -0.12F}, {0.3F, 0.2F, -1.0F}, {30.0F, 10.0F, 0.0F}},
                   Arm{{0.2F, -0.05F, 0.26F}, {0.5F, -1.0F, -0.3F}, {40.0F, 10.0F, 0.0F}}};
    return perform({.name = "jump", .grounded = false},
                   {{0.0F, push}, {0.13F, stretched}, {0.4F, tucked}, {0.6F, tucked}});
}

Motion fall() {
    constexpr float kSeconds = 1.1F;
    return perform(
        {.name = "fall", .seconds = kSeconds, .loops = true, .grounded = false, .airflow = {0.0F, 2.0F, -0.8F}},
        [](float time) {
            Stance stance{
                .hip_turn = {4.0F, 0.0F, 0.0F}, .chest_turn = {7.0F, 0.0F, 0.0F}, .head_turn = {14.0F, 0.0F, 0.0F}};
            for (const Side side : kSides) {
                const float turn = time / kSeconds * kTau + (side == Side::left ? 0.0F : kPi);
                const auto at = static_cast<int>(side);
                stance.legs[at] = {{0.1F, 0.2F + 0.06F * sign_of(side) + 0.04F * sine(turn),
                                    0.08F * sign_of(side) - 0.07F + 0.05F * cosine(turn)},
                                   {42.0F, 10.0F, 0.0F}};
                stance.arms[at] = {{0.37F, 0.02F + 0.05F * sine(turn), 0.08F + 0.04F * cosine(turn)},
                                   {0.0F, -1.0F, -0.7F},
                                   {40.0F, -14.0F * sine(turn), 0.0F},
                                   kOpen,
                                   0.1F,
                                   0.0F};
            }
            return stance.wear({{FaceKey::surprised, 0.35F}});
        });
}

Motion land() {
    Stance touch = crouched(0.12F);
    touch.arms.fill({{0.33F, -0.12F, 0.1F}, {0.0F, -0.6F, -1.0F}, {40.0F, -10.0F, 0.0F}, kOpen, 0.1F});
    return perform({.name = "land"}, {{0.0F, touch},
                                      {0.12F, crouched(0.9F).wear({{FaceKey::blink, 0.7F}})},
                                      {0.22F, crouched(0.8F)},
                                      {0.55F, standing()}});
}

/// A breaststroke, with the head above the water.
Motion swim() {
    const auto stroke = [](const Arm& arm, const Leg& leg, float rise) {
        return Stance{.chest_turn = {-12.0F - 9.0F * rise, 0.0F, 0.0F},
                      .head_turn = {-58.0F, 0.0F, 0.0F},
                      .tumble = {74.0F, 0.0F, 0.0F},
                      .flight = {0.0F, 0.28F + 0.035F * rise, -0.1F},
                      .legs = {leg, leg},
                      .arms = {arm, arm}};
    };
    const Leg trailing{{0.06F, 0.09F, -0.04F}, {68.0F, 4.0F, 0.0F}};
    const Stance glide =
        stroke({{-0.03F, 0.36F, 0.26F}, {1.0F, -0.2F, -0.2F}, {70.0F, 0.0F, 0.0F}, kOpen}, trailing, 0.0F);
    // The water bears up cloth and hair, so a cloak does not sink between the legs.
    return perform(
        {.name = "swim", .loops = true, .grounded = false, .airflow = {0.0F, 0.9F, 0.0F}},
        {{0.0F, glide},
         {0.42F, stroke({{0.32F, 0.17F, 0.24F}, {0.5F, -0.2F, -1.0F}, {75.0F, 20.0F, 0.0F}, kOpen}, trailing, 0.5F)},
         {0.72F, stroke({{0.03F, -0.03F, 0.24F}, {1.0F, -0.9F, -0.2F}, {20.0F, 15.0F, 0.0F}, kOpen},
                        {{0.13F, 0.44F, -0.2F}, {40.0F, 35.0F, 0.0F}}, 1.0F)},
         {0.98F, stroke({{-0.05F, 0.24F, 0.26F}, {1.0F, -0.6F, -0.2F}, {55.0F, 0.0F, 0.0F}, kOpen},
                        {{0.29F, 0.2F, -0.08F}, {30.0F, 40.0F, 0.0F}}, 0.4F)},
         {1.22F, glide},
         {1.5F, glide}});
}

/// Upright in the water, sculling.
Motion tread() {
    constexpr float kSeconds = 1.6F;
    return perform({.name = "tread", .seconds = kSeconds, .loops = true, .grounded = false}, [](float time) {
        const float turn = time / kSeconds * kTau;
        Stance stance{.chest_turn = {6.0F, 0.0F, 0.0F},
                      .head_turn = {-4.0F, 0.0F, 0.0F},
                      .flight = {0.0F, 0.13F + 0.02F * sine(2.0F * turn), 0.0F}};
        stance.arms.fill({{0.27F + 0.1F * sine(turn), -0.1F, 0.25F - 0.07F * sine(turn)},
                          {0.6F, -0.5F, -1.0F},
                          {35.0F + 25.0F * cosine(turn), 0.0F, 0.0F},
                          kOpen});
        for (const Side side : kSides) {
            const float own = turn + (side == Side::left ? 0.0F : kPi);
            stance.legs[static_cast<int>(side)] = {{0.12F, 0.24F + 0.1F * sine(own), -0.04F + 0.1F * cosine(own)},
                                                   {40.0F, 12.0F, 0.0F}};
        }
        return stance;
    });
}

/// Hanging by both hands.
Motion glide() {
    constexpr float kSeconds = 2.4F;
    return perform(
        {.name = "glide", .seconds = kSeconds, .loops = true, .grounded = false, .airflow = {0.0F, 0.6F, -2.2F}},
        [](float time) {
            const float turn = time / kSeconds * kTau;
            Stance stance{.hip_turn = {8.0F, 0.0F, 3.0F * sine(turn)},
                          .head_turn = {-8.0F, 5.0F * sine(turn), 0.0F},
                          .tumble = {14.0F, 0.0F, 2.5F * sine(turn + 1.0F)}};
            stance.arms.fill(
                {{0.21F, 0.29F, 0.13F}, {1.0F, -0.6F, 0.1F}, {35.0F, 10.0F, 0.0F}, kFist, 0.0F, 0.6F, 0.35F});
            stance.legs = {Leg{{0.06F, 0.15F, -0.17F + 0.05F * sine(turn)}, {62.0F, 4.0F, 0.0F}},
                           Leg{{0.06F, 0.26F, -0.25F - 0.05F * sine(turn)}, {78.0F, 4.0F, 0.0F}}};
            return stance.wear({{FaceKey::relaxed, 0.6F}});
        });
}

Motion fly() {
    constexpr float kSeconds = 2.2F;
    return perform(
        {.name = "fly", .seconds = kSeconds, .loops = true, .grounded = false, .airflow = {0.0F, 0.3F, -2.5F}},
        [](float time) {
            const float turn = time / kSeconds * kTau;
            Stance stance{.chest_turn = {-14.0F, 0.0F, 0.0F},
                          .head_turn = {-50.0F, 0.0F, 0.0F},
                          .tumble = {62.0F + 2.0F * sine(turn), 0.0F, 0.0F},
                          .flight = {0.0F, 0.1F + 0.03F * cosine(turn), 0.0F}};
            stance.arms.fill({{0.33F, -0.27F, -0.1F + 0.03F * sine(turn)},
                              {0.2F, 0.3F, -1.0F},
                              {-25.0F, -14.0F + 8.0F * cosine(turn), 0.0F},
                              kOpen,
                              0.07F,
                              0.2F});
            stance.legs = {Leg{{0.055F, 0.09F, -0.05F + 0.03F * sine(turn)}, {66.0F, 4.0F, 0.0F}},
                           Leg{{0.06F, 0.27F, -0.2F - 0.03F * sine(turn)}, {95.0F, 4.0F, 0.0F}}};
            return stance.wear({{FaceKey::relaxed, 0.8F}});
        });
}

}  // namespace

std::vector<Motion> travel() {
    return {jump(), fall(), land(), swim(), tread(), glide(), fly()};
}

}  // namespace wildseed::clips
