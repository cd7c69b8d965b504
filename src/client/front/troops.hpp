#pragma once

#include "client/front/fireworks.hpp"
#include "game/front/battle.hpp"

namespace wildseed::front {

/// Brings the armies to life: hops, keys, wheels, propellers and recoil, and the tracks and smoke that they leave.
class Troops {
public:
    explicit Troops(ToyChest& chest);

    [[nodiscard]] const DressedToy& toy(UnitKind kind, Team team, VoxelStance stance = VoxelStance::march) const;

    /// After each tick.
    void follow(const Battle& battle, Fireworks& fireworks, std::vector<GroundMark>& marks) const;

    /// At the toy's own muzzles, which the rules know only roughly.
    void fire(const Battle& battle, const BattleEvent& event, Fireworks& fireworks) const;

    void show(const Battle& battle, float blend, VoxelScene& scene) const;

private:
    void show(const Unit& unit, const Battle& battle, float blend, VoxelScene& scene) const;

    std::array<std::array<const DressedToy*, 4>, 2> units_{};
    std::array<std::array<const DressedToy*, 3>, 2> soldiers_{};  ///< By stance.
};

}  // namespace wildseed::front
