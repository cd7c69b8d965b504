#pragma once

#include <span>
#include <vector>

#include "render/uniforms.hpp"

namespace wildseed {

/// The light of the outdoor lamps round the camera as a map, so that a town may have any number of them. It has the
/// middle of the footprints' map, and twice its span.
class StreetLampMap {
public:
    StreetLampMap();

    /// Redraws the map if the lamps or its place have changed.
    void update(std::span<const Lamp> lamps, glm::dvec2 middle);

    void bind() const;

private:
    void stamp(const Lamp& lamp);

    gl::Texture map_;
    glm::dvec2 middle_{0.0};
    std::vector<Lamp> drawn_;
    std::vector<glm::vec4> texels_;  ///< Light, and its sum times the height that it comes from.
};

}  // namespace wildseed
