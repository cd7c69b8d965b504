#pragma once

#include "gen/character/mesh/draft.hpp"

namespace wildseed::person {

/// Skin remapping: whatever lies over a body takes its weights from the skin beneath.
class SkinMap {
public:
    /// A point of the body, and how much it counts.
    struct Pull {
        int point;
        float share;
    };

    /// Keeps a reference to the points.
    explicit SkinMap(std::span<const Point> body);

    /// The points of the allowed regions near `place`. They are gathered over a radius of 2 mm plus `softness` times
    /// the distance to the nearest, so that loose cloth moves softly. Valid until the next call.
    std::span<const Pull> pulls_on(glm::vec3 place, Regions regions, float softness);

    void bind(FigureVertex& vertex, Regions regions, float softness);

private:
    static constexpr int kBlockSize = 8;

    /// Neighbouring points of one region, inside a sphere.
    struct Block {
        glm::vec3 centre;
        float radius;
        int first;
        int count;
    };

    const std::vector<Block>& blocks_of(Regions regions);

    std::span<const Point> body_;
    std::vector<glm::vec3> places_;
    std::array<std::vector<Block>, kSkirt> blocks_;
    std::vector<float> gaps_;
    std::vector<Pull> pulls_;
};

}  // namespace wildseed::person
