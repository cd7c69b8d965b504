#pragma once

#include "client/front/toy_chest.hpp"

namespace wildseed::front {

/// How something breaks.
struct Breakage {
    glm::mat4 matrix{1.0F};   ///< From its voxels to the field, scaled alike on every axis.
    glm::vec3 blow{0.0F};     ///< Pieces fly away from here, and those nearest crumble.
    float speed = 50.0F;      ///< Of those nearest the blow.
    float reach = 30.0F;      ///< Those twice as far from it only fall.
    glm::vec3 carried{0.0F};  ///< A velocity that all share.
    float pieces = 8.0F;      ///< With all the budget free, at the finest quality. Likewise the cubes.
    float cubes = 200.0F;
    bool landmark = false;  ///< It has most of its pieces however full the budget is, and they keep their colour.
};

/// How finely things may break at one moment.
struct PieceAllowance {
    float fineness = 1.0F;  ///< As in `EffectBudget`.
    float free = 1.0F;      ///< The share of the budget for pieces.

    /// At least one.
    [[nodiscard]] int pieces_for(const Breakage& breakage) const;
};

/// A piece of something broken, about its centre of mass.
struct Shard {
    VoxelModel model;
    glm::vec3 centre;  ///< In the space of what it was part of.
    std::vector<glm::vec3> middles;
    SkinPointer skin;  ///< Null if it is too small to be thrown whole.
};

std::vector<Shard> break_evenly(const VoxelModel& model, float grain, int pieces, Seed seed);

/// More finely near the blow. With one piece wanted, it stays whole.
std::vector<Shard> break_at_blow(const VoxelModel& model, float grain, const Breakage& breakage, int pieces, Seed seed);

}  // namespace wildseed::front
