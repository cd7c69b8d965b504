#include "sim/animation/creature/creature_animator.hpp"

#include <utility>

#include "core/random.hpp"

namespace wildseed {
namespace {

using namespace beast;

/// How quickly each demeanour takes over, as rates a second.
constexpr std::array<float, kDemeanours> kTakeOver{6.0F, 3.5F, 9.0F, 5.0F, 12.0F, 6.0F, 20.0F, 35.0F, 20.0F, 2.5F};

constexpr float kFurthestTurn = 1.5F;  // Radians that the head turns aside.

/// How far it must stoop for its muzzle to reach the grass.
float grazing_depth(const Build& build) {
    constexpr int kTries = 40;
    for (int i = 1; i < kTries; ++i) {
        const float depth = static_cast<float>(i) / kTries;
        if (bear_body(build, grazing_carriage(build, depth), {}).places[joint_of(Limb::muzzle)].y < build.leg * 0.08F) {
            return depth;
        }
    }
    return 1.0F;
}

glm::vec3 land_under(const Build& build, const CreatureSituation& situation) {
    const float reach = std::max(build.trunk * 0.55F, build.leg * 0.3F);
    const auto height = [&](glm::vec3 way) { return ground_under(situation, way * reach, reach); };
    const glm::vec4 round(height(kUnitX), height(-kUnitX), height(kUnitZ), height(-kUnitZ));
    return {(round.x - round.y) / (2.0F * reach), (round.z + round.w) / 2.0F, (round.z - round.w) / (2.0F * reach)};
}

glm::vec3 attention_to(const Build& build, const CreatureSituation& situation) {
    if (!situation.looks_at) {
        return glm::vec3(0.0F);
    }
    const glm::vec3 to =
        turned(glm::vec3(*situation.looks_at - situation.position), 180.0F - situation.yaw) - build.at(Limb::head);
    return {std::clamp(arc_tangent(to.x, to.z), -kFurthestTurn, kFurthestTurn),
            std::clamp(arc_tangent(-to.y, glm::length(flat(to))), -0.5F, 0.5F), 1.0F};
}

}  // namespace

CreatureAnimator::CreatureAnimator(const Figure& figure, Seed seed)
    : build_(figure),
      seed_(seed),
      grazing_(grazing_depth(build_)),
      clock_(Rng(seed).range(0.0F, 100.0F)),
      pose_(rest_pose(figure)) {}

float CreatureAnimator::wing_cadence() const {
    return std::min(2.1F / power(build_.wing, 0.6F), 7.0F);
}

void CreatureAnimator::follow(float seconds, const CreatureSituation& situation) {
    const bool first = !demeanour_;
    const auto eased = [&](float rate) { return first ? 1.0F : 1.0F - exponential(-rate * seconds); };
    const auto wanted = static_cast<int>(situation.demeanour);
    if (std::exchange(demeanour_, situation.demeanour) != situation.demeanour) {
        since_[wanted] = 0.0F;
    }
    for (int i = 0; i < kDemeanours; ++i) {
        shares_[i] = mix(shares_[i], i == wanted ? 1.0F : 0.0F, eased(kTakeOver[wanted]));
        shares_[i] = shares_[i] < 1e-4F && i != wanted ? 0.0F : shares_[i];
        since_[i] += shares_[i] > 0.0F ? seconds : 0.0F;
    }
    clock_ += seconds;
    wingbeat_ = glm::fract(wingbeat_ + wing_cadence() * seconds);
    const float swerve = glm::fract((situation.yaw - std::exchange(yaw_, situation.yaw)) / 360.0F + 0.5F) - 0.5F;
    turning_ =
        first ? 0.0F : mix(turning_, std::clamp(swerve * kTau / std::max(seconds, 1e-3F), -4.0F, 4.0F), eased(6.0F));
    attention_ = glm::mix(attention_, attention_to(build_, situation), eased(7.0F));
    const bool aloft = situation.demeanour == Demeanour::fly || situation.demeanour == Demeanour::glide;
    land_ = glm::mix(land_, aloft ? glm::vec3(0.0F) : land_under(build_, situation), eased(14.0F));
    footfalls_.update(seconds, build_, situation, !aloft);
}

Carriage CreatureAnimator::carriage(const CreatureSituation& situation) const {
    const float speed = glm::length(flat(situation.velocity));
    const float climb = arc_tangent(situation.velocity.y, speed + 1.0F);
    Carriage all;
    for (int i = 0; i < kDemeanours; ++i) {
        if (shares_[i] > 0.0F) {
            all.add(carriage_of(static_cast<Demeanour>(i), build_, {since_[i], wingbeat_ * kTau, grazing_, climb}),
                    shares_[i]);
        }
    }
    const Gait& gait = footfalls_.gait();
    const float awake = saturate(1.0F - share(Demeanour::dead) - share(Demeanour::sleep));
    const float heed = saturate(1.0F - all.heedless);
    Carriage stride = striding_carriage(build_, gait, footfalls_.phase());
    stride.neck *= 1.0F - share(Demeanour::graze) - 0.7F * share(Demeanour::stalk);
    all.add(stride, awake * (1.0F - all.trailing));
    if (fidgets) {
        const float calm =
            heed * (1.0F - 0.8F * gait.moving) * (1.0F - attention_.z) * (1.0F - share(Demeanour::alert));
        all.add(fidgeting_carriage(build_, seed_.value, clock_, calm), awake);
    }
    all.add({.head = attention_.y, .turn = attention_.x * (1.0F - 0.6F * gait.haste)}, heed);
    // It leans into a turn, and curves round it.
    const float bank = std::clamp(turning_ * speed / kEarthGravity, -1.0F, 1.0F) * mix(0.22F, 0.8F, all.trailing);
    all.add({.roll = -bank, .bend = 0.1F * turning_, .turn = 0.08F * turning_, .wag = 0.1F * turning_}, awake);
    all.spread = saturate(all.spread);
    return all;
}

void CreatureAnimator::update(float seconds, const CreatureSituation& situation) {
    follow(std::max(seconds, 0.0F), situation);
    const Carriage held = carriage(situation);
    // Standing, it keeps upright across a slope and leans only part of the way along it. Lying, it takes the ground's.
    const float resting = saturate(held.lying + held.limp);
    const glm::vec2 rise(land_.x * resting, land_.z * mix(build_.bird ? 0.0F : 0.85F, 1.0F, resting));
    const Footing footing{rotation_between(kUp, glm::normalize(glm::vec3(-rise.x, 1.0F, -rise.y))),
                          land_.y - std::abs(land_.x - rise.x) * build_.foot(0).x};
    bearing_ = bear_body(build_, held, footing);
    for (int leg = 0; leg < build_.legs(); ++leg) {
        bear_leg(bearing_, build_, held, footing, leg, footfalls_.foot(leg), footfalls_.gait().haste);
    }
    for (int joint = 0; joint < kJoints; ++joint) {
        const glm::quat turn = bearing_.turns[joint];
        pose_.skin[joint] =
            SkinMatrix(glm::transpose(Transform{bearing_.places[joint] - turn * build_.rest[joint], turn}.matrix()));
    }
    pose_.morphs[kBlinkMorph] = saturate(held.blink);
    if (build_.bird) {
        pose_.morphs[kSpreadMorph] = held.spread;
    }
}

}  // namespace wildseed
