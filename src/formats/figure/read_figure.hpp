#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/figure/figure.hpp"
#include "core/result.hpp"

namespace wildseed {

/// By its extension, in any letter case: .gltf, .glb, .vrm or .vrma.
[[nodiscard]] bool is_figure_file(const std::filesystem::path& path);

/// Reads glTF, VRM 0.x, VRM 1.0 or a VRM animation, whichever the file holds. Every node becomes a joint, and the
/// meshes of the default scene become parts. docs/models.md lists what is read, and the limits.
[[nodiscard]] Result<Figure> read_figure(const std::filesystem::path& path);

/// What a file holds, as opposed to what its scene shows: each mesh counts once, however many nodes use it.
struct FigureFacts {
    struct Vrm {
        std::string version;  ///< "0.x", "1.0" or "animation".
        std::size_t humanoid_bones = 0;
    };

    std::size_t triangles = 0;
    std::size_t joints = 0;  ///< Nodes that some skin uses.
    std::size_t morph_targets = 0;
    std::vector<std::string> animations;
    std::vector<std::string> extensions_required;
    std::optional<Vrm> vrm;
};

/// Reads the whole file, and so fails whenever `read_figure` does.
[[nodiscard]] Result<FigureFacts> read_figure_facts(const std::filesystem::path& path);

}  // namespace wildseed
