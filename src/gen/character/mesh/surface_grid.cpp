#include "gen/character/mesh/surface_grid.hpp"

#include "core/math.hpp"

namespace wildseed::person {
namespace {

constexpr glm::vec3 kCorner{-0.6F, 0.0F, -0.3F};
constexpr glm::ivec3 kBoxes{24, 34, 12};
constexpr float kBoxSize = 0.05F;

/// Calls `visit` with each box that the span touches, until it returns true. What lies outside counts as at the edge.
template <class Visit>
bool any_box(glm::vec3 low, glm::vec3 high, const Visit& visit) {
    const auto box_at = [](glm::vec3 place) {
        return glm::ivec3(glm::clamp((place - kCorner) / kBoxSize, glm::vec3(0.0F), glm::vec3(kBoxes - 1)));
    };
    const glm::ivec3 first = box_at(low);
    const glm::ivec3 last = box_at(high);
    for (int z = first.z; z <= last.z; ++z) {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                if (visit((z * kBoxes.y + y) * kBoxes.x + x)) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool pierces(glm::vec3 from, glm::vec3 along, const SurfaceGrid::Triangle& triangle) {
    const glm::vec3 first = triangle[1] - triangle[0];
    const glm::vec3 second = triangle[2] - triangle[0];
    const glm::vec3 normal = glm::cross(first, second);
    const float facing = -glm::dot(along, normal);
    if (facing == 0.0F) {
        return false;
    }
    const glm::vec3 offset = from - triangle[0];
    const glm::vec3 swept = glm::cross(offset, along);
    const glm::vec3 hit =
        glm::vec3(glm::dot(second, swept), -glm::dot(first, swept), glm::dot(offset, normal)) / facing;
    constexpr float kSlack = 1e-4F;  // So that a line through an edge hits one of its triangles.
    return std::min({hit.x, hit.y, hit.z}) >= -kSlack && hit.x + hit.y <= 1.0F + kSlack && hit.z <= 1.0F;
}

}  // namespace

SurfaceGrid::SurfaceGrid(std::vector<Triangle> triangles)
    : triangles_(std::move(triangles)), boxes_(static_cast<std::size_t>(kBoxes.x) * kBoxes.y * kBoxes.z) {
    for (int index = 0; index < std::ssize(triangles_); ++index) {
        const auto [a, b, c] = triangles_[index];
        any_box(glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c)), [&](int box) {
            boxes_[box].push_back(index);
            return false;
        });
    }
}

bool SurfaceGrid::crosses(glm::vec3 from, glm::vec3 to) const {
    return any_box(glm::min(from, to), glm::max(from, to), [&](int box) {
        return std::ranges::any_of(boxes_[box], [&](int index) { return pierces(from, to - from, triangles_[index]); });
    });
}

}  // namespace wildseed::person
