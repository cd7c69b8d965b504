#pragma once

#include "core/model.hpp"
#include "gen/flora/skeleton.hpp"

namespace wildseed::flora {

/// Meshes one level of detail within `profile.budget(level)`: wood first, then cards, then leaves. It replaces what
/// `mesh` held, and reuses its memory.
void mesh_tree(const TreeProfile& profile, const Skeleton& skeleton, int level, Mesh& mesh);

}  // namespace wildseed::flora
