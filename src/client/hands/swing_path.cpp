#include "client/hands/swing_path.hpp"

namespace wildseed {
namespace {

struct PathTuning {
    glm::vec2 exact_within{24.0F, 14.0F};  ///< Degrees from the line of sight.
    glm::vec2 drawn_in_to{44.0F, 29.0F};
    float arm = 0.62F;          ///< Metres from the eye to the hand.
    float hand_off_ray = 0.3F;  ///< At most.
    float follow_through = 0.14F;
    float rebound = 0.5F;  ///< Of the arc.
};
constexpr PathTuning kPath;

float drawn_in(float angle, float exact, float most) {
    const float beyond = std::max(std::abs(angle) - exact, 0.0F);
    return angle - std::copysign(beyond - beyond / (1.0F + beyond / (most - exact)), angle);
}

glm::vec3 ray_at(const ArcShape& shape, float share) {
    const glm::vec2 angles = glm::mix(shape.from, shape.to, share);
    return heading(drawn_in(angles.x, kPath.exact_within.x, kPath.drawn_in_to.x),
                   drawn_in(angles.y, kPath.exact_within.y, kPath.drawn_in_to.y));
}

/// The hand leads at first, and the head whips past it.
Transform across(const ArcShape& shape, float share, float length) {
    const glm::vec3 ray = ray_at(shape, share);
    const glm::vec3 going = glm::normalize(ray_at(shape, 0.55F) - ray_at(shape, 0.45F));
    const glm::vec3 wanted = glm::vec3(-0.55F * std::abs(going.y), mix(0.3F, 1.0F, ramp(-0.35F, 0.2F, ray.y)), 0.0F) +
                             glm::vec3(going.x, 0.0F, 0.0F) * mix(-0.45F, 1.9F, share);
    const glm::vec3 lean = glm::normalize(wanted - ray * glm::dot(wanted, ray));
    const float cocked = 0.06F * ramp(0.35F, 0.0F, share);
    const float off_ray = std::min(kPath.hand_off_ray + cocked, 0.85F * length);
    const glm::vec3 along = (lean * off_ray + ray * std::sqrt(square(length) - square(off_ray))) / length;
    return {ray * kPath.arm - lean * off_ray, grip_turn(along, going + ray * std::abs(going.y))};
}

/// Drawn back beside the chest, and driven out.
Transform straight(const ArcShape& shape, const Transform& rest, float share, float length) {
    const float out = 1.0F - square(1.0F - saturate(1.5F * share));
    const glm::vec3 ray = ray_at(shape, share);
    const glm::vec3 drawn = rest.translation * glm::vec3(0.95F, 0.85F, 0.76F);
    if (length <= 0.0F) {  // A fist, which turns palm down as it goes.
        return blended(
            {drawn, rest.rotation},
            {ray * 0.66F + glm::vec3(0.1F, -0.02F, 0.0F), grip_turn({-1.0F, 0.25F, 0.25F}, {-0.25F, 0.2F, -1.0F})},
            out);
    }
    const float off_ray = std::min(0.2F, 0.6F * length);
    const glm::vec3 hand = glm::mix(drawn, ray * 0.78F + glm::vec3(0.75F, -0.66F, 0.0F) * off_ray, out);
    const float nearest = glm::dot(hand, ray);
    const float beyond =
        std::sqrt(std::max(square(length) - glm::dot(hand, hand) + square(nearest), 0.25F * square(length)));
    return {hand, grip_turn(ray * (nearest + beyond) - hand, rest.rotation * kUnitZ - kUp)};
}

}  // namespace

glm::quat grip_turn(glm::vec3 along, glm::vec3 facing) {
    const glm::vec3 y = glm::normalize(along);
    const glm::vec3 x = glm::normalize(glm::cross(y, facing) + glm::vec3(1e-6F));
    return glm::normalize(glm::quat_cast(glm::mat3(x, y, glm::cross(x, y))));
}

Transform blended(const Transform& from, const Transform& to, float amount) {
    return {glm::mix(from.translation, to.translation, amount),
            from.rotation * share_of(glm::conjugate(from.rotation) * to.rotation, amount)};
}

Transform swung(const Transform& rest, const SwingMoment& swing, float length) {
    const ArcShape shape = shape_of(swing.arc);
    const auto wind_up = static_cast<float>(shape.wind_up);
    const auto active = static_cast<float>(shape.active);
    const auto end = static_cast<float>(shape.ticks());
    const auto at = [&](float share) {
        return is_straight(swing.arc) || length <= 0.0F ? straight(shape, rest, share, length)
                                                        : across(shape, share, length);
    };
    if (swing.stopped_at && swing.tick >= *swing.stopped_at) {
        const float since = swing.tick - *swing.stopped_at;
        const float met = saturate((*swing.stopped_at - wind_up) / active);
        const float back = 1.0F - exponential(-0.5F * since);
        Transform pose = at(met - kPath.rebound * back);
        pose.rotation *=
            rotation_about(kUnitX, -0.3F * back + 0.09F * sine(1.9F * since) * exponential(-0.16F * since));
        return blended(pose, rest, ramp(mix(*swing.stopped_at, end, 0.3F), end, swing.tick));
    }
    if (swing.tick < wind_up) {
        const float share = std::max(swing.tick, 0.0F) / wind_up;
        return blended(rest, at(-0.12F * sine(kPi * share)), 1.0F - square(1.0F - saturate(1.25F * share)));
    }
    if (swing.tick <= wind_up + active) {
        return at((swing.tick - wind_up) / active);
    }
    const float recovered = saturate((swing.tick - wind_up - active) / static_cast<float>(shape.recovery));
    const float home = ramp(0.2F, 1.0F, recovered);
    Transform pose = blended(at(1.0F + kPath.follow_through * (1.0F - exponential(-9.0F * recovered))), rest, home);
    pose.translation.y -= 0.07F * sine(kPi * home);
    return pose;
}

}  // namespace wildseed
