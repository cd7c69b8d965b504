#include "game/towns/encounters.hpp"

#include "game/story/lore.hpp"
#include "game/story/places.hpp"
#include "game/story/talks.hpp"
#include "game/towns/folk.hpp"
#include "game/wilds/items/inventory.hpp"
#include "sim/camera_boom.hpp"

namespace wildseed {
namespace {

constexpr double kEncounterReach = 5.0;
constexpr int kRummagingTicks = 30;

Obstacle upright(glm::dvec3 foot, double height, double radius) {
    return {foot + glm::dvec3(0.0, radius, 0.0), foot + glm::dvec3(0.0, std::max(height - radius, radius), 0.0),
            radius};
}

/// It looks over counters, and stops short of what is looked at.
bool is_in_view(const Realm& realm, glm::dvec3 point, double short_by) {
    const glm::dvec3 eye = realm.state.player.body.feet + glm::dvec3(0.0, kPlayerTuning.eye_height, 0.0);
    const double length = glm::distance(eye, point) - short_by;
    return length <= 0.0 ||
           clear_distance(realm.surroundings, eye, glm::normalize(point - eye), length, 0.02) >= length;
}

void open_coffer(Realm& realm, glm::dvec3 foot) {
    for (const PlacedSpot& coffer : spots_near(*realm.world, flat(foot), 0.1, town::Spot::Kind::loot)) {
        const auto hoard = std::ranges::find(realm.lore->hoards, coffer.kind, &Hoard::name);
        const Cell spot = spot_of(foot);
        Rng rng(realm.world->seed().derive("hoards").at(spot.x, spot.z));
        for (Stack& stack : hoard != realm.lore->hoards.end() ? roll(hoard->gives, rng) : std::vector<Stack>{}) {
            give(realm, std::move(stack));
        }
    }
    realm.state.story.looted.push_back(spot_of(foot));
    realm.count("hoards");
    realm.perform(Gesture::gather, kRummagingTicks);
    realm.tell({Event::Kind::chest_opened, foot});
}

}  // namespace

bool is_looted(const WildsState& state, glm::dvec3 coffer) {
    return std::ranges::find(state.story.looted, spot_of(coffer)) != state.story.looted.end();
}

std::vector<Encounter> encounters_near(const Realm& realm) {
    const glm::dvec2 here = flat(realm.state.player.body.feet);
    std::vector<Encounter> all;
    for (const Inhabitant& one : folk_near(realm, here, kEncounterReach)) {
        const double height = one.pastime == Pastime::sit || one.pastime == Pastime::sleep ? 0.8 : 1.6;
        if (is_in_view(realm, one.position + glm::dvec3(0.0, height, 0.0), 0.3)) {
            all.push_back({{.kind = Target::Kind::person, .person = one.id}, upright(one.position, height, 0.45)});
        }
    }
    for (const PlacedSpot& coffer : spots_near(*realm.world, here, kEncounterReach, town::Spot::Kind::loot)) {
        if (!is_looted(realm.state, coffer.thing) && is_in_view(realm, coffer.thing + glm::dvec3(0.0, 0.7, 0.0), 0.6)) {
            all.push_back({{.kind = Target::Kind::loot, .foot = coffer.thing}, upright(coffer.thing, 0.9, 0.45)});
        }
    }
    for (const PlacedSpot& stone : spots_near(*realm.world, here, kEncounterReach, town::Spot::Kind::waystone)) {
        all.push_back({{.kind = Target::Kind::waystone, .foot = stone.thing}, upright(stone.thing, 2.6, 0.55)});
    }
    for (const auto& [middle, radius] : wells_near(*realm.world, here, kEncounterReach)) {
        all.push_back({{.kind = Target::Kind::water}, upright(middle, 1.2, radius * 0.5)});
    }
    for (const Memento& memento : mementos_near(realm, here, 2.0 * kEncounterReach)) {
        all.push_back({{.kind = Target::Kind::memory, .id = memento.chapter, .foot = memento.foot},
                       upright(memento.foot, 2.0, 0.9)});
    }
    return all;
}

void describe_encounter(const Realm& realm, Prompt& prompt) {
    const Target& target = prompt.target;
    if (target.kind == Target::Kind::loot) {
        prompt.title = "Coffer";
        prompt.use = "Open";
    } else if (target.kind == Target::Kind::waystone) {
        prompt.title = "Waystone";
        prompt.use = "Touch";
    } else if (target.kind == Target::Kind::memory) {
        prompt.title = realm.lore->chapters[target.id - 1].memory_title;
        prompt.use = "Remember";
    } else if (const std::optional<Inhabitant> one = inhabitant_named(realm, target.person)) {
        prompt.title = one->name;
        prompt.note = one->role;
        prompt.use = one->pastime == Pastime::sleep ? "Wake" : "Talk";
    }
}

void use_encounter(Realm& realm, const Target& target) {
    if (target.kind == Target::Kind::loot) {
        open_coffer(realm, target.foot);
    } else if (target.kind == Target::Kind::person) {
        speak_to(realm, target.person);
    } else if (target.kind == Target::Kind::waystone) {
        touch(realm, Talk::Trigger::waystone, "waystone", target.foot);
    } else {
        touch(realm, Talk::Trigger::memory, fmt::format("memory-{}", target.id), target.foot);
    }
}

}  // namespace wildseed
