#include "gen/dungeon/interior/planner.hpp"

namespace wildseed::decor {

InteriorPiece Space::piece(Kind kind, int variant) const {
    return {kind, static_cast<std::uint8_t>(style), static_cast<std::uint8_t>(variant),
            is_hall() && kind <= Kind::elbow};
}

glm::vec3 Bay::point(glm::vec3 local) const {
    const glm::vec3 out(inward.x, 0, inward.y);
    return tile_middle(tile, local.y) + out * (local.z - kTileSide / 2) + glm::vec3(out.z, 0, -out.x) * local.x;
}

float Bay::yaw() const {
    return inward.y < 0 ? 180.0F : 90.0F * static_cast<float>(inward.x);
}

Planner::Planner(const Dungeon& floor) : dungeon(floor), furnishings_in_(floor.tiles.size()) {
    Rng rng(dungeon.seed.derive("styles"));
    spaces.push_back({-1, style_number(dungeon.hall_theme, rng.below(kStylesPerTheme))});
    for (int room = 0; room < std::ssize(dungeon.rooms); ++room) {
        spaces.push_back({room, style_number(dungeon.rooms[room].theme, rng.below(kStylesPerTheme))});
    }
    SightGrid& grid = plan.interior.grid;
    grid = SightGrid(dungeon.size, kTileSide);
    for (int z = 0; z < dungeon.size.y; ++z) {
        for (int x = 0; x < dungeon.size.x; ++x) {
            if (dungeon.at({x, z}) != DungeonTile::wall) {
                grid.open({x, z});
                spaces[dungeon.room_at({x, z}) + 1].tiles.emplace_back(x, z);
            }
        }
    }
    for (int i = 0; i < std::ssize(dungeon.furnishings); ++i) {
        const glm::ivec2 low = grid.tile_at(dungeon.furnishings[i].min);
        const glm::ivec2 high = grid.tile_at(dungeon.furnishings[i].max);
        for (int z = low.y; z <= high.y; ++z) {
            for (int x = low.x; x <= high.x; ++x) {
                furnishings_in_[dungeon.index({x, z})].push_back(i);
            }
        }
    }
    plan.interior.height = kRoomHeight;
}

int Planner::number_of(const InteriorPiece& piece) {
    const auto [entry, is_new] = numbers_.try_emplace(piece, plan.interior.piece_count);
    if (is_new) {
        plan.pieces.push_back(piece);
        ++plan.interior.piece_count;
    }
    return entry->second;
}

std::size_t Planner::fit(const InteriorPiece& piece, Role role, glm::vec3 at, float yaw, float reach, float scale) {
    Interior& interior = plan.interior;
    interior.fittings.push_back({number_of(piece), at, yaw, role, interior.grid.tile_at(flat(at) - reach),
                                 interior.grid.tile_at(flat(at) + reach), scale});
    return interior.fittings.size() - 1;
}

std::size_t Planner::fit(const InteriorPiece& piece, Role role, const Bay& bay, glm::vec3 local) {
    plan.interior.fittings.push_back({number_of(piece), bay.point(local), bay.yaw(), role, bay.tile, bay.tile});
    return plan.interior.fittings.size() - 1;
}

float Planner::height_near(glm::vec2 place, glm::vec2 reach) const {
    float height = 0.0F;
    for (const int i : furnishings_in_[dungeon.index(plan.interior.grid.tile_at(place))]) {
        const Furnishing& one = dungeon.furnishings[i];
        const glm::vec2 gap = glm::max(one.min - place, place - one.max) - reach;
        height = std::max(gap.x, gap.y) < 0.0F ? std::max(height, box_of(one.kind).size.y) : height;
    }
    return height;
}

}  // namespace wildseed::decor
