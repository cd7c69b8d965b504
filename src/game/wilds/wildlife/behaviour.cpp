#include "game/wilds/wildlife/behaviour.hpp"

#include "game/depths/sleepers.hpp"
#include "game/wilds/items/drops.hpp"
#include "game/wilds/items/inventory.hpp"
#include "game/wilds/wildlife/locomotion.hpp"
#include "game/wilds/wildlife/mind.hpp"

namespace wildseed {
namespace {

constexpr int kGatheringTicks = 24;

}  // namespace

CharacterTuning tuning_of(const Beast& beast) {
    return {.radius = beast.radius,
            .height = std::max(beast.height, 2.0F * beast.radius),
            .step_height = std::min(0.5F, beast.height),
            .walk_speed = beast.walk,
            .sprint_speed = beast.run,
            .ground_acceleration = 22.0,
            .float_depth = 0.6 * beast.height,
            .swim_speed = 1.2,
            .swim_sprint_speed = 2.0};
}

void tend_creatures(Realm& realm) {
    std::optional<LocalRoutes> routes;  // Shared by all who think in this tick.
    std::vector<Creature>& creatures = realm.state.creatures;
    if (std::ranges::any_of(creatures, &Creature::provoked)) {
        realm.surroundings.prepare(flat(realm.state.player.body.feet), LocalRoutes::kReach + 2.0, realm.state.ticks);
    }
    for (Creature& creature : creatures) {
        if (const Beast* beast = realm.rules->beast(creature.kind)) {
            think(realm, creature, *beast, routes);
            move_creature(realm, creature, *beast);
            if (creature.mood == Mood::dead && creature.patience == 0) {
                Rng rng = realm.dice("spoils", creature.id);
                strew(realm, creature.body.feet, roll(beast->gives, rng));
                realm.tell({Event::Kind::vanished, creature.body.feet + glm::dvec3(0.0, 0.3, 0.0)});
            }
        }
    }
    std::erase_if(creatures,
                  [](const Creature& creature) { return creature.mood == Mood::dead && creature.patience == 0; });
    keep_apart(realm);
}

bool can_shed(const Realm& realm, const Creature& creature) {
    return !realm.rules->beast(creature.kind)->sheds.empty() && realm.state.clock.seconds >= creature.sheds_again;
}

void gather_from(Realm& realm, EntityId id) {
    Creature& creature = *find_entity(realm.state.creatures, id);
    creature.sheds_again = realm.state.clock.after(24.0F);
    Rng rng = realm.dice("shedding");
    for (Stack& stack : roll(realm.rules->beast(creature.kind)->sheds, rng)) {
        give(realm, std::move(stack));
    }
    realm.perform(Gesture::gather, kGatheringTicks);
    realm.tell({Event::Kind::picked, creature.body.feet + glm::dvec3(0.0, 0.6, 0.0)});
}

float danger_of(const Realm& realm) {
    if (realm.is_below()) {
        return danger_below(realm);
    }
    const Player& player = realm.state.player;
    float danger = 0.0F;
    for (const Creature& creature : realm.state.creatures) {
        if (creature.provoked && creature.mood != Mood::flee && realm.rules->beast(creature.kind) != nullptr &&
            realm.rules->beast(creature.kind)->damage > 0.0F) {
            danger = std::max(
                danger, ramp(45.0F, 8.0F, static_cast<float>(glm::distance(creature.body.feet, player.body.feet))));
        }
    }
    return danger * (1.0F - 0.7F * std::max(player.exposure.shelter, player.exposure.fire));
}

}  // namespace wildseed
