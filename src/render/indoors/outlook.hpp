#pragma once

#include <vector>

#include "core/interior.hpp"
#include "render/camera.hpp"
#include "render/view.hpp"

namespace wildseed {

/// What can be seen of an interior from one place, whichever way one looks.
class Outlook {
public:
    void look(const Interior& interior, const Camera& camera, glm::ivec2 size, double time);

    /// Whether any tile within `radius` of a place is in sight.
    [[nodiscard]] bool reaches(const SightGrid& grid, glm::vec2 place, float radius) const;

    [[nodiscard]] bool holds(std::size_t tile) const { return in_sight_[tile] != 0; }

    /// Whether a ball, in the interior's own space, is before the camera.
    [[nodiscard]] bool frames(glm::vec3 centre, float radius) const { return view.sees(centre - origin(), radius); }

    /// Of the frame's space.
    [[nodiscard]] glm::vec3 origin() const { return {eye.x, 0.0F, eye.z}; }

    View view;
    glm::vec3 eye{0.0F};
    glm::vec3 focus{0.0F};  ///< Detail and lamps are spent round this: the eye, or from above what it looks at.
    double seconds = 0.0;
    bool from_above = false;
    std::vector<glm::ivec2> tiles;

private:
    std::vector<std::uint8_t> in_sight_;
};

}  // namespace wildseed
