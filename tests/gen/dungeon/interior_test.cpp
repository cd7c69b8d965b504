#include <gtest/gtest.h>

#include <algorithm>
#include <glm/glm.hpp>
#include <set>

#include "core/math.hpp"
#include "gen/dungeon/generate.hpp"
#include "gen/dungeon/interior/exit_route.hpp"
#include "gen/dungeon/interior/plan.hpp"

namespace wildseed {
namespace {

using PieceKind = InteriorPiece::Kind;

/// In half tiles, so that the middles of tiles and of their edges are whole numbers.
std::multiset<std::pair<int, int>> places_of(const InteriorPlan& plan, std::initializer_list<PieceKind> kinds) {
    std::multiset<std::pair<int, int>> places;
    for (const Fitting& fitting : plan.interior.fittings) {
        if (std::ranges::count(kinds, plan.pieces[fitting.piece].kind) > 0) {
            const glm::ivec2 place = glm::round(flat(fitting.at) * 2.0F / kTileSide);
            places.emplace(place.x, place.y);
        }
    }
    return places;
}

TEST(Interior, EveryTileIsClosedAboveBelowAndTowardsEachWall) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const Dungeon dungeon = make_dungeon({}, Seed{seed}).value();
        std::multiset<std::pair<int, int>> middles;
        std::multiset<std::pair<int, int>> edges;
        for (const glm::ivec2 tile : plan_interior(dungeon).interior.grid.around(glm::vec2(0.0F), 200.0F)) {
            middles.emplace(2 * tile.x + 1, 2 * tile.y + 1);
            for (const glm::ivec2 way : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                if (dungeon.at(tile + way) != dungeon.at(tile)) {
                    edges.emplace(2 * tile.x + 1 + way.x, 2 * tile.y + 1 + way.y);
                }
            }
        }
        const InteriorPlan plan = plan_interior(dungeon);
        EXPECT_EQ(std::ssize(middles),
                  std::ssize(dungeon.tiles) - std::ranges::count(dungeon.tiles, DungeonTile::wall));
        EXPECT_EQ(places_of(plan, {PieceKind::floor}), middles) << seed;
        EXPECT_EQ(places_of(plan, {PieceKind::ceiling}), middles) << seed;
        EXPECT_EQ(places_of(plan, {PieceKind::wall, PieceKind::window, PieceKind::archway}), edges) << seed;
    }
}

TEST(Interior, DoorsAndCoffersCanBeFoundAndEveryRoomIsLit) {
    const Dungeon dungeon = make_dungeon({}, Seed{3}).value();
    const InteriorPlan plan = plan_interior(dungeon);
    for (std::size_t i = 0; i < dungeon.doorways.size(); ++i) {
        EXPECT_EQ(plan.doors.at(i).has_value(), dungeon.doorways[i].gate != Gate::arch);
    }
    for (std::size_t i = 0; i < dungeon.furnishings.size(); ++i) {
        EXPECT_EQ(plan.coffers.at(i).has_value(), dungeon.furnishings[i].kind == Furniture::coffer);
    }
    std::set<int> lit;
    for (const InteriorLamp& lamp : plan.interior.lamps) {
        const glm::ivec2 tile = plan.interior.grid.tile_at(flat(lamp.at));
        EXPECT_NE(dungeon.at(tile), DungeonTile::wall);
        if (lamp.kind == InteriorLamp::Kind::shaded) {
            lit.insert(dungeon.room_at(tile));
        }
    }
    EXPECT_EQ(lit.size(), dungeon.rooms.size() + 1) << "and the hallways";
}

TEST(Interior, EachThemeHasItsOwnMaterials) {
    const std::array<std::array<Finish, 2>, kThemeNames.size()> floors_and_walls{{{Finish::planks, Finish::wood},
                                                                                  {Finish::checker, Finish::glazed},
                                                                                  {Finish::riveted, Finish::riveted},
                                                                                  {Finish::rock, Finish::masonry}}};
    for (std::size_t theme = 0; theme < kThemeNames.size(); ++theme) {
        const Dungeon dungeon = make_dungeon({.theme = static_cast<DungeonProfile::Theme>(theme)}, Seed{1}).value();
        for (const InteriorPiece& piece : plan_interior(dungeon).pieces) {
            const Prop prop = make_interior_piece(piece, dungeon.seed);
            ASSERT_FALSE(prop.fine.indices.empty()) << name_of(piece);
            if (piece.kind == PieceKind::floor || piece.kind == PieceKind::wall) {
                const Finish finish = floors_and_walls[theme][piece.kind == PieceKind::wall ? 1 : 0];
                EXPECT_GT(std::ranges::count(prop.coarse.vertices, finish, &PropVertex::finish), 0) << name_of(piece);
            }
        }
    }
}

TEST(Interior, TheRouteLeadsTileByTileToTheExit) {
    const Dungeon dungeon = make_dungeon({}, Seed{4}).value();
    const std::vector<glm::ivec2> tiles = ExitRoute(dungeon).from(dungeon.start.place / kTileSide);
    EXPECT_EQ(tiles.back(), glm::ivec2(dungeon.exit.place / kTileSide));
    for (std::size_t i = 1; i < tiles.size(); ++i) {
        const glm::ivec2 step = glm::abs(tiles[i] - tiles[i - 1]);
        EXPECT_EQ(step.x + step.y, 1);
        EXPECT_NE(dungeon.at(tiles[i]), DungeonTile::wall);
    }
}

}  // namespace
}  // namespace wildseed
