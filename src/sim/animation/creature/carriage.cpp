#include "sim/animation/creature/carriage.hpp"

#include "core/random.hpp"
#include "core/spline.hpp"

namespace wildseed::beast {
namespace {

Carriage with_ears(Carriage carriage, float back) {
    carriage.left_ear = carriage.right_ear = back;
    return carriage;
}

Carriage feeding(const Build& build, const Instant& moment) {
    if (build.bird) {
        // Two quick pecks, then a look round.
        const float t = glm::fract(moment.since / (build.hops ? 1.0F : 2.0F));
        const float peck = std::min(bump(t, 0.3F, 0.08F) + bump(t, 0.55F, 0.08F), 1.0F);
        Carriage carriage = grazing_carriage(build, moment.grazing * mix(0.55F, 1.0F, peck));
        carriage.jaw = 0.3F * (bump(t, 0.24F, 0.05F) + bump(t, 0.49F, 0.05F));
        return carriage;
    }
    const float chew = sine(glm::fract(moment.since * 2.5F) * kTau);
    const float slow = glm::fract(moment.since / 4.0F) * kTau;
    Carriage carriage = grazing_carriage(build, moment.grazing * (0.98F + 0.02F * sine(slow * 2.0F)));
    carriage.jaw = 0.07F + 0.07F * chew;
    carriage.head += 0.03F * chew;
    carriage.turn = 0.18F * sine(slow);
    return with_ears(carriage, 0.25F);
}

Carriage flying(const Build& build, const Instant& moment, float effort) {
    if (!build.bird) {
        return with_ears({.tail = 0.4F, .trailing = 1.0F, .pounce = 1.0F}, 0.5F);
    }
    const glm::vec3 trunk = build.at(Limb::chest) - build.at(Limb::hips);
    const float level = arc_tangent(trunk.y, trunk.z) * 0.75F;
    const float beat = moment.wingbeat;
    return {
        .sink = build.wing * 0.04F * effort * sine(beat),
        .pitch = level - moment.climb * 0.6F,
        .neck = (build.neck_rise - level) * 0.72F,
        .head = -moment.climb * 0.3F,
        .tail = -level - build.tail_rise + 0.08F * effort * cosine(beat),
        .flap = 0.14F + effort * (0.05F + 0.75F * sine(beat)) + 0.02F * sine(glm::fract(moment.since / 2.0F) * kTau),
        .wing_tips = -0.14F - 0.55F * effort * cosine(beat),
        .spread = 1.0F,
        .trailing = 1.0F,
        .heedless = 0.7F};
}

Carriage attacking(const Build& build, float since) {
    const float coil = ramp(0.0F, 0.3F, since) * ramp(kStrikeSeconds - 0.02F, 0.37F, since);
    const float strike = ramp(0.36F, kStrikeSeconds, since) * ramp(kAttackSeconds, 0.56F, since);
    const float gape = ramp(0.15F, 0.44F, since) * ramp(kStrikeSeconds + 0.08F, kStrikeSeconds, since);
    const float rear = build.bird ? 0.0F : strike;
    return with_ears({.sink = build.leg * (0.2F * coil - 0.03F * rear),
                      .surge = build.leg * (0.36F * strike - 0.16F * coil),
                      .pitch = 0.12F * coil + 0.3F * strike - 0.5F * rear,
                      .arch = 0.2F * coil - 0.15F * strike,
                      .neck = build.neck_rise * (0.5F * coil + 0.7F * strike) + 0.15F * rear,
                      .head = -0.3F * gape + 0.1F * strike,
                      .jaw = 0.75F * gape,
                      .tail = 0.5F * (coil + strike),
                      .flap = 0.6F * coil,
                      .spread = saturate(coil + strike),
                      .pounce = rear,
                      .heedless = 0.5F},
                     0.8F * (coil + strike));
}

Carriage flinching(const Build& build, float since) {
    const float jolt = ramp(0.0F, 0.07F, since) * ramp(kHurtSeconds, 0.1F, since);
    return with_ears({.sink = build.leg * 0.12F * jolt,
                      .surge = -build.leg * 0.12F * jolt,
                      .roll = 0.14F * jolt,
                      .arch = 0.25F * jolt,
                      .bend = 0.3F * jolt,
                      .neck = -0.2F * jolt,
                      .head = -0.35F * jolt,
                      .jaw = 0.4F * jolt,
                      .tail = -0.5F * jolt,
                      .flap = 0.5F * jolt,
                      .spread = 0.7F * jolt,
                      .blink = jolt},
                     jolt);
}

Carriage fallen(const Build& build, float since) {
    const float fall = square(saturate(since / 0.55F));
    const float bounce = 0.06F * bump(since, 0.68F, 0.08F);
    const float buckle = ramp(0.0F, 0.35F, since);
    return with_ears(
        {.sink = (build.at(Limb::spine).y - build.at(Limb::flank).x) * (0.25F * buckle + 0.75F * fall - bounce),
         .roll = kPi / 2.0F * fall,
         .neck = build.neck_rise * 0.5F * buckle,
         .turn = -0.15F * ramp(0.5F, 0.9F, since),
         .tilt = -0.35F * fall,
         .jaw = 0.15F * buckle,
         .blink = buckle,
         .limp = ramp(0.15F, 0.55F, since),
         .heedless = 1.0F},
        0.6F * buckle);
}

Carriage sleeping(const Build& build, float since) {
    const float breath = sine(glm::fract(since / 4.0F) * kTau);
    const float belly = build.at(Limb::flank).y;
    if (build.bird) {
        return {.sink = belly * (build.hops ? 0.9F : 0.04F) + build.leg * 0.01F * breath,
                .neck = 0.35F,
                .head = 0.6F,
                .turn = 0.7F,
                .blink = 1.0F,
                .heedless = 1.0F};
    }
    return with_ears({.sink = belly + build.leg * (0.02F + 0.006F * breath),
                      .pitch = -0.06F,
                      .bend = 0.45F,
                      .neck = build.neck_rise * 0.75F + 0.25F,
                      .head = 0.1F,
                      .turn = 0.9F,
                      .tail = -build.tail_rise - 0.3F,
                      .wag = 1.0F,
                      .wag_curl = 0.75F,
                      .blink = 1.0F,
                      .lying = 1.0F,
                      .heedless = 1.0F},
                     0.45F);
}

/// Splits time into spells of about that length: a stream for this spell, and the seconds since it began.
std::pair<Rng, float> spell_of(Seed seed, double seconds, double length, int back = 0) {
    const std::int64_t spell = floor_to_int(seconds / length);
    return {Rng(seed.at(spell - back)), static_cast<float>(seconds - static_cast<double>(spell) * length)};
}

/// A short pulse at some time in most spells.
float twitch(Seed seed, double seconds, float length, float width) {
    auto [rng, since] = spell_of(seed, seconds, length);
    const float at = rng.range(3.0F * width, length - 3.0F * width);
    return rng.chance(0.7F) ? bump(since, at, width) : 0.0F;
}

/// Holds a value from -1 to 1 for a spell, then moves to another.
float glance(Seed seed, double seconds, float length, float quickness) {
    auto [rng, since] = spell_of(seed, seconds, length);
    const float before = spell_of(seed, seconds, length, 1).first.range(-1.0F, 1.0F);
    return mix(before, rng.range(-1.0F, 1.0F), ramp(0.0F, quickness, since));
}

}  // namespace

void Carriage::add(const Carriage& other, float weight) {
    using C = Carriage;
    static constexpr std::array kAll{&C::sink,      &C::surge,   &C::pitch,     &C::roll,  &C::arch,     &C::bend,
                                     &C::neck,      &C::head,    &C::turn,      &C::tilt,  &C::jaw,      &C::left_ear,
                                     &C::right_ear, &C::tail,    &C::tail_curl, &C::wag,   &C::wag_curl, &C::flap,
                                     &C::wing_tips, &C::spread,  &C::blink,     &C::lying, &C::limp,     &C::trailing,
                                     &C::pounce,    &C::heedless};
    static_assert(sizeof(Carriage) == kAll.size() * sizeof(float));
    for (const auto member : kAll) {
        this->*member += other.*member * weight;
    }
}

Carriage grazing_carriage(const Build& build, float depth) {
    const float pitch = depth * (build.bird ? 0.85F : 0.2F);
    return {.sink = build.bird ? build.leg * 0.16F * depth : build.trunk * 0.5F * pitch,
            .pitch = pitch,
            .arch = build.bird ? 0.0F : 0.12F * depth,
            .neck = depth * (build.neck_rise + (build.bird ? 0.3F : 0.85F)),
            .head = saturate(depth * 1.6F) * (1.05F - build.nose_droop),
            .heedless = 1.0F};
}

Carriage carriage_of(Demeanour demeanour, const Build& build, const Instant& moment) {
    switch (demeanour) {
        case Demeanour::roam:
            break;
        case Demeanour::graze:
            return feeding(build, moment);
        case Demeanour::alert:
            return with_ears({.pitch = -0.04F, .neck = -0.3F * (1.5F - build.neck_rise), .head = -0.12F, .tail = 0.45F},
                             -0.22F);
        case Demeanour::stalk:
            return with_ears({.sink = build.leg * 0.15F,
                              .pitch = 0.06F,
                              .neck = build.neck_rise * 0.75F + 0.15F,
                              .head = -0.08F,
                              .jaw = build.bird ? 0.0F : 0.14F,
                              .tail = -0.15F},
                             0.4F);
        case Demeanour::fly:
            return flying(build, moment, 1.0F);
        case Demeanour::glide:
            return flying(build, moment, 0.0F);
        case Demeanour::attack:
            return attacking(build, moment.since);
        case Demeanour::hurt:
            return flinching(build, moment.since);
        case Demeanour::dead:
            return fallen(build, moment.since);
        case Demeanour::sleep:
            return sleeping(build, moment.since);
    }
    return {};
}

Carriage striding_carriage(const Build& build, const Gait& gait, float phase) {
    // The angle is 0 when the hind feet are under the hips.
    const float once = (phase - gait.duty / 2.0F) * kTau;
    const float twice = 2.0F * once;
    const float even = gait.moving * (1.0F - gait.leaping);
    const float leap = gait.moving * gait.leaping;
    Carriage carriage{.sink = build.leg * (0.035F * gait.moving + 0.03F * gait.haste),
                      .neck = build.neck_rise * (0.15F * gait.moving + 0.33F * gait.haste)};
    carriage.add({.sink = build.leg * mix(-0.01F, 0.028F, gait.trotting) * cosine(twice),
                  .roll = 0.025F * sine(once),
                  .bend = 0.07F * cosine(once + 1.0F),
                  .neck = (build.bird ? 0.16F : 0.05F) * sine(twice),
                  .head = 0.02F * sine(twice - 0.8F),
                  .tail = 0.2F * gait.trotting,
                  .tail_curl = 0.06F * gait.trotting * sine(twice - 1.5F),
                  .wag = 0.14F * sine(once),
                  .wag_curl = -0.14F * cosine(once)},
                 even);
    if (build.bird) {
        const float aloft = saturate((phase - gait.duty) / (1.0F - gait.duty));
        carriage.add({.sink = build.leg * (0.1F - 0.3F * sine(kPi * aloft)),
                      .pitch = 0.1F * cosine(once),
                      .tail = -0.25F * sine(once)},
                     leap);
        return carriage;
    }
    const float vigour = mix(0.7F, 1.0F, gait.haste);
    carriage.add(
        with_ears({.sink = build.leg * (0.045F * cosine(twice) - (build.hops ? 0.16F : 0.07F) * saturate(sine(once))),
                   .pitch = -0.15F * cosine(once - 0.45F),
                   .arch = -(build.hops ? 0.42F : 0.28F) * sine(once + 0.2F),
                   .neck = 0.16F * cosine(once - 0.2F),
                   .head = -0.1F + 0.05F * cosine(once - 1.2F),
                   .tail = std::max(-build.tail_rise, 0.3F) + 0.2F * sine(once - 1.0F),
                   .tail_curl = 0.18F * sine(once - 2.2F)},
                  0.2F + 0.5F * gait.haste + 0.14F * sine(once - 1.5F)),
        leap * vigour);
    return carriage;
}

Carriage fidgeting_carriage(const Build& build, std::uint64_t temper, double seconds, float calm) {
    const Seed seed{temper};
    const auto cycle = [&](double length) { return static_cast<float>(glm::fract(seconds / length)) * kTau; };
    const float spell = build.hops ? 1.1F : 2.9F;
    const float quickness = build.hops ? 0.12F : 0.8F;
    const float flick = twitch(seed.at(0), seconds, 3.1F, 0.12F);
    return {.sink = build.leg * 0.005F * (1.0F + sine(cycle(3.0))),
            .neck = 0.07F * calm * glance(seed.at(1), seconds, spell * 1.3F, quickness),
            .turn = 0.5F * calm * glance(seed.at(2), seconds, spell, quickness),
            .tilt = 0.14F * calm * glance(seed.at(3), seconds, spell * 1.7F, quickness),
            .left_ear = 0.6F * twitch(seed.at(4), seconds, 2.7F, 0.09F),
            .right_ear = 0.6F * twitch(seed.at(5), seconds, 3.3F, 0.09F),
            .tail = 0.3F * flick,
            .wag = build.bird ? 0.0F : 0.16F * calm * sine(cycle(3.0)),
            .wag_curl = build.bird ? 0.0F : -0.16F * calm * cosine(cycle(3.0)),
            .blink = 1.3F * twitch(seed.at(6), seconds, 2.6F, 0.07F)};
}

}  // namespace wildseed::beast
