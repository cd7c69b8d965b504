#include "exports/floor_plan/plan_ground.hpp"

#include <array>
#include <glm/glm.hpp>

#include "core/colour.hpp"
#include "core/math.hpp"

namespace wildseed {
namespace {

/// Planks, tiles, plates or flagstones.
struct Paving {
    Colour light;
    Colour dark;
    glm::vec2 piece;
    float stagger;  ///< Of every other row, in pieces.
    bool chequered = false;
};

constexpr std::array<Paving, kThemeNames.size()> kPavings{{
    {{0xc08f60}, {0xae7c50}, {2.0F, 0.4F}, 0.5F},
    {{0xa9cfd2}, {0x8bb8c2}, {0.5F, 0.5F}, 0.0F, true},
    {{0x7f93b4}, {0x7083a5}, {1.0F, 1.0F}, 0.0F},
    {{0x9fa48c}, {0x8b927c}, {1.0F, 0.5F}, 0.5F},
}};
constexpr Paving kMasonry{{0xf0e2c0}, {0xdccca6}, {1.0F, 0.5F}, 0.5F};
constexpr Colour kNight{0x1e2438};
constexpr Colour kNightGrid{0x272e47};
constexpr Colour kWallTop{0xf0e2c0};
constexpr Colour kWallShade{0x4d3d5c};
constexpr float kDrawnWall = 0.42F;
constexpr float kHallDimming = 0.24F;

/// How much of a pixel a line covers, at `distance` from its middle.
float line_cover(float distance, float width, float spacing) {
    return saturate(0.5F + (width / 2.0F - distance) / spacing) * std::min(width / spacing, 1.0F);
}

float distance_to_grid(glm::vec2 cells, glm::vec2 cell_size) {
    const glm::vec2 distances = (0.5F - glm::abs(glm::fract(cells) - 0.5F)) * cell_size;
    return std::min(distances.x, distances.y);
}

glm::vec3 paved(const Paving& paving, glm::vec2 place, float spacing) {
    glm::vec2 cells = glm::mod(place, kTileSide) / paving.piece;
    cells.x += static_cast<float>(static_cast<int>(cells.y) % 2) * paving.stagger;
    const glm::ivec2 piece(glm::mod(cells, kTileSide / paving.piece));
    const auto own = static_cast<float>(Seed{7}.at(piece.x, piece.y).value % 256) / 255.0F;
    const float tone = paving.chequered ? static_cast<float>((piece.x + piece.y) % 2) : own;
    // Pieces of under three pixels would only shimmer.
    const float detail = ramp(1.5F, 3.0F, paving.piece.y / spacing);
    const float joint = line_cover(distance_to_grid(cells, paving.piece), 0.05F, spacing);
    return glm::mix(paving.light.encoded(), paving.dark.encoded(), mix(0.5F, tone, detail)) *
           (1.0F - 0.22F * joint * detail);
}

/// To the nearest tile that is floor if this is wall, or wall if this is floor; at most half a tile.
float distance_to_rim(const Dungeon& dungeon, glm::ivec2 tile, glm::vec2 place) {
    const glm::vec2 offset = place - (glm::vec2(tile) + 0.5F) * kTileSide;
    const glm::ivec2 step(offset.x < 0.0F ? -1 : 1, offset.y < 0.0F ? -1 : 1);
    const glm::vec2 gaps = kTileSide / 2.0F - glm::abs(offset);
    const bool wall = dungeon.at(tile) == DungeonTile::wall;
    const auto unless_alike = [&](glm::ivec2 way, float distance) {
        return (dungeon.at(tile + way) == DungeonTile::wall) == wall ? kTileSide / 2.0F : distance;
    };
    return std::min({unless_alike({step.x, 0}, gaps.x), unless_alike({0, step.y}, gaps.y),
                     unless_alike(step, std::max(gaps.x, gaps.y))});
}

}  // namespace

glm::vec3 plan_floor_colour(RoomTheme theme, bool hall, glm::vec2 place, float spacing) {
    const glm::vec3 colour = paved(kPavings[static_cast<std::size_t>(theme)], place, spacing);
    return hall ? glm::mix(colour, kNight.encoded(), kHallDimming) : colour;
}

glm::vec3 plan_masonry_colour(glm::vec2 place, float spacing) {
    return paved(kMasonry, place, spacing);
}

glm::vec3 plan_rock_colour(glm::vec2 place, float spacing) {
    const float line = line_cover(distance_to_grid(place / kTileSide, glm::vec2(kTileSide)), 0.1F, spacing);
    return glm::mix(kNight.encoded(), kNightGrid.encoded(), line);
}

glm::vec3 plan_ground_colour(const Dungeon& dungeon, glm::vec2 place, float spacing) {
    const glm::ivec2 tile(glm::floor(place / kTileSide));
    const float rim = distance_to_rim(dungeon, tile, place);
    if (dungeon.at(tile) == DungeonTile::wall) {
        const glm::vec3 rock = plan_rock_colour(place, spacing) * mix(0.55F, 1.0F, ramp(kDrawnWall, 1.0F, rim));
        const float top = saturate(0.5F + (kDrawnWall - rim) / spacing) * (rim < kTileSide / 2.0F ? 1.0F : 0.0F);
        return glm::mix(rock, kWallTop.encoded(), top);
    }
    const int room = dungeon.room_at(tile);
    const RoomTheme theme = room < 0 ? dungeon.hall_theme : dungeon.rooms[room].theme;
    const glm::vec3 floor = plan_floor_colour(theme, room < 0, place, spacing);
    return glm::mix(floor, floor * kWallShade.encoded(), 0.6F * square(1.0F - rim));
}

}  // namespace wildseed
