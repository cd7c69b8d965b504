#pragma once

#ifndef IMGUI_DEFINE_MATH_OPERATORS
#define IMGUI_DEFINE_MATH_OPERATORS
#endif
#include <imgui.h>
#include <imgui_internal.h>

#include <cstdint>

#include "core/result.hpp"

namespace wildseed::editor::ui {

constexpr ImU32 rgb(std::uint32_t hex, std::uint32_t alpha = 255) {
    return (hex >> 16U) | (hex & 0xff00U) | (hex & 0xffU) << 16U | alpha << 24U;
}

constexpr ImU32 faded(ImU32 colour, std::uint32_t alpha) {
    return (colour & 0xffffffU) | alpha << 24U;
}

constexpr ImU32 kCanvas = rgb(0x121517);
constexpr ImU32 kPanel = rgb(0x1b1f22);
constexpr ImU32 kRaised = rgb(0x23282c);
constexpr ImU32 kControl = rgb(0x2b3136);
constexpr ImU32 kHover = rgb(0x373f45);
constexpr ImU32 kInk = rgb(0xe6eae7);
constexpr ImU32 kSoftInk = rgb(0xb0b9b8);
constexpr ImU32 kFaintInk = rgb(0x828d90);
constexpr ImU32 kAccent = rgb(0x9bd183);
constexpr ImU32 kAccentFill = rgb(0x3f5744);
constexpr ImU32 kOnAccent = rgb(0x14200f);
constexpr ImU32 kWarning = rgb(0xecc070);
constexpr ImU32 kDanger = rgb(0xf29488);
constexpr ImU32 kGlass = rgb(0x14181a, 225);  ///< Behind controls that float over a picture.

enum class Font : std::uint8_t { body, strong, small, title };

ImFont* font(Font which);

/// A length of the design, in whole pixels at the interface's scale.
float px(float length);
ImVec2 px(float x, float y);

/// Loads the fonts and sets the style, between frames.
[[nodiscard]] Result<> apply_theme(float scale);

// Font Awesome 4.
namespace icon {
constexpr const char* kAdd = "\uf067";
constexpr const char* kBack = "\uf060";
constexpr const char* kBreed = "\uf126";
constexpr const char* kCheck = "\uf00c";
constexpr const char* kClose = "\uf00d";
constexpr const char* kClosed = "\uf105";
constexpr const char* kCopy = "\uf0c5";
constexpr const char* kCube = "\uf1b2";
constexpr const char* kExport = "\uf019";
constexpr const char* kFile = "\uf0f6";
constexpr const char* kFolder = "\uf07b";
constexpr const char* kFrame = "\uf05b";
constexpr const char* kGraph = "\uf1e0";
constexpr const char* kHeart = "\uf004";
constexpr const char* kHome = "\uf015";
constexpr const char* kLeaf = "\uf06c";
constexpr const char* kMap = "\uf279";
constexpr const char* kMixer = "\uf1de";
constexpr const char* kMoon = "\uf186";
constexpr const char* kMore = "\uf141";
constexpr const char* kOpen = "\uf107";
constexpr const char* kPause = "\uf04c";
constexpr const char* kPeople = "\uf0c0";
constexpr const char* kPerson = "\uf007";
constexpr const char* kPlay = "\uf04b";
constexpr const char* kRedo = "\uf01e";
constexpr const char* kSearch = "\uf002";
constexpr const char* kShuffle = "\uf074";
constexpr const char* kSun = "\uf185";
constexpr const char* kTidy = "\uf0d0";
constexpr const char* kTrash = "\uf1f8";
constexpr const char* kUndo = "\uf0e2";
constexpr const char* kUp = "\uf062";
constexpr const char* kWarning = "\uf071";
constexpr const char* kWireframe = "\uf00a";
}  // namespace icon

}  // namespace wildseed::editor::ui
