#include "client/stage/theatre.hpp"

#include "client/stage/doors_view.hpp"
#include "client/stage/hand_view.hpp"
#include "client/stage/particle_styles.hpp"

namespace wildseed {
namespace {

constexpr glm::vec3 kWindWay{0.8F, 0.0F, 0.6F};
constexpr double kDropsSeenBelow = 30.0;
constexpr double kSitesForeseenWithin = 340.0;  // A few seconds of flight beyond where the furthest are shown.
constexpr float kGaleSpeed = 2.5F;
constexpr float kWeatherEasing = 1.5F;  // The game's changes twice a second, in steps.

float darkness_of(float hour, const Weather& weather) {
    return std::max({ramp(17.5F, 19.8F, hour), ramp(6.5F, 4.2F, hour), 0.45F * weather.cloud});
}

}  // namespace

Theatre::Theatre(const Wilds& wilds)
    : wilds_(wilds), weather_(wilds.player().exposure.weather), particles_(wilds.world()->seed().derive("particles")) {}

Theatre::Theatre(const Wilds& wilds, const WorldView& view) : Theatre(wilds) {
    impostor_size_ = view.impostor_size();
    forage_reach_ = std::min(0.5 * view.undergrowth_reach(), 70.0);
    toys_.suit(view);
    folk_.suit(view.undergrowth_reach());
}

void Theatre::notice(const Event& event) {
    scatter_for(event, particles_);
    jolt_ = std::max(jolt_, jolt_of(event, wilds_.player()));
}

void Theatre::show(Moment& moment, const Avatar* avatar, const Target& target, float seconds, double blend, bool wait) {
    const Player& player = wilds_.player();
    for (float Weather::* part : {&Weather::cloud, &Weather::rain, &Weather::snow, &Weather::fog, &Weather::wind}) {
        weather_.*part =
            mix(player.exposure.weather.*part, weather_.*part, wait ? 0.0F : exponential(-kWeatherEasing * seconds));
    }
    moment.weather = weather_;
    jolt_ *= exponential(-6.0F * seconds);
    particles_.advance(seconds, kWindWay * (kGaleSpeed * weather_.wind * (1.0F - player.exposure.shelter)));

    const bool below = wilds_.realm().is_below();
    const float dark = below ? 1.0F : std::max(darkness_of(moment.hour, weather_), 0.5F * player.exposure.shelter);
    const SceneWork work{wilds_.realm(), target, shelf_, particles_, moment, seconds, blend, wait, dark};
    if (below) {
        show_drops(work, kDropsSeenBelow);
        show_key(work);
    } else {
        wilds_.realm().foresee_sites(flat(moment.camera.position), kSitesForeseenWithin);
        base_.show(work);
        ground_.show(work, forage_reach_);
        orchard_.show(work, impostor_size_);
        story_places_.show(work);
        wildlife_.show(work);
        folk_.show(work);
        show_lone_doors(work);
        toys_.show(work);
    }
    sleepers_.show(wilds_.realm(), moment, seconds, blend, wait);
    if (avatar != nullptr) {
        show_hand(work, *avatar);
        const glm::dvec3 feet = player.body.feet;
        if (!below && feet.y < kWaterLevel && feet.y > kWaterLevel - kPlayerTuning.height) {
            const auto speed = static_cast<float>(glm::length(flat(player.body.velocity)));
            particles_.emit(kSplash, {feet.x, kWaterLevel - 0.1, feet.z}, 7.0F * speed * seconds, glm::vec3(1.0F),
                            seconds);
        }
    }
    particles_.show(moment.sprites);
}

}  // namespace wildseed
