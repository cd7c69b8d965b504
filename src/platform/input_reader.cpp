#include "platform/input_reader.hpp"

#include <SDL.h>

#include <algorithm>
#include <glm/geometric.hpp>

namespace wildseed {
namespace {

constexpr float kDeadZone = 0.2F;
constexpr float kTriggerDown = 0.5F;
constexpr float kTriggerUp = 0.3F;
constexpr int kMostPads = 16;

bool holds_face_button(SDL_GameController* pad) {
    constexpr std::array kFace{SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_X,
                               SDL_CONTROLLER_BUTTON_Y};
    return std::ranges::any_of(
        kFace, [&](SDL_GameControllerButton button) { return SDL_GameControllerGetButton(pad, button) != 0; });
}

glm::vec2 stick_of(float right, float down) {
    const float length = glm::length(glm::vec2(right, down));
    return length > kDeadZone
               ? glm::vec2(right, -down) / length * std::min((length - kDeadZone) / (1.0F - kDeadZone), 1.0F)
               : glm::vec2(0.0F);
}

}  // namespace

InputReader::InputReader() {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // Without it there are still keys and the mouse.
}

InputReader::~InputReader() {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void InputReader::set(Button button, bool down, Input& input) {
    input.pressed[button] = input.pressed[button] || (down && !held_[button]);
    held_[button] = down;
}

void InputReader::hear_keyboard(const SDL_Event& event, Input& input) {
    if (event.type == SDL_TEXTINPUT) {
        input.typed += static_cast<const char*>(event.text.text);
    } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        const SDL_Keysym& key = event.key.keysym;
        if (key.scancode != SDL_SCANCODE_UNKNOWN) {
            input.repeated[key.scancode] = input.repeated[key.scancode] || event.key.repeat != 0;
            set(key.scancode, event.type == SDL_KEYDOWN, input);
        }
        // In among the letters, so that a slow frame keeps their order.
        if (event.type == SDL_KEYDOWN && key.scancode == SDL_SCANCODE_BACKSPACE) {
            input.typed += '\b';
        } else if (event.type == SDL_KEYDOWN && key.sym == SDLK_v && (key.mod & KMOD_CTRL) != 0) {
            char* pasted = SDL_GetClipboardText();
            input.typed += pasted;
            SDL_free(pasted);
        }
    }
}

void InputReader::hear_mouse(const SDL_Event& event, Input& input) {
    if (event.type == SDL_MOUSEMOTION) {
        const bool captured = SDL_GetRelativeMouseMode() == SDL_TRUE;
        input.mouse_motion += captured ? glm::ivec2(event.motion.xrel, event.motion.yrel) : glm::ivec2(0);
        input.pointer_moved = !captured;
        pointer_ = {event.motion.x, event.motion.y};
    } else if (event.type == SDL_MOUSEWHEEL && event.wheel.y != 0) {
        input.pressed.set(event.wheel.y > 0 ? kWheelUp : kWheelDown);
    } else if ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
               event.button.button <= SDL_BUTTON_X2) {
        set(mouse_button(event.button.button), event.type == SDL_MOUSEBUTTONDOWN, input);
        input.pointer = event.type == SDL_MOUSEBUTTONDOWN ? glm::vec2(event.button.x, event.button.y) : input.pointer;
    }
}

void InputReader::hear_pad(const SDL_Event& event, Input& input) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) {
            pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)] = pad;
        }
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(pads_[event.cdevice.which]);
        pads_.erase(event.cdevice.which);
        axes_ = {};
        held_ &= ~(Buttons{}.set() << pad_button(0));
        input.lost_pad = true;
    } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis < axes_.size()) {
        const float value = static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
        axes_[event.caxis.axis] = value;
        if (event.caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
            const Button trigger = kLeftTrigger + event.caxis.axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
            set(trigger, value > (held_[trigger] ? kTriggerUp : kTriggerDown), input);
        }
    } else if ((event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) &&
               event.cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
        set(pad_button(event.cbutton.button), event.type == SDL_CONTROLLERBUTTONDOWN, input);
        const auto pad = std::distance(pads_.begin(), pads_.find(event.cbutton.which));
        if (event.type == SDL_CONTROLLERBUTTONDOWN && event.cbutton.button <= SDL_CONTROLLER_BUTTON_Y &&
            pad < kMostPads) {
            input.pads_pressed |= 1U << pad;
        }
    }
}

Input InputReader::poll(glm::vec2 pixels_per_point) {
    Input input;
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        hear_keyboard(event, input);
        hear_mouse(event, input);
        hear_pad(event, input);
        input.quit = input.quit || event.type == SDL_QUIT;
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            input.dropped = event.type == SDL_DROPFILE ? event.drop.file : input.dropped;
            SDL_free(event.drop.file);
        } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            input.lost_focus = true;
            held_.reset();
        }
    }
    input.held = held_;
    for (auto pad = pads_.begin(); pad != pads_.end() && input.pads < kMostPads; ++pad, ++input.pads) {
        input.pads_held |= holds_face_button(pad->second) ? 1U << input.pads : 0U;
    }
    input.pointer = (input.pointer.x >= 0.0F ? input.pointer : pointer_) * pixels_per_point;
    input.left_stick = stick_of(axes_[SDL_CONTROLLER_AXIS_LEFTX], axes_[SDL_CONTROLLER_AXIS_LEFTY]);
    input.right_stick = stick_of(axes_[SDL_CONTROLLER_AXIS_RIGHTX], axes_[SDL_CONTROLLER_AXIS_RIGHTY]);
    return input;
}

}  // namespace wildseed
