#include "game/rules/depths_rules.hpp"

#include <iterator>
#include <sstream>

#include "core/profile.hpp"
#include "core/text.hpp"
#include "gen/dungeon/dungeon_profile.hpp"

namespace wildseed {

void SleeperKind::declare(Fields& f, ItemNames items) {
    constexpr Limits<int> kTicks{1, 600};
    declare_name(f, "name", name, "What saves call it");
    f.text("title", title, "What players call it; by default its name");
    title = title.empty() ? name : title;
    declare_profile_name(f, "look", look, "character", items != nullptr);
    f.flag("boss", boss, "It guards an exit, and appears nowhere else");
    f.integer("from_depth", from_depth, {1, 99}, "The first floor that it walks");
    f.number("odds", odds, {0.0F, 100.0F}, "Against the other kinds that could appear");
    f.number("health", health, {1.0F, 10000.0F}, "Points; the player has 100");
    f.number("radius", radius, {0.2F, 0.8F}, "Of its body, in metres");
    f.number("height", height, {1.0F, 2.7F}, "Metres");
    f.number("walk", walk, {0.1F, 10.0F}, "Metres a second, as a chase begins");
    f.number("run", run, {0.1F, 10.0F}, "Metres a second, at its fastest");
    f.number("quickens", quickens, {0.1F, 600.0F}, "Seconds of chasing that take it from the one to the other");
    f.number("sight", sight, {0.0F, 30.0F}, "Metres; dozing, it sees under half as far");
    f.number("damage", damage, {0.0F, 100.0F}, "Of its blow, on someone who stands still");
    f.number("reach", reach, {1.0F, 3.0F}, "Metres between middles at which the blow lands");
    f.number("attacks_from", attacks_from, {1.0F, 10.0F}, "Metres at which it winds up");
    f.integer("wind_up", wind_up, kTicks, "Ticks");
    f.number("lunge_speed", lunge_speed, {1.0F, 15.0F}, "Metres a second");
    f.integer("lunge", lunge, kTicks, "Ticks");
    f.integer("lunges", lunges, {1, 5}, "How many it makes in a row, unless it is parried");
    f.integer("recovery", recovery, kTicks, "Ticks");
    f.number("foresight", foresight, {0.0F, 1.0F}, "1 lunges at where the player will be, and 0 at where they are");
    f.number("weight", weight, {0.2F, 10.0F}, "Divides knockback; from 2, an ordinary hit does not stagger it");
    f.text("calls", calls, "A kind of which two come to its aid when it has half its health");
    calls = lower_case(trim(calls));
    declare_list(f, "gives", gives, items, "What it leaves", Amount::kMostInList);
}

void StoreyPlan::declare(Fields& f, ItemNames items) {
    constexpr std::size_t kMostThings = 16;
    f.text("name", name, "What players call it");
    f.require(!trim(name).empty(), "name", "expected a name");
    declare_profile_name(f, "profile", profile, "dungeon", items != nullptr);
    f.text("set", set, "Changes to that profile, as key=value, apart by spaces");
    if (const Result<DungeonProfile> made = items != nullptr ? dungeon() : DungeonProfile{}; !made) {
        f.require(false, "set", made.error().message);
    }
    f.integer("attackers", attackers, {1, 8}, "How many of the Sleepless may attack at once");
    f.number("harm", harm, {0.1F, 4.0F}, "Scales the damage of their blows");
    declare_list(f, "kit", kit, items, "What a player who has none of it is given on arriving", kMostThings);
    declare_list(f, "prizes", prizes, items, "One for each coffer, in the order that they are opened", kMostThings);
    declare_list(f, "treasure", treasure, items, "What every coffer may hold", kMostThings);
    declare_list(f, "supplies", supplies, items, "One of these lies at each supply; `chance` is its odds", kMostThings);
}

Result<DungeonProfile> StoreyPlan::dungeon() const {
    std::istringstream words(set);
    return load_profile<DungeonProfile>(profile,
                                        std::vector<std::string>(std::istream_iterator<std::string>(words), {}));
}

}  // namespace wildseed
