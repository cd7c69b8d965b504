#pragma once

#include "editor/panels/panel.hpp"

namespace wildseed::editor {

Result<Likeness> dungeon_likeness(const AnyProfile& profile, Seed seed, int side, const std::stop_token& stop);
std::unique_ptr<Studio> make_dungeon_studio();

}  // namespace wildseed::editor
