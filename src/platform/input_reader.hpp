#pragma once

#include <SDL_events.h>

#include <array>
#include <map>

#include "platform/input.hpp"

namespace wildseed {

/// Turns SDL's events into `Input`. Every gamepad is heard, whenever it is plugged in.
class InputReader {
public:
    InputReader();
    InputReader(const InputReader&) = delete;
    InputReader& operator=(const InputReader&) = delete;
    ~InputReader();

    /// Losing the focus releases every button. `pixels_per_point` scales the pointer.
    [[nodiscard]] Input poll(glm::vec2 pixels_per_point = glm::vec2(1.0F));

private:
    void set(Button button, bool down, Input& input);
    void hear_keyboard(const SDL_Event& event, Input& input);
    void hear_mouse(const SDL_Event& event, Input& input);
    void hear_pad(const SDL_Event& event, Input& input);

    Buttons held_;
    glm::vec2 pointer_{-1.0F};
    std::array<float, SDL_CONTROLLER_AXIS_MAX> axes_{};
    std::map<SDL_JoystickID, SDL_GameController*> pads_;
};

}  // namespace wildseed
