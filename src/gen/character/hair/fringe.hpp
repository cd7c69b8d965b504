#pragma once

#include "gen/character/hair/salon.hpp"

namespace wildseed::person {

/// The locks over the forehead and beside the face.
void frame_face(Salon& salon);

}  // namespace wildseed::person
