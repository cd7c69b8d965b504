#pragma once

#include <SDL_scancode.h>

#include <bitset>
#include <glm/vec2.hpp>

namespace wildseed {

/// A key by its place on the keyboard, whatever the layout prints on it.
using Key = SDL_Scancode;
using Keys = std::bitset<SDL_NUM_SCANCODES>;

/// What the user did since the last frame.
struct Input {
    Keys held;
    Keys pressed;  ///< Went down, even if released again since. Auto-repeat does not count.
    glm::ivec2 mouse_motion{0};
    bool clicked = false;
    bool lost_focus = false;
    bool quit = false;
};

}  // namespace wildseed
