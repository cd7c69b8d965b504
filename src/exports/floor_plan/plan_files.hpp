#pragma once

#include <string>
#include <string_view>

#include "core/image.hpp"
#include "gen/dungeon/dungeon.hpp"

namespace wildseed {

std::string dungeon_json(const Dungeon& dungeon);

/// A Tiled map. Its tileset is embedded, and names `image_name` as its picture, which is `dungeon_tileset`.
std::string dungeon_tmx(const Dungeon& dungeon, std::string_view image_name);
Image dungeon_tileset();

}  // namespace wildseed
