#include "editor/ui/points_field.hpp"

#include "core/math.hpp"
#include "editor/ui/widgets.hpp"

namespace wildseed::editor::ui {
namespace {

constexpr float kGrabRadius = 11.0F;
constexpr float kStepsPerUnit = 1000.0F;
constexpr double kWidestPlot = 8.0;  // Wider limits would leave the usual points in a heap.

int handle_under_pointer(const Points& points, const Plot& plot) {
    int nearest = -1;
    float least = square(px(kGrabRadius));
    for (int i = 0; i < std::ssize(points); ++i) {
        if (const float distance = ImLengthSqr(plot.to_screen(points[i]) - ImGui::GetMousePos()); distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/// Where in `points` a new one makes the line through them least longer.
std::size_t best_slot(const Points& points, glm::vec2 added, const Points& ends) {
    if (ends.empty()) {
        return std::ranges::count_if(points, [&](glm::vec2 point) { return point.x < added.x; });
    }
    std::vector<float> detours;
    for (std::size_t slot = 0; slot <= points.size(); ++slot) {
        const glm::vec2 from = slot > 0 ? points[slot - 1] : ends.front();
        const glm::vec2 to = slot < points.size() ? points[slot] : ends.back();
        detours.push_back(glm::distance(from, added) + glm::distance(added, to) - glm::distance(from, to));
    }
    return std::ranges::min_element(detours) - detours.begin();
}

void paint_handles(const Points& points, const Plot& plot, int hot) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int i = 0; i < std::ssize(points); ++i) {
        list.AddCircleFilled(plot.to_screen(points[i]), px(i == hot ? 8.0F : 6.5F), kCanvas);
        list.AddCircleFilled(plot.to_screen(points[i]), px(i == hot ? 6.0F : 4.5F), i == hot ? kAccent : kInk);
    }
    if (hot >= 0 && hot < std::ssize(points)) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        paint_badge(last_item(), {1.0F, 0.0F}, fmt::format("{}, {}", points[hot].x, points[hot].y));
    }
}

/// The limits if they are close; else room round the points, which holds still while one is dragged.
Plot fit_plot(const Field& field, ImRect box) {
    static Plot held;
    box.Expand(-px(10.0F));
    if (field.limits.max - field.limits.min <= kWidestPlot) {
        return {box, glm::vec2(static_cast<float>(field.limits.min)), glm::vec2(static_cast<float>(field.limits.max))};
    }
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated()) {
        return held;
    }
    glm::vec2 reach(1.0F);
    for (const glm::vec2 point : std::get<Points>(field.value)) {
        reach = glm::max(reach, glm::abs(point));
    }
    const Plot plot{box, reach * -1.15F, reach * 1.15F};
    held = ImGui::IsItemActivated() ? plot : held;
    return plot;
}

}  // namespace

ImVec2 Plot::to_screen(glm::vec2 point) const {
    const glm::vec2 share = (point - low) / (high - low);
    return ImLerp(box.Min, box.Max, ImVec2(share.x, 1.0F - share.y));
}

glm::vec2 Plot::from_screen(ImVec2 place) const {
    const ImVec2 share = (place - box.Min) / box.GetSize();
    return low + (high - low) * glm::vec2(share.x, 1.0F - share.y);
}

bool point_handles(Field& field, const Plot& plot, const std::function<glm::vec2(std::size_t, glm::vec2)>& confine,
                   const Points& ends) {
    static int grabbed = -1;
    auto& points = std::get<Points>(field.value);
    const Points before = points;
    const bool hovered = ImGui::IsItemHovered();
    int hot = hovered ? handle_under_pointer(points, plot) : -1;
    const auto pointed = [&](std::size_t index) {
        const glm::vec2 seen = glm::clamp(plot.from_screen(ImGui::GetMousePos()), plot.low, plot.high);
        const glm::vec2 tidy = glm::round(confine(index, seen) * kStepsPerUnit) / kStepsPerUnit + 0.0F;
        return glm::clamp(tidy, static_cast<float>(field.limits.min), static_cast<float>(field.limits.max));
    };
    if (ImGui::IsItemActivated()) {
        grabbed = hot;
        if (hot < 0 && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && std::ssize(points) < field.count.max) {
            grabbed = static_cast<int>(best_slot(points, plot.from_screen(ImGui::GetMousePos()), ends));
            points.emplace(points.begin() + grabbed);
            points[grabbed] = pointed(grabbed);
        }
    }
    if (ImGui::IsItemActive() && grabbed >= 0 && grabbed < std::ssize(points)) {
        hot = grabbed;
        if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1.0F)) {
            points[grabbed] = pointed(grabbed);
        }
    } else if (hot >= 0 && ImGui::IsMouseClicked(ImGuiMouseButton_Right) && std::ssize(points) > field.count.min) {
        points.erase(points.begin() + std::exchange(hot, -1));
    }
    paint_handles(points, plot, hot);
    return points != before;
}

bool curve_field(Field& field, ImVec2 size) {
    ImGui::InvisibleButton("##curve", size);
    const ImRect box = last_item();
    const Plot plot = fit_plot(field, box);
    const auto& points = std::get<Points>(field.value);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.Min, box.Max, kCanvas, px(5.0F));
    for (const float level : {-1.0F, 0.0F, 1.0F}) {
        if (level >= plot.low.x) {
            const ImVec2 cross = ImFloor(plot.to_screen({level, level}));
            list.AddLine({cross.x, box.Min.y}, {cross.x, box.Max.y}, level == 0.0F ? kHover : kRaised);
            list.AddLine({box.Min.x, cross.y}, {box.Max.x, cross.y}, level == 0.0F ? kHover : kRaised);
        }
    }
    for (const glm::vec2 point : points) {
        list.PathLineTo(plot.to_screen(point));
    }
    list.PathStroke(kAccent, ImDrawFlags_None, px(2.0F));
    const ImRect inside(box.Min + px(5.0F, 2.0F), box.Max - px(5.0F, 2.0F));
    paint_text(inside, fmt::format("{:.3g}", plot.high.y), kFaintInk, {0.0F, 0.0F}, Font::small);
    paint_text(inside, fmt::format("{:.3g}, {:.3g}", plot.low.x, plot.low.y), kFaintInk, {0.0F, 1.0F}, Font::small);
    paint_text(inside, fmt::format("{:.3g}", plot.high.x), kFaintInk, {1.0F, 1.0F}, Font::small);
    tooltip("Drag a point. Double-click adds one, and right-click removes one.");
    return point_handles(field, plot, [&](std::size_t index, glm::vec2 point) {
        constexpr float kLeastGap = 2.0F / kStepsPerUnit;
        point.x = index > 0 ? std::max(point.x, points[index - 1].x + kLeastGap) : point.x;
        point.x = index + 1 < points.size() ? std::min(point.x, points[index + 1].x - kLeastGap) : point.x;
        return point;
    });
}

}  // namespace wildseed::editor::ui
