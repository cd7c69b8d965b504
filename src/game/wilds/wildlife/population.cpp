#include "game/wilds/wildlife/population.hpp"

#include "game/towns/settlements.hpp"
#include "game/wilds/base/shelter.hpp"
#include "game/wilds/wildlife/behaviour.hpp"
#include "sim/navigation/local_routes.hpp"

namespace wildseed {
namespace {

struct PopulationTuning {
    std::uint64_t every_ticks = 90;
    int most_wild = 11;
    Limits<float> first_distance{20.0F, 45.0F};
    Limits<float> distance{48.0F, 75.0F};
    double gone_beyond = 100.0;
    double slips_away_beyond = 45.0;   ///< Out of its hours.
    double loses_heart_beyond = 22.0;  ///< A hunter that a cliff holds up, which makes room for another.
    float losing_heart = 0.15F;        ///< The chance at each try.
    float herd_spread = 3.0F;
    float hunter_chance = 0.05F;  ///< At each try, by night.
    float shore_height = 0.9F;
};
constexpr PopulationTuning kPopulation;

bool is_hunter(const Beast& beast) {
    return beast.temper == Beast::Temper::hunter;
}

bool loses_heart(Realm& realm, const Creature& creature, const Beast& beast) {
    const glm::dvec2 place = flat(creature.body.feet);
    const glm::dvec2 way = flat(realm.state.player.body.feet) - place;
    return is_hunter(beast) && glm::length(way) > kPopulation.loses_heart_beyond &&
           realm.dice("heart", creature.id).chance(kPopulation.losing_heart) &&
           !is_straight_walk(realm.surroundings, place, place + glm::normalize(way) * 2.0, tuning_of(beast));
}

const Beast* choose_beast(const Realm& realm, glm::dvec2 place, bool hunter, Rng& rng) {
    const Terrain& terrain = realm.world->terrain();
    const Cover cover = terrain.cover_at(place);
    const std::string_view biome = terrain.profile().biomes[terrain.biome(cover.climate)].name;
    const Beast* chosen = nullptr;
    float total = 0.0F;
    for (const Beast& beast : realm.rules->beasts) {
        if (is_hunter(beast) == hunter && is_about(beast, realm.state.clock) && lists_biome(beast.biomes, biome) &&
            cover.climate.height > kWaterLevel &&
            (!beast.by_water || cover.climate.height < kPopulation.shore_height)) {
            total += beast.odds;
            chosen = rng.unit() * total < beast.odds ? &beast : chosen;
        }
    }
    return chosen;
}

void spawn_herd(Realm& realm, bool hunter, Limits<float> distance, Rng& rng) {
    const glm::vec3 way = heading(rng.range(0.0F, 360.0F));
    const glm::dvec2 centre =
        flat(realm.state.player.body.feet) + glm::dvec2(flat(way) * rng.range(distance.min, distance.max));
    const Beast* beast = choose_beast(realm, centre, hunter, rng);
    for (int left = beast != nullptr ? 1 + rng.below(beast->herd) : 0; left > 0; --left) {
        const glm::dvec2 place = centre + glm::dvec2(flat(rng.direction()) * kPopulation.herd_spread);
        const Character body = place_character(place, realm.surroundings, tuning_of(*beast));
        if (body.feet.y > kWaterLevel && shelter_at(realm.state.pieces, body.feet) <= 0.0F &&
            !is_in_town(realm, place)) {
            realm.state.creatures.push_back({.id = realm.new_id(),
                                             .kind = beast->name,
                                             .body = body,
                                             .yaw = rng.range(-180.0F, 180.0F),
                                             .health = {beast->health, beast->health},
                                             .mood = hunter ? Mood::stalk : Mood::graze,
                                             .patience = rng.below(240),
                                             .goal = place,
                                             .provoked = hunter});
            if (hunter) {
                realm.tell({Event::Kind::howled, body.feet, beast->name});
            }
        }
    }
}

}  // namespace

bool is_about(const Beast& beast, const DayClock& clock) {
    return beast.hours == Beast::Hours::always || (beast.hours == Beast::Hours::night) == clock.is_night();
}

void tend_population(Realm& realm) {
    WildsState& state = realm.state;
    if (state.ticks % kPopulation.every_ticks != 0) {
        return;
    }
    std::erase_if(state.creatures, [&](const Creature& creature) {
        const Beast* beast = realm.rules->beast(creature.kind);
        const double distance = glm::distance(creature.body.feet, state.player.body.feet);
        return beast == nullptr || distance > kPopulation.gone_beyond || loses_heart(realm, creature, *beast) ||
               (is_hunter(*beast) && is_in_town(realm, flat(creature.body.feet))) ||
               (distance > kPopulation.slips_away_beyond && !is_about(*beast, state.clock));
    });
    if (state.player.flying) {
        return;
    }
    const auto hunters = std::ranges::count_if(
        state.creatures, [&](const Creature& one) { return is_hunter(*realm.rules->beast(one.kind)); });
    // The first night brings half as many.
    const int most_hunters = realm.hardship().hunters / (state.clock.seconds < DayClock(30, 0).seconds ? 2 : 1);
    Rng rng = realm.dice("population");
    if (hunters < most_hunters && rng.chance(kPopulation.hunter_chance) &&
        !is_in_town(realm, flat(state.player.body.feet))) {
        spawn_herd(realm, true, kPopulation.distance, rng);
    } else if (std::ssize(state.creatures) - hunters < kPopulation.most_wild) {
        spawn_herd(realm, false, kPopulation.distance, rng);
    }
}

void stock_wildlife(Realm& realm) {
    Rng rng = realm.dice("stocking");
    for (int herd = 0; herd < 3; ++herd) {
        spawn_herd(realm, false, kPopulation.first_distance, rng);
    }
}

}  // namespace wildseed
