#include "exports/voxel/voxel_gltf.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "core/hash.hpp"
#include "core/voxel/voxel_mesh.hpp"
#include "exports/bake/linear_colour.hpp"

namespace wildseed {
namespace {

constexpr int kSwatchesInRow = 16;
constexpr int kSwatchPixels = 4;  ///< One block of a compressed texture, so that engines keep the colours apart.

Image palette_texture(const VoxelPalette& palette, int channels) {
    constexpr int kSide = kSwatchesInRow * kSwatchPixels;
    Image texture = Image::blank(kSide, kSide, channels);
    for (int pixel = 0; pixel < kSide * kSide; ++pixel) {
        const int x = pixel % kSide;
        const int y = pixel / kSide;
        const int index = y / kSwatchPixels * kSwatchesInRow + x / kSwatchPixels;
        const VoxelType type = std::cmp_less(index, palette.size()) ? palette[index] : VoxelType{};
        const glm::vec4 colour(type.colour.encoded(), opacity_of(type));
        for (int channel = 0; channel < channels; ++channel) {
            texture.at(x, y)[channel] = to_byte(colour[channel]);
        }
    }
    return texture;
}

class VoxelSceneBuilder {
public:
    VoxelSceneBuilder(const std::string& name, const VoxelPalette& palette, float metres)
        : scene{name}, palette_(palette), metres_(metres) {}

    /// None for an empty model.
    std::optional<std::size_t> add_mesh(const std::string& name, const VoxelModel& model) {
        std::map<std::size_t, GltfPrimitive> by_material;
        for (const VoxelQuad& quad : mesh_voxels(model, VoxelMerging::full)) {
            GltfPrimitive& primitive = by_material[material_of(quad.type)];
            for (const std::uint32_t corner : quad.triangles()) {
                primitive.indices.push_back(static_cast<std::uint32_t>(primitive.positions.size()) + corner);
            }
            const glm::ivec2 swatch(quad.type % kSwatchesInRow, quad.type / kSwatchesInRow);
            for (const glm::vec3 corner : quad.corners) {
                primitive.positions.push_back(corner * metres_);
                primitive.normals.emplace_back(kVoxelFaceNormals[quad.face]);
                primitive.uvs.push_back((glm::vec2(swatch) + 0.5F) / float{kSwatchesInRow});
            }
        }
        GltfMesh mesh{name};
        for (auto& [material, primitive] : by_material) {
            primitive.material = material;
            mesh.primitives.push_back(std::move(primitive));
        }
        return by_material.empty() ? std::nullopt : std::optional(append(scene.meshes, std::move(mesh)));
    }

    GltfNode& add_node(const std::string& name, std::optional<std::size_t> mesh, glm::vec3 position) {
        return scene.nodes.emplace_back(GltfNode{.name = name, .mesh = mesh, .position = position * metres_});
    }

    GltfScene scene;

private:
    /// Types share a material unless glTF would shade them differently.
    std::size_t material_of(std::uint8_t index) {
        const VoxelType type = index < palette_.size() ? palette_[index] : VoxelType{};
        const bool clear = opacity_of(type) < 1.0F;
        const bool glows = type.material == VoxelMaterial::glow;
        const float metallic = type.material == VoxelMaterial::metal ? saturate(type.strength) : 0.0F;
        const auto [entry, is_new] = materials_.try_emplace({glows ? index : 0, clear, metallic, type.roughness});
        if (is_new) {
            GltfMaterial material{.colour = palette_texture(palette_, clear ? 4 : 3),
                                  .alpha = clear ? GltfMaterial::Alpha::blended : GltfMaterial::Alpha::opaque,
                                  .roughness = saturate(type.roughness),
                                  .metallic = metallic};
            if (glows) {
                material.glow = glm::min(bake::linear(type.colour.encoded()), 1.0F) * saturate(type.strength);
            }
            // Godot 3 keeps materials in files of their names, so each look needs a name of its own.
            const bool plain = type.material == VoxelMaterial::paint || type.material > VoxelMaterial::glow;
            material.name = fmt::format(
                "{}_{:08x}", plain ? "palette" : voxel_material_names()[static_cast<std::size_t>(type.material)],
                Hasher{}.add_all(material.colour.pixels).add(material.glow).add(metallic).add(type.roughness).value() >>
                    32U);
            entry->second = append(scene.materials, std::move(material));
        }
        return entry->second;
    }

    const VoxelPalette& palette_;
    float metres_;
    std::map<std::tuple<int, bool, float, float>, std::size_t> materials_;
};

}  // namespace

GltfScene gltf_of_layout(const VoxLayout& layout, const std::string& name, float metres) {
    VoxelSceneBuilder builder(name, layout.models.front().palette, metres);
    const auto numbered = [&](std::size_t index, std::size_t count) {
        return count == 1 ? name : fmt::format("{}_{}", name, index);
    };
    for (std::size_t i = 0; i < layout.models.size(); ++i) {
        builder.add_mesh(numbered(i, layout.models.size()), layout.models[i]);
    }
    for (std::size_t i = 0; i < layout.placings.size(); ++i) {
        const VoxLayout::Placing& placing = layout.placings[i];
        builder.add_node(placing.name.empty() ? numbered(i, layout.placings.size()) : placing.name, placing.model,
                         placing.position);
    }
    return std::move(builder.scene);
}

GltfScene gltf_of_toy(const VoxelToy& toy, const std::string& name, float metres) {
    VoxelSceneBuilder builder(name, toy.parts.front().model.palette, metres * toy.scale);
    const auto add_child = [&](const std::string& child, std::optional<std::size_t> mesh, glm::vec3 place,
                               glm::quat turn) {
        GltfNode& node = builder.add_node(child, mesh, place);
        node.parent = 0;
        node.rotation = glm::vec4(turn.x, turn.y, turn.z, turn.w);
    };
    builder.add_node(name, builder.add_mesh(name, toy.parts.front().model), glm::vec3(0.0F));
    for (const VoxelPart& part : std::span{toy.parts}.subspan(1)) {
        const float spun = part.motion == VoxelMotion::spin ? part.phase : 0.0F;
        add_child(part.name, builder.add_mesh(part.name, part.model), part.rest.translation,
                  part.rest.rotation * rotation_about(part.axis, spun));
        builder.scene.nodes.back().scale = part.rest.scale.x;
    }
    for (std::size_t i = 0; i < toy.muzzles.size(); ++i) {
        add_child(fmt::format("muzzle_{}", i), std::nullopt, toy.muzzles[i].position,
                  rotation_between(kUnitX, toy.muzzles[i].direction));
    }
    return std::move(builder.scene);
}

GltfScene gltf_of_pieces(const VoxelModel& whole, std::span<const VoxelPiece> pieces, const std::string& name,
                         float metres) {
    VoxelSceneBuilder builder(name, whole.palette, metres);
    std::array<std::optional<std::size_t>, kMostVoxelTypes + 1> cubes;  // Single voxels of one type share a mesh.
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const VoxelPiece& piece = pieces[i];
        const std::string piece_name = fmt::format("piece_{}", i);
        std::optional<std::size_t> own;
        std::optional<std::size_t>& mesh = piece.voxels.size() == 1 ? cubes[piece.voxels.front().type] : own;
        if (!mesh) {
            mesh = builder.add_mesh(piece_name, model_of_piece(whole, piece));
        }
        builder.add_node(piece_name, mesh, piece.centre_of_mass).extras["voxels"] =
            static_cast<double>(piece.voxels.size());
    }
    return std::move(builder.scene);
}

}  // namespace wildseed
