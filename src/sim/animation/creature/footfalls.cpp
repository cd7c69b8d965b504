#include "sim/animation/creature/footfalls.hpp"

#include <utility>

#include "core/spline.hpp"

namespace wildseed::beast {
namespace {

constexpr float kStill = 0.03F;        // Metres a second.
constexpr float kMostCadence = 4.2F;   // Any quicker, and legs would only flicker.
constexpr float kLongestStep = 0.25F;  // Seconds between updates, beyond which the feet are placed anew.

// In lengths of the leg.
constexpr float kLongestSweep = 0.78F;
constexpr float kOverstretched = 0.52F;
constexpr float kUntidy = 0.07F;

constexpr std::array kWalk{0.0F, 0.5F, 0.25F, 0.75F};
constexpr std::array kTrot{0.0F, 0.5F, 0.5F, 1.0F};
constexpr std::array kGallop{0.0F, 0.1F, 0.54F, 0.44F};
constexpr std::array kBound{0.0F, 0.0F, 0.56F, 0.48F};

}  // namespace

Gait Gait::of(const Build& build, float speed) {
    // Animals of all sizes change gait at the same Froude numbers, and their strides follow Alexander's rule.
    const float froude = square(speed) / (kEarthGravity * build.leg);
    const float pendulum = std::sqrt(kEarthGravity / build.leg);
    Gait gait;
    gait.moving = ramp(0.0F, 0.015F, froude);
    gait.haste = ramp(0.8F, 4.5F, froude);
    gait.trotting = build.hops ? 0.0F : ramp(0.3F, 0.7F, froude);
    gait.leaping = build.bird ? 0.0F : ramp(1.9F, 2.9F, froude);
    gait.leaping = build.hops ? 1.0F : gait.leaping;
    const float stride = 2.3F * build.leg * power(std::max(froude, 1e-4F), 0.3F) * (build.hops ? 1.3F : 1.0F);
    gait.cadence = std::min(std::max(speed / stride, 0.24F * pendulum), kMostCadence);
    const float wanted = mix(mix(0.64F, 0.46F, gait.trotting), 0.42F, gait.leaping);
    gait.duty = std::min(wanted, kLongestSweep * build.leg * gait.cadence / std::max(speed, kStill));
    for (int leg = 0; leg < kLegs; ++leg) {
        gait.delays[leg] =
            build.hops ? kBound[leg] : mix(mix(kWalk[leg], kTrot[leg], gait.trotting), kGallop[leg], gait.leaping);
    }
    return gait;
}

float ground_under(const CreatureSituation& situation, glm::vec3 place, float most) {
    if (!situation.ground) {
        return 0.0F;
    }
    const glm::dvec2 at = flat(situation.position + glm::dvec3(turned(place, situation.yaw - 180.0F)));
    return std::clamp(static_cast<float>(situation.ground(at) - situation.position.y), -most, most);
}

void Footfalls::move(int leg, const Build& build, const CreatureSituation& situation, bool afresh) {
    Step& step = steps_[leg];
    const float yaw = situation.yaw - 180.0F;
    const glm::vec3 home = glm::mix(build.stand(leg), build.foot(leg), gait_.moving);
    const glm::vec3 sweep = velocity_ * (gait_.duty / gait_.cadence);
    const glm::vec3 reach = sweep * std::min(1.0F, kLongestSweep * build.leg / (glm::length(sweep) + 1e-6F));
    const auto on_ground = [&](glm::vec3 place) {
        return glm::vec3(place.x, home.y + ground_under(situation, place, build.leg), place.z);
    };
    const float cycle = glm::fract(phase_ - gait_.delays[leg]);
    const bool wrapped = cycle < std::exchange(step.cycle, cycle) - 0.5F;
    const bool travelling = glm::length(flat(situation.velocity)) > kStill;
    if (afresh || (wrapped && (!step.down || travelling))) {
        const glm::vec3 place = on_ground(home + reach * (0.5F - std::min(cycle / gait_.duty, 1.0F)));
        step.anchor = situation.position + glm::dvec3(turned(place, yaw));
        step.down = true;
    }
    if (step.down) {
        step.foot = {turned(glm::vec3(step.anchor - situation.position), -yaw)};
        const float astray = glm::length(flat(step.foot.place - home)) / build.leg;
        const bool due = cycle > gait_.duty && (travelling || (astray > kUntidy && cycle < 0.85F));
        if (!due && astray < kOverstretched) {
            return;
        }
        step.down = false;
        step.left_at = due && travelling ? gait_.duty : cycle;
        step.from = step.foot.place + reach * ((cycle - step.left_at) / gait_.duty) * (afresh ? 0.0F : 1.0F);
        step.from = home + (step.from - home) *
                               std::min(1.0F, kOverstretched /
                                                  std::max(glm::length(flat(step.from - home)) / build.leg, 1e-3F));
    }
    const float t = saturate((cycle - step.left_at) / std::max(1.0F - step.left_at, 1e-3F));
    const glm::vec3 to = home + reach * 0.5F;
    // It follows through behind, and reaches out before it lands.
    const glm::vec3 follow = reach * mix(0.18F, build.hops ? 1.9F : 1.15F, gait_.haste);
    const float lift = saturate(0.25F + glm::length(flat(to - step.from)) / build.leg * 1.5F);
    const float height =
        build.leg * lift * ((build.bird ? 0.24F : 0.11F) + 0.06F * gait_.trotting + 0.17F * gait_.haste);
    const glm::vec3 place = on_ground(bezier(step.from, step.from - follow, to + follow, to, t));
    step.foot = {place + kUp * height * mix(sine(kPi * t), std::sqrt(saturate(4.0F * t * (1.0F - t))), gait_.haste),
                 std::max(t, 1e-3F), lift};
}

void Footfalls::update(float seconds, const Build& build, const CreatureSituation& situation, bool grounded) {
    const glm::vec3 velocity =
        grounded ? turned(situation.velocity, 180.0F - situation.yaw) * glm::vec3(1.0F, 0.0F, 1.0F) : glm::vec3(0.0F);
    const float speed = glm::length(velocity);
    const bool afresh = !grounded || !last_place_ || (seconds > kLongestStep) ||
                        glm::distance(*last_place_, situation.position) > speed * seconds + build.leg;
    const float rate = speed > glm::length(velocity_) ? 14.0F : 7.0F;
    velocity_ = last_place_ ? glm::mix(velocity, velocity_, exponential(-seconds * rate)) : velocity;
    last_place_ = situation.position;
    gait_ = Gait::of(build, glm::length(velocity_));
    bool busy = speed > kStill;
    for (int leg = 0; leg < build.legs(); ++leg) {
        busy = busy || !steps_[leg].down ||
               glm::length(flat(steps_[leg].foot.place - build.stand(leg))) > kUntidy * build.leg;
    }
    phase_ = glm::fract(phase_ + (busy ? gait_.cadence * seconds * (speed > kStill ? 1.0F : 1.6F) : 0.0F));
    const CreatureSituation standing{situation.position, situation.yaw};
    for (int leg = 0; leg < build.legs(); ++leg) {
        move(leg, build, grounded ? situation : standing, afresh);
    }
}

}  // namespace wildseed::beast
