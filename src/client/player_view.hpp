#pragma once

#include "client/world_view.hpp"
#include "game/wilds/wilds.hpp"
#include "sim/tick.hpp"

namespace wildseed {

/// The view from the player's eyes, without their body. `blend` runs from the tick before (0) to this one (1); the gaze
/// is always the latest.
inline Moment player_view(const Wilds& wilds, double blend = 1.0) {
    return {.camera = {.position = wilds.eye(blend), .yaw = wilds.player().yaw, .pitch = wilds.player().pitch},
            .hour = wilds.clock().hour(),
            .seconds = (static_cast<double>(wilds.ticks()) + blend) * kTickSeconds};
}

}  // namespace wildseed
