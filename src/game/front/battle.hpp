#pragma once

#include <memory>
#include <span>

#include "game/front/state.hpp"

namespace wildseed::front {

struct Arena;

/// Soldiers go on foot; tanks and cannons need more room.
enum class Girth : std::uint8_t { foot, heavy };

/// One cell of a flow field.
struct FlowArrow {
    glm::vec2 place{0.0F};
    glm::vec2 direction{0.0F};  ///< Of unit length; zero in a wall.
    float cost = 0.0F;          ///< Of crossing the cell, where a meadow is 1; 0 is a wall.
    float distance = 0.0F;      ///< To the goal, in voxels of meadow.
};

/// A battle of the Front: headless, 60 ticks a second, and the same for the same field, rules and buttons.
class Battle {
public:
    explicit Battle(Battlefield field, const Rules& rules = usual_rules());
    Battle(Battle&&) noexcept;
    Battle& operator=(Battle&&) noexcept;
    ~Battle();

    /// By team.
    void tick(std::array<Button, 2> buttons = {});

    /// Releases a button between two ticks, so that what it buys is there at once. It adds to the last tick's events.
    void let_go(Team team, bool steps = false);

    [[nodiscard]] const Battlefield& field() const;
    [[nodiscard]] const Rules& rules() const;
    [[nodiscard]] const BattleState& state() const;
    [[nodiscard]] const Army& army(Team team) const { return state().armies[ordinal(team)]; }
    [[nodiscard]] const Health& headquarters(Team team) const { return state().scenery[ordinal(team)].health; }

    /// Of the last tick alone.
    [[nodiscard]] std::span<const BattleEvent> events() const;

    [[nodiscard]] std::uint64_t hash() const;

    /// The field that leads a team to the other's headquarters. It changes only when `flow_edition` does.
    [[nodiscard]] std::vector<FlowArrow> flow(Team team, Girth girth) const;
    [[nodiscard]] int flow_edition() const;

    /// Sets a unit down for nothing, facing the enemy: for staged battles.
    void deploy(Team team, UnitKind kind, glm::vec2 place);

private:
    std::unique_ptr<Arena> arena_;
};

}  // namespace wildseed::front
