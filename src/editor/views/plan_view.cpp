#include "editor/views/plan_view.hpp"

#include <cmath>

#include "core/area.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/views/viewport.hpp"
#include "editor/workshop.hpp"

namespace wildseed::editor {
namespace {

using ui::px;

constexpr double kRoughPixels = 14'000.0;
constexpr double kMostFinePixels = 700'000.0;
constexpr double kZoomPerStep = 0.8;
constexpr double kFurthest = 0.8 * kWorldLimit;

}  // namespace

std::string spoken_length(double metres) {
    return metres < 1000.0 ? fmt::format("{:.3g} m", metres) : fmt::format("{:.4g} km", metres / 1000.0);
}

double PlanView::spacing() const {
    return width_ / std::min(area_.GetWidth(), area_.GetHeight());
}

ImVec2 PlanView::to_screen(glm::dvec2 place) const {
    const glm::vec2 offset = (place - centre_) / spacing();
    return area_.GetCenter() + ImVec2(offset.x, offset.y);
}

glm::dvec2 PlanView::from_screen(ImVec2 point) const {
    const ImVec2 offset = point - area_.GetCenter();
    return centre_ + glm::dvec2(offset.x, offset.y) * spacing();
}

const Plan* PlanView::plan() const {
    return (fine_on_top_ ? fine_ : rough_).preview.value().get();
}

std::optional<PlanView::Spot> PlanView::spot() const {
    if (!hovered_ || plan() == nullptr) {
        return std::nullopt;
    }
    const PlanRegion& region = plan()->region;
    const glm::dvec2 place = from_screen(ImGui::GetMousePos());
    const glm::dvec2 pixel = glm::floor((place - region.corner()) / region.spacing);
    if (!Area{{0.0, 0.0}, region.size}.contains(pixel)) {
        return std::nullopt;
    }
    return Spot{place, static_cast<std::size_t>(pixel.y * region.size.x + pixel.x)};
}

std::optional<glm::dvec2> PlanView::follow_pointer() {
    const bool released = ImGui::InvisibleButton("##plan", area_.GetSize(), ImGuiButtonFlags_MouseButtonMask_);
    const ImGuiIO& io = ImGui::GetIO();
    hovered_ = ImGui::IsItemHovered();
    if (ImGui::IsItemActivated()) {
        dragged_ = false;
    } else if (ImGui::IsItemActive()) {
        dragged_ = dragged_ || ImGui::IsMouseDragging(ImGui::GetCurrentContext()->ActiveIdMouseButton, px(4.0F));
        centre_ -= glm::dvec2(io.MouseDelta.x, io.MouseDelta.y) * (dragged_ ? spacing() : 0.0);
    }
    if (hovered_ && io.MouseWheel != 0.0F) {
        const glm::dvec2 anchor = from_screen(io.MousePos);
        width_ = std::clamp(width_ * std::pow(kZoomPerStep, io.MouseWheel), least_width_, most_width_);
        centre_ += anchor - from_screen(io.MousePos);
    }
    centre_ = glm::clamp(centre_, -kFurthest, kFurthest);
    const bool clicked = released && !dragged_ && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    return clicked ? std::optional(from_screen(io.MousePos)) : std::nullopt;
}

void PlanView::update(Layer& layer, std::uint64_t key, double coarseness, const Painter& painter,
                      Workshop& workshop) const {
    const glm::dvec2 pixels(area_.GetWidth(), area_.GetHeight());
    const PlanRegion region{centre_, spacing() * coarseness, glm::ceil(pixels / coarseness)};
    const auto plan = [&] { return [=](const std::stop_token& stop) { return painter(region, stop); }; };
    if (layer.preview.update(workshop.workers, key, plan)) {
        layer.texture = ui::Texture(layer.preview.value()->image);
    }
}

void PlanView::paint(const Layer& layer) const {
    if (layer.texture) {
        const PlanRegion& region = layer.preview.value()->region;
        ImGui::GetWindowDrawList()->AddImage(layer.texture.id(), to_screen(region.corner()),
                                             to_screen(2.0 * region.centre - region.corner()));
    }
}

void PlanView::paint_camera(glm::dvec2 at, float yaw) const {
    constexpr float kHalfAngle = 0.55F;
    const ImVec2 place = to_screen(at);
    const glm::vec2 ahead = flat(heading(yaw));
    const float angle = std::atan2(ahead.y, ahead.x);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PathLineTo(place);
    list.PathArcTo(place, px(42.0F), angle - kHalfAngle, angle + kHalfAngle, 12);
    list.PathFillConvex(ui::rgb(0xffffff, 120));
    list.AddCircleFilled(place, px(7.0F), ui::kCanvas);
    list.AddCircleFilled(place, px(5.0F), IM_COL32_WHITE);
}

void PlanView::paint_scale() const {
    const double most = spacing() * px(110.0F);
    const double power = std::pow(10.0, std::floor(std::log10(most)));
    double metres = power;
    for (const double step : {2.0, 5.0}) {
        metres = power * step <= most ? power * step : metres;
    }
    const std::string caption = spoken_length(metres);
    const auto length = static_cast<float>(std::round(metres / spacing()));
    const ImVec2 size(length + ui::measure(caption, ui::Font::small).x + px(28.0F), px(26.0F));
    const ImRect box(area_.Max - size - px(10.0F, 10.0F), area_.Max - px(10.0F, 10.0F));
    const ImVec2 start(box.Max.x - px(10.0F) - length, std::round(box.GetCenter().y));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.Min, box.Max, ui::kGlass, px(7.0F));
    list.AddRectFilled(start - px(0.0F, 1.0F), start + ImVec2(length, px(1.0F)), ui::kInk);
    ui::paint_text({box.Min + px(10.0F, 0.0F), box.Max}, caption, ui::kInk, {0.0F, 0.5F}, ui::Font::small);
}

std::optional<glm::dvec2> PlanView::draw(std::uint64_t content, const Painter& painter, Workshop& workshop) {
    area_ = ui::remaining_area();
    const std::optional<glm::dvec2> clicked = follow_pointer();
    const std::uint64_t key = workshop.key(Hasher{}.add(content).add(centre_).add(width_).add(area_.GetSize()).value());
    const double pixels = static_cast<double>(area_.GetWidth()) * area_.GetHeight();
    update(rough_, key, std::max(1.0, std::sqrt(pixels / kRoughPixels)), painter, workshop);
    if (rough_.preview.is_of(key) && !ImGui::IsAnyMouseDown()) {
        update(fine_, key, std::max(1.0, std::sqrt(pixels / kMostFinePixels)), painter, workshop);
    }
    if (fine_.preview.is_of(key)) {
        fine_content_ = content;
    }
    fine_on_top_ = fine_.texture && fine_content_ == content;

    if (!fine_.preview.is_of(key)) {
        paint(rough_);
    }
    if (fine_on_top_) {
        paint(fine_);
    }
    paint_scale();
    paint_problem(area_, rough_.preview.problem().empty() ? fine_.preview.problem() : rough_.preview.problem());
    return clicked;
}

}  // namespace wildseed::editor
