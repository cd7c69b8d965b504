#pragma once

#include "game/wilds/realm.hpp"

// Into the Depths, down through them, and out again.
namespace wildseed {

/// A run with no way back, as from the title screen.
struct RunStart {
    int depth = 1;
    std::string profile;  ///< TOML. With one, the run is a single floor made from it.
};

/// The player starts afresh, with nothing.
void begin_run(Realm& realm, Seed seed, const RunStart& start = {});

/// Through the lone door that stands at `door`.
void begin_trip(Realm& realm, glm::dvec2 door);

/// To the next floor, or from the last one, out.
void take_exit(Realm& realm);

/// Back to the lone door. There must be one.
void surface(Realm& realm);

/// Makes the floor of a state that was loaded.
void restore_floor(Realm& realm);

/// Where a body fits, as near as can be, or else at the way in.
void place_on_floor(Realm& realm, glm::dvec2 place);

/// Of the floor that the player is on.
const StoreyPlan& plan_of_storey(const Realm& realm);

}  // namespace wildseed
