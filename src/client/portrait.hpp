#pragma once

#include <glm/vec2.hpp>

#include "core/model.hpp"
#include "core/quality.hpp"
#include "core/result.hpp"

namespace wildseed {

struct PortraitOptions {
    glm::ivec2 size;
    Quality quality;
    float hour;
    float yaw;
    float pitch;
    int level;  ///< Of detail; 3 is the impostor.
};

/// One model on a lawn, framed whole, by the game's renderer. Needs a current OpenGL 4.5 context.
[[nodiscard]] Result<Image> draw_portrait(const Model& model, const PortraitOptions& options);

}  // namespace wildseed
