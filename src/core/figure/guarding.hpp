#pragma once

#include "core/figure/pose.hpp"

namespace wildseed {

/// The nearest place on a guard's axis, in the space of the vertices.
glm::vec3 axis_near(const Guard& guard, glm::vec3 place);

/// A figure's guards in one pose. They move cloth just as the renderer does.
class PosedGuards {
public:
    PosedGuards(const Figure& figure, const FigurePose& pose);

    /// Where a vertex is drawn, if skinning has put it at `place`.
    [[nodiscard]] glm::vec3 kept_out(const FigureVertex& vertex, glm::vec3 place) const;

private:
    std::array<std::array<glm::vec4, 2>, kGuards> ends_{};
};

/// As `posed_positions`, with loose cloth kept out of the limbs.
std::vector<glm::vec3> guarded_positions(const Figure& figure, const FigurePose& pose);

}  // namespace wildseed
