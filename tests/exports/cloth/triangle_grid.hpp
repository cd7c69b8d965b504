#pragma once

#include <algorithm>
#include <array>
#include <glm/glm.hpp>
#include <numeric>
#include <span>
#include <vector>

namespace wildseed {

using Triangle = std::array<glm::vec3, 3>;

/// Twice as long as the triangle is large.
inline glm::vec3 doubled_area(const Triangle& triangle) {
    return glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
}

/// Triangles sorted into boxes, to find those that a line crosses. The boxes repeat through space.
class TriangleGrid {
public:
    explicit TriangleGrid(std::span<const Triangle> triangles) : triangles_(triangles), starts_(kBoxes + 1) {
        const auto each_entry = [&](const auto& visit) {
            for (int index = 0; index < std::ssize(triangles); ++index) {
                const auto& [a, b, c] = triangles[index];
                each_box(glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c)), [&](int box) { visit(box, index); });
            }
        };
        each_entry([&](int box, int) { ++starts_[box]; });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        entries_.resize(starts_.back());
        each_entry([&](int box, int index) { entries_[--starts_[box]] = index; });
    }

    /// The nearest `wanted` triangle within `reach` along a unit vector, or -1. It shortens `reach` to that.
    template <class Wanted>
    int first_hit(glm::vec3 from, glm::vec3 direction, float& reach, const Wanted& wanted) const {
        int found = -1;
        for (int stretch = 0; static_cast<float>(stretch) * kBoxSize < reach; ++stretch) {
            const float start = static_cast<float>(stretch) * kBoxSize;
            const glm::vec3 near = from + direction * start;
            const glm::vec3 far = from + direction * std::min(start + kBoxSize, reach);
            each_box(glm::min(near, far), glm::max(near, far), [&](int box) {
                for (const int index : std::span(entries_).subspan(starts_[box], starts_[box + 1] - starts_[box])) {
                    if (wanted(index) && strikes(from, direction, triangles_[index], reach)) {
                        found = index;
                    }
                }
            });
        }
        return found;
    }

private:
    static constexpr float kBoxSize = 0.04F;
    static constexpr int kSide = 32;
    static constexpr int kBoxes = kSide * kSide * kSide;

    template <class Visit>
    static void each_box(glm::vec3 low, glm::vec3 high, const Visit& visit) {
        constexpr float kAlwaysPositive = 1024.0F;
        const glm::ivec3 first(low / kBoxSize + kAlwaysPositive);
        const glm::ivec3 last(high / kBoxSize + kAlwaysPositive);
        for (int z = first.z; z <= last.z; ++z) {
            for (int y = first.y; y <= last.y; ++y) {
                for (int x = first.x; x <= last.x; ++x) {
                    visit((z % kSide * kSide + y % kSide) * kSide + x % kSide);
                }
            }
        }
    }

    static bool strikes(glm::vec3 from, glm::vec3 direction, const Triangle& triangle, float& reach) {
        const glm::vec3 normal = doubled_area(triangle);
        const glm::vec3 offset = from - triangle[0];
        const glm::vec3 swept = glm::cross(offset, direction);
        const glm::vec3 hit = glm::vec3(glm::dot(triangle[2] - triangle[0], swept),
                                        glm::dot(triangle[0] - triangle[1], swept), glm::dot(offset, normal)) /
                              -glm::dot(direction, normal);
        const bool struck = hit.x >= 0.0F && hit.y >= 0.0F && hit.x + hit.y <= 1.0F && hit.z > 0.0F && hit.z < reach;
        reach = struck ? hit.z : reach;
        return struck;
    }

    std::span<const Triangle> triangles_;
    std::vector<int> starts_;
    std::vector<int> entries_;
};

}  // namespace wildseed
