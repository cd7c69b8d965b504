#include "game/depths/fittings.hpp"

#include "core/bearing.hpp"
#include "game/depths/stairs.hpp"
#include "game/depths/waking.hpp"
#include "game/wilds/items/inventory.hpp"

namespace wildseed {
namespace {

/// Metres, degrees and ticks.
struct FittingTuning {
    double reach = 2.5;
    double underfoot = 0.7;
    float looks_down = -35.0F;  ///< A pitch.
    float widest_miss = 50.0F;
    double key_within = 1.4;
    double pushes_within = 0.62;
    double pounds_within = 1.0;
    int pounding = 110;
    int ticks_per_blow = 36;
    double door_noise = 5.0;
    double coffer_noise = 7.0;
    int rummaging = 24;
    int rattles_every = 150;
};
constexpr FittingTuning kFittings;
constexpr double kHandHeight = 1.2;

/// How far `place` is before a doorway on the room's side, negative on the hallway's; empty if it is off to one side.
std::optional<double> offset_from(const Doorway& doorway, glm::dvec2 place) {
    const glm::dvec2 offset = place - glm::dvec2(doorway.middle());
    const glm::dvec2 inward = doorway.inward;
    return std::abs(offset.x * inward.y - offset.y * inward.x) < kDoorwayWidth / 2.0
               ? std::optional(glm::dot(offset, inward))
               : std::nullopt;
}

/// The shut door that someone at `place` meets by going along `way`.
std::optional<std::size_t> door_before(const Realm& realm, glm::dvec2 place, glm::dvec2 way, double within) {
    const std::vector<Doorway>& doorways = realm.dungeon().doorways;
    for (std::size_t i = 0; i < doorways.size(); ++i) {
        const auto offset = offset_from(doorways[i], place);
        if (offset && std::abs(*offset) < within && doorways[i].gate != Gate::arch &&
            realm.storey().doors[i].swung == 0 &&
            glm::dot(way, glm::dvec2(doorways[i].inward)) * std::copysign(1.0, -*offset) > 0.5 * glm::length(way)) {
            return i;
        }
    }
    return std::nullopt;
}

bool is_locked(const Realm& realm, std::size_t door) {
    return realm.dungeon().doorways[door].gate == Gate::locked && realm.storey().key != KeyState::used;
}

/// Away from whoever stands at `from`, or with none, shut.
void swing_door(Realm& realm, std::size_t door, std::optional<glm::dvec2> from) {
    const Doorway& doorway = realm.dungeon().doorways[door];
    const glm::dvec2 middle = doorway.middle();
    const bool from_room = glm::dot(from.value_or(middle) - middle, glm::dvec2(doorway.inward)) > 0.0;
    const int away = from_room ? -1 : 1;
    realm.storey().doors[door] = {from ? away : 0};
    realm.floor->set_doors(realm.storey());
    realm.tell({from ? Event::Kind::door_opened : Event::Kind::door_closed, on_floor(middle, kHandHeight)});
}

void open_door(Realm& realm, std::size_t door) {
    const glm::dvec3 lock = on_floor(realm.dungeon().doorways[door].middle(), kHandHeight);
    if (is_locked(realm, door)) {
        if (realm.storey().key == KeyState::lying) {
            realm.storey().doors[door].pounded = kFittings.rattles_every;
            realm.tell({Event::Kind::rattled, lock});
            realm.refuse("Locked. Its key is somewhere on this floor");
            return;
        }
        realm.storey().key = KeyState::used;
        realm.tell({Event::Kind::unlocked, lock});
    }
    swing_door(realm, door, flat(realm.state.player.body.feet));
    make_noise(realm, flat(realm.state.player.body.feet), kFittings.door_noise);
}

void shut_door(Realm& realm, std::size_t door) {
    const auto is_in_it = [&](const Character& body) {
        return std::abs(offset_from(realm.dungeon().doorways[door], flat(body.feet)).value_or(kTileSide)) <
               kPlayerTuning.radius + kJambDepth / 3.0;
    };
    if (is_in_it(realm.state.player.body) || std::ranges::any_of(realm.storey().sleepers, is_in_it, &Sleeper::body)) {
        realm.refuse("Someone is in the way");
    } else {
        swing_door(realm, door, std::nullopt);
    }
}

void loot(Realm& realm, int furnishing, glm::dvec3 place) {
    const StoreyPlan& plan = plan_of_storey(realm);
    std::vector<int>& looted = realm.storey().looted;
    Rng rng(realm.storey().seed.derive("coffers").at(furnishing));
    std::vector<Stack> stacks = roll(plan.treasure, rng);
    if (looted.size() < plan.prizes.size()) {
        const Amount& prize = plan.prizes[looted.size()];
        if (realm.rules->item(prize.item).stack > 1 || count_carried(realm.state.player, prize.item) == 0) {
            stacks.insert(stacks.begin(), {prize.item, prize.count});
        }
    }
    looted.push_back(furnishing);
    for (Stack& stack : stacks) {
        give(realm, std::move(stack));
    }
    ++realm.descent().score.coffers;
    realm.count("looted");
    realm.perform(Gesture::gather, kFittings.rummaging);
    realm.tell({Event::Kind::chest_opened, place});
    make_noise(realm, flat(realm.state.player.body.feet), kFittings.coffer_noise);
}

Target target_below(const Realm& realm) {
    const Player& player = realm.state.player;
    const Dungeon& dungeon = realm.dungeon();
    const glm::dvec3 eye = player.body.feet + glm::dvec3(0.0, kPlayerTuning.eye_height, 0.0);
    Target best;
    float least = kFittings.widest_miss;
    // `favour` is degrees of miss that are forgiven.
    const auto offer = [&](Target::Kind kind, glm::dvec3 point, std::int64_t id, float favour) {
        if (glm::distance(flat(point), flat(eye)) > kFittings.reach) {
            return;
        }
        const bool underfoot = kind == Target::Kind::drop && player.pitch < kFittings.looks_down &&
                               glm::distance(flat(point), flat(eye)) < kFittings.underfoot;
        const float miss =
            underfoot ? 0.0F : std::abs(turn_between(player.yaw, yaw_towards(flat(eye), flat(point)))) - favour;
        if (miss < least && realm.floor->in_sight(eye, glm::mix(eye, on_floor(flat(point), kHandHeight), 0.8))) {
            least = miss;
            best = {kind, point, id};
        }
    };
    for (int i = 0; i < std::ssize(dungeon.doorways); ++i) {
        if (dungeon.doorways[i].gate != Gate::arch) {
            offer(Target::Kind::gate, on_floor(dungeon.doorways[i].middle(), kHandHeight), i, -10.0F);
        }
    }
    for (int i = 0; i < std::ssize(dungeon.furnishings); ++i) {
        const Furnishing& one = dungeon.furnishings[i];
        if (one.kind == Furniture::coffer && std::ranges::count(realm.storey().looted, i) == 0) {
            offer(Target::Kind::coffer, on_floor((one.min + one.max) / 2.0F, box_of(one.kind).size.y), i, 5.0F);
        }
    }
    for (const Drop& drop : realm.storey().drops) {
        offer(Target::Kind::drop, drop.position, drop.id, 0.0F);
    }
    offer(Target::Kind::way_in, on_floor(dungeon.start.door(), kHandHeight), 0, -15.0F);
    offer(Target::Kind::way_out, on_floor(dungeon.exit.door(), kHandHeight), 0, 10.0F);
    return best;
}

void describe_gate(const Realm& realm, std::size_t door, Prompt& prompt) {
    if (!is_locked(realm, door)) {
        prompt.title = "Door";
        prompt.use = realm.storey().doors[door].swung == 0 ? "Open" : "Shut";
        return;
    }
    const bool has_key = realm.storey().key == KeyState::held;
    prompt.title = "Iron door";
    prompt.note = has_key ? "" : "Locked";
    prompt.use = has_key ? "Unlock" : "Try it";
}

void describe_exit(const Realm& realm, Prompt& prompt) {
    const bool last = realm.descent().depth >= realm.descent().last_depth;
    prompt.title = last ? "Daylight" : "The way on";
    if (const Sleeper* guardian = guardian_of(realm)) {
        prompt.note = realm.rules->sleeper(guardian->kind).title + " will not let you leave";
    } else {
        prompt.use = last ? "Wake" : "Go deeper";
    }
}

}  // namespace

Prompt prompt_below(const Realm& realm) {
    if (realm.state.player.posture != Posture::up || realm.descent().ending != Ending::none) {
        return {};
    }
    Prompt prompt{target_below(realm)};
    const Target& target = prompt.target;
    if (target.kind == Target::Kind::gate) {
        describe_gate(realm, target.id, prompt);
    } else if (target.kind == Target::Kind::coffer) {
        prompt.title = "Coffer";
        prompt.use = "Open";
    } else if (target.kind == Target::Kind::way_out) {
        describe_exit(realm, prompt);
    } else if (target.kind == Target::Kind::way_in) {
        prompt.title = "The way you came";
        prompt.use = realm.descent().way_back ? "Go back to Hearth" : "";
        prompt.note =
            realm.descent().way_back ? "The rooms will not be the same again" : "It has no handle on this side";
    } else if (const Drop* drop = find_entity(realm.storey().drops, target.id)) {
        prompt.title = title_of(drop->stacks.front(), realm);
        prompt.use = "Pick up";
    }
    return prompt;
}

void use_fitting(Realm& realm, const Target& target) {
    if (target.kind == Target::Kind::gate) {
        (realm.storey().doors[target.id].swung == 0 ? open_door : shut_door)(realm, target.id);
    } else if (target.kind == Target::Kind::coffer) {
        loot(realm, static_cast<int>(target.id), target.point);
    } else {
        (target.kind == Target::Kind::way_out ? take_exit : surface)(realm);
    }
}

void brush_fittings(Realm& realm, glm::dvec2 way) {
    Storey& storey = realm.storey();
    const glm::dvec3 feet = realm.state.player.body.feet;
    const glm::dvec3 hand(0.0, kHandHeight, 0.0);
    for (const Spawn& spawn : realm.dungeon().spawns) {
        if (spawn.kind == Spawn::Kind::key && storey.key == KeyState::lying &&
            glm::distance(glm::dvec2(spawn.place), flat(feet)) < kFittings.key_within &&
            realm.floor->in_sight(feet + hand, on_floor(spawn.place) + hand)) {
            storey.key = KeyState::held;
            realm.count("keys");
            realm.tell({Event::Kind::took_key, on_floor(spawn.place) + hand});
            realm.tell({Event::Kind::notice, {}, "The key to the iron door"});
        }
    }
    if (const auto door = door_before(realm, flat(feet), way, kFittings.pushes_within)) {
        const bool in_vain = is_locked(realm, *door) && storey.key == KeyState::lying;
        if (!in_vain || --storey.doors[*door].pounded < 0) {
            open_door(realm, *door);
        }
    }
}

bool pound_on_door(Realm& realm, const Sleeper& sleeper) {
    const auto door = door_before(realm, flat(sleeper.body.feet), flat(heading(sleeper.yaw)), kFittings.pounds_within);
    if (!door || is_locked(realm, *door)) {
        return false;
    }
    const int pounded = realm.storey().doors[*door].pounded++;
    if (pounded >= kFittings.pounding) {
        swing_door(realm, *door, flat(sleeper.body.feet));
    } else if (pounded % kFittings.ticks_per_blow == 0) {
        realm.tell({Event::Kind::pounded, on_floor(realm.dungeon().doorways[*door].middle(), kHandHeight)});
    }
    return true;
}

const Sleeper* guardian_of(const Realm& realm) {
    const std::vector<Sleeper>& sleepers = realm.storey().sleepers;
    const auto boss = std::ranges::find_if(
        sleepers, [&](const Sleeper& one) { return one.is_alive() && realm.rules->sleeper(one.kind).boss; });
    return boss != sleepers.end() ? &*boss : nullptr;
}

}  // namespace wildseed
