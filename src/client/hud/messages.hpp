#pragma once

#include <deque>

#include "client/hud/game_sight.hpp"

namespace wildseed::hud {

/// Lines of news, and what has just been picked up. Both fade by themselves.
class Messages {
public:
    void say(std::string text, bool bad = false);
    void got(const Stack& stack);
    void advance(float seconds);

    /// Upwards from `foot`.
    void draw_lines(const Canvas& canvas, glm::vec2 foot) const;
    void draw_gains(const Canvas& canvas, const GameSight& sight) const;

private:
    struct Line {
        std::string text;
        bool bad;
        float left;  ///< Seconds.
    };
    struct Gain {
        Stack stack;
        float left;
    };

    std::deque<Line> lines_;
    std::deque<Gain> gains_;
};

}  // namespace wildseed::hud
