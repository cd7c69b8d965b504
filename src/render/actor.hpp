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
};

}  // namespace wildseed
