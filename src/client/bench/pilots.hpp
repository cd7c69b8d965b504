#pragma once

#include "client/bench/forest_route.hpp"
#include "game/wilds/wilds.hpp"

// Bots that play as a person does: before each tick they turn the view and choose actions.
namespace wildseed {

/// Walks along a line, steps round whatever stops it, and returns to the line.
class Walker {
public:
    explicit Walker(const Route& route) : route_(route) {}

    Actions operator()(Wilds& wilds);

private:
    Route route_;
    double best_progress_ = 0.0;
    int ticks_without_progress_ = 0;
    int detours_here_ = 0;
    int detour_ticks_ = 0;
};

/// Stands still and looks all the way round, once in twenty seconds.
class Sightseer {
public:
    explicit Sightseer(float yaw) : yaw_(yaw) {}

    Actions operator()(Wilds& wilds);

private:
    double yaw_;
};

/// Flies straight on at full speed, a little above the treetops.
Actions fly_over_the_land(Wilds& wilds);

}  // namespace wildseed
