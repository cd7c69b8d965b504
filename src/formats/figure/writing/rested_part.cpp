#include "formats/figure/writing/rested_part.hpp"

#include <algorithm>
#include <map>

namespace wildseed::writing {
namespace {

/// What the rest pose does to directions at one vertex.
struct Bend {
    glm::mat3 of_offsets;
    glm::mat3 of_normals;  ///< It brings the vertex's own normal to unit length.
};

Bend bend_of(const SkinMatrix& skin, glm::vec3 normal) {
    const glm::mat3 m = glm::transpose(glm::mat3(skin));
    // The cofactors are the inverse transpose times the determinant, and exist even where a blend collapses.
    const glm::mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    const float length = glm::length(cofactors * normal);
    return {m, length > 1e-18F ? cofactors / std::copysign(length, glm::determinant(m)) : glm::mat3(0.0F)};
}

glm::vec3 direction_or(glm::vec3 vector, glm::vec3 fallback) {
    return glm::length(vector) > 1e-12F ? glm::normalize(vector) : fallback;
}

/// Bindings of one joint are merged, now that they share a matrix.
void add_influences(RestedPart& part, const Figure& figure, const FigureVertex& vertex) {
    std::array<std::uint16_t, 4> joints{};
    glm::vec4 weights(0.0F);
    int used = 0;
    for (int k = 0; k < 4; ++k) {
        if (vertex.weights[k] > 0.0F) {
            const auto joint = static_cast<std::uint16_t>(figure.bindings[vertex.bindings[k]].joint);
            const auto slot =
                static_cast<int>(std::find(joints.begin(), joints.begin() + used, joint) - joints.begin());
            joints[slot] = joint;
            weights[slot] += vertex.weights[k];
            used = std::max(used, slot + 1);
        }
    }
    // Multiples of a power of two add up without rounding, in any order.
    constexpr float kSteps = 65536.0F;
    if (used > 0) {
        weights = glm::round(weights / glm::dot(weights, glm::vec4(1.0F)) * kSteps) / kSteps;
    }
    int strongest = 0;
    for (int k = 1; k < 4; ++k) {
        strongest = weights[k] > weights[strongest] ? k : strongest;
    }
    weights[strongest] += 1.0F - glm::dot(weights, glm::vec4(1.0F));
    for (int k = 0; k < 4; ++k) {
        part.joints.push_back(weights[k] > 0.0F ? joints[k] : 0);
    }
    part.weights.push_back(weights);
}

/// `kept` are the figure's vertices that the part uses, rising.
RestedPart::Target target_of(const Morph& morph, const std::vector<std::uint32_t>& kept,
                             const std::vector<Bend>& bends) {
    std::map<std::uint32_t, MorphDelta> summed;
    for (const MorphDelta& delta : morph.deltas) {
        if (const auto found = std::ranges::lower_bound(kept, delta.vertex);
            found != kept.end() && *found == delta.vertex) {
            MorphDelta& sum = summed[static_cast<std::uint32_t>(found - kept.begin())];
            sum.position += delta.position;
            sum.normal += delta.normal;
        }
    }
    RestedPart::Target target;
    for (const auto& [vertex, delta] : summed) {
        target.vertices.push_back(vertex);
        target.positions.push_back(bends[vertex].of_offsets * delta.position);
        target.normals.push_back(bends[vertex].of_normals * delta.normal);
    }
    return target;
}

}  // namespace

bool RestedPart::morphs() const {
    return std::ranges::any_of(targets, [](const Target& target) { return !target.vertices.empty(); });
}

std::vector<glm::vec4> RestedPart::tangents() const {
    std::vector<glm::vec3> along_u(positions.size(), glm::vec3(0.0F));
    std::vector<glm::vec3> along_v = along_u;
    for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
        const std::array corners{indices[first], indices[first + 1], indices[first + 2]};
        const glm::vec3 one = positions[corners[1]] - positions[corners[0]];
        const glm::vec3 two = positions[corners[2]] - positions[corners[0]];
        const glm::vec2 uv_one = uvs[corners[1]] - uvs[corners[0]];
        const glm::vec2 uv_two = uvs[corners[2]] - uvs[corners[0]];
        const float hand = glm::sign(uv_one.x * uv_two.y - uv_two.x * uv_one.y);
        for (const std::uint32_t corner : corners) {
            along_u[corner] += (one * uv_two.y - two * uv_one.y) * hand;
            along_v[corner] += (two * uv_one.x - one * uv_two.x) * hand;
        }
    }
    std::vector<glm::vec4> all;
    for (std::size_t i = 0; i < positions.size(); ++i) {
        const glm::vec3 normal = normals[i];
        const glm::vec3 tangent = direction_or(along_u[i] - normal * glm::dot(normal, along_u[i]),
                                               glm::normalize(rotation_between(kUnitZ, normal) * kUnitX));
        // A normal map's green points up the picture, where v falls.
        all.emplace_back(tangent, glm::dot(glm::cross(normal, tangent), along_v[i]) > 0.0F ? -1.0F : 1.0F);
    }
    return all;
}

RestedPart rested_part(const Figure& figure, const FigurePose& rest, const std::vector<std::uint32_t>& indices) {
    std::vector<std::uint32_t> kept = indices;
    std::ranges::sort(kept);
    kept.erase(std::ranges::unique(kept).begin(), kept.end());

    RestedPart part;
    for (const std::uint32_t index : indices) {
        part.indices.push_back(static_cast<std::uint32_t>(std::ranges::lower_bound(kept, index) - kept.begin()));
    }
    std::vector<Bend> bends;
    for (const std::uint32_t index : kept) {
        const FigureVertex& vertex = figure.vertices[index];
        const SkinMatrix skin = skin_of(vertex, rest);
        bends.push_back(bend_of(skin, vertex.normal));
        part.positions.push_back(glm::vec4(vertex.position, 1.0F) * skin);
        part.normals.push_back(direction_or(bends.back().of_normals * vertex.normal, kUp));
        part.uvs.emplace_back(vertex.uv);
        part.colours.push_back(glm::clamp(vertex.colour, 0.0F, 1.0F));
        add_influences(part, figure, vertex);
    }
    for (const Morph& morph : figure.morphs) {
        part.targets.push_back(target_of(morph, kept, bends));
    }
    return part;
}

}  // namespace wildseed::writing
