#pragma once

#include "core/model.hpp"
#include "exports/bake/shading_noise.hpp"

namespace wildseed::bake {

/// A rock as seen from six sides, in one texture. A triangle of any level of detail takes the view that it faces most.
class StoneAtlas {
public:
    static constexpr int kViews = 6;

    explicit StoneAtlas(const Model& model);

    static int view_facing(glm::vec3 normal);

    [[nodiscard]] glm::vec2 uv(glm::vec3 position, int view) const;
    [[nodiscard]] Image paint(const Model& model, const ShadingNoise& noise) const;

private:
    /// In texels from the view's corner.
    [[nodiscard]] glm::vec2 in_view(glm::vec3 position, int view) const;
    [[nodiscard]] glm::ivec2 corner_of(int view) const;
    [[nodiscard]] std::vector<glm::vec3> draw_view(const Model& model, const ShadingNoise& noise, int view) const;

    glm::vec3 low_{0.0F};
    glm::vec3 high_{0.0F};
    glm::ivec2 size_{0};
    glm::ivec2 view_size_{0};
};

}  // namespace wildseed::bake
