#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

namespace wildseed::town::buildings {

/// On a floor, in x and z; or on a wall, in x and y.
struct Rect {
    glm::vec2 low{0.0F};
    glm::vec2 high{0.0F};

    /// From any two opposite corners.
    static Rect between(glm::vec2 a, glm::vec2 b) { return {glm::min(a, b), glm::max(a, b)}; }

    [[nodiscard]] glm::vec2 middle() const { return (low + high) * 0.5F; }
    [[nodiscard]] glm::vec2 size() const { return high - low; }
    [[nodiscard]] Rect grown(glm::vec2 by) const { return {low - by, high + by}; }
    [[nodiscard]] Rect grown(float by) const { return grown(glm::vec2(by)); }
    [[nodiscard]] Rect with(const Rect& other) const { return {glm::min(low, other.low), glm::max(high, other.high)}; }
    [[nodiscard]] bool overlaps(const Rect& other) const {
        return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
    }
    [[nodiscard]] bool holds(glm::vec2 point) const { return overlaps({point, point}); }

    /// Whether the line between two points passes through it.
    [[nodiscard]] bool cuts(glm::vec2 from, glm::vec2 to) const;

    /// What is left round a hole, in up to four pieces.
    [[nodiscard]] std::vector<Rect> without(const Rect& hole) const;
};

/// A point of a floor, at that height.
inline glm::vec3 raised(glm::vec2 point, float y) {
    return {point.x, y, point.y};
}

}  // namespace wildseed::town::buildings
