#pragma once

#include <string_view>

#include "sim/animation/creature/creature_animator.hpp"

namespace wildseed {

/// Something for a creature to be seen doing, on level ground.
struct CreatureAct {
    std::string_view name;
    Demeanour demeanour = Demeanour::roam;
    float speed = 0.0F;  ///< Metres a second, straight ahead.
    float seconds = 0.0F;
    bool loops = true;

    [[nodiscard]] CreatureSituation situation(double travelled) const {
        return {.position = {0.0, 0.0, travelled}, .velocity = {0.0F, 0.0F, speed}, .demeanour = demeanour};
    }
};

/// All that suit its body, at speeds that suit its size. The first is "idle".
std::vector<CreatureAct> acts_of(const CreatureAnimator& animator);

/// A clip for each act, played on the spot. A loop ends as it starts.
std::vector<Clip> bake_creature_clips(const Figure& figure);

}  // namespace wildseed
