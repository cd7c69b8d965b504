#pragma once

#include "gen/dungeon/dungeon.hpp"

namespace wildseed {

/// Locks an outlying branch of the tree that `Excavation::dig_rooms` leaves. At least three rooms stay open.
void lock_far_end(Dungeon& dungeon);

/// Puts the start and the exit far from the lock, on either side of it, and the key in the open room that
/// is furthest out of the way.
void lay_route(Dungeon& dungeon);

}  // namespace wildseed
