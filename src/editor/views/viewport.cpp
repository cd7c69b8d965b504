#include "editor/views/viewport.hpp"

#include <epoxy/gl.h>

#include <array>

#include "editor/ui/gui.hpp"
#include "editor/ui/number_field.hpp"
#include "editor/ui/texture.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop.hpp"
#include "game/day_clock.hpp"
#include "platform/usage.hpp"

namespace wildseed::editor {
namespace {

using ui::px;

constexpr double kRestMilliseconds = 350.0;
constexpr double kGpuFrameSeconds = 1.0 / 70.0;

void time_of_day(Workshop& workshop) {
    const auto minutes = static_cast<int>(std::lround(workshop.hour * 60.0F));
    const bool day = workshop.hour > 5.5F && workshop.hour < 19.0F;
    const std::string shown = ui::with_icon(day ? ui::icon::kSun : ui::icon::kMoon, DayClock(0, minutes).text());
    double hour = workshop.hour;
    ImGui::SetNextItemWidth(px(120.0F));
    ui::number_field("hour", hour, {.limits = {0.0, 23.99}, .usual = 12.0, .shown = shown});
    ui::tooltip("Time of day");
    workshop.hour = static_cast<float>(hour);
}

}  // namespace

void Viewport::begin() {
    if (std::exchange(last_frame_, ImGui::GetFrameCount()) != ImGui::GetFrameCount() - 1) {
        drawn_.reset();  // Another view may have had the renderer.
    }
    area_ = ui::remaining_area();
    ImGui::InvisibleButton("##viewport", area_.GetSize(), ImGuiButtonFlags_MouseButtonMask_);
    hovered_ = ImGui::IsItemHovered();
    held_ = ImGui::IsItemActive();
    const ImGuiIO& io = ImGui::GetIO();
    const bool left = ImGui::IsMouseDown(ImGuiMouseButton_Left);
    const bool at_work = has_tools && left && !io.KeyAlt;
    if (held_ && !ImGui::IsItemActivated() && !at_work) {
        const glm::vec2 drag = glm::vec2(io.MouseDelta.x, io.MouseDelta.y) / area_.GetHeight();
        if ((left || (has_tools && ImGui::IsMouseDown(ImGuiMouseButton_Right))) && !io.KeyShift) {
            camera.orbit(drag);
        } else {
            camera.pan(drag, land_);
            moved_by_hand = true;
        }
    }
    if (hovered_ && io.MouseWheel != 0.0F) {
        camera.zoom(io.MouseWheel);
        moved_by_hand = true;
    }
}

std::optional<glm::ivec2> Viewport::due(std::uint64_t content, const Workshop& workshop) {
    const std::uint64_t key =
        Hasher{}.add(workshop.key(content)).add(size()).add(level).add(workshop.hour).add(workshop.wireframe).value();
    const bool changed = drawn_ != key || drawn_camera_ != camera;
    drawn_ = key;
    drawn_camera_ = camera;
    if (!workshop.software) {
        ui::Gui::request_frame(kGpuFrameSeconds);
        return size();
    }
    if (changed) {
        rough_ = true;
        changed_at_ = wall_milliseconds();
        ui::Gui::request_frame(kRestMilliseconds / 1000.0);
        const glm::dvec2 full = size();
        return glm::max(glm::ivec2(full * std::min(1.0, std::sqrt(rough_pixels / (full.x * full.y)))), 16);
    }
    if (!rough_ || ImGui::IsAnyMouseDown()) {
        return std::nullopt;
    }
    if (const double left = changed_at_ + kRestMilliseconds - wall_milliseconds(); left > 0.0) {
        ui::Gui::request_frame(left / 1000.0);
        return std::nullopt;
    }
    rough_ = false;
    return size();
}

void Viewport::show(unsigned texture) const {
    glTextureParameteri(texture, GL_TEXTURE_SWIZZLE_A, GL_ONE);
    ImGui::GetWindowDrawList()->AddImage(ui::texture_id(texture), area_.Min, area_.Max, {0, 1}, {1, 0});
}

bool Viewport::end(Workshop& workshop, std::string_view problem) {
    paint_problem(area_, problem);
    const ui::FloatingBar bar("tools", area_, {0.5F, 1.0F});
    time_of_day(workshop);
    ImGui::SameLine(0.0F, px(10.0F));
    ui::label("Detail", ui::kFaintInk);
    ImGui::SameLine(0.0F, px(6.0F));
    static const std::array<std::string, 5> kLevels{"Auto", "0", "1", "2", "Impostor"};
    const int first = land_ ? -1 : 0;
    int chosen = level - first;
    ui::segments("level", chosen, std::span(kLevels).first(impostors ? 5 : 4).subspan(first + 1));
    level = chosen + first;
    ImGui::SameLine(0.0F, px(10.0F));
    if (ui::button(ui::icon::kWireframe, workshop.wireframe ? ui::Look::chosen : ui::Look::quiet, "Wireframe")) {
        workshop.wireframe = !workshop.wireframe;
    }
    ImGui::SameLine();
    const bool by_key = hovered_ && !ImGui::GetIO().WantTextInput && ImGui::GetIO().InputQueueCharacters.contains('f');
    const bool frame = ui::button(ui::icon::kFrame, ui::Look::quiet,
                                  land_ ? "Back to the spawn (F). Drag to orbit, right-drag to pan, scroll to zoom."
                                        : "Frame it (F). Drag to orbit, right-drag to pan, scroll to zoom.") ||
                       by_key;
    moved_by_hand = moved_by_hand && !frame;
    return frame;
}

void paint_problem(const ImRect& area, std::string_view problem) {
    if (!problem.empty()) {
        const ImRect below_badges(area.Min + px(0.0F, 36.0F), area.Max);
        ui::paint_badge(below_badges, {0.5F, 0.0F}, ui::with_icon(ui::icon::kWarning, problem), ui::kWarning);
    }
}

}  // namespace wildseed::editor
