#pragma once

#include "client/later.hpp"
#include "client/stage/scene_work.hpp"

namespace wildseed {

/// Of the place that the player is in.
void show_drops(const SceneWork& work, double reach);

/// What lies about: forage, drops and stumps. It also tells the scenery what has been taken.
class GroundView {
public:
    /// `reach` is how far small things are seen.
    void show(const SceneWork& work, double reach);

private:
    void show_forage(const SceneWork& work, double reach);
    void follow_gone(const Realm& realm);

    Later<Cell, std::vector<Thing>> forage_;
    std::shared_ptr<const std::set<Cell>> gone_;
    std::vector<Instance> stumps_;
    std::size_t pieces_ = 0;
};

}  // namespace wildseed
