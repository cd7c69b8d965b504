#include "core/image.hpp"
#include "editor/panels/voxel/panel_rows.hpp"
#include "editor/panels/voxel/sculpt_controls.hpp"

namespace wildseed::editor {
namespace {

using ui::px;

constexpr std::array<const char*, 3> kAxisNames{"X", "Y", "Z"};

void draw_tool_settings(Sculptor& sculptor) {
    ImGui::BeginDisabled(sculptor.tool > SculptTool::paint || sculptor.shape == SculptShape::fill);
    if (sculptor.shape == SculptShape::box) {
        rows::number("Depth", sculptor.box_depth, {1, Sculptor::kDeepestBox}, 8,
                     "Out of the surface when adding, and otherwise into it");
    } else {
        rows::number("Size", sculptor.brush_size, {1, Sculptor::kLargestBrush}, 8, "Across the brush, in voxels");
    }
    ImGui::EndDisabled();
    rows::caption("Mirror");
    ImGui::PushID("mirror");
    for (int axis = 0; axis < 3; ++axis) {
        const bool on = sculptor.mirror(axis).has_value();
        if (ui::button(kAxisNames[axis], on ? ui::Look::chosen : ui::Look::plain,
                       "Repeats every stroke across the model's middle")) {
            sculptor.set_mirror(axis, !on);
        }
        ImGui::SameLine();
    }
    ImGui::PopID();
    ImGui::NewLine();
}

void draw_swatches(Sculptor& sculptor) {
    const VoxelPalette& palette = sculptor.model()->palette;
    const int count = static_cast<int>(palette.size()) - 1;
    const float width = ImGui::GetContentRegionAvail().x;
    const int across = std::max(static_cast<int>(width / px(count > 64 ? 16.0F : 26.0F)), 1);
    const float side = std::floor(width / static_cast<float>(across));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto box_of = [&](int type) {
        const glm::vec2 cell((type - 1) % across, (type - 1) / across);
        const ImVec2 least = corner + ImVec2(cell.x, cell.y) * side;
        return ImRect(least + px(1.0F, 1.0F), least + ImVec2(side, side) - px(1.0F, 1.0F));
    };
    ImGui::InvisibleButton("swatches", {width, box_of(count).Max.y - corner.y});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    int pointed = 0;
    for (int type = 1; type <= count; ++type) {
        const ImRect box = box_of(type);
        list.AddRectFilled(box.Min, box.Max, ui::rgb(palette[type].colour.hex), px(4.0F));
        pointed = ImGui::IsItemHovered() && box.Contains(ImGui::GetMousePos()) ? type : pointed;
    }
    if (pointed != 0 && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        sculptor.choose_type(pointed);
    }
    ImRect chosen = box_of(sculptor.type());
    list.AddRect(chosen.Min, chosen.Max, ui::kCanvas, px(4.0F), 0, px(4.0F));
    chosen.Expand(px(1.0F));
    list.AddRect(chosen.Min, chosen.Max, ui::kInk, px(5.0F), 0, px(2.0F));
}

void draw_colour(Colour& colour) {
    rows::caption("Colour");
    if (ImGui::InvisibleButton("colour", {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()})) {
        ImGui::OpenPopup("picker");
    }
    const ImRect box = ui::last_item();
    glm::vec3 rgb = colour.encoded();
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, ui::rgb(colour.hex), px(5.0F));
    ui::paint_text(box, fmt::format("#{:06x}", colour.hex),
                   glm::dot(rgb, {0.3F, 0.6F, 0.1F}) > 0.55F ? ui::kCanvas : ui::kInk, {0.5F, 0.5F});
    if (ImGui::BeginPopup("picker")) {
        ImGui::SetNextItemWidth(px(230.0F));
        ImGui::ColorPicker3("##picker", &rgb.r,
                            ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_DisplayHex |
                                ImGuiColorEditFlags_NoSmallPreview | ImGuiColorEditFlags_NoOptions);
        ImGui::EndPopup();
    }
    const auto byte = [](float part) { return static_cast<std::uint32_t>(to_byte(part)); };
    colour.hex = byte(rgb.r) << 16U | byte(rgb.g) << 8U | byte(rgb.b);
}

/// What `VoxelType::strength` is called; null if the material has none.
const char* strength_name(VoxelMaterial material) {
    switch (material) {
        case VoxelMaterial::metal:
            return "Metalness";
        case VoxelMaterial::glass:
            return "Clearness";
        case VoxelMaterial::glow:
            return "Brightness";
        default:
            return nullptr;
    }
}

void draw_type(Sculptor& sculptor) {
    const VoxelType before = sculptor.model()->palette[sculptor.type()];
    VoxelType type = before;
    draw_colour(type.colour);
    rows::caption("Material");
    const std::span<const std::string_view> names = voxel_material_names();
    if (ui::begin_combo("##material", ui::spoken(names[static_cast<std::size_t>(type.material)]))) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (const auto material = static_cast<VoxelMaterial>(i);
                ui::row(ui::spoken(names[i]), {}, material == type.material)) {
                type.material = material;
                type.strength = strength_name(material) != nullptr ? 0.6F : 0.0F;
            }
        }
        ImGui::EndCombo();
    }
    if (const char* name = strength_name(type.material)) {
        rows::number(name, type.strength, {0.0, 1.0}, 0.5);
    }
    rows::number("Roughness", type.roughness, {0.0, 1.0}, 0.5, "Of the exported material");
    if (type != before) {
        sculptor.change_type(type);
    }
}

void draw_moves(Sculptor& sculptor) {
    rows::caption("Move");
    for (int i = 0; i < 6; ++i) {
        glm::ivec3 by(0);
        by[i / 2] = i % 2 * 2 - 1;
        const float width =
            (ImGui::GetContentRegionAvail().x - px(2.0F) * static_cast<float>(5 - i)) / static_cast<float>(6 - i);
        if (ImGui::Button(fmt::format("{}{}", i % 2 == 0 ? "−" : "+", kAxisNames[i / 2]).c_str(), {width, 0.0F})) {
            sculptor.move(by);
        }
        ui::tooltip("The arrow keys, Page Up and Page Down move a selection too");
        ImGui::SameLine(0.0F, px(2.0F));
    }
    ImGui::NewLine();
    rows::caption("Flip");
    for (int axis = 0; axis < 3; ++axis) {
        if (ui::button(kAxisNames[axis])) {
            sculptor.flip(axis);
        }
        ImGui::SameLine();
    }
    if (ui::button("Turn", ui::Look::plain, "A quarter turn. In battle, +X is the front.  (T)") || typed_key('t')) {
        sculptor.turn();
    }
}

void draw_selection(Sculptor& sculptor) {
    const std::size_t count = sculptor.selection().size();
    ui::gap(6.0F);
    ui::label(count == 0 ? "The whole model" : fmt::format("{} selected", ui::with_commas(count)), ui::kInk,
              ui::Font::strong);
    ui::align_right(ui::button_width("Start afresh"));
    if (ui::button("Start afresh", ui::Look::quiet, "Erases every voxel, and keeps the palette")) {
        sculptor.select([](const Voxel&) { return true; });
        sculptor.erase_selection();
    }
    draw_moves(sculptor);
    rows::caption("Select");
    if (ui::button("All")) {
        sculptor.select([](const Voxel&) { return true; });
    }
    ImGui::SameLine();
    if (ui::button("Type", ui::Look::plain, "Every voxel of the chosen type")) {
        sculptor.select([&](const Voxel& voxel) { return voxel.type == sculptor.type(); });
    }
    ImGui::SameLine();
    if (ui::button("None", ui::Look::plain, "Esc", count > 0)) {
        sculptor.select([](const Voxel&) { return false; });
    }
    rows::caption("Selection");
    if (ui::button("Copy", ui::Look::plain, "Puts a copy on top of it, ready to be moved", count > 0)) {
        sculptor.copy_selection();
    }
    ImGui::SameLine();
    if (ui::button("Paint", ui::Look::plain, "With the chosen type", count > 0)) {
        sculptor.paint_selection();
    }
    ImGui::SameLine();
    if (ui::button(ui::icon::kTrash, ui::Look::plain, "Erase it  (Delete)", count > 0)) {
        sculptor.erase_selection();
    }
}

}  // namespace

void draw_sculpt_panel(Sculptor& sculptor) {
    rows::heading("Tool");
    draw_tool_settings(sculptor);
    ui::gap(6.0F);
    ui::label("Palette", ui::kInk, ui::Font::strong);
    const std::string adding = ui::with_icon(ui::icon::kAdd, "New type");
    ui::align_right(ui::button_width(adding));
    if (ui::button(adding, ui::Look::quiet, "A copy of the chosen type, to change without touching any voxel")) {
        sculptor.add_type();
    }
    draw_swatches(sculptor);
    draw_type(sculptor);
    draw_selection(sculptor);
}

}  // namespace wildseed::editor
