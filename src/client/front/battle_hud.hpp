#pragma once

#include <array>
#include <string>

#include "client/ui/canvas.hpp"
#include "game/front/battle.hpp"

namespace wildseed::front {

class ToyPortraits;

/// Who commands one side.
struct Seat {
    std::string key;     ///< The name of a person's button, such as "Space". Empty for the computer.
    std::string name;    ///< Shown beside the computer's dial, such as "Captain".
    bool steps = false;  ///< Tap to step.
};

/// The headquarters' health, the clock, and each side's dial: large for a person, small for the computer.
void draw_battle_hud(const hud::Canvas& canvas, const ToyPortraits& portraits, const Battle& battle,
                     const std::array<Seat, 2>& seats);

/// One brass dial with its five sectors. In a match its radius is 110 points.
void draw_dial(const hud::Canvas& canvas, const ToyPortraits& portraits, glm::vec2 centre, float radius, Team team,
               const Dial& dial, const Rules& rules);

/// A soldier in a brass ring.
void draw_team_badge(const hud::Canvas& canvas, const ToyPortraits& portraits, glm::vec2 centre, float radius,
                     Team team);

/// Navy enamel with a brass edge, for anything that should match the dial.
void draw_brass_plate(const hud::Canvas& canvas, const hud::Rect& rect, float radius = 16.0F);

}  // namespace wildseed::front
