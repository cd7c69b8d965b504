#pragma once

#include <functional>

namespace wildseed::editor {

/// Fills the current window with two views, and a bar between them that drags `share`, the first one's part.
void draw_split(bool side_by_side, float& share, const std::function<void()>& first,
                const std::function<void()>& second);

}  // namespace wildseed::editor
