#pragma once

#include "editor/panels/voxel/sculptor.hpp"
#include "editor/panels/voxel/voxel_view.hpp"

namespace wildseed::editor {

/// Hands the pointer and the keys to the sculptor, and shows what they would do.
class SculptHand {
public:
    void work(Sculptor& sculptor, const VoxelView& view);
    void draw_overlays(const Sculptor& sculptor, const VoxelView& view) const;

private:
    bool selecting_ = false;
};

/// Floats over the view.
void draw_tool_bar(Sculptor& sculptor, const ImRect& area);

/// The tool's settings, the palette, and what can be done to the selection. Fills the current window.
void draw_sculpt_panel(Sculptor& sculptor);

/// Whether that key was typed, and not into a field.
bool typed_key(char key);

}  // namespace wildseed::editor
