#include "editor/panels/voxel/sculpt_controls.hpp"
#include "editor/ui/widgets.hpp"

namespace wildseed::editor {
namespace {

using ui::px;

constexpr const char* kBrushIcon = "\uf1fc";
constexpr const char* kDropperIcon = "\uf1fb";
constexpr const char* kEraserIcon = "\uf12d";
constexpr const char* kPointerIcon = "\uf245";

struct ToolButton {
    const char* icon;
    std::string_view name;
    char key;
    std::string_view help;
};

// In the order of `SculptTool` and of `SculptShape`.
constexpr std::array<ToolButton, 5> kToolButtons{{
    {ui::icon::kAdd, "Add", 'a', "Adds voxels on a face, or on the ground"},
    {kEraserIcon, "Erase", 'e', "Takes voxels away"},
    {kBrushIcon, "Paint", 'p', "Gives voxels the chosen type"},
    {kDropperIcon, "Pick", 'i', "Chooses a voxel's type. Ctrl+click does it with any tool"},
    {kPointerIcon, "Select", 's',
     "Drag a frame, or click a patch of one type; Shift adds. Drag the selection to move it"},
}};
constexpr std::array<ToolButton, 4> kShapeButtons{{
    {"", "Brush", '1', "Wherever you drag"},
    {"", "Box", '2', "From corner to corner"},
    {"", "Line", '3', "From end to end"},
    {"", "Fill", '4', "A patch of one type; or, when adding, a layer over a flat face"},
}};

template <class Choice>
void draw_choices(std::span<const ToolButton> buttons, Choice& chosen, bool named, bool enabled) {
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        const ToolButton& button = buttons[i];
        const bool is_chosen = static_cast<Choice>(i) == chosen;
        std::string caption(*button.icon == '\0' ? button.name : button.icon);
        if (*button.icon != '\0' && (named || is_chosen)) {
            caption = ui::with_icon(button.icon, button.name);
        }
        const std::string tip = fmt::format("{}.  ({})", button.help, ui::spoken({&button.key, 1}));
        if (ui::button(caption, is_chosen && enabled ? ui::Look::chosen : ui::Look::quiet, tip, enabled) ||
            typed_key(button.key)) {
            chosen = static_cast<Choice>(i);
        }
        ImGui::SameLine();
    }
}

bool pressed_key(ImGuiKey key) {
    return !ImGui::GetIO().WantTextInput && ImGui::GetTopMostPopupModal() == nullptr &&
           ImGui::IsKeyPressed(ImGui::GetKeyIndex(key));
}

/// Arrows move the selection along the axes that are nearest to the view's own.
void hear_selection_keys(Sculptor& sculptor, float yaw) {
    const auto along = [&](float turn) {
        return glm::ivec3(glm::round(heading(std::round(yaw / 90.0F) * 90.0F + turn)));
    };
    const std::array<std::pair<ImGuiKey, glm::ivec3>, 6> moves{{{ImGuiKey_UpArrow, along(0.0F)},
                                                                {ImGuiKey_LeftArrow, along(90.0F)},
                                                                {ImGuiKey_DownArrow, along(180.0F)},
                                                                {ImGuiKey_RightArrow, along(-90.0F)},
                                                                {ImGuiKey_PageUp, {0, 1, 0}},
                                                                {ImGuiKey_PageDown, {0, -1, 0}}}};
    for (const auto& [key, move] : moves) {
        if (pressed_key(key)) {
            sculptor.move(move);
        }
    }
    if (pressed_key(ImGuiKey_Delete) || pressed_key(ImGuiKey_Backspace)) {
        sculptor.erase_selection();
    } else if (pressed_key(ImGuiKey_Escape)) {
        sculptor.select([](const Voxel&) { return false; });
    }
}

ImRect dragged_frame() {
    const ImGuiIO& io = ImGui::GetIO();
    return {ImMin(io.MouseClickedPos[0], io.MousePos), ImMax(io.MouseClickedPos[0], io.MousePos)};
}

void finish_selecting(Sculptor& sculptor, const VoxelView& view) {
    const ImRect frame = dragged_frame();
    const bool keep = ImGui::GetIO().KeyShift;
    if (std::max(frame.GetWidth(), frame.GetHeight()) < px(4.0F)) {
        sculptor.select_patch(view.ray_through(frame.Min), keep);
        return;
    }
    sculptor.select(
        [&](const Voxel& voxel) {
            const std::optional<ImVec2> pixel = view.pixel_of(glm::vec3(voxel.cell) + 0.5F);
            return pixel && frame.Contains(*pixel);
        },
        keep);
}

void draw_mirrors(const Sculptor& sculptor, const VoxelView& view) {
    const VoxelModel& model = *sculptor.model();
    for (int axis = 0; axis < 3; ++axis) {
        if (const std::optional<int> sum = sculptor.mirror(axis)) {
            glm::vec3 low = glm::vec3(-origin_cell(model)) - glm::vec3(2.0F, 0.0F, 2.0F);
            glm::vec3 high = glm::vec3(model.size() - origin_cell(model)) + 2.0F;
            low[axis] = high[axis] = static_cast<float>(*sum + 1) / 2.0F;
            view.outline(low, high, ui::faded(ui::kWarning, 150));
        }
    }
}

}  // namespace

bool typed_key(char key) {
    const ImGuiIO& io = ImGui::GetIO();
    return !io.WantTextInput && !io.KeyCtrl && !ImGui::IsAnyMouseDown() && ImGui::GetTopMostPopupModal() == nullptr &&
           io.InputQueueCharacters.contains(static_cast<ImWchar>(key));
}

void draw_tool_bar(Sculptor& sculptor, const ImRect& area) {
    const ui::FloatingBar bar("sculpt", area, {0.5F, 0.0F});
    draw_choices(kToolButtons, sculptor.tool, area.GetWidth() > px(700.0F), true);
    ImGui::Dummy(px(8.0F, 1.0F));
    ImGui::SameLine();
    draw_choices(kShapeButtons, sculptor.shape, true, sculptor.tool <= SculptTool::paint);
}

void SculptHand::work(Sculptor& sculptor, const VoxelView& view) {
    const ImGuiIO& io = ImGui::GetIO();
    const SculptRay ray = view.ray_through(io.MousePos);
    if (view.viewport().hovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !io.KeyAlt) {
        const SculptTool tool = sculptor.tool;
        sculptor.tool = io.KeyCtrl ? SculptTool::pick : tool;
        if (sculptor.tool != SculptTool::select || !io.KeyShift) {
            sculptor.press(ray);
        }
        selecting_ = sculptor.tool == SculptTool::select && !sculptor.in_stroke();
        sculptor.tool = tool;
    } else if (ImGui::IsMouseDown(ImGuiMouseButton_Left) || ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
        sculptor.drag(ray);
    }
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        sculptor.release();
        if (std::exchange(selecting_, false)) {
            finish_selecting(sculptor, view);
        }
        if (!sculptor.selection().empty()) {
            hear_selection_keys(sculptor, view.viewport().camera.yaw);
        }
    }
}

void SculptHand::draw_overlays(const Sculptor& sculptor, const VoxelView& view) const {
    draw_mirrors(sculptor, view);
    if (const std::optional<PlaceBox> box = box_round(sculptor.selection())) {
        view.outline(*box, ui::kAccent);
    }
    if (selecting_) {
        const ImRect frame = dragged_frame();
        ImGui::GetWindowDrawList()->AddRectFilled(frame.Min, frame.Max, ui::faded(ui::kAccent, 40));
        ImGui::GetWindowDrawList()->AddRect(frame.Min, frame.Max, ui::kAccent);
        return;
    }
    const bool idle = view.viewport().hovered() && !ImGui::IsAnyMouseDown();
    const bool boxing =
        sculptor.in_stroke() && sculptor.tool <= SculptTool::paint && sculptor.shape == SculptShape::box;
    const std::optional<Sculptor::Aim> aim = sculptor.aim(view.ray_through(ImGui::GetMousePos()));
    if ((idle && aim) || boxing) {
        const PlaceBox box = sculptor.reach(aim.value_or(Sculptor::Aim{}));
        view.outline(box, sculptor.tool == SculptTool::erase ? ui::kDanger : ui::kInk);
        const glm::ivec3 told = boxing ? box.size() : aim.value_or(Sculptor::Aim{}).place;
        const ImRect above_bar(view.viewport().area().Min, view.viewport().area().Max - px(0.0F, 34.0F));
        ui::paint_badge(above_bar, {1.0F, 1.0F},
                        fmt::format("{1}{0}{2}{0}{3}", boxing ? " × " : ", ", told.x, told.y, told.z));
    }
}

}  // namespace wildseed::editor
