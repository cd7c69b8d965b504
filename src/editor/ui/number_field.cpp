#include "editor/ui/number_field.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/text.hpp"
#include "editor/ui/number_scale.hpp"
#include "editor/ui/widgets.hpp"

namespace wildseed::editor::ui {
namespace {

constexpr double kFineDrag = 0.1;
constexpr int kFocusFrames = 2;  // That Dear ImGui takes to move the focus.

/// Only one number is dragged or typed at a time.
struct Gesture {
    ImGuiID typing = 0;
    int typing_since = 0;
    double start = 0.0;
    double share = 0.0;
    bool dragged = false;
} gesture;

bool type_number(double& value) {
    const int age = ImGui::GetFrameCount() - gesture.typing_since;
    if (age == 0) {
        ImGui::SetKeyboardFocusHere();
    }
    std::string text = fmt::to_string(value);
    const bool entered = text_field("##typed", text);
    if (!ImGui::IsItemActive() && age >= kFocusFrames) {
        gesture.typing = 0;
    }
    const auto number = parse_number<double>(trim(text));
    if (!entered || !number || !std::isfinite(*number)) {
        return false;
    }
    value = *number;
    return true;
}

void paint_slider(double value, const NumberStyle& style, const NumberScale& scale) {
    const ImRect box = last_item();
    const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
    const auto x_of = [&](double number) {
        return std::round(ImLerp(box.Min.x, box.Max.x, static_cast<float>(scale.position(number))));
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.Min, box.Max, hot ? kHover : kControl, px(5.0F));
    list.PushClipRect({std::min(x_of(0.0), x_of(value)), box.Min.y}, {std::max(x_of(0.0), x_of(value)), box.Max.y},
                      true);
    list.AddRectFilled(box.Min, box.Max, hot ? rgb(0x4d6d50) : kAccentFill, px(5.0F));
    list.PopClipRect();
    paint_text({box.Min + px(8.0F, 0.0F), box.Max - px(8.0F, 0.0F)},
               style.shown.empty() ? fmt::to_string(value) : std::string(style.shown));
    if (hot) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
}

bool drag_number(ImGuiID key, double& value, const NumberStyle& style) {
    const NumberScale scale(style.limits, style.usual, style.whole);
    const double before = value;
    const float width = ImGui::CalcItemWidth();
    const bool released = ImGui::InvisibleButton("##slider", {std::max(width, 1.0F), ImGui::GetFrameHeight()});
    if (ImGui::IsItemActivated()) {
        gesture.start = value;
        gesture.share = 0.0;
        gesture.dragged = false;
    } else if (ImGui::IsItemActive()) {
        const double step = (ImGui::GetIO().KeyShift ? kFineDrag : 1.0) / width;
        gesture.share += ImGui::GetIO().MouseDelta.x * step;
        gesture.dragged = gesture.dragged || ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(2.0F));
        if (gesture.dragged && ImGui::GetIO().MouseDelta.x != 0.0F) {
            value = scale.dragged(gesture.start, gesture.share, step);
        }
    } else if (released && !gesture.dragged && style.shown.empty()) {
        gesture.typing = key;
        gesture.typing_since = ImGui::GetFrameCount() + 1;
    }
    paint_slider(value, style, scale);
    return value != before;
}

}  // namespace

bool number_field(const char* id, double& value, const NumberStyle& style) {
    const ImGuiID key = ImGui::GetID(id);
    if (style.start_typing) {
        gesture.typing = key;
        gesture.typing_since = ImGui::GetFrameCount();
    }
    ImGui::PushID(id);
    const bool changed = gesture.typing == key ? type_number(value) : drag_number(key, value, style);
    ImGui::PopID();
    return changed;
}

}  // namespace wildseed::editor::ui
