#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "exports/bake/shading_noise.hpp"
#include "formats/gltf_scene.hpp"
#include "gen/flora/flora.hpp"

namespace wildseed::bake {

/// A plant or rock as ordinary textured geometry, which needs none of the game's shaders.
struct BakedModel {
    std::vector<GltfMaterial> materials;  ///< Named for their surfaces: bark, foliage, leaves, stone, flesh.
    std::array<std::vector<GltfPrimitive>, kDetailLevels> levels;  ///< Finest first.
    GltfPrimitive collision;                                       ///< Empty for what a body walks through.
    float radius = 0.0F;                                           ///< Of a sphere that holds it.
};

constexpr float kUsualTone = 0.55F;

/// `tone` is the individual's place on its ramp of leaf colours, 0 to 1.
BakedModel bake_model(const FloraProfile& profile, Seed seed, const ShadingNoise& noise, float tone = kUsualTone);

/// Moves one level into the scene as the mesh `mesh_name`, and returns its index. The materials that it uses are added
/// as OWNER_SURFACE, unless the scene has them.
std::size_t add_level(GltfScene& scene, BakedModel& model, int level, std::string_view owner, std::string mesh_name);

/// Moves the collision shape into the scene, as a mesh that draws nothing.
std::optional<std::size_t> add_collision(GltfScene& scene, BakedModel& model, std::string_view owner);

}  // namespace wildseed::bake
