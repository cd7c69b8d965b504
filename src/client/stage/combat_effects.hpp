#pragma once

#include "client/stage/event_effects.hpp"

// The share of event_effects.hpp that is about fights and the Depths. Other events get nothing here.
namespace wildseed {

std::optional<SoundCue> combat_sound_of(const Event& event, const Rules& rules);
void scatter_for_combat(const Event& event, Particles& particles);
float combat_jolt_of(const Event& event, const Player& player);

/// The whoosh of an arc, and the tick of the swing at which to start it so that it peaks in the middle.
std::pair<Effect, int> whoosh_of(Arc arc);

/// How high the voice of one of the Sleepless is, from its profile's name.
float voice_pitch(std::string_view look);

}  // namespace wildseed
