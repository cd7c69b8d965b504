#include <map>

#include "exports/bake/linear_colour.hpp"
#include "exports/exporters.hpp"
#include "exports/scene_file.hpp"
#include "formats/png.hpp"
#include "gen/props/finishes.hpp"
#include "gen/props/icon.hpp"
#include "gen/props/props.hpp"

namespace wildseed {
namespace {

constexpr int kUsualIconPixels = 128;
constexpr int kMostIconPixels = 1024;
constexpr glm::vec3 kOccludedTint{0.65F, 0.62F, 0.68F};

/// glTF has no glow for each vertex, so what glows gets a material for each strength.
GltfMaterial material_for(const PropVertex& vertex) {
    static const std::vector<FinishMaps> kMaps = make_finishes(kFinishSize);
    const Image& map = kMaps[static_cast<std::size_t>(vertex.finish)].colour;
    GltfMaterial material{.name = std::string(name_of(vertex.finish)),
                          .colour = Image::blank(map.width, map.height, 3),
                          .repeats = true,
                          .two_sided = is_two_sided(vertex.finish)};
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

glm::vec3 linear_colour_of(const PropVertex& vertex) {
    return glm::min(bake::linear(glm::vec3(vertex.colour[0], vertex.colour[1], vertex.colour[2]) / 255.0F), 1.0F);
}

GltfScene scene_of_prop(const PropMesh& mesh, const std::string& name) {
    constexpr std::uint32_t kNotCopied = ~0U;
    GltfScene scene{name};
    std::vector<GltfPrimitive> primitives;
    std::map<std::pair<Finish, float>, std::size_t> by_look;
    std::vector<std::uint32_t> copies(mesh.vertices.size(), kNotCopied);
    for (const std::uint32_t index : mesh.indices) {
        const PropVertex& vertex = mesh.vertices[index];
        const auto [look, is_new] = by_look.try_emplace({vertex.finish, vertex.glow}, primitives.size());
        if (is_new) {
            primitives.push_back({append(scene.materials, material_for(vertex))});
        }
        GltfPrimitive& primitive = primitives[look->second];
        if (copies[index] == kNotCopied) {
            copies[index] = static_cast<std::uint32_t>(append(primitive.positions, vertex.position));
            primitive.normals.push_back(
                glm::normalize(glm::vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2])));
            primitive.uvs.push_back(vertex.uv);
            const float open = static_cast<float>(vertex.occlusion) / 255.0F;
            primitive.tints.push_back(linear_colour_of(vertex) * glm::mix(kOccludedTint, glm::vec3(1.0F), open));
            scene.materials[primitive.material].glow += linear_colour_of(vertex) * std::min(vertex.glow, 1.0F);
        }
        primitive.indices.push_back(copies[index]);
    }
    for (const GltfPrimitive& primitive : primitives) {
        scene.materials[primitive.material].glow /= static_cast<float>(primitive.positions.size());
    }
    scene.nodes.push_back({name, append(scene.meshes, {name, std::move(primitives)})});
    return scene;
}

}  // namespace

Result<ExportedFiles> export_prop(const PropProfile& profile, const ExportJob& job) {
    const ExportExtent& extent = job.request.extent;
    const Prop prop = make_prop(profile, job.seed);
    if (job.format == ".png") {
        const int pixels = extent.samples.value_or(kUsualIconPixels);
        if (pixels > kMostIconPixels) {
            return fail(ErrorCode::out_of_range, "--samples {}: expected 1 to {} for an icon", pixels, kMostIconPixels);
        }
        return job.only(encode_png(draw_icon(prop, pixels)));
    }
    const std::string name(prop_shape_names()[static_cast<std::size_t>(profile.shape)]);
    return scene_file(scene_of_prop(extent.level.value_or(0) == 0 ? prop.fine : prop.coarse, name), job);
}

}  // namespace wildseed
