#pragma once

#include <span>
#include <string>

#include "core/voxel/voxel_toy.hpp"
#include "formats/gltf_scene.hpp"
#include "formats/vox/vox_scene.hpp"

// Greedy-meshed voxels, coloured by a small texture of their palette. `metres` is the side of a voxel.
namespace wildseed {

constexpr float kUsualVoxelMetres = 0.1F;

/// A node for each placing. Those of one model share its mesh.
GltfScene gltf_of_layout(const VoxLayout& layout, const std::string& name, float metres);

/// A node for each part, at the point that it turns about, and an empty one for each muzzle.
GltfScene gltf_of_toy(const VoxelToy& toy, const std::string& name, float metres);

/// A node for each piece, at its centre of mass.
GltfScene gltf_of_pieces(const VoxelModel& whole, std::span<const VoxelPiece> pieces, const std::string& name,
                         float metres);

}  // namespace wildseed
