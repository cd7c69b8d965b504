#pragma once

#include "client/later.hpp"
#include "client/stage/scene_work.hpp"
#include "sim/animation/creature/creature_animator.hpp"

namespace wildseed {

/// Fails, naming the file and line, if a creature's look does not load.
[[nodiscard]] Result<> check_creature_looks(const Rules& rules);

class WildlifeView {
public:
    void show(const SceneWork& work);

private:
    struct Animal {
        std::shared_ptr<const Figure> figure;
        CreatureAnimator animator;
        float presence;  ///< It grows into sight, rather than being there all at once.
    };

    Later<std::pair<std::string, int>, Figure> figures_;
    std::map<EntityId, Animal> animals_;
};

}  // namespace wildseed
