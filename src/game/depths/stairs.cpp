#include "game/depths/stairs.hpp"

#include <ranges>

#include "core/bearing.hpp"
#include "core/profile.hpp"
#include "core/profile_writer.hpp"
#include "game/depths/charting.hpp"
#include "game/depths/sleepers.hpp"
#include "game/story/lore.hpp"
#include "game/story/places.hpp"
#include "game/towns/waystones.hpp"
#include "game/wilds/items/drops.hpp"
#include "game/wilds/items/inventory.hpp"
#include "game/wilds/vitals.hpp"
#include "gen/dungeon/generate.hpp"

namespace wildseed {
namespace {

constexpr int kFloorsOfATrip = 3;

/// The tally by which a chapter's door takes up where the player left off.
std::string cleared_floors_of(int chapter) {
    return fmt::format("floors of door-{}", chapter);
}

/// By the odds that `weigh` gives. Null if they are all 0.
template <class Entry, class Weigh>
const Entry* draw_lots(const std::vector<Entry>& entries, Rng& rng, const Weigh& weigh) {
    const Entry* chosen = nullptr;
    float total = 0.0F;
    for (const Entry& entry : entries) {
        const float odds = weigh(entry);
        total += odds;
        chosen = rng.unit() * total < odds ? &entry : chosen;
    }
    return chosen;
}

std::string planned_profile(const StoreyPlan& plan) {
    DungeonProfile profile = plan.dungeon().value_or(DungeonProfile{});
    return write_profile(DungeonProfile::kKind, describe_fields([&](Fields& fields) { profile.declare(fields); }));
}

/// A profile that makes nothing must not trap a player, so the usual one stands in.
void make_floor(Realm& realm) {
    const Storey& storey = realm.storey();
    Result<Dungeon> dungeon =
        read_profile<DungeonProfile>({"the floor's profile", storey.profile})
            .and_then([&](const DungeonProfile& profile) { return make_dungeon(profile, storey.seed); });
    if (!dungeon) {
        realm.tell({Event::Kind::notice, {}, dungeon.error().message});
        dungeon = make_dungeon({}, storey.seed);
    }
    realm.floor = std::make_unique<DungeonFloor>(std::move(dungeon).value());
}

void populate(Realm& realm) {
    const int depth = realm.descent().depth;
    Rng rng(realm.storey().seed.derive("inhabitants"));
    for (const Spawn& spawn : realm.dungeon().spawns) {
        if (spawn.kind == Spawn::Kind::supply) {
            if (const Amount* supply = draw_lots(plan_of_storey(realm).supplies, rng, std::mem_fn(&Amount::chance))) {
                lay_down(realm, on_floor(spawn.place), {{supply->item, supply->count}});
            }
        } else if (spawn.kind == Spawn::Kind::sleeper || spawn.kind == Spawn::Kind::boss) {
            const SleeperKind* kind = draw_lots(realm.rules->sleepers, rng, [&](const SleeperKind& one) {
                const bool fits = one.boss ? spawn.kind == Spawn::Kind::boss
                                           : spawn.kind == Spawn::Kind::sleeper && one.from_depth <= depth;
                return fits ? one.odds : 0.0F;
            });
            if (kind != nullptr) {
                const float any_way = rng.range(-180.0F, 180.0F);
                add_sleeper(realm, *kind, spawn.place).yaw = kind->boss ? yaw_of(realm.dungeon().exit.facing) : any_way;
            }
        }
    }
}

/// One that lies deep in the pack changes places with the most harmless thing in the hotbar.
void take_up_best_weapon(Realm& realm) {
    Player& player = realm.state.player;
    const auto damage = [&](const Stack& stack) {
        const Item& item = realm.rules->item(stack.item);
        return item.use == Item::Use::tool && item.ammunition.empty() ? item.damage : 0.0F;
    };
    const auto pack = std::span{player.slots}.first(kPackSlots);
    auto best = std::ranges::max_element(pack, {}, damage);
    if (best - pack.begin() >= kHotbarSlots) {
        // From the end, since food is mostly at the front.
        const auto backwards = pack.first(kHotbarSlots) | std::views::reverse;
        const auto spare = std::ranges::min_element(backwards, {}, damage).base() - 1;
        std::iter_swap(std::exchange(best, spare), spare);
    }
    player.selected = static_cast<int>(best - pack.begin());
}

void hand_out_kit(Realm& realm) {
    Player& player = realm.state.player;
    // Whoever begins lower down also gets the kit of the floors above.
    const StoreyPlan* here = &plan_of_storey(realm);
    const bool begins = realm.descent().score.ticks == 0;
    bool equipped = false;
    for (const StoreyPlan& plan : std::span(begins ? realm.rules->storeys.data() : here, here + 1)) {
        for (const Amount& amount : plan.kit) {
            if (count_carried(player, amount.item) == 0) {
                give(realm, {amount.item, amount.count});
                equipped = true;
            }
        }
    }
    if (equipped || realm.rules->item(player.held().item).use != Item::Use::tool) {
        take_up_best_weapon(realm);
    }
}

void stand_afresh(Player& player, const Character& body, float yaw) {
    player.body = body;
    player.yaw = yaw;
    player.pitch = 0.0F;
    player.flying = false;
    player.gliding = false;
    player.building.reset();
    player.opened = 0;
    player.swing.reset();
    player.stroke = 0;
}

void enter_storey(Realm& realm, Seed seed, std::string profile) {
    Storey& storey = realm.storey();
    storey = {.seed = seed, .profile = std::move(profile), .entered = realm.state.ticks};
    make_floor(realm);
    const Dungeon& dungeon = realm.dungeon();
    storey.layout = realm.floor->layout_hash();
    storey.doors.resize(dungeon.doorways.size());
    storey.seen.resize(chart_words(dungeon));
    storey.scent = dungeon.start.place;
    stand_afresh(realm.state.player, {.feet = on_floor(dungeon.start.place), .on_ground = true},
                 yaw_of(dungeon.start.facing));
    realm.state.player.exposure = {.biome = "depths", .shelter = 1.0F};
    populate(realm);
    hand_out_kit(realm);
    chart(realm);
    realm.tell({Event::Kind::descended, realm.state.player.body.feet, {}, realm.descent().depth});
}

void enter_planned_storey(Realm& realm) {
    enter_storey(realm, realm.descent().seed.at(realm.descent().depth), planned_profile(plan_of_storey(realm)));
}

}  // namespace

const StoreyPlan& plan_of_storey(const Realm& realm) {
    const std::vector<StoreyPlan>& plans = realm.rules->storeys;
    return plans[std::clamp<std::ptrdiff_t>(realm.descent().depth - 1, 0, std::ssize(plans) - 1)];
}

void begin_run(Realm& realm, Seed seed, const RunStart& start) {
    const int floors = start.profile.empty() ? static_cast<int>(realm.rules->storeys.size()) : 0;
    Player fresh;
    fresh.first_person = true;
    fresh.outfit = realm.state.player.outfit;
    realm.state.player = std::move(fresh);
    realm.state.descent = {.seed = seed, .depth = start.depth, .last_depth = std::max(floors, start.depth)};
    if (start.profile.empty()) {
        enter_planned_storey(realm);
    } else {
        enter_storey(realm, seed, start.profile);
    }
}

void begin_trip(Realm& realm, glm::dvec2 door) {
    Player& player = realm.state.player;
    const Cell spot = Cell::containing(door, 1.0);
    const int chapter = chapter_at(realm, "door", door);
    const bool is_unfinished = chapter > 0 && realm.tally(fmt::format("finished door-{}", chapter)) == 0;
    const Chapter plan = is_unfinished ? realm.lore->chapters[chapter - 1] : Chapter{.last_floor = kFloorsOfATrip};
    const int last_floor = std::min(plan.last_floor, static_cast<int>(realm.rules->storeys.size()));
    const int floors_cleared = is_unfinished ? realm.tally(cleared_floors_of(chapter)) : 0;
    remember_door(realm, flat(player.body.feet));
    realm.state.descent = {.seed = realm.world->seed().derive("trips").at(spot.x, spot.z).at(realm.tally("trips")),
                           .depth = std::min(plan.first_floor + std::clamp(floors_cleared, 0, last_floor), last_floor),
                           .last_depth = last_floor,
                           .way_back = flat(player.body.feet),
                           .was_first_person = std::exchange(player.first_person, true),
                           .chapter = chapter};
    realm.count("trips");
    enter_planned_storey(realm);
}

void take_exit(Realm& realm) {
    Descent& descent = realm.descent();
    realm.count("floors");
    if (descent.depth < descent.last_depth) {
        if (descent.chapter > 0) {
            realm.count(cleared_floors_of(descent.chapter));
        }
        ++descent.depth;
        enter_planned_storey(realm);
    } else if (descent.way_back) {
        realm.count("trips finished");
        if (descent.chapter > 0) {
            realm.count(fmt::format("finished door-{}", descent.chapter));
        }
        surface(realm);
    } else {
        realm.count("runs finished");
        descent.ending = Ending::woken;
        realm.state.player.posture_tick = realm.state.ticks;
        realm.tell({Event::Kind::surfaced, realm.state.player.body.feet});
    }
}

void surface(Realm& realm) {
    Player& player = realm.state.player;
    player.first_person = realm.descent().was_first_person;
    realm.state.descent.reset();
    realm.floor.reset();
    stand_afresh(player, player.body, player.yaw);
    come_home(realm);
    realm.tell({Event::Kind::surfaced, player.body.feet});
}

void restore_floor(Realm& realm) {
    make_floor(realm);
    const Storey& storey = realm.storey();
    const Dungeon& dungeon = realm.dungeon();
    if (storey.layout != realm.floor->layout_hash() || storey.doors.size() != dungeon.doorways.size() ||
        storey.seen.size() != chart_words(dungeon)) {
        enter_storey(realm, storey.seed, storey.profile);
        realm.tell({Event::Kind::notice, {}, "This floor has shifted while you were away"});
    }
    realm.floor->set_doors(storey);
    if (dungeon.at(tile_at(flat(realm.state.player.body.feet))) == DungeonTile::wall) {
        place_on_floor(realm, dungeon.start.place);
    }
}

void place_on_floor(Realm& realm, glm::dvec2 place) {
    const Dungeon& dungeon = realm.dungeon();
    const auto is_indoors = [&](glm::dvec2 where) { return dungeon.at(tile_at(where)) != DungeonTile::wall; };
    if (!is_indoors(place)) {
        realm.tell({Event::Kind::notice,
                    {},
                    fmt::format("{},{} is inside a wall, so you stand at the way in", place.x, place.y)});
    }
    const Character body =
        place_character(is_indoors(place) ? place : glm::dvec2(dungeon.start.place), *realm.floor, kPlayerTuning);
    realm.state.player.body =
        is_indoors(flat(body.feet)) ? body : Character{.feet = on_floor(dungeon.start.place), .on_ground = true};
    chart(realm);
}

}  // namespace wildseed
