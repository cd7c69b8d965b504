#include "client/stage/wildlife_view.hpp"

#include "core/profile.hpp"
#include "gen/creature/creature.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

constexpr int kIndividuals = 3;
constexpr double kFeetPlantedWithin = 30.0;

Demeanour demeanour_of(const Creature& creature) {
    constexpr std::array kByMood{Demeanour::graze, Demeanour::roam,  Demeanour::alert, Demeanour::roam,
                                 Demeanour::fly,   Demeanour::stalk, Demeanour::roam,  Demeanour::attack,
                                 Demeanour::hurt,  Demeanour::sleep, Demeanour::dead};
    static_assert(kByMood.size() == kMoodNames.size());
    return creature.mood == Mood::fly && creature.body.velocity.y < -1.0
               ? Demeanour::glide
               : kByMood[static_cast<std::size_t>(creature.mood)];
}

}  // namespace

Result<> check_creature_looks(const Rules& rules) {
    for (const Beast& beast : rules.beasts) {
        if (const auto look = load_profile<CreatureProfile>(beast.look); !look) {
            return fail(look);
        }
    }
    return {};
}

void WildlifeView::show(const SceneWork& work) {
    const Realm& realm = work.realm;
    std::erase_if(animals_,
                  [&](const auto& animal) { return find_entity(realm.state.creatures, animal.first) == nullptr; });
    for (const Creature& creature : realm.state.creatures) {
        const Beast* beast = realm.rules->beast(creature.kind);
        const int individual = static_cast<int>(wrap_index(creature.id, kIndividuals));
        const Seed seed = realm.world->seed().derive("wildlife").at(individual);
        const auto figure =
            beast == nullptr ? nullptr : figures_.get({beast->look, individual}, work.wait, [look = beast->look, seed] {
                return make_creature(load_profile<CreatureProfile>(look).value_or(CreatureProfile{}), seed);
            });
        if (!figure) {
            continue;
        }
        if (!animals_.contains(creature.id)) {
            animals_.emplace(creature.id,
                             Animal{figure, CreatureAnimator(*figure, seed.at(creature.id)), work.wait ? 1.0F : 0.02F});
        }
        Animal& animal = animals_.at(creature.id);
        animal.presence = std::min(animal.presence + 2.0F * work.seconds, 1.0F);
        const Character& body = creature.body;
        CreatureSituation situation{.position = body.feet - body.velocity * ((1.0 - work.blend) * kTickSeconds),
                                    .yaw = creature.yaw,
                                    .velocity = body.velocity,
                                    .demeanour = demeanour_of(creature)};
        if (creature.mood == Mood::alert || creature.mood == Mood::stalk) {
            situation.looks_at = realm.state.player.body.feet + glm::dvec3(0.0, 1.3, 0.0);
        }
        if (body.on_ground && work.distance_to(body.feet) < kFeetPlantedWithin &&
            body.feet.y < realm.surroundings.ground_height(flat(body.feet)) + 0.1) {
            situation.ground = [&](glm::dvec2 place) { return realm.surroundings.ground_height(place); };
        }
        animal.animator.update(work.seconds, situation);
        work.moment.actors.push_back({.figure = figure,
                                      .pose = animal.animator.pose(),
                                      .position = situation.position,
                                      .yaw = creature.yaw,
                                      .scale = animal.presence});
    }
}

}  // namespace wildseed
