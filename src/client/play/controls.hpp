#pragma once

#include <array>
#include <utility>

#include "game/action.hpp"
#include "platform/input.hpp"

namespace wildseed {

struct Binding {
    Key key;
    Action action;
};

/// An action's first key is the one that the HUD shows.
constexpr std::array kBindings{
    Binding{SDL_SCANCODE_W, Action::forward},
    Binding{SDL_SCANCODE_A, Action::left},
    Binding{SDL_SCANCODE_S, Action::back},
    Binding{SDL_SCANCODE_D, Action::right},
    Binding{SDL_SCANCODE_UP, Action::forward},
    Binding{SDL_SCANCODE_LEFT, Action::left},
    Binding{SDL_SCANCODE_DOWN, Action::back},
    Binding{SDL_SCANCODE_RIGHT, Action::right},
    Binding{SDL_SCANCODE_SPACE, Action::jump},
    Binding{SDL_SCANCODE_LSHIFT, Action::sprint},
    Binding{SDL_SCANCODE_RSHIFT, Action::sprint},
    Binding{SDL_SCANCODE_C, Action::dive},
    Binding{SDL_SCANCODE_LCTRL, Action::dive},
    Binding{SDL_SCANCODE_F, Action::fly},
    Binding{SDL_SCANCODE_V, Action::view},
    Binding{SDL_SCANCODE_O, Action::outfit},
    Binding{SDL_SCANCODE_Z, Action::wave},
    Binding{SDL_SCANCODE_X, Action::laugh},
    Binding{SDL_SCANCODE_B, Action::dance},
    Binding{SDL_SCANCODE_LEFTBRACKET, Action::earlier},
    Binding{SDL_SCANCODE_RIGHTBRACKET, Action::later},
};

// These work the program, not the game, so they are not actions.
constexpr Key kPauseKey = SDL_SCANCODE_ESCAPE;
constexpr Key kQuitKey = SDL_SCANCODE_Q;  ///< Only while paused.
constexpr Key kStatisticsKey = SDL_SCANCODE_F3;
constexpr Key kFullscreenKey = SDL_SCANCODE_F11;

constexpr double kDegreesPerMouseCount = 0.11;

/// Turns frames of keys into ticks of actions. A tap reaches exactly one tick, however frames and ticks fall.
class KeyboardActions {
public:
    void hear(const Input& input) {
        held_ = input.held;
        tapped_ |= input.pressed;
        clicked_ = clicked_ || input.clicked;
    }

    /// Whether a key of this action went down since the last tick.
    [[nodiscard]] bool pressed(Action action) const { return actions_of(tapped_).has(action); }

    [[nodiscard]] Actions next_tick() {
        Actions actions = actions_of(held_ | tapped_);
        if (std::exchange(clicked_, false)) {
            actions.add(Action::attack);
        }
        tapped_.reset();
        return actions;
    }

private:
    static Actions actions_of(const Keys& keys) {
        Actions actions;
        for (const Binding& binding : kBindings) {
            if (keys[binding.key]) {
                actions.add(binding.action);
            }
        }
        return actions;
    }

    Keys held_;
    Keys tapped_;
    bool clicked_ = false;
};

}  // namespace wildseed
