#include "gen/dungeon/interior/exit_route.hpp"
#include "gen/dungeon/interior/planner.hpp"

namespace wildseed::decor {
namespace {

constexpr int kPageVariants = 8;
constexpr std::size_t kTrailTiles = 4;
constexpr int kPagesPerTile = 5;
constexpr float kLowestPage = 2.3F;

void drop_page(Planner& planner, glm::vec3 at, float scatter, Rng& rng) {
    const InteriorPiece page{Kind::page, 0, static_cast<std::uint8_t>(rng.below(kPageVariants))};
    at += rng.direction() * glm::vec3(scatter, scatter * 0.6F, scatter);
    planner.fit(page, Role::adrift, at, rng.range(0.0F, 360.0F));
}

/// From high in the room, sinking towards the doorway that is nearest to the exit.
void lay_trail(Planner& planner, const Space& space, const ExitRoute& route, Rng& rng) {
    const glm::ivec2 furthest =
        std::ranges::max(space.tiles, {}, [&](glm::ivec2 tile) { return route.steps_from(tile); });
    std::vector<glm::ivec2> tiles = route.from(furthest);
    const auto leaves =
        std::ranges::find_if(tiles, [&](glm::ivec2 tile) { return planner.dungeon.room_at(tile) != space.room; });
    const glm::vec2 door = leaves == tiles.end() ? planner.dungeon.exit.door()
                                                 : flat(tile_middle(*leaves) + tile_middle(*(leaves - 1))) / 2.0F;
    tiles.erase(leaves, tiles.end());
    std::vector<glm::vec3> knots{{door.x, kLowestPage, door.y}};
    for (auto tile = tiles.rbegin(); tile != tiles.rend() && knots.size() <= kTrailTiles; ++tile) {
        knots.push_back(
            tile_middle(*tile, kLowestPage + std::min(0.3F * static_cast<float>(knots.size()) - 0.1F, 0.9F)));
    }
    for (std::size_t i = 1; i < knots.size(); ++i) {
        for (int page = 0; page < kPagesPerTile - (i == 1 ? 2 : 1); ++page) {
            const float along = (static_cast<float>(page) + rng.unit()) / (kPagesPerTile - 1);
            drop_page(planner, glm::mix(knots[i], knots[i - 1], along), 0.12F + 0.06F * static_cast<float>(i), rng);
        }
    }
}

}  // namespace

void lay_page_trails(Planner& planner) {
    const ExitRoute route(planner.dungeon);
    Rng rng(planner.dungeon.seed.derive("pages"));
    for (const Space& space : planner.spaces) {
        if (!space.is_hall() && !space.tiles.empty()) {
            lay_trail(planner, space, route, rng);
        }
    }
    for (const glm::ivec2 tile : route.from(planner.dungeon.start.place / kTileSide)) {
        if (planner.dungeon.at(tile) == DungeonTile::hall) {
            drop_page(planner, tile_middle(tile, kLowestPage), 0.45F, rng);
        }
    }
}

}  // namespace wildseed::decor
