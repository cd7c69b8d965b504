#include "editor/ui/theme.hpp"

#include <imgui_freetype.h>

#include <array>
#include <cmath>
#include <fstream>
#include <utility>

namespace wildseed::editor::ui {
namespace {

constexpr float kIconSize = 0.82F;  // Against the text beside it.

// Latin, Greek and Cyrillic; punctuation; arrows.
constexpr std::array<ImWchar, 11> kLetters{0x20,   0x24f,  0x370,  0x45f,  0x2010, 0x203a,
                                           0x2190, 0x2193, 0x2212, 0x2212, 0};
constexpr std::array<ImWchar, 3> kIcons{0xf000, 0xf27f, 0};

float current_scale = 1.0F;

void add_font(const char* file, float size) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.AddFontFromFileTTF(file, px(size), nullptr, kLetters.data());
    ImFontConfig icons;
    icons.MergeMode = true;
    atlas.AddFontFromFileTTF(WILDSEED_ICON_FONT, px(size * kIconSize), &icons, kIcons.data());
}

void set_colours(ImGuiStyle& style) {
    constexpr ImU32 kClear = 0;
    const std::initializer_list<std::pair<ImGuiCol, ImU32>> colours{{ImGuiCol_Text, kInk},
                                                                    {ImGuiCol_TextDisabled, kFaintInk},
                                                                    {ImGuiCol_WindowBg, kCanvas},
                                                                    {ImGuiCol_ChildBg, kClear},
                                                                    {ImGuiCol_PopupBg, kRaised},
                                                                    {ImGuiCol_Border, kHover},
                                                                    {ImGuiCol_FrameBg, kControl},
                                                                    {ImGuiCol_FrameBgHovered, kHover},
                                                                    {ImGuiCol_FrameBgActive, kHover},
                                                                    {ImGuiCol_ScrollbarBg, kClear},
                                                                    {ImGuiCol_ScrollbarGrab, kHover},
                                                                    {ImGuiCol_ScrollbarGrabHovered, kFaintInk},
                                                                    {ImGuiCol_ScrollbarGrabActive, kSoftInk},
                                                                    {ImGuiCol_CheckMark, kAccent},
                                                                    {ImGuiCol_SliderGrab, kAccent},
                                                                    {ImGuiCol_SliderGrabActive, kInk},
                                                                    {ImGuiCol_Button, kControl},
                                                                    {ImGuiCol_ButtonHovered, kHover},
                                                                    {ImGuiCol_ButtonActive, kAccentFill},
                                                                    {ImGuiCol_Header, kAccentFill},
                                                                    {ImGuiCol_HeaderHovered, kHover},
                                                                    {ImGuiCol_HeaderActive, kAccentFill},
                                                                    {ImGuiCol_Separator, kHover},
                                                                    {ImGuiCol_PlotHistogram, kAccent},
                                                                    {ImGuiCol_TextSelectedBg, faded(kAccent, 90)},
                                                                    {ImGuiCol_NavHighlight, kClear},
                                                                    {ImGuiCol_ModalWindowDimBg, rgb(0x08090a, 165)}};
    for (const auto& [slot, colour] : colours) {
        style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(colour);
    }
}

}  // namespace

ImFont* font(Font which) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(which)];
}

float px(float length) {
    return std::round(length * current_scale);
}

ImVec2 px(float x, float y) {
    return {px(x), px(y)};
}

Result<> apply_theme(float scale) {
    for (const char* file : {WILDSEED_FONT, WILDSEED_STRONG_FONT, WILDSEED_ICON_FONT}) {
        if (!std::ifstream(file)) {
            return fail(ErrorCode::not_found, "{}: cannot open this font, which the editor needs", file);
        }
    }
    current_scale = scale;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    add_font(WILDSEED_FONT, 16.0F);  // In the order of `Font`.
    add_font(WILDSEED_STRONG_FONT, 16.0F);
    add_font(WILDSEED_FONT, 14.0F);
    add_font(WILDSEED_STRONG_FONT, 22.0F);
    if (!atlas.Build()) {
        return fail(ErrorCode::io, "{}: cannot read this font or its companions", WILDSEED_FONT);
    }

    ImGuiStyle style;
    style.WindowPadding = {12.0F, 10.0F};
    style.FramePadding = {8.0F, 5.0F};
    style.ItemSpacing = {6.0F, 5.0F};
    style.WindowRounding = 10.0F;
    style.PopupRounding = 7.0F;
    style.FrameRounding = 5.0F;
    style.GrabRounding = 4.0F;
    style.ScrollbarSize = 11.0F;
    style.IndentSpacing = 10.0F;
    style.DisabledAlpha = 0.4F;
    style.ScaleAllSizes(scale);
    set_colours(style);
    ImGui::GetStyle() = style;
    return {};
}

}  // namespace wildseed::editor::ui
