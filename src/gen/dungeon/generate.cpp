#include "gen/dungeon/generate.hpp"

#include "core/field_check.hpp"
#include "gen/dungeon/excavation.hpp"
#include "gen/dungeon/peopling.hpp"
#include "gen/dungeon/purposes.hpp"
#include "gen/dungeon/route.hpp"
#include "gen/dungeon/shaping.hpp"

namespace wildseed {
namespace {

constexpr int kMostLayouts = 8;

void hang_doors(Dungeon& dungeon, float share, Seed seed) {
    Rng rng(seed);
    for (Doorway& doorway : dungeon.doorways) {
        if (rng.chance(share) && doorway.gate == Gate::arch) {
            doorway.gate = Gate::door;
        }
    }
}

}  // namespace

Result<Dungeon> lay_out_dungeon(const DungeonProfile& profile, Seed seed) {
    if (const auto checked = check_limits(profile); !checked) {
        return fail(checked);
    }
    Dungeon dungeon{.seed = seed, .size = profile.tiles(), .agent_radius = profile.agent_radius};
    Excavation excavation(dungeon, profile, seed.derive("digging"));
    excavation.dig_rooms();
    lock_far_end(dungeon);
    excavation.dig_loops();
    shape_rooms(dungeon, profile.shaped, seed.derive("shapes"));
    lay_route(dungeon);
    hang_doors(dungeon, profile.doors, seed.derive("doors"));
    give_purposes(dungeon, profile, seed.derive("purposes"));
    return dungeon;
}

Result<Dungeon> make_dungeon(const DungeonProfile& profile, Seed seed) {
    // Near its limits, a profile's contents may be too much for one layout and not for the next.
    for (int attempt = 0;; ++attempt) {
        const Seed tried = attempt == 0 ? seed : seed.at(attempt);
        auto dungeon = lay_out_dungeon(profile, tried);
        if (!dungeon) {
            return dungeon;
        }
        const auto filled = fill_dungeon(*dungeon, profile, tried.derive("contents"));
        if (filled) {
            dungeon->seed = seed;
            return dungeon;
        }
        if (attempt + 1 == kMostLayouts) {
            return fail(filled);
        }
    }
}

}  // namespace wildseed
