#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

/// Rates are points of 100 for each hour of the game's clock, unless said otherwise.
struct VitalsTuning {
    float hunger = 3.0F;
    float thirst = 3.6F;
    float exertion = 1.5F;  ///< Times both, while out of breath or short of it.
    float asleep = 0.4F;    ///< Likewise, in bed.
    float sweats_above = 27.0F;
    float thirst_per_degree = 0.5F;

    float comfort = 14.0F;  ///< Degrees felt, below which warmth runs out.
    float chill_per_degree = 3.0F;
    float warming_per_degree = 9.0F;
    float own_clothes = 5.0F;
    float within_walls = 8.0F;
    float by_a_fire = 24.0F;
    float in_bed = 6.0F;
    float soaked = 6.0F;
    float swimming = 6.0F;
    float wind_chill = 3.0F;
    float holding_a_flame = 3.0F;
    float soaking = 3.0F;  ///< Of wetness, 0 to 1, an hour.
    float drying = 0.8F;
    float drying_by_fire = 5.0F;

    float wasting = 22.0F;  ///< Health, for each need that is empty.
    float mending = 20.0F;  ///< Health, while no need is low.
    float low = 25.0F;

    // Each second.
    float sprinting = 7.0F;
    float diving = 3.5F;
    float recovering = 20.0F;
    float drowning = 10.0F;

    float jumping = 4.0F;
    float second_wind = 30.0F;
    int pause_ticks = 45;
    int dead_ticks = 270;
    float waking_needs = 60.0F;
};
constexpr VitalsTuning kVitals;

/// Looks at the climate, the weather, roofs and fires round the player.
void survey_exposure(Realm& realm);

/// So many seconds of the clock, and one tick of breath.
void tend_needs(Realm& realm, int seconds);

/// Whether an empty need is costing the player health, which allows no sleep.
[[nodiscard]] bool is_wasting(const Realm& realm);

void spend_stamina(Realm& realm, float amount);

/// Scaled by the difficulty and by armour. At the last point the player drops their pack.
void harm_player(Realm& realm, Blow blow, std::optional<glm::dvec3> from = {});

void take_posture(Realm& realm, Posture posture, EntityId seat = 0);

/// At their bed, or else where they began; but back from the Depths, `where_they_are`.
void wake_from_death(Realm& realm, bool where_they_are);

}  // namespace wildseed
