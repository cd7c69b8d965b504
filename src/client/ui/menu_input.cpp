#include "client/ui/menu_input.hpp"

#include <utility>

namespace wildseed::hud {
namespace {

constexpr float kFirstRepeat = 0.4F;
constexpr float kLaterRepeat = 0.11F;
constexpr float kLeans = 0.5F;

int difference(bool more, bool less) {
    return (more ? 1 : 0) - (less ? 1 : 0);
}

glm::ivec2 cross_of(const Buttons& down) {
    return {
        difference(down[pad_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)],
                   down[pad_button(SDL_CONTROLLER_BUTTON_DPAD_LEFT)]),
        difference(down[pad_button(SDL_CONTROLLER_BUTTON_DPAD_DOWN)], down[pad_button(SDL_CONTROLLER_BUTTON_DPAD_UP)])};
}

glm::ivec2 lean_of(const Input& input) {
    const glm::vec2 stick = input.left_stick;
    const glm::ivec2 cross = cross_of(input.held | input.pressed);
    if (cross != glm::ivec2(0)) {
        return cross;
    }
    return std::abs(stick.x) > std::abs(stick.y) ? glm::ivec2(difference(stick.x > kLeans, stick.x < -kLeans), 0)
                                                 : glm::ivec2(0, difference(stick.y<-kLeans, stick.y> kLeans));
}

}  // namespace

MenuInput MenuKeys::hear(const Input& input, float seconds, bool typing) {
    const Buttons on_pad = input.pressed >> pad_button(0);
    if (on_pad.any() || input.left_stick != glm::vec2(0.0F) || input.right_stick != glm::vec2(0.0F)) {
        pad_ = true;
    } else if (input.pressed.any() || input.pointer_moved || input.mouse_motion != glm::ivec2(0)) {
        pad_ = false;
    }
    const auto either = [&](Button key, int pad) {
        return (input.pressed[key] && (!typing || key > SDL_SCANCODE_SPACE)) || on_pad[pad];
    };
    const Buttons keys = input.pressed | input.repeated;
    MenuInput menu{.step = {difference(keys[SDL_SCANCODE_RIGHT], keys[SDL_SCANCODE_LEFT]),
                            difference(keys[SDL_SCANCODE_DOWN], keys[SDL_SCANCODE_UP])},
                   .tab = difference(either(SDL_SCANCODE_PAGEDOWN, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER),
                                     either(SDL_SCANCODE_PAGEUP, SDL_CONTROLLER_BUTTON_LEFTSHOULDER)),
                   .wheel = difference(input.pressed[kWheelUp] || input.pressed[kRightTrigger],
                                       input.pressed[kWheelDown] || input.pressed[kLeftTrigger]),
                   .accept = input.pressed[SDL_SCANCODE_RETURN] || input.pressed[SDL_SCANCODE_KP_ENTER] ||
                             either(SDL_SCANCODE_SPACE, SDL_CONTROLLER_BUTTON_A),
                   .back = input.pressed[SDL_SCANCODE_ESCAPE] || on_pad[SDL_CONTROLLER_BUTTON_B],
                   .second = either(SDL_SCANCODE_R, SDL_CONTROLLER_BUTTON_X),
                   .third = either(SDL_SCANCODE_T, SDL_CONTROLLER_BUTTON_Y),
                   .discard = either(SDL_SCANCODE_DELETE, SDL_CONTROLLER_BUTTON_RIGHTSTICK),
                   .pad = pad_,
                   .raw = input};
    const glm::ivec2 lean = lean_of(input);
    const bool fresh = std::exchange(leaning_, lean) != lean || cross_of(input.pressed) != glm::ivec2(0);
    until_repeat_ -= seconds;
    if (lean != glm::ivec2(0) && (fresh || until_repeat_ <= 0.0F)) {
        menu.step = lean;
        until_repeat_ = fresh ? kFirstRepeat : kLaterRepeat;
    }
    return menu;
}

}  // namespace wildseed::hud
