#pragma once

#include "client/settings/preferences.hpp"

namespace wildseed {

/// Degrees to the left and upwards, from the mouse and the right stick.
glm::dvec2 turn_of(const Input& input, const Preferences& preferences, double seconds);

/// Turns frames of buttons into ticks of actions. A tap reaches exactly one tick, however frames and ticks fall.
class PlayerInput {
public:
    struct Tick {
        Actions held;
        Actions fresh;  ///< Pressed since the last tick, even if no tick saw them released.
        glm::vec2 stick{0.0F};
    };

    /// `tool_in_hand` lets a swing be toggled on.
    void hear(const Input& input, const Preferences& preferences, bool tool_in_hand = false);
    [[nodiscard]] Tick next_tick();

    /// As when a menu opens. What is still held afterwards counts only once it has been let go.
    void let_go(const Input& input);
    void stop_swinging() { latched_ = latched_.without({Action::attack}); }

private:
    Buttons stale_;
    Actions held_;
    Actions tapped_;
    Actions latched_;
    glm::vec2 stick_{0.0F};
    bool moving_ = false;
};

}  // namespace wildseed
