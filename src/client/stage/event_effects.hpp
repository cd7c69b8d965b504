#pragma once

#include <optional>

#include "game/wilds/realm.hpp"
#include "gen/sound/effect.hpp"
#include "sim/particles.hpp"

namespace wildseed {

struct SoundCue {
    Effect effect;
    std::optional<glm::dvec3> place;
    float gain = 1.0F;
    float pitch = 1.0F;
};

std::optional<SoundCue> sound_of(const Event& event, const Rules& rules);
void scatter_for(const Event& event, Particles& particles);

/// From 0 to 1: how hard it would jolt a camera at the player.
float jolt_of(const Event& event, const Player& player);

Effect footstep_of(const Realm& realm);

}  // namespace wildseed
