#include "game/depths/waking.hpp"

namespace wildseed {
namespace {

constexpr int kMemoryTicks = 540;
constexpr int kWakingTicks = 34;

}  // namespace

void bestir(Sleeper& sleeper, Stir stir, int lasts) {
    sleeper.stir = stir;
    sleeper.ticks = 0;
    sleeper.lasts = lasts;
}

void alert(Realm& realm, Sleeper& sleeper) {
    sleeper.memory = kMemoryTicks;
    if (sleeper.is_unaware() && realm.state.player.posture == Posture::up) {
        bestir(sleeper, Stir::wake, kWakingTicks);
        realm.tell({.kind = Event::Kind::woke,
                    .place = sleeper.body.feet + glm::dvec3(0.0, 0.9 * realm.rules->sleeper(sleeper.kind).height, 0.0),
                    .text = sleeper.kind,
                    .id = sleeper.id});
    }
}

void make_noise(Realm& realm, glm::dvec2 place, double radius) {
    for (Sleeper& sleeper : realm.storey().sleepers) {
        const double distance = glm::distance(flat(sleeper.body.feet), place);
        const double ear = kPlayerTuning.eye_height;
        if (distance < radius / 2.0 ||
            (distance < radius &&
             realm.floor->in_sight(on_floor(place, ear), on_floor(flat(sleeper.body.feet), ear)))) {
            alert(realm, sleeper);
        }
    }
}

}  // namespace wildseed
