#pragma once

#include <memory>

#include "core/figure/transform.hpp"
#include "core/prop.hpp"

namespace wildseed {

/// A prop somewhere in a scene.
struct Fixture {
    std::shared_ptr<const Prop> prop;
    glm::dvec3 position{0.0};
    glm::quat rotation = kNoTurn;
    float scale = 1.0F;
    glm::vec4 ghost{0.0F};   ///< With alpha above 0: a translucent glowing preview in this colour, casting no shadow.
    float highlight = 0.0F;  ///< From 0 to 1; brightens what the player aims at.
    float glow = 1.0F;       ///< Scales its glowing parts: 0 for a dead fire.
    bool only_shadow = false;
};

}  // namespace wildseed
