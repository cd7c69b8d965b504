#pragma once

#include <deque>

#include "client/hud/game_sight.hpp"

namespace wildseed::hud {

/// The story's great moments, one after another across the top of the screen.
class Banners {
public:
    void notice(const Event& event);
    void advance(float seconds);
    void draw(const Canvas& canvas, const GameSight& sight) const;

private:
    std::deque<Event> waiting_;
    float shown_for_ = 0.0F;
};

}  // namespace wildseed::hud
