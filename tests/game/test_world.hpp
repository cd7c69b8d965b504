#pragma once

#include <memory>
#include <stdexcept>

#include "game/wilds/wilds.hpp"

namespace wildseed {

inline std::shared_ptr<const World> test_world(std::uint64_t seed = 1) {
    return World::create(Seed{seed}).value();
}

inline std::shared_ptr<const Rules> test_rules() {
    static const Result<std::shared_ptr<const Rules>> kRules = Rules::load();
    if (!kRules) {
        throw std::runtime_error(kRules.error().message);
    }
    return *kRules;
}

inline void hold(Wilds& wilds, Actions actions, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        wilds.tick(actions);
    }
    wilds.release_actions();
}

}  // namespace wildseed
