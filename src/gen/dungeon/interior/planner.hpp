#pragma once

#include <map>

#include "core/random.hpp"
#include "gen/dungeon/interior/plan.hpp"
#include "gen/dungeon/interior/styles.hpp"

// What the stages of `plan_interior` share.
namespace wildseed::decor {

using Kind = InteriorPiece::Kind;
using Role = Fitting::Role;

/// A room, or with -1 all the hallways.
struct Space {
    int room = -1;
    int style = 0;
    std::vector<glm::ivec2> tiles;

    [[nodiscard]] bool is_hall() const { return room < 0; }
    [[nodiscard]] float top() const { return is_hall() ? kHallHeight : kRoomHeight; }
    [[nodiscard]] RoomTheme theme() const { return style_of(style).theme; }
    [[nodiscard]] InteriorPiece piece(Kind kind, int variant = 0) const;
};

/// One tile's length of wall.
struct Bay {
    glm::ivec2 tile;
    glm::ivec2 inward;

    /// A point that is so far along the wall from its middle, up it and out from it.
    [[nodiscard]] glm::vec3 point(glm::vec3 local) const;
    [[nodiscard]] float yaw() const;
};

class Planner {
public:
    explicit Planner(const Dungeon& floor);

    const Dungeon& dungeon;
    InteriorPlan plan;
    std::vector<Space> spaces;  ///< The hallways, and then each room.

    [[nodiscard]] const Space& space_at(glm::ivec2 tile) const { return spaces[dungeon.room_at(tile) + 1]; }

    int number_of(const InteriorPiece& piece);

    /// It is seen from the tiles within `reach` of it. Returns its place among the fittings.
    std::size_t fit(const InteriorPiece& piece, Role role, glm::vec3 at, float yaw, float reach = 0.0F,
                    float scale = 1.0F);

    /// On a wall, and seen from the tile before it.
    std::size_t fit(const InteriorPiece& piece, Role role, const Bay& bay, glm::vec3 local = glm::vec3(0.0F));

    void light(const InteriorLamp& lamp) { plan.interior.lamps.push_back(lamp); }

    /// Of the tallest furnishing that comes within `reach` of a place; 0 for none.
    [[nodiscard]] float height_near(glm::vec2 place, glm::vec2 reach) const;

private:
    std::map<InteriorPiece, int> numbers_;
    std::vector<std::vector<int>> furnishings_in_;  ///< Each tile.
};

inline glm::vec3 tile_middle(glm::ivec2 tile, float height = 0.0F) {
    const glm::vec2 place = (glm::vec2(tile) + 0.5F) * kTileSide;
    return {place.x, height, place.y};
}

/// Gives each of a space's bare bays its wall or window, and what hangs there.
void dress_walls(Planner& planner, const Space& space, std::span<const Bay> bays, Rng& rng);

/// Lamps, and what lies beneath or drifts between them.
void dress_ceiling(Planner& planner, const Space& space, Rng& rng);

void lay_page_trails(Planner& planner);

/// Once all lamps are placed: dims the rooms that have many, and brightens those that have few.
void even_out_lamps(Planner& planner);

/// After that.
void spread_ambient_light(Planner& planner);

}  // namespace wildseed::decor
