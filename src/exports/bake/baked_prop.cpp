#include "exports/bake/baked_prop.hpp"

#include <fmt/format.h>

#include "core/math.hpp"
#include "exports/bake/linear_colour.hpp"
#include "gen/props/finishes.hpp"

namespace wildseed::bake {
namespace {

constexpr glm::vec3 kOccludedTint{0.65F, 0.62F, 0.68F};

glm::vec3 linear_colour_of(const PropVertex& vertex) {
    return glm::min(linear(glm::vec3(vertex.colour[0], vertex.colour[1], vertex.colour[2]) / 255.0F), 1.0F);
}

}  // namespace

GltfMaterial material_of(Finish finish) {
    static const std::vector<FinishMaps> kMaps = make_finishes(kFinishSize);
    const Image& map = kMaps[static_cast<std::size_t>(finish)].colour;
    GltfMaterial material{.name = std::string(name_of(finish)),
                          .colour = Image::blank(map.width, map.height, 3),
                          .repeats = true,
                          .two_sided = is_two_sided(finish)};
    double gloss = 0.0;
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            std::copy_n(map.at(x, y), 3, material.colour.at(x, y));
            gloss += map.at(x, y)[3] / 255.0;
        }
    }
    material.roughness = mix(1.0F, 0.25F, static_cast<float>(gloss / map.width / map.height));
    return material;
}

std::vector<PropPart> parts_of(const PropMesh& mesh) {
    constexpr std::uint32_t kNotCopied = ~0U;
    std::vector<PropPart> parts;
    std::map<std::pair<Finish, float>, std::size_t> by_look;
    std::vector<std::uint32_t> copies(mesh.vertices.size(), kNotCopied);
    for (const std::uint32_t index : mesh.indices) {
        const PropVertex& vertex = mesh.vertices[index];
        const auto [look, is_new] = by_look.try_emplace({vertex.finish, vertex.glow}, parts.size());
        if (is_new) {
            parts.push_back({vertex.finish});
        }
        PropPart& part = parts[look->second];
        GltfPrimitive& primitive = part.primitive;
        if (copies[index] == kNotCopied) {
            copies[index] = static_cast<std::uint32_t>(append(primitive.positions, vertex.position));
            primitive.normals.push_back(
                glm::normalize(glm::vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2])));
            primitive.uvs.push_back(vertex.uv);
            const float open = static_cast<float>(vertex.occlusion) / 255.0F;
            primitive.tints.push_back(linear_colour_of(vertex) * glm::mix(kOccludedTint, glm::vec3(1.0F), open));
            part.glow += linear_colour_of(vertex) * std::min(vertex.glow, 1.0F);
        }
        primitive.indices.push_back(copies[index]);
    }
    for (PropPart& part : parts) {
        part.glow /= static_cast<float>(part.primitive.positions.size());
    }
    return parts;
}

GltfMesh PropMaterials::mesh_of(GltfScene& scene, std::string name, std::vector<PropPart> parts) {
    GltfMesh mesh{std::move(name)};
    for (PropPart& part : parts) {
        part.primitive.material = material_for(scene, part);
        if (scene.materials[part.primitive.material].colour.pixels.empty()) {
            part.primitive.uvs.clear();
        }
        mesh.primitives.push_back(std::move(part.primitive));
    }
    return mesh;
}

/// What glows goes without its texture, which would be stored again for each colour.
std::size_t PropMaterials::material_for(GltfScene& scene, const PropPart& part) {
    constexpr float kGlowSteps = 16.0F;
    const glm::ivec3 glow = glm::round(part.glow * kGlowSteps);
    const bool glows = glow != glm::ivec3(0);
    const Finish finish = glows && !is_two_sided(part.finish) ? Finish::plain : part.finish;
    const auto [entry, is_new] =
        by_look_.try_emplace({static_cast<int>(finish), glow.r, glow.g, glow.b}, scene.materials.size());
    if (is_new && glows) {
        scene.materials.push_back({.name = is_two_sided(finish) ? "glow_sheet" : "glow",
                                   .two_sided = is_two_sided(finish),
                                   .glow = glm::vec3(glow) / kGlowSteps});
    } else if (is_new) {
        scene.materials.push_back(material_of(finish));
    }
    return entry->second;
}

}  // namespace wildseed::bake
