#pragma once

#include "core/figure/figure.hpp"
#include "exports/job.hpp"
#include "formats/gltf_scene.hpp"

// The job's .glb, in which each material's name gains a hash of its look. Godot 3 keeps materials in files of their
// names, so two trees in one folder would otherwise wear the same leaves, and two people the same face.
namespace wildseed {

[[nodiscard]] Result<ExportedFiles> scene_file(GltfScene scene, const ExportJob& job);
[[nodiscard]] Result<ExportedFiles> figure_file(Figure figure, int level, const ExportJob& job);

}  // namespace wildseed
