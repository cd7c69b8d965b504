#include "platform/input.hpp"

#include <SDL.h>

#include <array>
#include <bit>

#include "core/text.hpp"

namespace wildseed {
namespace {

// clang-format off
constexpr std::array<std::string_view, kButtonCount - SDL_NUM_SCANCODES> kOtherButtons{
    "Mouse Left", "Mouse Middle", "Mouse Right", "Mouse 4", "Mouse 5", "Wheel Up", "Wheel Down",
    "Pad A", "Pad B", "Pad X", "Pad Y", "Pad Back", "Pad Guide", "Pad Start", "Pad LS", "Pad RS", "Pad LB", "Pad RB",
    "Pad Up", "Pad Down", "Pad Left", "Pad Right", "Pad Share", "Pad P1", "Pad P2", "Pad P3", "Pad P4", "Pad Touch",
    "Pad LT", "Pad RT"};
// clang-format on

}  // namespace

std::string button_name(Button button) {
    return button < SDL_NUM_SCANCODES ? SDL_GetScancodeName(std::bit_cast<SDL_Scancode>(button))
                                      : std::string(kOtherButtons[button - SDL_NUM_SCANCODES]);
}

std::optional<Button> button_named(std::string_view name) {
    const std::string wanted = lower_case(trim(name));
    for (Button button = kNoButton; button < kButtonCount; ++button) {
        if (lower_case(button_name(button)) == wanted) {
            return button;
        }
    }
    return std::nullopt;
}

std::string button_label(Button button) {
    constexpr std::array<std::string_view, 4> kArrows{"↑", "↓", "←", "→"};
    if (const int arrow = button - pad_button(SDL_CONTROLLER_BUTTON_DPAD_UP); arrow >= 0 && arrow < 4) {
        return "Pad " + std::string(kArrows[arrow]);
    }
    if (is_on_pad(button)) {
        return button_name(button).substr(std::string_view("Pad ").size());
    }
    if (button == kLeftClick || button == kRightClick) {
        return button == kLeftClick ? "Click" : "Right click";
    }
    const std::string label = button != kNoButton && button < SDL_NUM_SCANCODES
                                  ? SDL_GetKeyName(SDL_GetKeyFromScancode(std::bit_cast<SDL_Scancode>(button)))
                                  : "";
    return label.empty() ? button_name(button) : label;
}

}  // namespace wildseed
