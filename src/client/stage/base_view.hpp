#pragma once

#include "client/stage/scene_work.hpp"

namespace wildseed {

/// The pieces of every base near by, their fires and lamps, and the ghost of what is being built.
class BaseView {
public:
    void show(const SceneWork& work);

private:
    void rebuild(const SceneWork& work);
    void show_door(const SceneWork& work, const Piece& door);

    std::pair<std::size_t, EntityId> built_{0, 0};  ///< How many pieces there were, and the last of them.
    std::vector<Fixture> pieces_;                   ///< One for each, and then the posts.
    std::vector<Footprint> footprints_;
    std::map<EntityId, float> swings_;  ///< Of doors, 0 to 1.
};

}  // namespace wildseed
