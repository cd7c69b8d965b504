#include "editor/views/splitter.hpp"

#include <algorithm>
#include <cmath>

#include "editor/ui/widgets.hpp"

namespace wildseed::editor {

void draw_split(bool side_by_side, float& share, const std::function<void()>& first,
                const std::function<void()>& second) {
    constexpr float kLeastShare = 0.2F;
    const ImRect area = ui::remaining_area();
    const std::size_t axis = side_by_side ? 0 : 1;
    ImRect bar = area;
    bar.Min[axis] = std::round(ImLerp(area.Min[axis], area.Max[axis], share));
    bar.Max[axis] = bar.Min[axis] + ui::px(6.0F);

    ImGui::SetCursorScreenPos(bar.Min);
    ImGui::InvisibleButton("##bar", bar.GetSize());
    const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
    ImGui::GetWindowDrawList()->AddRectFilled(bar.Min, bar.Max, hot ? ui::kHover : ui::kPanel);
    if (hot) {
        ImGui::SetMouseCursor(side_by_side ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    }
    if (ImGui::IsItemActive()) {
        share =
            std::clamp(share + ImGui::GetIO().MouseDelta[axis] / area.GetSize()[axis], kLeastShare, 1.0F - kLeastShare);
    }

    ImRect before = area;
    ImRect after = area;
    before.Max[axis] = bar.Min[axis];
    after.Min[axis] = bar.Max[axis];
    const auto fill = [](const char* id, const ImRect& box, const std::function<void()>& draw) {
        ImGui::SetCursorScreenPos(box.Min);
        const ui::Pane pane(id, box.GetSize());
        draw();
    };
    fill("first", before, first);
    fill("second", after, second);
}

}  // namespace wildseed::editor
