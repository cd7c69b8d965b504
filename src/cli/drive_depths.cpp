#include "cli/drive_depths.hpp"

#include "client/hud/floor_chart.hpp"
#include "game/depths/charting.hpp"
#include "game/depths/sleeper_mind.hpp"
#include "game/depths/stairs.hpp"

namespace wildseed::cli {
namespace {

constexpr double kPropsListedWithin = 6.0;

OrderedJson place_pair(glm::vec2 place) {
    return {rounded(place.x), rounded(place.y)};
}

char letter_of_tile(const Realm& realm, glm::ivec2 tile) {
    const auto knows = [&](glm::ivec2 step) { return is_charted(realm.storey(), realm.dungeon(), tile + step); };
    if (knows({0, 0})) {
        return '.';
    }
    if (!knows({1, 0}) && !knows({-1, 0}) && !knows({0, 1}) && !knows({0, -1})) {
        return ' ';
    }
    return realm.dungeon().at(tile) == DungeonTile::wall ? '#' : '?';
}

}  // namespace

void list_floor(const Realm& realm, const AddNear& add) {
    const Storey& storey = realm.storey();
    const Dungeon& dungeon = realm.dungeon();
    for (const Sleeper& sleeper : storey.sleepers) {
        const std::optional<int> due = ticks_until_blow(realm, sleeper);
        add("sleeper/" + sleeper.kind, sleeper.body.feet,
            {{"id", sleeper.id},
             {"mood", kStirNames[static_cast<std::size_t>(sleeper.stir)]},
             {"health", rounded(sleeper.health.points)},
             {"blow_in", due ? OrderedJson(*due) : OrderedJson()}});
    }
    for (std::size_t i = 0; i < dungeon.doorways.size(); ++i) {
        if (const Doorway& doorway = dungeon.doorways[i]; doorway.gate != Gate::arch) {
            add("door", on_floor(doorway.middle()),
                {{"id", i},
                 {"open", storey.doors[i].swung != 0},
                 {"locked", doorway.gate == Gate::locked && storey.key != KeyState::used}});
        }
    }
    for (int i = 0; i < std::ssize(dungeon.furnishings); ++i) {
        const Furnishing& one = dungeon.furnishings[i];
        const glm::dvec3 middle = on_floor((one.min + one.max) / 2.0F);
        OrderedJson more{{"id", i}, {"min", place_pair(one.min)}, {"max", place_pair(one.max)}};
        if (one.kind == Furniture::coffer) {
            more["open"] = std::ranges::count(storey.looted, i) > 0;
        } else if (glm::distance(middle, realm.state.player.body.feet) > kPropsListedWithin) {
            continue;
        }
        add(fmt::format("prop/{}", box_of(one.kind).name), middle, more);
    }
    for (const Spawn& spawn : dungeon.spawns) {
        if (spawn.kind == Spawn::Kind::key && storey.key == KeyState::lying) {
            add("key", on_floor(spawn.place), {{"id", 0}});
        }
    }
    add("entrance", on_floor(dungeon.start.door()), {{"id", 0}});
    add("exit", on_floor(dungeon.exit.door()), {{"id", 0}});
}

OrderedJson describe_descent(const Realm& realm) {
    const Descent& descent = realm.descent();
    const Dungeon& dungeon = realm.dungeon();
    std::vector<std::string> rows(dungeon.size.y);
    for (int i = 0; i < std::ssize(dungeon.tiles); ++i) {
        rows[i / dungeon.size.x] += letter_of_tile(realm, {i % dungeon.size.x, i / dungeon.size.x});
    }
    const int room = dungeon.room_at(tile_at(flat(realm.state.player.body.feet)));
    return {
        {"floor", descent.depth},
        {"floors", descent.last_depth},
        {"title", plan_of_storey(realm).name},
        {"room", room >= 0 ? OrderedJson(title_of_room(dungeon, room)) : OrderedJson()},
        {"goal", hud::goal_below(realm)},
        {"key", kKeyStateNames[static_cast<std::size_t>(descent.storey.key)]},
        {"ending", descent.ending != Ending::none ? OrderedJson(kEndingNames[static_cast<std::size_t>(descent.ending)])
                                                  : OrderedJson()},
        {"slain", descent.score.slain},
        {"parries", descent.score.parries},
        {"criticals", descent.score.criticals},
        {"tile_size", kTileSide},
        {"map", rows}};
}

}  // namespace wildseed::cli
