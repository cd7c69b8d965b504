#pragma once

#include <SDL_gamecontroller.h>
#include <SDL_mouse.h>
#include <SDL_scancode.h>

#include <bitset>
#include <glm/vec2.hpp>
#include <optional>
#include <string>

namespace wildseed {

/// Anything that goes down and up. A key is its SDL scancode: its place on the keyboard, whatever the layout prints on
/// it. The mouse's buttons, a notch of its wheel and a gamepad's buttons follow.
using Button = int;

constexpr Button kNoButton = SDL_SCANCODE_UNKNOWN;

constexpr Button mouse_button(int sdl_button) {
    return SDL_NUM_SCANCODES + sdl_button - SDL_BUTTON_LEFT;
}

constexpr Button kLeftClick = mouse_button(SDL_BUTTON_LEFT);
constexpr Button kRightClick = mouse_button(SDL_BUTTON_RIGHT);
constexpr Button kWheelUp = mouse_button(SDL_BUTTON_X2) + 1;
constexpr Button kWheelDown = kWheelUp + 1;

constexpr Button pad_button(int sdl_button) {
    return kWheelDown + 1 + sdl_button;
}

constexpr Button kLeftTrigger = pad_button(SDL_CONTROLLER_BUTTON_MAX);
constexpr Button kRightTrigger = kLeftTrigger + 1;
constexpr int kButtonCount = kRightTrigger + 1;
using Buttons = std::bitset<kButtonCount>;

constexpr bool is_on_pad(Button button) {
    return button >= pad_button(0);
}

/// What the user did since the last frame.
struct Input {
    Buttons held;
    Buttons pressed;             ///< Went down, even if released again since. Auto-repeat does not count.
    Buttons repeated;            ///< The keyboard's auto-repeat.
    glm::ivec2 mouse_motion{0};  ///< Only while the mouse is captured.
    glm::vec2 pointer{-1.0F};    ///< In pixels; for a click, where it was made.
    bool pointer_moved = false;
    glm::vec2 left_stick{0.0F};  ///< Right and up, within the unit circle; 0 in the dead zone.
    glm::vec2 right_stick{0.0F};
    int pads = 0;               ///< How many gamepads are plugged in.
    unsigned pads_held = 0;     ///< A bit for each, in the order they came, with A, B, X or Y down.
    unsigned pads_pressed = 0;  ///< Likewise.
    std::string typed;          ///< UTF-8; only while the window is taking text.
    std::string dropped;        ///< The path of a file that was dropped on the window.
    bool lost_focus = false;
    bool lost_pad = false;
    bool quit = false;
};

/// The same on every layout, for files: "W", "Left Shift", "Mouse Left", "Pad A". Empty for none.
std::string button_name(Button button);

/// In any letter case.
std::optional<Button> button_named(std::string_view name);

/// What the user's layout prints on it; with no window open, what a US keyboard does.
std::string button_label(Button button);

}  // namespace wildseed
