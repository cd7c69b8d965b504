#include "game/wilds/leaping.hpp"

#include "game/wilds/vitals.hpp"
#include "sim/character_collision.hpp"

namespace wildseed {
namespace {

/// Metres and seconds.
struct LeapTuning {
    double leap_speed = 10.0;  ///< With the first jump it stays under the height from which a fall hurts.
    double sinking = 2.0;
    double glide_speed = 11.0;
    double glide_sprint_speed = 15.0;
    double glide_acceleration = 14.0;
    CharacterTuning flight{.flight_speed = 14.0, .flight_sprint_speed = 45.0};
    double landing_slope = -0.2;
};
constexpr LeapTuning kLeap;

}  // namespace

CharacterTuning leap_or_glide(Realm& realm, Actions held, Actions pressed) {
    Player& player = realm.state.player;
    Character& body = player.body;
    const Gifts& gifts = realm.state.story.gifts;
    const bool airborne = !body.on_ground && !body.swimming && !player.flying && !realm.is_below();
    player.leapt = player.leapt && airborne;
    if (airborne && gifts.double_jump && !player.leapt && pressed.has(Action::jump)) {
        player.leapt = true;
        body.velocity.y = kLeap.leap_speed;
        spend_stamina(realm, kVitals.jumping);
        realm.count("leapt");
        realm.tell({Event::Kind::leapt, body.feet});
    }
    player.gliding = airborne && gifts.glide && (player.leapt || !gifts.double_jump) && held.has(Action::jump) &&
                     body.velocity.y < 0.0;
    if (!player.gliding) {
        return kPlayerTuning;
    }
    body.velocity.y = std::max(body.velocity.y, -kLeap.sinking);
    return {.walk_speed = kLeap.glide_speed,
            .sprint_speed = kLeap.glide_sprint_speed,
            .air_acceleration = kLeap.glide_acceleration,
            .max_fall_speed = kLeap.sinking};
}

void soar(Realm& realm, const Intent& intent) {
    Player& player = realm.state.player;
    Character unhindered = player.body;
    fly_character(unhindered, intent, realm.surroundings, kLeap.flight);
    player.body = {.feet = player.body.feet, .velocity = unhindered.velocity};
    sweep_character(player.body, realm.surroundings, kLeap.flight);
    player.flying = !player.body.on_ground || (!intent.down && intent.direction.y > kLeap.landing_slope);
    player.body.on_ground = !player.flying;
}

}  // namespace wildseed
