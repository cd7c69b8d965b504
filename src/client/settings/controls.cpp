#include "client/settings/controls.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace wildseed {
namespace {

constexpr Button kNone = kNoButton;

// clang-format off
constexpr std::array<ControlFacts, kControlCount> kControls{{
    {"forward", "Forward", {SDL_SCANCODE_W, SDL_SCANCODE_UP, kNone}, Action::forward},
    {"back", "Back", {SDL_SCANCODE_S, SDL_SCANCODE_DOWN, kNone}, Action::back},
    {"left", "Left", {SDL_SCANCODE_A, SDL_SCANCODE_LEFT, kNone}, Action::left},
    {"right", "Right", {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT, kNone}, Action::right},
    {"jump", "Jump, swim up, or the Front's button", {SDL_SCANCODE_SPACE, kNone, pad_button(SDL_CONTROLLER_BUTTON_A)}, Action::jump},
    {"sprint", "Sprint", {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT, pad_button(SDL_CONTROLLER_BUTTON_LEFTSTICK)}, Action::sprint},
    {"sneak", "Sneak, or dive", {SDL_SCANCODE_C, SDL_SCANCODE_LCTRL, pad_button(SDL_CONTROLLER_BUTTON_B)}, Action::dive},
    {"attack", "Swing, eat, plant or place", {kLeftClick, kNone, kRightTrigger}, Action::attack},
    {"use", "Talk, gather, drink or use", {SDL_SCANCODE_E, kNone, pad_button(SDL_CONTROLLER_BUTTON_X)}, Action::use},
    {"pack", "Pack and recipes", {SDL_SCANCODE_TAB, SDL_SCANCODE_I, pad_button(SDL_CONTROLLER_BUTTON_Y)}, {}},
    {"build", "Build", {SDL_SCANCODE_B, kNone, pad_button(SDL_CONTROLLER_BUTTON_DPAD_UP)}, {}},
    {"turn", "Turn a part", {SDL_SCANCODE_R, kNone, pad_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)}, Action::turn},
    {"remove", "Take a part down", {kRightClick, SDL_SCANCODE_X, kLeftTrigger}, Action::remove},
    {"map", "Map", {SDL_SCANCODE_M, kNone, pad_button(SDL_CONTROLLER_BUTTON_BACK)}, {}},
    {"journal", "Journal", {SDL_SCANCODE_J, kNone, kNone}, {}},
    {"drop", "Drop", {SDL_SCANCODE_Q, kNone, pad_button(SDL_CONTROLLER_BUTTON_DPAD_DOWN)}, {}},
    {"next", "Next slot or part", {kWheelDown, kNone, pad_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)}, {}},
    {"previous", "Previous slot or part", {kWheelUp, kNone, pad_button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)}, {}},
    {"slot_1", "Slot 1", {SDL_SCANCODE_1, kNone, kNone}, {}},
    {"slot_2", "Slot 2", {SDL_SCANCODE_2, kNone, kNone}, {}},
    {"slot_3", "Slot 3", {SDL_SCANCODE_3, kNone, kNone}, {}},
    {"slot_4", "Slot 4", {SDL_SCANCODE_4, kNone, kNone}, {}},
    {"slot_5", "Slot 5", {SDL_SCANCODE_5, kNone, kNone}, {}},
    {"slot_6", "Slot 6", {SDL_SCANCODE_6, kNone, kNone}, {}},
    {"slot_7", "Slot 7", {SDL_SCANCODE_7, kNone, kNone}, {}},
    {"slot_8", "Slot 8", {SDL_SCANCODE_8, kNone, kNone}, {}},
    {"view", "First or third person", {SDL_SCANCODE_V, kNone, pad_button(SDL_CONTROLLER_BUTTON_RIGHTSTICK)}, Action::view},
    {"export", "Export a planted tree", {SDL_SCANCODE_K, kNone, pad_button(SDL_CONTROLLER_BUTTON_DPAD_LEFT)}, {}},
    {"wave", "Wave", {SDL_SCANCODE_Z, kNone, kNone}, Action::wave},
    {"laugh", "Laugh", {SDL_SCANCODE_G, kNone, kNone}, Action::laugh},
    {"dance", "Dance", {SDL_SCANCODE_H, kNone, kNone}, Action::dance},
    {"outfit", "Another outfit", {SDL_SCANCODE_O, kNone, kNone}, Action::outfit},
    {"fly", "Fly (dreamers)", {SDL_SCANCODE_F, kNone, kNone}, Action::fly},
    {"earlier", "Wind the clock back (dreamers)", {SDL_SCANCODE_LEFTBRACKET, kNone, kNone}, Action::earlier},
    {"later", "Wind the clock on (dreamers)", {SDL_SCANCODE_RIGHTBRACKET, kNone, kNone}, Action::later},
    {"red_button", "The Front: red's button", {SDL_SCANCODE_L, kNone, kNone}, {}},
    {"flow", "The Front: flow fields", {SDL_SCANCODE_F4, kNone, kNone}, {}},
    {"pause", "Pause", {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_P, pad_button(SDL_CONTROLLER_BUTTON_START)}, {}},
    {"screenshot", "Screenshot", {SDL_SCANCODE_F2, SDL_SCANCODE_F12, kNone}, {}},
    {"statistics", "Frame times", {SDL_SCANCODE_F3, kNone, kNone}, {}},
    {"fullscreen", "Full screen", {SDL_SCANCODE_F11, kNone, kNone}, {}},
}};
// clang-format on

}  // namespace

const ControlFacts& facts_of(Control control) {
    return kControls[static_cast<std::size_t>(control)];
}

Bindings::Bindings() {
    std::ranges::transform(kControls, all_.begin(), &ControlFacts::usual);
}

void Bindings::bind(Control control, std::size_t column, Button button) {
    const Button replaced = (*this)[control][column];
    for (Binding& binding : all_) {
        if (button != kNoButton) {
            std::ranges::replace(binding, button, replaced);
        }
    }
    (*this)[control][column] = button;
}

bool Bindings::any_of(Control control, const Buttons& buttons) const {
    return std::ranges::any_of((*this)[control], [&](Button button) { return button != kNoButton && buttons[button]; });
}

std::string Bindings::label(Control control, bool pad) const {
    const Binding& binding = (*this)[control];
    for (const Button button : {pad ? binding[kPadColumn] : kNoButton, binding[0], binding[1]}) {
        if (button != kNoButton) {
            return fmt::format("{{{}}}", button_label(button));
        }
    }
    return "{unbound}";
}

std::string Bindings::spell(std::string_view text, bool pad) const {
    const auto spelt = [&](std::string_view name) -> std::string {
        if (name == "move") {
            return pad ? "{Left stick}"
                       : label(Control::forward, pad) + label(Control::left, pad) + label(Control::back, pad) +
                             label(Control::right, pad);
        }
        if (name == "look") {
            return pad ? "{Right stick}" : "{Mouse}";
        }
        if (name == "slots") {
            return pad ? label(Control::previous, pad) + label(Control::next, pad)
                       : label(Control::slot_1, pad) + " to " + label(Control::slot_8, pad);
        }
        const auto* facts = std::ranges::find(kControls, name, &ControlFacts::name);
        return facts != kControls.end() ? label(static_cast<Control>(facts - kControls.begin()), pad)
                                        : fmt::format("{{{}}}", name);
    };
    std::string result;
    for (std::size_t open = text.find('{'); text.find('}', open) != std::string_view::npos; open = text.find('{')) {
        const std::size_t close = text.find('}', open);
        result += std::string(text.substr(0, open)) + spelt(text.substr(open + 1, close - open - 1));
        text.remove_prefix(close + 1);
    }
    return result + std::string(text);
}

}  // namespace wildseed
