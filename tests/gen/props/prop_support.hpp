#pragma once

#include <vector>

#include "core/math.hpp"
#include "gen/props/props.hpp"

namespace wildseed {

struct PlacedTriangle {
    glm::vec3 a;
    glm::vec3 b;
    glm::vec3 c;
    int part = 0;

    [[nodiscard]] glm::vec3 normal() const { return glm::normalize(glm::cross(b - a, c - a)); }
};

/// The triangles of several props, to cast rays at.
struct Assembly {
    struct Hit {
        float distance;
        bool front;
    };

    std::vector<PlacedTriangle> triangles;
    int parts = 0;

    void add(const PropMesh& mesh, glm::vec3 at = glm::vec3(0.0F), float yaw = 0.0F) {
        const auto corner = [&](std::size_t i) { return at + turned(mesh.vertices[mesh.indices[i]].position, yaw); };
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            triangles.push_back({corner(i), corner(i + 1), corner(i + 2), parts});
        }
        ++parts;
    }

    /// Nearest first.
    [[nodiscard]] std::vector<Hit> cast(glm::vec3 from, glm::vec3 way) const {
        std::vector<Hit> hits;
        for (const PlacedTriangle& t : triangles) {
            const glm::vec3 side = glm::cross(way, t.c - t.a);
            const float facing = glm::dot(t.b - t.a, side);
            const float u = glm::dot(from - t.a, side) / facing;
            if (std::abs(facing) < 1e-9F || u < 0.0F || u > 1.0F) {
                continue;
            }
            const glm::vec3 other = glm::cross(from - t.a, t.b - t.a);
            const float v = glm::dot(way, other) / facing;
            const float distance = glm::dot(t.c - t.a, other) / facing;
            if (v >= 0.0F && u + v <= 1.0F && distance > 0.0F) {
                hits.push_back({distance, facing > 0.0F});
            }
        }
        std::ranges::sort(hits, {}, &Hit::distance);
        return hits;
    }
};

inline Prop usual_prop(PropShape shape, std::uint64_t seed = 1) {
    return make_prop({.shape = shape}, Seed{seed});
}

inline std::vector<PropShape> shapes_between(PropShape first, PropShape last) {
    std::vector<PropShape> shapes;
    for (int i = static_cast<int>(first); i <= static_cast<int>(last); ++i) {
        shapes.push_back(static_cast<PropShape>(i));
    }
    return shapes;
}

inline std::string_view name_of(PropShape shape) {
    return prop_shape_names()[static_cast<std::size_t>(shape)];
}

}  // namespace wildseed
