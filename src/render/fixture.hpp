#pragma once

#include <cstdint>
#include <memory>

#include "core/figure/transform.hpp"
#include "core/prop.hpp"

namespace wildseed {

/// A prop somewhere in a scene.
struct Fixture {
    enum class Detail : std::uint8_t { by_size, fine, coarse };

    std::shared_ptr<const Prop> prop;
    glm::dvec3 position{0.0};
    glm::quat rotation = kNoTurn;
    float scale = 1.0F;
    glm::vec4 ghost{0.0F};   ///< With alpha above 0: a translucent glowing preview in this colour, casting no shadow.
    float highlight = 0.0F;  ///< From 0 to 1; brightens what the player aims at.
    float glow = 1.0F;       ///< Scales its glowing parts: 0 for a dead fire.
    bool only_shadow = false;
    bool casts_shadow = true;  ///< If not, it is no roof either.
    bool reflected = true;     ///< Shows in water.
    Detail detail = Detail::by_size;
    float panes = 1.0F;    ///< Scales the glow of its glass besides: 0 for windows and lanterns by day.
    float flutter = 0.0F;  ///< Metres by which the breeze stirs its cloth.
};

}  // namespace wildseed
