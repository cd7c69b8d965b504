#pragma once

#include "client/later.hpp"
#include "client/stage/scene_work.hpp"
#include "game/wilds/seeds/orchard.hpp"

namespace wildseed {

/// Planted trees with their fruit, and trees that are falling.
class OrchardView {
public:
    void show(const SceneWork& work, int impostor_size);

private:
    struct Grown {
        Model model;
        std::vector<glm::vec3> fruit;  ///< Where it hangs, in the model's space.
    };

    std::shared_ptr<const Grown> grown(const SceneWork& work, int strain, TreeStage stage, int impostor_size);
    void show_planting(const SceneWork& work, const Planting& planting, int impostor_size);

    Later<std::pair<int, TreeStage>, Grown> models_;
};

}  // namespace wildseed
