#include "exports/bake/baked_model.hpp"

#include <limits>

#include "core/hash.hpp"
#include "exports/bake/collision.hpp"
#include "exports/bake/linear_colour.hpp"
#include "exports/bake/plant_paint.hpp"
#include "exports/bake/stone_atlas.hpp"
#include "gen/flora/geometry.hpp"

namespace wildseed::bake {
namespace {

constexpr std::array<std::string_view, 5> kSurfaceNames{"bark", "foliage", "leaves", "stone", "flesh"};
constexpr std::uint32_t kUnplaced = std::numeric_limits<std::uint32_t>::max();
constexpr int kRockCollisionLevel = 1;
/// A glow is meant for the night; a viewer shows it all day.
constexpr float kDaytimeGlow = 0.12F;
/// A fixed quad is often seen aslant, so it needs more area than a card that turns to face the viewer.
constexpr float kQuadGrowth = 1.2F;
constexpr float kMostRoll = 0.9F;  ///< Radians.

bool is_leafy(Surface surface) {
    return surface == Surface::card || surface == Surface::leaf;
}

glm::vec3 direction_of(const std::array<std::int8_t, 3>& packed) {
    return flora::unit(flora::unpack_direction(packed));
}

/// A viewer flips the normal of a back face, so a card faces outwards, as its bent normal does. Each is tipped its own
/// way, so that no view finds those on the crown's outline all edge on.
glm::vec3 card_corner(const Vertex& vertex) {
    const std::uint64_t dice = Hasher{}.add(vertex.position).value();
    const glm::vec3 axis = direction_of(vertex.axis);
    const glm::vec3 tipped = flora::tilted(direction_of(vertex.normal), flora::ratio(dice & 255U, 255) * kMostRoll,
                                           flora::ratio((dice >> 8U) & 255U, 256) * kTau);
    const glm::vec3 facing = flora::unit(tipped - axis * glm::dot(tipped, axis) * 0.5F);
    const glm::vec3 across = flora::unit(glm::cross(axis, facing), flora::across(facing));
    const glm::vec2 corner = (vertex.uv * 2.0F - 1.0F) * (static_cast<float>(vertex.card_size) * 0.01F * kQuadGrowth);
    return vertex.position + across * corner.x + glm::cross(facing, across) * corner.y;
}

glm::vec3 position_of(const Vertex& vertex) {
    return vertex.surface == Surface::card ? card_corner(vertex) : vertex.position;
}

void add_vertex(const Vertex& vertex, const Material& material, glm::vec2 uv, GltfPrimitive& part) {
    part.positions.push_back(position_of(vertex));
    part.normals.push_back(direction_of(vertex.normal));
    part.uvs.push_back(uv);
    if (vertex.surface != Surface::stone) {
        part.winds.emplace_back(flora::ratio(vertex.sway, 255), is_leafy(vertex.surface) ? 1.0F : 0.0F);
    }
    if (vertex.surface == Surface::bark) {
        part.tints.push_back(bark_tint(material, vertex));
    }
}

GltfPrimitive gather(const Mesh& mesh, const Material& material, Surface surface, const StoneAtlas& atlas) {
    GltfPrimitive part;
    const std::size_t views = surface == Surface::stone ? StoneAtlas::kViews : 1;
    std::vector<std::uint32_t> placed(mesh.vertices.size() * views, kUnplaced);
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        std::array corners{mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]};
        const Vertex& first = mesh.vertices[corners[0]];
        if (first.surface != surface) {
            continue;
        }
        const glm::vec3 face = glm::cross(position_of(mesh.vertices[corners[1]]) - position_of(first),
                                          position_of(mesh.vertices[corners[2]]) - position_of(first));
        if (is_leafy(surface) && glm::dot(face, direction_of(first.normal)) < 0.0F) {
            std::swap(corners[1], corners[2]);
        }
        const int view = surface == Surface::stone ? StoneAtlas::view_facing(face) : 0;
        for (const std::uint32_t corner : corners) {
            std::uint32_t& index = placed[corner * views + view];
            if (index == kUnplaced) {
                const Vertex& vertex = mesh.vertices[corner];
                index = static_cast<std::uint32_t>(part.positions.size());
                add_vertex(vertex, material,
                           surface == Surface::stone ? atlas.uv(vertex.position, view) : plant_uv(vertex), part);
            }
            part.indices.push_back(index);
        }
    }
    return part;
}

GltfMaterial material_of(const Material& source, Surface surface, Image colour) {
    const bool hard = surface == Surface::bark || surface == Surface::stone;
    return {.name = std::string(kSurfaceNames[static_cast<std::size_t>(surface)]),
            .colour = std::move(colour),
            .repeats = surface == Surface::bark,
            .alpha = surface == Surface::card ? GltfMaterial::Alpha::cut_out : GltfMaterial::Alpha::opaque,
            .two_sided = is_leafy(surface),
            .glow = linear(source.glow) * (hard ? 0.0F : kDaytimeGlow)};
}

/// Individuals of one species have the same bark, which is stored once.
std::size_t find_or_add(GltfScene& scene, const GltfMaterial& material, std::string name) {
    const auto same = std::ranges::find_if(scene.materials, [&](const GltfMaterial& known) {
        return known.alpha == material.alpha && known.glow == material.glow &&
               known.colour.pixels == material.colour.pixels;
    });
    if (same != scene.materials.end()) {
        return same - scene.materials.begin();
    }
    scene.materials.push_back(material);
    scene.materials.back().name = std::move(name);
    return scene.materials.size() - 1;
}

}  // namespace

BakedModel bake_model(const FloraProfile& profile, Seed seed, const ShadingNoise& noise, float tone) {
    const Model model = grow_model(profile, seed, 0);
    const StoneAtlas atlas(model);
    BakedModel baked{.radius = model.radius};
    for (const Surface surface : {Surface::bark, Surface::card, Surface::leaf, Surface::stone, Surface::flesh}) {
        bool used = false;
        for (int level = 0; level < kDetailLevels; ++level) {
            GltfPrimitive part = gather(model.levels[level], model.material, surface, atlas);
            part.material = baked.materials.size();
            if (!part.indices.empty()) {
                baked.levels[level].push_back(std::move(part));
                used = true;
            }
        }
        if (used) {
            baked.materials.push_back(material_of(
                model.material, surface,
                surface == Surface::stone ? atlas.paint(model, noise) : paint_plant(model, surface, noise, tone)));
        }
    }
    baked.collision = std::holds_alternative<RockProfile>(profile) ? collision_of(model.levels[kRockCollisionLevel])
                                                                   : collision_of(grow_solids(profile, seed));
    return baked;
}

std::size_t add_level(GltfScene& scene, BakedModel& model, int level, std::string_view owner, std::string mesh_name) {
    GltfMesh mesh{std::move(mesh_name), std::move(model.levels[level])};
    for (GltfPrimitive& part : mesh.primitives) {
        const GltfMaterial& material = model.materials[part.material];
        part.material = find_or_add(scene, material, fmt::format("{}_{}", owner, material.name));
    }
    return append(scene.meshes, std::move(mesh));
}

std::optional<std::size_t> add_collision(GltfScene& scene, BakedModel& model, std::string_view owner) {
    if (model.collision.indices.empty()) {
        return std::nullopt;
    }
    model.collision.material = find_or_add(scene, {.alpha = GltfMaterial::Alpha::invisible}, "collision");
    return append(scene.meshes, {fmt::format("{}_collision", owner), {std::move(model.collision)}});
}

}  // namespace wildseed::bake
