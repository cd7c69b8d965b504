#include "formats/static_parts.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "core/hash.hpp"
#include "core/math.hpp"
#include "formats/surface_paint.hpp"

namespace wildseed {
namespace {

constexpr std::uint32_t kUnplaced = std::numeric_limits<std::uint32_t>::max();
constexpr float kBarkTilesPerMetre = 0.4F;
constexpr float kStoneTilesPerMetre = 0.6F;
/// A fixed quad is often seen aslant, so it needs more area than a card that turns to face the viewer.
constexpr float kQuadGrowth = 1.15F;

glm::vec3 unit_or(glm::vec3 v, glm::vec3 fallback) {
    return glm::dot(v, v) > 1e-8F ? glm::normalize(v) : fallback;
}

glm::vec3 unpack(const std::array<std::int8_t, 3>& direction) {
    return unit_or(glm::vec3(direction[0], direction[1], direction[2]), kUp);
}

/// A card keeps its axis and faces roughly outwards. Each has its own roll, so that no view finds them all edge on.
glm::vec3 card_corner(const Vertex& vertex) {
    const glm::vec3 axis = unpack(vertex.axis);
    const glm::vec3 spare = glm::cross(axis, std::abs(axis.y) < 0.9F ? kUp : glm::vec3(1.0F, 0.0F, 0.0F));
    const glm::vec3 side = unit_or(glm::cross(axis, unpack(vertex.normal)), glm::normalize(spare));
    const float roll = static_cast<float>(Hasher{}.add(vertex.position).value() & 255U) / 110.0F - 1.16F;
    const glm::vec3 across = side * cosine(roll) + glm::cross(axis, side) * sine(roll);
    const glm::vec2 corner = (vertex.uv * 2.0F - 1.0F) * (static_cast<float>(vertex.card_size) * 0.01F * kQuadGrowth);
    return vertex.position + across * corner.x + axis * corner.y;
}

/// Stone is textured from whichever axis a triangle faces most.
int projection_of(glm::vec3 face) {
    const glm::vec3 size = glm::abs(face);
    if (size.y >= std::max(size.x, size.z)) {
        return 1;
    }
    return size.x >= size.z ? 0 : 2;
}

glm::vec2 texture_uv(const Vertex& vertex, int projection) {
    if (vertex.surface == Surface::stone) {
        return glm::vec2(vertex.position[(projection + 1) % 3], vertex.position[(projection + 2) % 3]) *
               kStoneTilesPerMetre;
    }
    return vertex.surface == Surface::bark ? vertex.uv * glm::vec2(1.0F, kBarkTilesPerMetre) : vertex.uv;
}

StaticPart gather(const Mesh& mesh, const Material& material, Surface surface) {
    StaticPart part{surface};
    std::vector<std::array<std::uint32_t, 3>> placed(mesh.vertices.size(), {kUnplaced, kUnplaced, kUnplaced});
    const auto position = [&](std::uint32_t index) {
        return surface == Surface::card ? card_corner(mesh.vertices[index]) : mesh.vertices[index].position;
    };
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        std::array corners{mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]};
        if (mesh.vertices[corners[0]].surface != surface) {
            continue;
        }
        const glm::vec3 first = position(corners[0]);
        const glm::vec3 face = glm::cross(position(corners[1]) - first, position(corners[2]) - first);
        // A viewer flips the normal of a back face, so a leaf's front must be the side that its bent normal is on.
        if (surface == Surface::leaf && glm::dot(face, unpack(mesh.vertices[corners[0]].normal)) < 0.0F) {
            std::swap(corners[1], corners[2]);
        }
        const int projection = surface == Surface::stone ? projection_of(face) : 0;
        for (const std::uint32_t corner : corners) {
            std::uint32_t& index = placed[corner][projection];
            if (index == kUnplaced) {
                const Vertex& vertex = mesh.vertices[corner];
                index = static_cast<std::uint32_t>(part.positions.size());
                part.positions.push_back(position(corner));
                part.normals.push_back(unpack(vertex.normal));
                part.colours.push_back(vertex_colour(material, vertex));
                part.uvs.push_back(texture_uv(vertex, projection));
            }
            part.indices.push_back(index);
        }
    }
    return part;
}

}  // namespace

std::vector<StaticPart> static_parts(const Mesh& mesh, const Material& material) {
    std::vector<StaticPart> parts;
    for (const Surface surface : {Surface::bark, Surface::card, Surface::leaf, Surface::stone, Surface::flesh}) {
        if (StaticPart part = gather(mesh, material, surface); !part.indices.empty()) {
            parts.push_back(std::move(part));
        }
    }
    return parts;
}

}  // namespace wildseed
