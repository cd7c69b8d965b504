#pragma once

#include <optional>

#include "game/front/battle.hpp"
#include "game/front/buckets.hpp"
#include "sim/navigation/flow_field.hpp"

namespace wildseed::front {

/// The box that a piece of scenery stands on.
struct Footprint {
    glm::vec2 place;
    glm::vec2 facing;
    glm::vec2 half;
    float height;
    Bulk bulk;

    /// From its nearest point to `from`: zero inside it.
    [[nodiscard]] glm::vec2 offset_to(glm::vec2 from) const;
    [[nodiscard]] float distance(glm::vec2 from) const { return glm::length(offset_to(from)); }
};

/// The field as units feel it: footing, what stands in the way, and the flow fields that they share.
class Ground {
public:
    static constexpr float kCell = 8.0F;
    static constexpr int kLegs = 3;

    struct Cell {
        Footing footing = Footing::meadow;
        int building = -1;  ///< The nearest that stands, if one is close.
        int clutter = -1;   ///< Likewise, of the rest of the scenery. It may have fallen since.
    };

    Ground(const Battlefield& field, const Rules& rules, std::span<const Standing> scenery);

    [[nodiscard]] const Cell& at(glm::vec2 place) const { return cells_[grids_[0].index(cell_of(place))]; }
    [[nodiscard]] const Footprint& footprint(int scenery) const { return footprints_[scenery]; }
    [[nodiscard]] const Buckets& scenery() const { return scenery_; }

    /// Armies march in lanes, so that they meet on a broad front.
    static constexpr int kLanes = 6;
    [[nodiscard]] int lane_at(float z) const;

    /// Where a leg of a team's march ends.
    [[nodiscard]] glm::vec2 goal(Team team, int lane, int leg) const { return goals_[goal_index(team, lane, leg)]; }

    /// A point a few cells along the flow field to that goal.
    [[nodiscard]] glm::vec2 waypoint(glm::vec2 from, Team team, int lane, int leg, Girth girth) const;

    /// Whether a straight line keeps so far from all buildings but `except`.
    [[nodiscard]] bool is_clear(glm::vec2 from, glm::vec2 to, float room, int except = -1) const;

    /// A building's fall is felt at once, and lesser things' now and then.
    void note_fall(int scenery);

    /// Once a tick. It rebuilds one stale field, so that a fall never costs a long tick.
    void refresh(std::span<const Standing> scenery, int tick);

    [[nodiscard]] int edition() const { return edition_; }
    [[nodiscard]] std::vector<FlowArrow> arrows(Team team, Girth girth) const;

private:
    [[nodiscard]] glm::ivec2 cell_of(glm::vec2 place) const {
        const glm::vec2 cell = (place - corner_) * (1.0F / kCell);
        return {std::clamp(static_cast<int>(cell.x), 0, size_.x - 1),
                std::clamp(static_cast<int>(cell.y), 0, size_.y - 1)};
    }
    [[nodiscard]] glm::vec2 middle_of(glm::ivec2 cell) const { return corner_ + (glm::vec2(cell) + 0.5F) * kCell; }
    [[nodiscard]] static std::size_t goal_index(Team team, int lane, int leg);
    [[nodiscard]] FlowField solve(std::size_t field) const;
    void survey(std::span<const Standing> scenery);
    void stamp(int scenery);

    glm::ivec2 size_;
    glm::vec2 corner_;
    std::array<float, 2> radii_;  ///< By girth.
    std::vector<Footprint> footprints_;
    Buckets scenery_;
    std::vector<Cell> cells_;
    std::array<CostGrid, 2> grids_;  ///< By girth.
    std::vector<glm::vec2> goals_;   ///< The gates by team, then each team's posts by lane.
    std::vector<FlowField> fields_;  ///< By goal, then by girth.
    std::size_t next_field_ = 0;
    std::size_t stale_fields_ = 0;
    bool building_fell_ = false;
    bool clutter_fell_ = false;
    int edition_ = 0;
};

/// How fast such ground is crossed, where a meadow is 1.
float pace_on(Footing footing, Girth girth);

constexpr Girth girth_of(UnitKind kind) {
    return kind == UnitKind::soldier ? Girth::foot : Girth::heavy;
}

}  // namespace wildseed::front
