#pragma once

#include <functional>

#include "core/field_tree.hpp"
#include "editor/ui/theme.hpp"

namespace wildseed::editor::ui {

/// A rectangle of the screen that shows the points from `low` to `high`, with y upwards.
struct Plot {
    ImRect box;
    glm::vec2 low;
    glm::vec2 high;

    [[nodiscard]] ImVec2 to_screen(glm::vec2 point) const;
    [[nodiscard]] glm::vec2 from_screen(ImVec2 place) const;
};

/// Handles for a field's points over the last item, which must be a button: drag one to move it, double-click to add
/// one, right-click to remove one. `confine` says where the point of an index may go. `ends` are the fixed points, if
/// any, before the first and after the last.
bool point_handles(Field& field, const Plot& plot, const std::function<glm::vec2(std::size_t, glm::vec2)>& confine,
                   const Points& ends = {});

/// Points as a graph from left to right.
bool curve_field(Field& field, ImVec2 size);

}  // namespace wildseed::editor::ui
