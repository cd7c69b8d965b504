#pragma once

#include "client/front/troops.hpp"
#include "client/front/village.hpp"

namespace wildseed::front {

/// Turns a battle and its events into a VoxelScene. Needs no OpenGL, and nothing in it bears on the battle.
class BattleStage {
public:
    /// The chest must outlive it. Scenery that reaches past `half` from the origin is left out.
    BattleStage(const Battle& battle, ToyChest& chest, const EffectBudget& budget, glm::vec2 half = glm::vec2(1e9F));

    /// After every tick.
    void follow(const Battle& battle);

    /// Refills the scene but for its camera, which should be set first. It adds to `changed`, `new_marks` and
    /// `seconds_passed`, which whoever draws the scene should empty. The rest is valid until the next call.
    void show(const Battle& battle, float blend, VoxelScene& scene);

    [[nodiscard]] Wreckage& wreckage() { return wreckage_; }
    [[nodiscard]] const Fireworks& fireworks() const { return fireworks_; }
    [[nodiscard]] const Village& village() const { return village_; }

private:
    void hear(const Battle& battle, const BattleEvent& event);
    void burst(const BattleEvent& event);
    void destroy_unit(const BattleEvent& event);
    void topple(const Battle& battle, const BattleEvent& event);
    void scar(GroundMark::Kind kind, glm::vec3 place, float radius, float strength);
    void shake_debris(const DebrisBlast& blast);

    ToyChest* chest_;
    Rng rng_;
    Troops troops_;
    Village village_;
    Wreckage wreckage_;
    Fireworks fireworks_;
    std::vector<VoxelInstance> trimmings_;
    std::vector<GroundMark> marks_;
    int ticks_unshown_ = 0;
    int shakes_left_ = 0;  ///< On this tick.
};

}  // namespace wildseed::front
