#include "client/play/player_input.hpp"

#include <glm/geometric.hpp>
#include <utility>

namespace wildseed {
namespace {

constexpr double kDegreesPerMouseCount = 0.11;
constexpr double kStickDegreesPerSecond = 170.0;

}  // namespace

glm::dvec2 turn_of(const Input& input, const Preferences& preferences, double seconds) {
    // Squared, so that a slight lean aims finely.
    const glm::dvec2 stick =
        glm::vec2(-input.right_stick.x, input.right_stick.y * 0.7F) * glm::length(input.right_stick);
    const glm::dvec2 turn = glm::dvec2(-input.mouse_motion) * (kDegreesPerMouseCount * preferences.mouse_sensitivity) +
                            stick * (kStickDegreesPerSecond * preferences.stick_sensitivity * seconds);
    return turn * glm::dvec2(preferences.invert_x ? -1.0 : 1.0, preferences.invert_y ? -1.0 : 1.0);
}

void PlayerInput::hear(const Input& input, const Preferences& preferences, bool tool_in_hand) {
    using Latch = Preferences::Latch;
    const Bindings& bindings = preferences.bindings;
    stale_ &= input.held & ~input.pressed;
    held_ = {};
    stick_ = input.left_stick;
    const bool pad_sprint = bindings.any_of(Control::sprint, input.pressed >> pad_button(0) << pad_button(0));
    for (std::size_t i = 0; i < kControlCount; ++i) {
        const auto control = static_cast<Control>(i);
        const std::optional<Action> action = facts_of(control).action;
        if (!action) {
            continue;
        }
        const bool latches = (control == Control::sprint && (preferences.sprint == Latch::toggle || pad_sprint)) ||
                             (control == Control::sneak && preferences.sneak == Latch::toggle) ||
                             (control == Control::attack && preferences.swing == Latch::toggle && tool_in_hand);
        const bool pressed = bindings.any_of(control, input.pressed);
        if (pressed && latches && latched_.has(*action)) {
            latched_ = latched_.without({*action});
        } else if (pressed) {
            (latches ? latched_ : tapped_).add(*action);
        }
        if (!latches && bindings.any_of(control, input.held & ~stale_)) {
            held_.add(*action);
        }
    }
    const bool moving = stick_ != glm::vec2(0.0F) || held_.axis(Action::forward, Action::back) != 0 ||
                        held_.axis(Action::right, Action::left) != 0;
    if (std::exchange(moving_, moving) && !moving) {
        latched_ = latched_.without({Action::sprint});
    }
    if (!tool_in_hand) {
        stop_swinging();
    }
}

PlayerInput::Tick PlayerInput::next_tick() {
    const Actions tapped = std::exchange(tapped_, {});
    return {held_.with(tapped).with(latched_), tapped, stick_};
}

void PlayerInput::let_go(const Input& input) {
    *this = {};
    // Walking may carry on; it is the button that closed the menu that must not swing, jump or use.
    stale_ = input.held >> SDL_NUM_SCANCODES << SDL_NUM_SCANCODES;
    for (const Button key : {SDL_SCANCODE_SPACE, SDL_SCANCODE_E}) {
        stale_[key] = input.held[key];
    }
}

}  // namespace wildseed
