#pragma once

#include "platform/input.hpp"

namespace wildseed::hud {

/// What a frame's input means to a menu, from whichever device. These buttons are fixed, so that no rebinding can lock
/// a player out of the menus.
struct MenuInput {
    glm::ivec2 step{0};  ///< Right and down.
    int tab = 0;
    int wheel = 0;         ///< Notches up; on a gamepad, the triggers.
    bool accept = false;   ///< Enter, Space or A.
    bool back = false;     ///< Escape or B.
    bool second = false;   ///< R or X: what a right click does.
    bool third = false;    ///< T or Y: what a click with Shift does.
    bool discard = false;  ///< Delete, or the right stick's button.
    bool pad = false;      ///< A gamepad was the last thing touched.
    Input raw;
};

class MenuKeys {
public:
    /// With `typing`, letters and the space bar are left to the text.
    [[nodiscard]] MenuInput hear(const Input& input, float seconds, bool typing = false);

private:
    glm::ivec2 leaning_{0};
    float until_repeat_ = 0.0F;
    bool pad_ = false;
};

}  // namespace wildseed::hud
