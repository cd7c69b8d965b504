#pragma once

#include "core/field_tree.hpp"
#include "editor/ui/theme.hpp"
#include "gen/flora/tree_profile.hpp"

namespace wildseed::editor {

/// A leaf of `tree`, with handles on the Bezier control points in `outline`. True if they changed.
bool leaf_field(Field& outline, const TreeProfile& tree, ImVec2 size);

}  // namespace wildseed::editor
