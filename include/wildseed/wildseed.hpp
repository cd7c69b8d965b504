#pragma once

// Wildseed's generators, file formats and simulation. Metres, seconds and degrees; +Y is up, right-handed, as in glTF.
// Whatever is generated depends only on its profile, seed and place: the same bits on every CPU and thread count.

#include "wildseed/base.hpp"
#include "wildseed/character.hpp"
#include "wildseed/files.hpp"
#include "wildseed/model.hpp"
#include "wildseed/noise.hpp"
#include "wildseed/profile.hpp"
#include "wildseed/walker.hpp"
#include "wildseed/world.hpp"
