#pragma once

#include <map>

#include "client/sound/soundscape.hpp"
#include "game/wilds/realm.hpp"

namespace wildseed {

/// From 0, in plain sight, to 1, through several walls: how much stands between the player and a sound in the Depths.
float walls_between(const Realm& realm, glm::dvec3 place);

/// Plays a sound in the Depths, quieter and duller for the walls in its way.
void play_indoors(const Realm& realm, Soundscape& sound, Effect effect, glm::dvec3 place, float gain = 1.0F,
                  float pitch = 1.0F);

/// Of the floor under the player, by its theme.
Effect indoor_footstep_of(const Realm& realm);

/// What is heard in the Depths between events: the Sleepless, the house, and its music.
class HouseEar {
public:
    /// Each frame, while the player is there.
    void listen(const Realm& realm, Hearing hearing, float seconds, Soundscape& sound);

private:
    struct Neighbour {
        float until_voice;  ///< Seconds.
        float health;
        Stir stir;
        double stride = 0.0;
    };

    void overhear(const Realm& realm, const Sleeper& sleeper, float seconds, Soundscape& sound);

    std::map<EntityId, Neighbour> neighbours_;
    Rng dice_{Seed{2}};
    bool chased_ = false;
};

}  // namespace wildseed
