#pragma once

#include "gen/character/head/face_canvas.hpp"
#include "gen/character/head/mien.hpp"

namespace wildseed::person {

/// An eye with its lids, lashes and brow, in head space. The points are the same ones whatever the mien.
Draft draw_eye(const Skull& skull, const Colouring& colours, Side side, const Mien& mien);

}  // namespace wildseed::person
