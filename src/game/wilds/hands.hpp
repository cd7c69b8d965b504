#pragma once

#include "game/action.hpp"
#include "game/wilds/aim.hpp"

namespace wildseed {

/// Ticks from the start of a chop to its landing, and to its end.
constexpr int kStrokeTicks = shape_of(Arc::chop).middle();
constexpr int kSwingTicks = shape_of(Arc::chop).ticks();

/// What the player could do just now, in their own words.
struct Prompt {
    Target target;
    std::string title;
    std::string note;
    std::string use;  ///< What each action would do; empty if nothing.
    std::string attack;
    float done = 0.0F;  ///< How far it is broken.
};

Prompt prompt_of(const Realm& realm);

/// One tick of swinging, picking, eating, planting, building and using.
void work_hands(Realm& realm, Actions held, Actions pressed);

}  // namespace wildseed
