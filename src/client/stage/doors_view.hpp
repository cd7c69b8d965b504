#pragma once

#include "client/stage/scene_work.hpp"

namespace wildseed {

/// In the Wilds.
void show_lone_doors(const SceneWork& work);

/// In the Depths, until it is taken.
void show_key(const SceneWork& work);

}  // namespace wildseed
