#pragma once

#include "formats/gltf_scene.hpp"
#include "gen/dungeon/dungeon.hpp"

namespace wildseed {

/// The whole floor as the game shows it, each mesh stored once. Its nodes are grouped under "shell", "ceilings",
/// "furniture", "doors", "dressing", "lamps" and "places".
[[nodiscard]] GltfScene scene_of_dungeon(const Dungeon& dungeon);

}  // namespace wildseed
