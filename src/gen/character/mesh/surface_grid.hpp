#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <vector>

namespace wildseed::person {

/// Triangles round a standing person, sorted into boxes so that short lines can be tested against them.
class SurfaceGrid {
public:
    using Triangle = std::array<glm::vec3, 3>;

    explicit SurfaceGrid(std::vector<Triangle> triangles);

    [[nodiscard]] bool crosses(glm::vec3 from, glm::vec3 to) const;

private:
    std::vector<Triangle> triangles_;
    std::vector<std::vector<int>> boxes_;
};

}  // namespace wildseed::person
