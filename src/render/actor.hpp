#pragma once

#include <memory>

#include "core/figure/pose.hpp"

namespace wildseed {

/// A posed figure somewhere in a scene.
struct Actor {
    static constexpr int kLevelBySize = -1;

    std::shared_ptr<const Figure> figure;
    FigurePose pose;
    glm::dvec3 position{0.0};
    float yaw = 180.0F;  ///< The way that it faces, as for `heading`.
    float scale = 1.0F;
    int level = kLevelBySize;
    bool only_shadow = false;  ///< For a body that the camera is inside.
    bool subsurface = true;    ///< Light spreads under its skin.
    glm::vec4 flash{0.0F};     ///< A colour that washes over a generated person, and its share.
    glm::vec3 eye_glow{0.0F};  ///< The light of their irises. Eyes that glow have dark whites.
    float dissolved = 0.0F;    ///< From 0, whole, to 1, gone. They come apart in patches with shining edges.
};

}  // namespace wildseed
