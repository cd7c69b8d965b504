#pragma once

#include <memory>

#include "game/wilds/wilds.hpp"

namespace wildseed {

inline std::shared_ptr<const World> test_world(std::uint64_t seed = 1) {
    return World::create(Seed{seed}).value();
}

inline void hold(Wilds& wilds, Actions actions, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        wilds.tick(actions);
    }
    wilds.release_actions();
}

}  // namespace wildseed
