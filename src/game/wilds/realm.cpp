#include "game/wilds/realm.hpp"

#include <stdexcept>

#include "game/story/places.hpp"
#include "game/towns/gazetteer.hpp"
#include "game/towns/settlements.hpp"
#include "game/wilds/base/pieces.hpp"
#include "game/wilds/doors.hpp"
#include "game/wilds/fronts.hpp"
#include "game/wilds/seeds/orchard.hpp"

namespace wildseed {

Realm::Realm(std::shared_ptr<const World> land, std::shared_ptr<const Rules> book, WildsState start)
    : world(std::move(land)),
      rules(std::move(book)),
      lore(rules->lore),
      state(std::move(start)),
      nature(*world, *rules),
      surroundings(world, this),
      gazetteer(std::make_shared<Gazetteer>(world, lore)),
      doors_(world, kLoneDoorSpacing, lone_door_in),
      fronts_(world, kToyFrontSpacing, toy_front_in) {}

Rng Realm::dice(std::string_view purpose, std::int64_t index) const {
    return Rng(world->seed().derive(purpose).at(static_cast<std::int64_t>(state.ticks), index));
}

bool Realm::is_gone(const Placement& placement) const {
    return state.gone.contains(spot_of(placement.position));
}

bool Realm::is_picked(const Thing& thing) const {
    const auto picked = state.picked.find(thing.spot());
    return picked != state.picked.end() && picked->second > state.clock.seconds;
}

bool Realm::shows(const Thing& thing) const {
    return !is_gone(thing.placement) && (!thing.is_forage() || thing.source->stays || !is_picked(thing));
}

int Realm::tally(const std::string& what) const {
    const auto found = state.tallies.find(what);
    return found != state.tallies.end() ? found->second : 0;
}

double Realm::floor_under(glm::dvec3 point) const {
    constexpr double kSmall = 0.05;
    double height = std::max(space().ground_height(flat(point)), space().water_level());
    for (const Obstacle& obstacle : space().obstacles_near(flat(point))) {
        if (const auto perch = perch_on(obstacle, flat(point), kSmall); perch && perch->height <= point.y) {
            height = std::max(height, perch->height);
        }
    }
    return height;
}

std::vector<LoneDoor> Realm::doors_near(glm::dvec2 place, double reach) const {
    return doors_.near(place, reach);
}

std::vector<ToyFront> Realm::fronts_near(glm::dvec2 place, double reach) const {
    return fronts_.near(place, reach);
}

void Realm::foresee_sites(glm::dvec2 place, double reach) const {
    doors_.foresee(place, reach);
    fronts_.foresee(place, reach);
}

Descent& Realm::descent() {
    return const_cast<Descent&>(std::as_const(*this).descent());
}

const Descent& Realm::descent() const {
    if (!state.descent) {
        throw std::logic_error("the player is not in the Depths");
    }
    return *state.descent;
}

Surroundings& Realm::space() const {
    return floor ? static_cast<Surroundings&>(*floor) : surroundings;
}

void Realm::count(const std::string& what, int times) {
    constexpr int kMost = 1'000'000'000;
    int& tally = state.tallies[what];
    tally = std::min(tally, kMost) + times;
}

void Realm::tell(Event event) {
    constexpr std::size_t kMostUnheard = 256;
    if (events.size() >= kMostUnheard) {
        events.erase(events.begin());
    }
    events.push_back(std::move(event));
}

bool Realm::refuse(std::string why) {
    tell({Event::Kind::refusal, state.player.body.feet, std::move(why)});
    return false;
}

void Realm::perform(Gesture gesture, int ticks) {
    state.player.deed = {gesture, state.ticks};
    state.player.busy = ticks;
}

std::vector<Obstacle> Realm::added(const Area& area) const {
    const Area around = area.grown(Surroundings::kObstacleReach + kWidestPiece);
    const glm::dvec2 middle = (area.low + area.high) / 2.0;
    std::vector<Obstacle> obstacles;
    const auto add = [&](const std::vector<Obstacle>& more) {
        obstacles.insert(obstacles.end(), more.begin(), more.end());
    };
    for (const Thing& thing : nature.forage(around)) {
        if (nature.is_solid(thing) && !is_gone(thing.placement)) {
            add(nature.shape(thing));
        }
    }
    const std::vector<Piece> near =
        pieces_near(state.pieces, {middle.x, 0.0, middle.y}, middle.x - around.low.x + kRoofJoinsWithin);
    for (const Piece& piece : near) {
        if (around.contains(flat(piece.position))) {
            add(solids_of(piece, near));
        }
    }
    for (const Planting& planting : state.plantings) {
        if (area.grown(World::kSolidReach).contains(flat(planting.position))) {
            const Cell key{planting.id, static_cast<std::int64_t>(stage_of(planting, state.clock))};
            add(trunks_.get(key, [&](Cell /*key*/) { return solids_of(planting, state); }));
        }
    }
    for (const LoneDoor& door : doors_near(middle, glm::distance(middle, around.low))) {
        obstacles.push_back(solid_of(door));
    }
    for (const ToyFront& toys : fronts_near(middle, glm::distance(middle, around.low) + glm::length(ToyFront::kHalf))) {
        obstacles.push_back(solid_of(toys));
    }
    add_settlement_solids(*world, around, obstacles);
    for (const Memento& memento : mementos_near(*this, middle, glm::distance(middle, around.low) + kWidestPiece)) {
        add_solids(town::plan_feature(memento.feature), memento.foot, memento.yaw, obstacles);
    }
    return obstacles;
}

}  // namespace wildseed
