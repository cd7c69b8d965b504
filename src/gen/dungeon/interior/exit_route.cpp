#include "gen/dungeon/interior/exit_route.hpp"

#include "gen/dungeon/tile_steps.hpp"

namespace wildseed {

ExitRoute::ExitRoute(const Dungeon& dungeon) : dungeon_(&dungeon), steps_(dungeon.tiles.size(), -1) {
    std::vector<glm::ivec2> reached{dungeon.exit.place / kTileSide};
    steps_[dungeon.index(reached.front())] = 0;
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const glm::ivec2 side : tiling::kSides) {
            const glm::ivec2 next = reached[i] + side;
            if (dungeon.at(next) != DungeonTile::wall && steps_from(next) < 0) {
                steps_[dungeon.index(next)] = steps_from(reached[i]) + 1;
                reached.push_back(next);
            }
        }
    }
}

std::vector<glm::ivec2> ExitRoute::from(glm::ivec2 tile) const {
    const auto walls_beside = [&](glm::ivec2 place) {
        return std::ranges::count_if(tiling::kSides,
                                     [&](glm::ivec2 side) { return dungeon_->at(place + side) == DungeonTile::wall; });
    };
    std::vector<glm::ivec2> tiles{tile};
    while (steps_from(tile) > 0) {
        tile += std::ranges::min(tiling::kSides, {}, [&](glm::ivec2 side) {
            return std::pair(steps_from(tile + side) != steps_from(tile) - 1, walls_beside(tile + side));
        });
        tiles.push_back(tile);
    }
    return tiles;
}

}  // namespace wildseed
