#include "gen/dungeon/interior/builders.hpp"
#include "gen/dungeon/interior/planner.hpp"
#include "gen/dungeon/tile_steps.hpp"

// Windows, lamps and all else that blocks nobody.
namespace wildseed::decor {
namespace {

constexpr float kLowFurniture = 1.52F;  // What is no taller leaves room for a window or a picture.
constexpr float kSconceHeight = 2.2F;
constexpr float kSconceSpacing = 3.9F;
constexpr float kHallSconceSpacing = 7.0F;
constexpr float kPendantSpacing = 6.0F;
constexpr float kHallPendantSpacing = 5.0F;
constexpr float kFurthestFromPendant = 4.6F;
constexpr float kBulbDrop = 1.25F;
constexpr int kTilesPerWindow = 7;
constexpr int kPlantVariants = 4;
constexpr Colour kWindowLight{0x70a8ff};
constexpr Colour kToadstoolLight{0x58e8e0};

/// By theme.
constexpr std::array kVineChance{0.22F, 0.2F, 0.1F, 0.3F};
constexpr std::array kToadstoolChance{0.06F, 0.07F, 0.04F, 0.12F};

/// Keeps things of one sort apart.
class Spacer {
public:
    /// Notes the place, if it is so far from all others.
    bool admits(glm::vec3 place, float spacing) {
        const bool clear =
            std::ranges::none_of(places_, [&](glm::vec2 other) { return glm::distance(other, flat(place)) < spacing; });
        if (clear) {
            places_.push_back(flat(place));
        }
        return clear;
    }

private:
    std::vector<glm::vec2> places_;
};

float furniture_before(const Planner& planner, const Bay& bay) {
    const glm::vec2 out = glm::abs(bay.inward);
    return planner.height_near(flat(bay.point({0, 0, 0.3F})), out * 0.2F + (1.0F - out) * 0.55F);
}

void fit_window(Planner& planner, const Space& space, const Bay& bay, float furniture) {
    planner.fit(space.piece(Kind::window), Role::window, bay);
    if (space.theme() == RoomTheme::parlour || (space.theme() == RoomTheme::washhouse && furniture == 0.0F)) {
        planner.fit(space.piece(Kind::drapes), Role::floor, bay, kUp * 3.26F);
    }
    planner.light({.at = bay.point({0, 2.3F, MoonPane::kLampStandOff}),
                   .colour = light_colour(kWindowLight) * 2.8F,
                   .reach = 5.2F,
                   .kind = InteriorLamp::Kind::window,
                   .inward = bay.inward,
                   .core = 1.4F});
}

/// Each room's sconces answer the lamps on its ceiling; in a tiled or plated hallway the two colours change places.
void fit_sconce(Planner& planner, const Space& space, const Bay& bay) {
    const Style& style = style_of(space.style);
    const bool flame = space.theme() == RoomTheme::undercroft;
    const bool swapped = space.is_hall() && !flame && space.theme() != RoomTheme::parlour;
    const float height = space.is_hall() ? kSconceHeight - 0.25F : kSconceHeight;
    planner.fit(space.piece(Kind::wall_lamp, swapped ? 0 : 1), Role::floor, bay, kUp * height);
    planner.light({.at = bay.point({0, height + 0.19F, 0.42F}),
                   .colour = light_colour(swapped ? style.main_light : style.side_light) * 3.0F,
                   .reach = 4.6F,
                   .haze = 1.1F,
                   .flicker = flame ? 0.15F : 0.0F,
                   .core = 1.1F});
}

void grow_plants(Planner& planner, const Space& space, const Bay& bay, Spacer& toadstools, Rng& rng) {
    const auto theme = static_cast<std::size_t>(space.theme());
    const InteriorPiece vines{Kind::vines, 0, static_cast<std::uint8_t>(rng.below(kPlantVariants))};
    const float side = rng.sign();
    if (rng.chance(kVineChance[theme] * (space.is_hall() ? 0.4F : 1.0F))) {
        planner.fit(vines, Role::floor, bay.point({side * 0.75F, space.top() - 0.22F, 0.3F}), bay.yaw(), 0.5F,
                    space.is_hall() ? 0.75F : 1.15F);
    }
    const glm::vec3 root = bay.point({side * 0.62F, 0, 0.27F});
    if (rng.chance(kToadstoolChance[theme] * 2.0F) && planner.height_near(flat(root), glm::vec2(0.22F)) == 0.0F &&
        toadstools.admits(root, 7.0F)) {
        planner.fit({Kind::toadstools, 0, vines.variant}, Role::floor, root, bay.yaw());
        planner.light({bay.point({side * 0.62F, 0.65F, 0.45F}), light_colour(kToadstoolLight) * 0.8F, 2.4F, 1.6F});
    }
}

void hang_lamp(Planner& planner, const Space& space, glm::ivec2 tile, bool main) {
    const Style& style = style_of(space.style);
    const bool candles = space.theme() == RoomTheme::undercroft;
    main = main || candles;
    const float scale = space.is_hall() ? 0.72F : 1.0F;
    const float bulb = space.is_hall() ? 2.6F : kRoomHeight - kBulbDrop;
    planner.fit(space.piece(Kind::ceiling_lamp, main ? 0 : 1), Role::overhead,
                tile_middle(tile, bulb + kBulbDrop * scale), 0.0F, 0.0F, scale);
    // Pale tile would glare under the light that wood needs.
    const float power = (space.is_hall() ? 4.6F : 11.5F) * (space.theme() == RoomTheme::washhouse ? 0.85F : 1.0F);
    planner.light({.at = tile_middle(tile, bulb - 0.3F * scale),
                   .colour = light_colour(main ? style.main_light : style.side_light) * power,
                   .reach = space.is_hall() ? 5.6F : 7.0F,
                   .haze = 0.8F,
                   .kind = InteriorLamp::Kind::shaded,
                   .flicker = candles ? 0.06F : 0.0F});
}

bool is_surrounded(const Dungeon& dungeon, int room, glm::ivec2 tile) {
    return std::ranges::all_of(tiling::kSides, [&](glm::ivec2 side) {
        return dungeon.room_at(tile + side) == room && dungeon.room_at(tile + side + tiling::across(side)) == room;
    });
}

void lay_centrepiece(Planner& planner, const Space& space, glm::ivec2 tile, Rng& rng) {
    const glm::ivec2 size = planner.dungeon.rooms[space.room].size;
    planner.fit(space.piece(Kind::centrepiece), Role::floor, tile_middle(tile), size.x > size.y ? 90.0F : 0.0F, 2.0F,
                rng.range(1.05F, 1.22F));
    if (space.theme() == RoomTheme::works) {
        planner.light({.at = tile_middle(tile, 0.3F),
                       .colour = {3.2F, 0.85F, 0.18F},
                       .reach = 5.5F,
                       .haze = 1.2F,
                       .flicker = 0.15F,
                       .core = 1.6F});
    }
}

/// An even grid over the room's rectangle, and then more for any corner that its shape leaves dark.
std::vector<glm::ivec2> pendant_tiles(const Planner& planner, const Space& space) {
    const Room& room = planner.dungeon.rooms[space.room];
    const glm::ivec2 count = glm::max(glm::round(glm::vec2(room.size) * kTileSide / kPendantSpacing), 1.0F);
    std::vector<glm::ivec2> tiles;
    Spacer spacer;
    for (int i = 0; i < count.x * count.y; ++i) {
        const glm::ivec2 tile = room.low + (glm::ivec2(i % count.x, i / count.x) * 2 + 1) * room.size / (count * 2);
        if (planner.dungeon.room_at(tile) == space.room && spacer.admits(tile_middle(tile), kTileSide)) {
            tiles.push_back(tile);
        }
    }
    for (const bool roomy : {true, false}) {
        for (const glm::ivec2 tile : space.tiles) {
            if ((!roomy || is_surrounded(planner.dungeon, space.room, tile)) &&
                spacer.admits(tile_middle(tile), kFurthestFromPendant)) {
                tiles.push_back(tile);
            }
        }
    }
    return tiles;
}

void dress_overhead(Planner& planner, const Space& space, std::span<const glm::ivec2> lamps, Rng& rng) {
    constexpr std::size_t kTilesEach = 11;
    const bool has_hangings = space.theme() == RoomTheme::washhouse || space.theme() == RoomTheme::works;
    std::vector<glm::ivec2> tiles = space.tiles;
    tiling::shuffle(tiles, rng);
    std::size_t left = 1 + tiles.size() / kTilesEach;
    Spacer spacer;
    for (const glm::ivec2 tile : tiles) {
        const glm::vec3 middle = tile_middle(tile);
        if (left == 0 || std::ranges::count(lamps, tile) > 0 ||
            planner.height_near(flat(middle), glm::vec2(0.8F)) > 2.2F || !spacer.admits(middle, 3.5F)) {
            continue;
        }
        if (--left % 2 == 1 && has_hangings) {
            planner.fit(space.piece(Kind::hanging), Role::overhead, middle, rng.chance(0.5F) ? 0.0F : 90.0F);
        } else {
            const InteriorPiece drifter =
                space.piece(Kind::drifter, left > 0 || space.theme() != RoomTheme::parlour ? 1 : 0);
            planner.fit(drifter, Role::adrift, middle + kUp * 2.65F, rng.range(0.0F, 360.0F));
        }
    }
}

}  // namespace

void dress_walls(Planner& planner, const Space& space, std::span<const Bay> bays, Rng& rng) {
    // The moon is on one side of a room; only if that has no room for windows are they put elsewhere.
    std::vector<Bay> sorted(bays.begin(), bays.end());
    const glm::ivec2 moonwards = tiling::kSides[rng.below(4)];
    std::ranges::stable_sort(sorted, {}, [&](const Bay& bay) { return bay.inward != moonwards; });
    int windows = space.is_hall() ? 0 : std::min(1 + static_cast<int>(space.tiles.size()) / kTilesPerWindow, 4);
    Spacer lights;
    Spacer toadstools;
    for (const Bay& bay : sorted) {
        const float furniture = furniture_before(planner, bay);
        const bool bare = furniture < kLowFurniture;
        grow_plants(planner, space, bay, toadstools, rng);
        if (bare && windows > 0 && lights.admits(bay.point({}), windows % 2 == 0 ? 1.9F : 3.0F)) {
            --windows;
            fit_window(planner, space, bay, furniture);
            continue;
        }
        const bool lit = furniture < kSconceHeight - 0.2F &&
                         lights.admits(bay.point({}), space.is_hall() ? kHallSconceSpacing : kSconceSpacing);
        const bool adorned = !lit && bare && rng.chance(space.is_hall() ? 0.25F : 0.7F);
        const bool varies = space.theme() >= RoomTheme::works && !lit && !adorned;
        planner.fit(space.piece(Kind::wall, varies ? rng.below(3) : 0), Role::screen, bay);
        if (lit) {
            fit_sconce(planner, space, bay);
        } else if (adorned && space.theme() == RoomTheme::parlour) {
            const InteriorPiece picture{Kind::ornament, 0, static_cast<std::uint8_t>(rng.below(kOrnamentVariants * 2))};
            planner.plan.interior.fittings[planner.fit(picture, Role::floor, bay, {0, 2.1F, 0.005F})].scale =
                rng.range(1.0F, 1.35F);
        } else if (adorned) {
            planner.fit(space.piece(Kind::ornament, rng.below(3)), Role::floor, bay,
                        kUp * (space.is_hall() ? -0.2F : 0.0F));
        }
    }
}

void dress_ceiling(Planner& planner, const Space& space, Rng& rng) {
    if (space.is_hall()) {
        // Another hallway may pass close by, so only lamps in sight of each other keep apart.
        const SightGrid& grid = planner.plan.interior.grid;
        std::vector<bool> lit(grid.count());
        for (const glm::ivec2 tile : space.tiles) {
            if (!lit[grid.index(tile)]) {
                hang_lamp(planner, space, tile, rng.chance(space.theme() == RoomTheme::parlour ? 0.7F : 0.3F));
                for (const glm::ivec2 near :
                     grid.seen_from(flat(tile_middle(tile)), kHallPendantSpacing - 1.0F, SightGrid::Doors::block)) {
                    lit[grid.index(near)] = true;
                }
            }
        }
        return;
    }
    const std::vector<glm::ivec2> tiles = pendant_tiles(planner, space);
    Spacer centrepieces;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        hang_lamp(planner, space, tiles[i], i % 3 != 2);
        if (is_surrounded(planner.dungeon, space.room, tiles[i]) && centrepieces.admits(tile_middle(tiles[i]), 5.9F)) {
            lay_centrepiece(planner, space, tiles[i], rng);
        }
    }
    dress_overhead(planner, space, tiles, rng);
}

}  // namespace wildseed::decor
