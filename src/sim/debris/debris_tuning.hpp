#pragma once

#include <cstddef>
#include <glm/vec3.hpp>

// Debris is cosmetic: no rule may read it, and it is in no hash or save. It lands on the plane y = 0.
// Lengths are in any one unit; the defaults suit the Front, whose unit is a voxel.
namespace wildseed {

struct DebrisTuning {
    float gravity = 140.0F;  ///< Units a second squared.
    float bounce = 0.35F;    ///< The share of its speed of impact that a thing keeps.
    float friction = 0.6F;

    std::size_t most_cubes = 100000;  ///< Past these, the oldest makes room.
    std::size_t most_pieces = 160;

    float cube_seconds = 12.0F;  ///< How long each lasts, if the budget lets it.
    float piece_seconds = 14.0F;
    float fade_seconds = 0.8F;  ///< It shrinks away over the last of them.
};

/// Wakes what lies within `radius`, and throws it up and away.
struct DebrisBlast {
    glm::vec3 centre{0.0F};
    float radius = 20.0F;
    float speed = 60.0F;  ///< At the centre. It falls to nothing at the radius.
};

}  // namespace wildseed
