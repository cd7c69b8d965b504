#pragma once

#include <glm/mat3x4.hpp>
#include <vector>

#include "core/figure/figure.hpp"

namespace wildseed {

/// An affine matrix stored as its three rows: a point goes to `vec4(point, 1) * matrix`.
using SkinMatrix = glm::mat3x4;

/// One instant of a figure: all that the renderer needs.
struct FigurePose {
    std::vector<SkinMatrix> skin;      ///< For each binding, from the vertices' space to the figure's.
    std::vector<float> morphs;         ///< The weight of each, with the expressions' shares added in.
    std::vector<float> expressions;    ///< The weight of each, for what it does to materials.
    glm::vec3 iris{0.0F, 0.0F, 1.0F};  ///< Of painted eyes: the shift to its left and up in radii, and 1 / size.
};

/// How far painted irises move for a look expression at weight 1, in radii, and how far surprise narrows them.
constexpr glm::vec2 kIrisTravel{0.42F, 0.2F};
constexpr float kSurprisedIris = 0.28F;

struct Bounds {
    glm::vec3 low{0.0F};
    glm::vec3 high{0.0F};

    [[nodiscard]] glm::vec3 centre() const { return (low + high) / 2.0F; }
    [[nodiscard]] float radius() const { return glm::distance(low, high) / 2.0F; }
};

FigurePose rest_pose(const Figure& figure);

/// A vertex's blend of the pose's matrices.
SkinMatrix skin_of(const FigureVertex& vertex, const FigurePose& pose);

/// Every vertex, morphed and skinned on the CPU.
std::vector<glm::vec3> posed_positions(const Figure& figure, const FigurePose& pose);

Bounds bounds_of(const Figure& figure, const FigurePose& pose);

}  // namespace wildseed
