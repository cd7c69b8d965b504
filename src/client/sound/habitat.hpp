#pragma once

#include "client/sound/hearing.hpp"
#include "gen/sound/sounds.hpp"

// What belongs to a place, an hour and a weather.
namespace wildseed {

/// From 0 to 1. For the shore and a fire, it is their loudness from close by.
float loudness_of(Ambience ambience, const Hearing& hearing);

/// How many such callers start up in a minute.
float callers_a_minute(WildCall call, const Hearing& hearing);

}  // namespace wildseed
