#include <algorithm>
#include <bit>

#include "api/access.hpp"
#include "exports/bake/baked_model.hpp"
#include "formats/gltf_writer.hpp"
#include "wildseed/files.hpp"

namespace wildseed::v1 {
namespace {

/// Either way between a `Mesh` and a `GltfPrimitive`.
template <class To, class From>
To converted(const From& from) {
    To to{.material = from.material, .indices = from.indices};
    to.positions = copied_as<typename decltype(to.positions)::value_type>(from.positions);
    to.normals = copied_as<typename decltype(to.normals)::value_type>(from.normals);
    to.uvs = copied_as<typename decltype(to.uvs)::value_type>(from.uvs);
    to.winds = copied_as<typename decltype(to.winds)::value_type>(from.winds);
    to.tints = copied_as<typename decltype(to.tints)::value_type>(from.tints);
    return to;
}

Model publish(bake::BakedModel baked) {
    Model model{.collision = converted<Mesh>(baked.collision)};
    for (GltfMaterial& material : baked.materials) {
        wildseed::Image& colour = material.colour;
        model.materials.push_back({material.name,
                                   {colour.width, colour.height, colour.channels, std::move(colour.pixels)},
                                   material.repeats,
                                   material.alpha == GltfMaterial::Alpha::cut_out ? material.cut_off : 0.0F,
                                   material.two_sided,
                                   std::bit_cast<Float3>(material.glow)});
    }
    for (const std::vector<GltfPrimitive>& level : baked.levels) {
        std::vector<Mesh>& meshes = model.levels.emplace_back(level.size());
        std::ranges::transform(level, meshes.begin(), converted<Mesh, GltfPrimitive>);
    }
    return model;
}

}  // namespace

wildseed::Result<Model> bake_public_model(const FloraProfile& profile, wildseed::Seed seed) {
    return bake::ShadingNoise::create(seed).map(
        [&](const bake::ShadingNoise& noise) { return publish(bake::bake_model(profile, seed, noise)); });
}

Result<Model> grow(const Profile& tree_or_rock, Seed seed) {
    if (const std::optional<FloraProfile> flora = flora_of(Access::inner(tree_or_rock))) {
        return published(bake_public_model(*flora, {seed}));
    }
    return Error{fmt::format("a {} profile grows no model; expected a tree or a rock", tree_or_rock.kind())};
}

Result<std::vector<std::byte>> to_glb(const Model& model, std::size_t level) {
    if (level >= model.levels.size()) {
        return Error{fmt::format("level {}: the model has {} levels", level, model.levels.size())};
    }
    GltfScene scene{.name = "model", .meshes = {{"model"}}, .nodes = {{"model", 0}}};
    for (const Material& material : model.materials) {
        const Image& colour = material.colour;
        scene.materials.push_back(
            {.name = material.name,
             .colour = {colour.width, colour.height, colour.channels, colour.pixels},
             .repeats = material.repeats,
             .alpha = material.cut_off > 0.0F ? GltfMaterial::Alpha::cut_out : GltfMaterial::Alpha::opaque,
             .cut_off = material.cut_off,
             .two_sided = material.two_sided,
             .glow = std::bit_cast<glm::vec3>(material.glow)});
    }
    for (const Mesh& mesh : model.levels[level]) {
        scene.meshes[0].primitives.push_back(converted<GltfPrimitive>(mesh));
    }
    return published(encode_glb(scene));
}

}  // namespace wildseed::v1
