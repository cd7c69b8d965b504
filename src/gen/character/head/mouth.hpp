#pragma once

#include "gen/character/head/face_canvas.hpp"
#include "gen/character/head/mien.hpp"

namespace wildseed::person {

constexpr float kMouthHeight = 0.031F;
constexpr int kMouthSegments = 10;  ///< Of each lip, in the mesh of the head.

/// The opening of a mouth in one mien, and how the jaw follows it.
struct Mouth {
    Mouth(const Skull& skull, const Mien& mien);

    /// `u` runs from one corner to the other, and `t` from the upper lip to the lower.
    [[nodiscard]] glm::vec2 lip(float u, float t) const;

    /// Moves a point of the face with the jaw, and with the lips as they pout.
    [[nodiscard]] glm::vec3 carry(glm::vec3 point) const;

    float half_width;
    float corners;  ///< How far they are lifted.
    float rise = 0.0F;
    float drop = 0.0F;
    float pout = 0.0F;
    float jaw = 0.0F;
};

/// The hollow behind the lips, their lines, the creases of age and any beard. The points are the same ones whatever the
/// mouth.
Draft draw_mouth(const Skull& skull, const Mouth& mouth, const Colouring& colours);

}  // namespace wildseed::person
