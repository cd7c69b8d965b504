#pragma once

#include "editor/panels/panel.hpp"

namespace wildseed::editor {

Result<Likeness> voxel_likeness(const AnyProfile& profile, Seed seed, int side, const std::stop_token& stop);
std::unique_ptr<Studio> make_voxel_studio();

}  // namespace wildseed::editor
