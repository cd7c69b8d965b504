#include "editor/ui/widgets.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <map>

#include "editor/ui/gui.hpp"

namespace wildseed::editor::ui {
namespace {

constexpr float kTooltipSeconds = 0.45F;
constexpr float kTooltipWidth = 320.0F;
constexpr float kMargin = 10.0F;

int last_typing_frame = -2;

const char* begin_of(std::string_view text) {
    return text.empty() ? "" : std::to_address(text.begin());
}

const char* end_of(std::string_view text) {
    return begin_of(text) + text.size();
}

ImVec2 place_in(const ImRect& area, ImVec2 corner, ImVec2 size) {
    const ImVec2 margin = px(kMargin, kMargin);
    return ImFloor(area.Min + margin + (area.GetSize() - size - margin * 2.0F) * corner);
}

bool is_lone_icon(std::string_view caption) {
    return caption.size() == 3 && caption.front() == '\xef';
}

}  // namespace

Pane::Pane(const char* id, ImVec2 size, ImU32 colour, ImVec2 padding, bool scrolls, float rounding) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, rounding);
    ImGui::BeginChild(id, size, false,
                      ImGuiWindowFlags_AlwaysUseWindowPadding |
                          (scrolls ? 0 : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse));
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
}

Pane::~Pane() {
    ImGui::EndChild();
}

FloatingBar::FloatingBar(const char* id, const ImRect& area, ImVec2 corner) {
    const ImVec2 padding = px(4.0F, 4.0F);
    const ImGuiID key = ImGui::GetID(id);
    const ImVec2 size{std::max(ImGui::GetStateStorage()->GetFloat(key), 1.0F) + 2.0F * padding.x,
                      ImGui::GetFrameHeight() + 2.0F * padding.y};
    width_ = ImGui::GetStateStorage()->GetFloatRef(key);
    ImGui::SetCursorScreenPos(place_in(area, corner, size));
    pane_.emplace(id, size, kGlass, padding, false, px(8.0F));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(px(3.0F), ImGui::GetStyle().ItemSpacing.y));
}

FloatingBar::~FloatingBar() {
    const ImGuiWindowTempData& layout = ImGui::GetCurrentWindow()->DC;
    const float width = layout.CursorMaxPos.x - layout.CursorStartPos.x;
    if (std::exchange(*width_, width) != width) {
        Gui::request_frame();
    }
    ImGui::PopStyleVar();
}

ImRect remaining_area() {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    return {corner, corner + ImMax(ImGui::GetContentRegionAvail(), px(16.0F, 16.0F))};
}

ImRect last_item() {
    return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
}

ImVec2 measure(std::string_view text, Font face) {
    return ImFloor(font(face)->CalcTextSizeA(font(face)->FontSize, FLT_MAX, 0.0F, begin_of(text), end_of(text)));
}

void paint_text(const ImRect& box, std::string_view text, ImU32 colour, ImVec2 align, Font face) {
    const ImFont& letters = *font(face);
    std::string shortened;
    if (measure(text, face).x > box.GetWidth() + 1.0F) {
        const char* cut = nullptr;
        letters.CalcTextSizeA(letters.FontSize, box.GetWidth() - measure("…", face).x, 0.0F, begin_of(text),
                              end_of(text), &cut);
        shortened = std::string(begin_of(text), cut) + "…";
        text = shortened;
    }
    const ImVec2 place = ImFloor(box.Min + (box.GetSize() - measure(text, face)) * align);
    ImGui::GetWindowDrawList()->AddText(&letters, letters.FontSize, place, ImGui::GetColorU32(colour), begin_of(text),
                                        end_of(text));
}

void paint_badge(const ImRect& area, ImVec2 corner, std::string_view text, ImU32 colour) {
    ImVec2 size = measure(text, Font::small) + px(20.0F, 12.0F);
    size.x = std::min(size.x, area.GetWidth() - px(2.0F * kMargin));
    const ImVec2 place = place_in(area, corner, size);
    ImGui::GetWindowDrawList()->AddRectFilled(place, place + size, kGlass, px(7.0F));
    paint_text({place + px(10.0F, 0.0F), place + size - px(9.0F, 0.0F)}, text, colour, {0.0F, 0.5F}, Font::small);
}

void text(std::string_view words, ImU32 colour, Font face) {
    ImGui::PushFont(font(face));
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(begin_of(words), end_of(words));
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void wrapped_text(std::string_view words, ImU32 colour, Font face) {
    ImGui::PushTextWrapPos(0.0F);
    text(words, colour, face);
    ImGui::PopTextWrapPos();
}

void label(std::string_view words, ImU32 colour, Font face) {
    ImGui::Dummy({measure(words, face).x, ImGui::GetFrameHeight()});
    paint_text(last_item(), words, colour, {0.0F, 0.5F}, face);
}

bool lingering() {
    static ImVec2 rest_place;
    static double rest_start = 0.0;
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive()) {
        return false;
    }
    if (!last_item().Contains(rest_place)) {
        rest_place = ImGui::GetMousePos();
        rest_start = ImGui::GetTime();
    }
    const double left = kTooltipSeconds - (ImGui::GetTime() - rest_start);
    if (left > -0.1) {
        Gui::request_frame(std::max(left, 0.0));
    }
    return left <= 0.0;
}

void tooltip(std::string_view words) {
    if (!words.empty() && lingering()) {
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(px(kTooltipWidth));
        text(words);
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

float button_width(std::string_view caption) {
    return is_lone_icon(caption) ? ImGui::GetFrameHeight() : measure(caption).x + px(22.0F);
}

bool button(std::string_view caption, Look look, std::string_view tip, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    ImGui::PushID(begin_of(caption), end_of(caption));
    const bool pressed = ImGui::InvisibleButton("", {button_width(caption), ImGui::GetFrameHeight()});
    ImGui::PopID();
    const bool hot = ImGui::IsItemHovered();
    ImU32 fill = hot ? kHover : kControl;
    ImU32 ink = kInk;
    if (look == Look::primary) {
        fill = hot ? rgb(0xb2e09c) : kAccent;
        ink = kOnAccent;
    } else if (look == Look::chosen) {
        fill = kAccentFill;
    } else if (look == Look::quiet && !hot) {
        fill = 0;
        ink = kSoftInk;
    }
    const ImRect box = last_item();
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, ImGui::GetColorU32(fill), px(5.0F));
    paint_text(box, caption, ink, {0.5F, 0.5F}, look == Look::primary ? Font::strong : Font::body);
    ImGui::EndDisabled();
    tooltip(tip);
    return pressed;
}

std::string with_icon(const char* glyph, std::string_view words) {
    return fmt::format("{}  {}", glyph, words);
}

bool segments(const char* id, int& chosen, std::span<const std::string> captions) {
    const int before = chosen;
    ImGui::PushID(id);
    for (int i = 0; i < std::ssize(captions); ++i) {
        if (i > 0) {
            ImGui::SameLine(0.0F, px(2.0F));
        }
        if (button(captions[i], i == before ? Look::chosen : Look::quiet)) {
            chosen = i;
        }
    }
    ImGui::PopID();
    return chosen != before;
}

bool toggle(const char* id, bool& value) {
    const bool pressed = ImGui::InvisibleButton(id, {px(32.0F), ImGui::GetFrameHeight()});
    value = value != pressed;
    ImRect track = last_item();
    track.Expand({0.0F, -px(4.0F)});
    const float radius = track.GetHeight() / 2.0F;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(track.Min, track.Max, value ? kAccent : kHover, radius);
    list.AddCircleFilled({value ? track.Max.x - radius : track.Min.x + radius, track.GetCenter().y}, radius - px(3.0F),
                         value ? kOnAccent : kSoftInk);
    return pressed;
}

bool row(std::string_view caption, std::string_view aside, bool chosen, bool enabled) {
    const float aside_width = aside.empty() ? 0.0F : measure(aside, Font::small).x + px(24.0F);
    const float wanted = std::min(measure(caption).x + aside_width, px(520.0F));
    const bool sizes_window = (ImGui::GetCurrentWindow()->Flags & ImGuiWindowFlags_AlwaysAutoResize) != 0;
    ImGui::BeginDisabled(!enabled);
    ImGui::PushID(begin_of(caption), end_of(caption));
    ImGui::PushID(begin_of(aside), end_of(aside));
    const ImRect box(ImGui::GetCursorScreenPos(),
                     ImGui::GetCursorScreenPos() + ImVec2(ImGui::GetContentRegionAvail().x, px(21.0F)));
    const bool pressed = ImGui::Selectable("", chosen, ImGuiSelectableFlags_SpanAvailWidth,
                                           {sizes_window ? wanted : 0.0F, box.GetHeight()});
    ImGui::PopID();
    ImGui::PopID();
    const float caption_width = std::max(box.GetWidth() - aside_width, box.GetWidth() / 2.0F);
    const float split = box.Min.x + std::min(measure(caption).x, caption_width);
    paint_text({box.Min, {split, box.Max.y}}, caption);
    paint_text({{split + px(12.0F), box.Min.y}, box.Max}, aside, kFaintInk, {1.0F, 0.5F}, Font::small);
    ImGui::EndDisabled();
    return pressed;
}

bool begin_combo(const char* id, std::string_view value) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImRect box(corner, corner + ImVec2(ImGui::CalcItemWidth(), ImGui::GetFrameHeight()));
    ImGuiWindow* window = ImGui::GetCurrentWindow();
    const bool open = ImGui::BeginCombo(id, nullptr, ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge);
    ImGuiWindow* list =
        std::exchange(ImGui::GetCurrentContext()->CurrentWindow, window);  // The box is the outer one's.
    paint_text({box.Min + px(8.0F, 0.0F), box.Max - px(22.0F, 0.0F)}, value);
    paint_text({box.Min, box.Max - px(9.0F, 0.0F)}, icon::kOpen, kFaintInk, {1.0F, 0.5F});
    ImGui::GetCurrentContext()->CurrentWindow = list;
    return open;
}

bool combo(const char* id, std::string& value, std::span<const std::string> choices) {
    const std::string before = value;
    if (begin_combo(id, value.empty() ? "(none)" : value)) {
        for (const std::string& choice : choices) {
            if (row(choice.empty() ? "(none)" : choice, {}, choice == before)) {
                value = choice;
            }
        }
        ImGui::EndCombo();
    }
    return value != before;
}

bool text_field(const char* id, std::string& value) {
    // What is being typed, and in which frame it was last seen. There are two as the focus passes between fields.
    static std::map<ImGuiID, std::pair<std::string, int>> drafts;
    std::erase_if(drafts, [](const auto& draft) { return draft.second.second < ImGui::GetFrameCount() - 1; });
    const ImGuiID key = ImGui::GetID(id);
    const auto draft = drafts.extract(key);
    std::string typed = draft.empty() ? value : draft.mapped().first;
    ImGui::InputText(id, &typed, ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::IsItemActive()) {
        last_typing_frame = ImGui::GetFrameCount();
        drafts[key] = {std::move(typed), ImGui::GetFrameCount()};
        return false;
    }
    return std::exchange(value, typed) != typed;
}

bool text_field_has_keys() {
    return last_typing_frame >= ImGui::GetFrameCount() - 1;
}

bool search_field(const char* id, std::string& value, const char* hint) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(px(28.0F), ImGui::GetStyle().FramePadding.y));
    const bool entered = ImGui::InputTextWithHint(
        id, hint, &value, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    ImGui::SetItemAllowOverlap();
    ImGui::PopStyleVar();
    const ImRect box = last_item();
    paint_text({box.Min + px(9.0F, 0.0F), box.Max}, icon::kSearch, kFaintInk);
    if (!value.empty()) {
        ImGui::SameLine();
        ImGui::SetCursorScreenPos({box.Max.x - box.GetHeight(), box.Min.y});
        if (button(icon::kClose, Look::quiet)) {
            value.clear();
        }
    }
    return entered;
}

void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetContentRegionMax().x - width));
}

void gap(float height) {
    ImGui::Dummy({0.0F, px(height)});
}

std::string spoken(std::string_view key) {
    std::string words(key);
    std::ranges::replace(words, '_', ' ');
    if (!words.empty() && words.front() >= 'a' && words.front() <= 'z') {
        words.front() += 'A' - 'a';
    }
    return words;
}

std::string with_commas(std::uint64_t number) {
    return number < 1000 ? std::to_string(number) : fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

bool enter_pressed() {
    return ImGui::IsKeyPressedMap(ImGuiKey_Enter, false) || ImGui::IsKeyPressedMap(ImGuiKey_KeyPadEnter, false);
}

bool escape_pressed() {
    return ImGui::IsKeyPressedMap(ImGuiKey_Escape, false);
}

}  // namespace wildseed::editor::ui
