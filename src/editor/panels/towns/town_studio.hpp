#pragma once

#include "editor/panels/panel.hpp"

namespace wildseed::editor {

Result<Likeness> town_likeness(const AnyProfile& profile, Seed seed, int side, const std::stop_token& stop);
std::unique_ptr<Studio> make_town_studio();

}  // namespace wildseed::editor
