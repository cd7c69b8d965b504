#pragma once

#include "client/avatar/avatar.hpp"
#include "client/stage/scene_work.hpp"

namespace wildseed {

/// What the player holds, with its flame or light, and where a seed would be planted.
void show_hand(const SceneWork& work, const Avatar& avatar);

}  // namespace wildseed
