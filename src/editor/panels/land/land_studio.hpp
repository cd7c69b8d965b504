#pragma once

#include "editor/panels/panel.hpp"

namespace wildseed::editor {

Result<Likeness> land_likeness(const AnyProfile& profile, Seed seed, int side, const std::stop_token& stop);
std::unique_ptr<Studio> make_terrain_studio();
std::unique_ptr<Studio> make_world_studio();

}  // namespace wildseed::editor
