#include "client/bench/pilots.hpp"

namespace wildseed {

Actions Walker::operator()(Wilds& wilds) {
    constexpr double kDegreesPerMetreOff = 6.0;
    constexpr double kSharpestReturn = 20.0;
    constexpr double kLeastProgress = 0.3;
    constexpr int kPatienceTicks = 12;
    constexpr int kDetourTicks = 15;

    const glm::dvec2 travelled = flat(wilds.player().body.feet) - route_.start;
    const double progress = glm::dot(travelled, glm::dvec2(flat(heading(route_.yaw))));
    const double off_right = glm::dot(travelled, glm::dvec2(flat(heading(route_.yaw - 90.0F))));
    if (detour_ticks_ > 0) {
        --detour_ticks_;
        return {Action::jump, detours_here_ % 2 == 0 ? Action::left : Action::right};
    }
    wilds.look(route_.yaw + std::clamp(off_right * kDegreesPerMetreOff, -kSharpestReturn, kSharpestReturn), 0.0);

    if (progress > best_progress_ + kLeastProgress) {
        best_progress_ = progress;
        ticks_without_progress_ = 0;
        detours_here_ = 0;
    } else if (++ticks_without_progress_ > kPatienceTicks * (detours_here_ + 3)) {
        // Each try goes to the other side, and further.
        ticks_without_progress_ = 0;
        detour_ticks_ = kDetourTicks * ++detours_here_ * 2;
    }
    if (ticks_without_progress_ > kPatienceTicks) {
        return {Action::forward, Action::jump};
    }
    return {Action::forward};
}

Actions Sightseer::operator()(Wilds& wilds) {
    constexpr double kDegreesPerTick = 0.3;
    wilds.look(yaw_, 0.0);
    yaw_ += kDegreesPerTick;
    return {};
}

Actions fly_over_the_land(Wilds& wilds) {
    constexpr double kAltitude = 60.0;
    constexpr double kLookAhead = 120.0;
    constexpr double kDegreesPerMetreOff = 0.3;
    constexpr double kSteepestDive = -12.0;
    constexpr double kSteepestClimb = 30.0;
    constexpr double kSmoothing = 0.05;

    const Player& player = wilds.player();
    if (!player.flying) {
        return {Action::fly};
    }
    const glm::dvec2 ahead = flat(player.body.feet) + glm::dvec2(flat(heading(player.yaw))) * kLookAhead;
    const double wanted = std::max(wilds.world()->terrain().height_at(ahead), kWaterLevel) + kAltitude;
    const double pitch = std::clamp((wanted - player.body.feet.y) * kDegreesPerMetreOff, kSteepestDive, kSteepestClimb);
    wilds.look(player.yaw, glm::mix<double>(player.pitch, pitch, kSmoothing));
    return {Action::forward, Action::sprint};
}

}  // namespace wildseed
