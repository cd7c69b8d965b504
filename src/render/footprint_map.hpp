#pragma once

#include <vector>

#include "core/area.hpp"
#include "render/uniforms.hpp"

namespace wildseed {

/// The footprints round the camera as a map, so that a blade or a raindrop makes one lookup however many there are.
class FootprintMap {
public:
    FootprintMap();

    /// Redraws the map if the footprints have changed or the camera has moved far.
    void update(const Scene& scene);

    /// Binds the map, and tells the frame where it lies.
    void apply(const Camera& camera, FrameBlock& frame) const;

    [[nodiscard]] glm::dvec2 middle() const { return corner_ + kFootprintSpan / 2.0; }

private:
    void stamp(const Footprint& footprint);

    gl::Texture map_;
    glm::dvec2 corner_{0.0};
    std::vector<Footprint> drawn_;
    std::vector<glm::vec2> texels_;  ///< Roof and bareness.
};

}  // namespace wildseed
