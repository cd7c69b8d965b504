#pragma once

#include "client/menus/pack/page.hpp"

namespace wildseed::hud {

/// Returns true once a part is chosen.
bool draw_building_page(const Page& page);

}  // namespace wildseed::hud
