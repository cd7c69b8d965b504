#pragma once

#include "gen/character/body/physique.hpp"

namespace wildseed::person {

/// The surface of one head. Head space has its origin under the middle of the skull, level with the chin.
class Skull {
public:
    Skull(const CharacterProfile& person, const Physique& physique);

    /// Half width, front, back, and how square the front is.
    [[nodiscard]] glm::vec4 slice(float height) const;

    /// Of the face, with its nose and lips.
    [[nodiscard]] float depth(glm::vec2 place) const;

    /// It ignores the mesh, so that the face takes one clean shadow shape.
    static glm::vec3 shading_normal(glm::vec3 point) {
        return glm::normalize(glm::vec3(point.x, (point.y - 0.085F) * 0.22F, point.z + 0.012F));
    }

    [[nodiscard]] glm::vec3 to_body(glm::vec3 point) const;

    [[nodiscard]] const FaceTraits& traits() const { return traits_; }
    [[nodiscard]] float masculinity() const { return masculinity_; }

    /// 0 in youth, 1 in old age.
    [[nodiscard]] float aged() const { return aged_; }

private:
    FaceTraits traits_;
    float masculinity_;
    float aged_;
    float fullness_;
    float scale_;
    float chin_height_;
};

}  // namespace wildseed::person
