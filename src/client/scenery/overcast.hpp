#pragma once

#include "game/wilds/weather.hpp"
#include "render/scene.hpp"

namespace wildseed {

/// The fair atmosphere of an hour, under some weather. Fair weather changes nothing.
Atmosphere under_weather(const Atmosphere& fair, const Weather& weather);

}  // namespace wildseed
