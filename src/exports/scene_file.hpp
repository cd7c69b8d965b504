#pragma once

#include "exports/job.hpp"
#include "formats/gltf_scene.hpp"

namespace wildseed {

/// The scene as the job's .glb. Each textured material's name gains a hash of its look: Godot 3 keeps materials in
/// files of their names, so two trees in one folder would otherwise wear the same leaves.
[[nodiscard]] Result<ExportedFiles> scene_file(GltfScene scene, const ExportJob& job);

}  // namespace wildseed
