#pragma once

#include "editor/panels/panel.hpp"

namespace wildseed::editor {

Result<Likeness> flora_likeness(const AnyProfile& profile, Seed seed, int side, const std::stop_token& stop);
std::unique_ptr<Studio> make_tree_studio();
std::unique_ptr<Studio> make_rock_studio();

}  // namespace wildseed::editor
