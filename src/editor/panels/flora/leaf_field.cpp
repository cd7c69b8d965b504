#include "editor/panels/flora/leaf_field.hpp"

#include "core/math.hpp"
#include "editor/ui/points_field.hpp"
#include "editor/ui/widgets.hpp"
#include "gen/flora/leaf_outline.hpp"

namespace wildseed::editor {
namespace {

using ui::px;

constexpr glm::vec2 kStalk{0.0F, 0.0F};
constexpr glm::vec2 kTip{0.0F, 1.0F};
constexpr float kLeastWidth = 0.005F;
constexpr int kCurveSteps = 48;

/// True to shape, and wide enough for every handle. It holds still while one is dragged.
ui::Plot fit_plot(const Points& controls, const ImRect& box) {
    static ui::Plot held;
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated()) {
        return held;
    }
    glm::vec2 reach(0.62F, 0.72F);
    for (const glm::vec2 point : controls) {
        reach = glm::max(reach, glm::abs(point - kTip / 2.0F) + 0.12F);
    }
    const glm::vec2 half = glm::vec2(box.GetWidth(), box.GetHeight()) / 2.0F;
    const glm::vec2 shown = half / std::min(half.x / reach.x, half.y / reach.y);
    const ui::Plot plot{box, kTip / 2.0F - shown, kTip / 2.0F + shown};
    held = ImGui::IsItemActivated() ? plot : held;
    return plot;
}

void paint_grid(const ui::Plot& plot) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int line = -8; line <= 12; ++line) {
        const ImVec2 cross = ImFloor(plot.to_screen(glm::vec2(static_cast<float>(line) / 4.0F)));
        const ImU32 colour = line % 4 == 0 ? ui::kControl : ui::kPanel;
        list.AddLine({cross.x, plot.box.Min.y}, {cross.x, plot.box.Max.y}, colour);
        list.AddLine({plot.box.Min.x, cross.y}, {plot.box.Max.x, cross.y}, colour);
    }
}

/// `side` is 1 for the right half and -1 for the left.
void paint_half(const Points& controls, const TreeProfile& tree, const ui::Plot& plot, float side) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto place = [&](glm::vec2 point) { return plot.to_screen({point.x * side, point.y}); };
    std::vector<ImVec2> curve;
    for (int i = 0; i <= kCurveSteps; ++i) {
        curve.push_back(place(flora::leaf_edge(controls, static_cast<float>(i) / kCurveSteps)));
    }
    const ImDrawListFlags flags = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
    for (int i = 1; i < kCurveSteps; ++i) {
        list.AddTriangleFilled(curve.front(), curve[i], curve[i + 1],
                               ui::rgb(tree.material.leaf[side > 0.0F ? 1 : 0].hex));
    }
    list.Flags = flags;
    list.AddPolyline(curve.data(), kCurveSteps + 1, ui::rgb(tree.material.leaf[2].hex), ImDrawFlags_None, px(2.0F));

    const flora::LeafOutline mesh = flora::tessellate_leaf(controls, tree.leaves.segments);
    for (int i = 0; i < mesh.segments; ++i) {
        list.AddLine(place(kStalk), place(mesh.edge[i]), ui::faded(ui::kCanvas, 60));
        list.AddLine(place(mesh.edge[i]), place(mesh.edge[i + 1]), ui::faded(ui::kCanvas, 60));
    }
}

}  // namespace

bool leaf_field(Field& outline, const TreeProfile& tree, ImVec2 size) {
    ImGui::InvisibleButton("##leaf", ImMax(size, px(16.0F, 16.0F)));
    const Points& controls = std::get<Points>(outline.value);
    const ui::Plot plot = fit_plot(controls, ui::last_item());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(plot.box.Min, plot.box.Max, ui::kCanvas, px(5.0F));
    list.PushClipRect(plot.box.Min, plot.box.Max, true);
    paint_grid(plot);
    paint_half(controls, tree, plot, -1.0F);
    paint_half(controls, tree, plot, 1.0F);
    list.AddLine(plot.to_screen(kTip * -0.1F), plot.to_screen(kTip), ui::rgb(tree.material.leaf[2].hex), px(2.0F));

    list.PathLineTo(plot.to_screen(kStalk));
    for (const glm::vec2 control : controls) {
        list.PathLineTo(plot.to_screen(control));
    }
    list.PathLineTo(plot.to_screen(kTip));
    list.PathStroke(ui::faded(ui::kInk, 130), ImDrawFlags_None, px(1.0F));
    const auto right_of_midrib = [](std::size_t /*index*/, glm::vec2 point) {
        return glm::vec2(std::max(point.x, kLeastWidth), point.y);
    };
    const bool changed = ui::point_handles(outline, plot, right_of_midrib, {kStalk, kTip});
    list.PopClipRect();
    return changed;
}

}  // namespace wildseed::editor
