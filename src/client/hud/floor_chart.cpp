#include "client/hud/floor_chart.hpp"

#include "game/depths/charting.hpp"
#include "game/depths/fittings.hpp"
#include "game/depths/stairs.hpp"

namespace wildseed::hud {
namespace {

constexpr float kMinimapRadius = 88.0F;
constexpr float kMinimapTile = 12.0F;
constexpr float kLargestTile = 22.0F;
constexpr glm::vec4 kChartRoom = tone(0x47587c);
constexpr glm::vec4 kChartHere = tone(0x4a9a90);
constexpr glm::vec4 kChartWall = tone(0xe4e6ea);
constexpr glm::vec4 kChartDoor = tone(0xe0a060);
constexpr std::array<glm::ivec2, 4> kChartSteps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// Draws a floor with the tile coordinates `middle` at the point `centre`, and nothing further than `radius` from it.
class Chart {
public:
    Chart(const Canvas& canvas, const Realm& realm, glm::vec2 centre, glm::vec2 middle, float tile, float radius)
        : canvas_(canvas),
          realm_(realm),
          dungeon_(realm.dungeon()),
          centre_(centre),
          middle_(middle),
          tile_(tile),
          radius_(radius) {}

    void draw() const {
        std::vector<glm::ivec2> tiles;
        for (int i = 0; i < std::ssize(dungeon_.tiles); ++i) {
            const glm::ivec2 tile(i % dungeon_.size.x, i / dungeon_.size.x);
            if (knows(tile) && glm::distance(rect_of(tile).centre(), centre_) < radius_ + tile_) {
                tiles.push_back(tile);
            }
        }
        const int here = dungeon_.room_at(tile_at(flat(realm_.state.player.body.feet)));
        for (const glm::ivec2 tile : tiles) {
            fill(rect_of(tile).inset(-1.7F), kChartWall);
        }
        for (const glm::ivec2 tile : tiles) {
            fill(rect_of(tile).inset(-0.5F), here >= 0 && dungeon_.room_at(tile) == here ? kChartHere : kChartRoom);
        }
        draw_ways_on(tiles);
        draw_fittings();
        draw_player();
    }

private:
    [[nodiscard]] bool knows(glm::ivec2 tile) const { return is_charted(realm_.storey(), dungeon_, tile); }
    [[nodiscard]] glm::vec2 point_of(glm::vec2 place) const { return centre_ + (place / kTileSide - middle_) * tile_; }
    [[nodiscard]] Rect rect_of(glm::ivec2 tile) const {
        return {point_of(glm::vec2(tile) * kTileSide), glm::vec2(tile_)};
    }
    [[nodiscard]] bool shows(glm::vec2 point) const { return glm::distance(point, centre_) < radius_ - 4.0F; }

    /// What crosses the rim is cut into strips, whose ragged ends the rim hides.
    void fill(const Rect& rect, glm::vec4 colour) const {
        constexpr float kStrip = 2.0F;
        if (glm::length(glm::abs(rect.centre() - centre_) + rect.size / 2.0F) < radius_) {
            canvas_.box(rect, {colour});
            return;
        }
        for (Rect rest = rect; rest.size.y > 0.0F; rest.take_top(kStrip / 2.0F)) {
            const float height = std::min(kStrip, rest.size.y);
            const float chord = square(radius_) - square(rest.corner.y + height / 2.0F - centre_.y);
            const float left = std::max(rect.corner.x, centre_.x - std::sqrt(std::max(chord, 0.0F)));
            const float right = std::min(rect.at(1.0F, 0.0F).x, centre_.x + std::sqrt(std::max(chord, 0.0F)));
            if (right > left) {
                canvas_.box({{left, rest.corner.y}, {right - left, height}}, {colour});
            }
        }
    }

    void draw_ways_on(std::span<const glm::ivec2> tiles) const {
        for (const glm::ivec2 tile : tiles) {
            for (const glm::ivec2 step : kChartSteps) {
                const glm::vec2 edge = rect_of(tile).centre() + glm::vec2(step) * (tile_ / 2.0F);
                if (dungeon_.at(tile + step) != DungeonTile::wall && !knows(tile + step) &&
                    shows(edge + glm::vec2(step) * 6.0F)) {
                    const glm::vec2 across = 1.0F - glm::abs(glm::vec2(step));
                    canvas_.box(Rect::round(edge, across * (tile_ - 3.5F) + 4.5F), {kChartRoom});
                    canvas_.diamond(edge + glm::vec2(step) * 6.5F, 5.5F, kAmber);
                }
            }
        }
    }

    void badge(glm::vec2 point, std::string_view glyph, glm::vec4 colour) const {
        canvas_.box(Rect::round(point, glm::vec2(17.0F)), {.colour = kNight, .radius = 8.5F});
        canvas_.box(Rect::round(point, glm::vec2(17.0F)), {.colour = colour, .radius = 8.5F, .line = 1.0F});
        canvas_.symbol(point, glyph, 10.5F, colour);
    }

    /// What matters most keeps to the rim when it is out of sight.
    void mark(glm::vec2 place, std::string_view glyph, glm::vec4 colour, bool keeps) const {
        const glm::vec2 point = point_of(place);
        if (shows(point)) {
            badge(point, glyph, colour);
        } else if (keeps) {
            badge(centre_ + glm::normalize(point - centre_) * (radius_ - 9.0F), glyph, colour);
        }
    }

    void draw_fittings() const {
        const Storey& storey = realm_.storey();
        for (std::size_t i = 0; i < dungeon_.doorways.size(); ++i) {
            const Doorway& doorway = dungeon_.doorways[i];
            if (doorway.gate == Gate::arch || !(knows(doorway.tile) || knows(doorway.tile + doorway.inward))) {
                continue;
            }
            if (doorway.gate == Gate::locked && storey.key != KeyState::used) {
                mark(doorway.middle(), symbol::kLock, kCoral, storey.key == KeyState::held);
            } else if (shows(point_of(doorway.middle()))) {
                const glm::vec2 across = 1.0F - glm::abs(glm::vec2(doorway.inward));
                canvas_.faded(storey.doors[i].swung == 0 ? 1.0F : 0.55F)
                    .box(Rect::round(point_of(doorway.middle()), across * (tile_ - 3.0F) + 3.0F), {kChartDoor});
            }
        }
        for (const Spawn& spawn : dungeon_.spawns) {
            const bool there = knows(tile_at(spawn.place));
            if (there && spawn.kind == Spawn::Kind::key && storey.key == KeyState::lying) {
                mark(spawn.place, symbol::kKey, kAmber, true);
            } else if (there && spawn.kind == Spawn::Kind::treasure &&
                       std::ranges::count(storey.looted, spawn.furnishing) == 0) {
                mark(spawn.place, symbol::kGem, kWater, false);
            }
        }
        if (realm_.descent().way_back) {
            mark(dungeon_.start.door(), symbol::kTree, kLeaf, false);
        }
        if (knows(tile_at(dungeon_.exit.place))) {
            mark(dungeon_.exit.door(), symbol::kExit, kLeaf, true);
        }
    }

    void draw_player() const {
        constexpr float kCone = 0.2F;  // Of a turn.
        const Player& player = realm_.state.player;
        const glm::vec2 point = point_of(flat(player.body.feet));
        const float turn = -player.yaw * kRadiansPerDegree;
        for (const float reach : {20.0F, 32.0F}) {
            canvas_.box(Rect::round(point, glm::vec2(2.0F * reach)),
                        {.colour = tone(0xffffff, 0.13F), .radius = reach, .turn = turn - kCone * kPi, .sweep = kCone});
        }
        // The symbol points north-east.
        canvas_.symbol(point, symbol::kPointer, 19.0F, kNight, turn - kPi / 4.0F);
        canvas_.symbol(point, symbol::kPointer, 14.0F, glm::vec4(1.0F), turn - kPi / 4.0F);
    }

    const Canvas& canvas_;
    const Realm& realm_;
    const Dungeon& dungeon_;
    glm::vec2 centre_;
    glm::vec2 middle_;
    float tile_;
    float radius_;
};

void draw_chart_legend(const Canvas& canvas, Rect side, const Realm& realm) {
    const Descent& descent = realm.descent();
    canvas.text(side.take_top(30.0F).at(0.0F, 0.5F),
                canvas.fitted(plan_of_storey(realm).name, side.size.x, strong(20.0F)), strong(20.0F, kAmber));
    canvas.text(side.take_top(22.0F, 8.0F).at(0.0F, 0.5F),
                fmt::format("Floor {} of {}", descent.depth, descent.last_depth), plain(15.0F, kSoftInk));
    canvas.paragraph(side.take_top(48.0F, 10.0F).corner, side.size.x, goal_below(realm), strong(16.0F));
    const auto row = [&](std::string_view text) {
        const Rect line = side.take_top(28.0F);
        canvas.text(line.at(0.0F, 0.5F, {30.0F, 0.0F}), text, plain(14.0F, kSoftInk));
        return line.at(0.0F, 0.5F, {10.0F, 0.0F});
    };
    canvas.diamond(row("Not yet explored"), 7.0F, kAmber);
    canvas.box(Rect::round(row("Door"), {14.0F, 3.5F}), {kChartDoor});
    canvas.symbol(row("Locked door"), symbol::kLock, 15.0F, kCoral);
    canvas.symbol(row("Its key"), symbol::kKey, 15.0F, kAmber);
    canvas.symbol(row("Coffer"), symbol::kGem, 14.0F, kWater);
    canvas.symbol(row("The way on"), symbol::kExit, 15.0F, kLeaf);
    if (descent.way_back) {
        canvas.symbol(row("Back to the Wilds"), symbol::kTree, 15.0F, kLeaf);
    }
}

}  // namespace

std::string goal_below(const Realm& realm) {
    if (realm.storey().key != KeyState::used) {
        return realm.storey().key == KeyState::lying ? "Find the key" : "Unlock the iron door";
    }
    const Sleeper* guardian = guardian_of(realm);
    return guardian != nullptr ? realm.rules->sleeper(guardian->kind).title + " keeps the way on" : "Find the way on";
}

void draw_minimap(const Canvas& canvas, const GameSight& sight) {
    const Realm& realm = sight.realm;
    const glm::vec2 place = flat(sight.player().body.feet);
    const glm::vec2 centre = canvas.screen().at(1.0F, 0.0F, {-kMargin - kMinimapRadius, kMargin + kMinimapRadius});
    const Rect disc = Rect::round(centre, glm::vec2(2.0F * kMinimapRadius));
    canvas.box(disc, {.colour = tone(0x0a0c18, 0.4F), .radius = kMinimapRadius, .blur = 8.0F});
    canvas.box(disc, {.colour = with_opacity(kNight, 0.92F), .radius = kMinimapRadius});
    Chart(canvas, realm, centre, place / kTileSide, kMinimapTile, kMinimapRadius - 3.0F).draw();
    canvas.box(disc, {.colour = kNight, .radius = kMinimapRadius, .line = 4.5F});
    canvas.box(disc, {.colour = kGold, .radius = kMinimapRadius, .line = 1.5F});
    const Rect north = Rect::round(disc.at(0.5F, 0.0F), glm::vec2(20.0F));
    canvas.box(north, {.colour = kNight, .radius = 10.0F});
    canvas.box(north, {.colour = kGold, .radius = 10.0F, .line = 1.2F});
    canvas.text(north.centre(), "N", strong(12.0F, kInk, 0.5F));

    const auto caption = [&](float below, const std::string& text, const TextStyle& style) {
        const float overhang = std::max(canvas.text_width(text, style) / 2.0F + 2.0F - kMinimapRadius, 0.0F);
        canvas.pill(disc.at(0.5F, 1.0F, {-overhang, below}), text, style);
    };
    const int room = realm.dungeon().room_at(tile_at(place));
    caption(20.0F, room >= 0 ? title_of_room(realm.dungeon(), room) : plan_of_storey(realm).name, plain(14.0F));
    caption(48.0F, goal_below(realm), plain(13.0F, kAmber));
    if (realm.storey().key == KeyState::held) {
        const Rect well = Rect::round(disc.at(0.0F, 1.0F, {10.0F, -18.0F}), glm::vec2(32.0F));
        canvas.panel(well, 16.0F);
        canvas.symbol(well.centre(), symbol::kKey, 17.0F, kAmber);
    }
}

void draw_floor_map(const Canvas& canvas, Rect area, const GameSight& sight) {
    const Dungeon& dungeon = sight.realm.dungeon();
    draw_chart_legend(canvas, area.take_right(210.0F, 22.0F), sight.realm);
    glm::vec2 low = glm::vec2(flat(sight.player().body.feet)) / kTileSide;
    glm::vec2 high = low;
    for (int i = 0; i < std::ssize(dungeon.tiles); ++i) {
        if (const glm::ivec2 tile(i % dungeon.size.x, i / dungeon.size.x);
            is_charted(sight.realm.storey(), dungeon, tile)) {
            low = glm::min(low, glm::vec2(tile));
            high = glm::max(high, glm::vec2(tile + 1));
        }
    }
    const glm::vec2 fits = (area.size - 40.0F) / (high - low + 0.1F);
    canvas.box(area, {.colour = kWell, .radius = 8.0F});
    Chart(canvas, sight.realm, area.centre(), (low + high) / 2.0F, std::min({fits.x, fits.y, kLargestTile}),
          glm::length(area.size))
        .draw();
}

}  // namespace wildseed::hud
