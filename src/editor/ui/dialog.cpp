#include "editor/ui/dialog.hpp"

#include "editor/ui/gui.hpp"
#include "editor/ui/widgets.hpp"

namespace wildseed::editor::ui {
namespace {

bool begin_dialog(const char* id, float width) {
    if (!ImGui::IsPopupOpen(id)) {
        ImGui::OpenPopup(id);
        Gui::request_frame();
    }
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos(ImFloor(display * ImVec2(0.5F, 0.12F)), ImGuiCond_Always, {0.5F, 0.0F});
    ImGui::SetNextWindowSize({px(width), 0.0F});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(22.0F, 18.0F));
    const bool open = ImGui::BeginPopupModal(id, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    ImGui::GetCurrentContext()->DimBgRatio = 1.0F;  // It would fade in over frames that are never drawn.
    return open;
}

}  // namespace

// The key that opened a dialog is still down in its first frame.
Dialog::Dialog(const char* id, std::string_view title, float width)
    : open_(begin_dialog(id, width)), hears_keys_(open_ && !ImGui::IsWindowAppearing() && !text_field_has_keys()) {
    if (open_) {
        wrapped_text(title, kInk, Font::title);
        gap(4.0F);
    }
}

Dialog::~Dialog() {
    if (open_) {
        ImGui::EndPopup();
    }
}

std::optional<int> Dialog::buttons(std::initializer_list<std::string_view> captions, bool last_enabled) const {
    float width = -ImGui::GetStyle().ItemSpacing.x;
    for (const std::string_view caption : captions) {
        width += button_width(caption) + ImGui::GetStyle().ItemSpacing.x;
    }
    gap(8.0F);
    ImGui::Dummy({});
    align_right(width);
    std::optional<int> pressed;
    const int last = static_cast<int>(captions.size()) - 1;
    for (int i = 0; i <= last; ++i) {
        if (button(captions.begin()[i], i == last ? Look::primary : Look::plain, {}, i < last || last_enabled)) {
            pressed = i;
        }
        ImGui::SameLine();
    }
    if (hears_keys_ && escape_pressed()) {
        pressed = 0;
    } else if (hears_keys_ && last_enabled && enter_pressed()) {
        pressed = last;
    }
    return pressed;
}

void Dialog::dismiss() {
    if (ImGui::GetTopMostPopupModal() != nullptr) {
        ImGui::ClosePopupToLevel(0, true);
        Gui::request_frame();
    }
}

}  // namespace wildseed::editor::ui
