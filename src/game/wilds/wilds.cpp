#include "game/wilds/wilds.hpp"

#include "core/hash.hpp"

namespace wildseed {
namespace {

constexpr int kWindingSecondsPerTick = 120;  // Two hours a second.

}  // namespace

Wilds::Wilds(std::shared_ptr<const World> world, const WildsStart& start)
    : world_(std::move(world)), surroundings_(world_), clock_(start.clock) {
    const Viewpoint viewpoint = start.place ? Viewpoint{*start.place, 0.0F, 0.0F} : world_->spawn();
    player_.body = place_character(viewpoint.place, surroundings_, kTuning);
    previous_feet_ = player_.body.feet;
    look(viewpoint.yaw, viewpoint.pitch);
}

void Wilds::look(double yaw, double pitch) {
    player_.yaw = static_cast<float>(std::remainder(yaw, 360.0));  // Exact, unlike the rest of libm.
    player_.pitch = static_cast<float>(std::clamp<double>(pitch, -kSteepestPitch, kSteepestPitch));
}

void Wilds::obey_presses(Actions held) {
    const auto pressed = [&](Action action) { return held.has(action) && !held_.has(action); };
    if (pressed(Action::fly)) {
        player_.flying = !player_.flying;
        player_.body.velocity = glm::dvec3(0.0);
    }
    player_.first_person = player_.first_person != pressed(Action::view);
    player_.outfit += pressed(Action::outfit) ? 1 : 0;
    for (const Action action : {Action::attack, Action::wave, Action::laugh, Action::dance}) {
        if (pressed(action)) {
            player_.deed = {action, ticks_};
        }
    }
}

void Wilds::tick(Actions held) {
    obey_presses(held);
    previous_feet_ = player_.body.feet;
    (player_.flying ? fly_character : move_character)(player_.body, intent_of(held), surroundings_, kTuning);

    glm::dvec3& feet = player_.body.feet;
    if (std::max(std::abs(feet.x), std::abs(feet.z)) > kPlayerLimit) {
        const glm::dvec2 place = glm::clamp(flat(feet), -kPlayerLimit, kPlayerLimit);
        feet = {place.x, std::max(feet.y, surroundings_.ground_height(place)), place.y};
    }
    feet.y = std::min(feet.y, kFlightCeiling);

    const int winding = held.axis(Action::later, Action::earlier);
    clock_.advance(winding != 0 ? winding * kWindingSecondsPerTick : 1);
    held_ = held;
    ++ticks_;
}

Intent Wilds::intent_of(Actions held) const {
    const glm::dvec3 ahead = heading(player_.yaw, player_.pitch);
    const glm::dvec3 right = heading(player_.yaw - 90.0F);
    const glm::dvec3 direction = ahead * static_cast<double>(held.axis(Action::forward, Action::back)) +
                                 right * static_cast<double>(held.axis(Action::right, Action::left));
    return {.direction = direction == glm::dvec3(0.0) ? direction : glm::normalize(direction),
            .sprint = held.has(Action::sprint),
            .up = held.has(Action::jump),
            .down = held.has(Action::dive)};
}

glm::dvec3 Wilds::eye(double blend) const {
    return previous_feet_ + (player_.body.feet - previous_feet_) * blend + glm::dvec3(0.0, kTuning.eye_height, 0.0);
}

std::uint64_t Wilds::hash() const {
    const Character& body = player_.body;
    Hasher hasher;
    hasher.add(world_->seed()).add(ticks_).add(clock_).add(held_);
    hasher.add(body.feet).add(body.velocity).add(body.on_ground).add(body.swimming);
    hasher.add(player_.yaw).add(player_.pitch).add(player_.health).add(player_.flying);
    hasher.add(player_.first_person).add(player_.outfit);
    if (player_.deed) {
        hasher.add(player_.deed->action).add(player_.deed->tick);
    }
    return hasher.value();
}

}  // namespace wildseed
