#pragma once

#include "gen/dungeon/dungeon.hpp"

namespace wildseed {

/// The shortest ways over the tiles to the exit, through any door. The dungeon must outlive it.
class ExitRoute {
public:
    explicit ExitRoute(const Dungeon& dungeon);

    /// -1 for a wall.
    [[nodiscard]] int steps_from(glm::ivec2 tile) const { return steps_[dungeon_->index(tile)]; }

    /// From this tile to the exit's, both included. It keeps away from walls where that is no longer.
    [[nodiscard]] std::vector<glm::ivec2> from(glm::ivec2 tile) const;

private:
    const Dungeon* dungeon_;
    std::vector<int> steps_;
};

}  // namespace wildseed
