#pragma once

#include <span>

#include "core/model.hpp"
#include "formats/gltf_scene.hpp"

// Closed meshes with positions only.
namespace wildseed::bake {

/// A coarse shell round each capsule.
GltfPrimitive collision_of(std::span<const Capsule> solids);

/// The same triangles as a closed mesh.
GltfPrimitive collision_of(const Mesh& mesh);

}  // namespace wildseed::bake
