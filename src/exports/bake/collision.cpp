#include "exports/bake/collision.hpp"

#include "gen/flora/geometry.hpp"

namespace wildseed::bake {
namespace {

constexpr int kSides = 8;
constexpr int kRings = 4;
constexpr float kShoulder = 0.7071F;  ///< Each dome has one ring, halfway to its pole.

void add_capsule(const Capsule& capsule, GltfPrimitive& shape) {
    const glm::vec3 axis = flora::unit(capsule.to - capsule.from);
    const glm::vec3 u = flora::across(axis) * capsule.radius;
    const glm::vec3 v = glm::cross(axis, u);
    const glm::vec3 dome = axis * capsule.radius;
    const auto first = static_cast<std::uint32_t>(shape.positions.size());
    for (const auto& [centre, width] : {std::pair{capsule.from - dome * kShoulder, kShoulder},
                                        {capsule.from, 1.0F},
                                        {capsule.to, 1.0F},
                                        {capsule.to + dome * kShoulder, kShoulder}}) {
        for (int side = 0; side < kSides; ++side) {
            const float angle = kTau * flora::ratio(side, kSides);
            shape.positions.push_back(centre + (u * cosine(angle) + v * sine(angle)) * width);
        }
    }
    const auto bottom = static_cast<std::uint32_t>(append(shape.positions, capsule.from - dome));
    const auto top = static_cast<std::uint32_t>(append(shape.positions, capsule.to + dome));
    for (std::uint32_t side = 0; side < kSides; ++side) {
        std::uint32_t here = first + side;
        std::uint32_t next = first + (side + 1) % kSides;
        shape.indices.insert(shape.indices.end(), {bottom, next, here});
        for (int ring = 1; ring < kRings; ++ring, here += kSides, next += kSides) {
            shape.indices.insert(shape.indices.end(), {here, next, next + kSides, here, next + kSides, here + kSides});
        }
        shape.indices.insert(shape.indices.end(), {here, next, top});
    }
}

}  // namespace

GltfPrimitive collision_of(std::span<const Capsule> solids) {
    GltfPrimitive shape;
    for (const Capsule& capsule : solids) {
        add_capsule(capsule, shape);
    }
    return shape;
}

GltfPrimitive collision_of(const Mesh& mesh) {
    GltfPrimitive shape{.indices = mesh.indices};
    for (const Vertex& vertex : mesh.vertices) {
        shape.positions.push_back(vertex.position);
    }
    return shape;
}

}  // namespace wildseed::bake
