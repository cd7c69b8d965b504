#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/figure/figure.hpp"
#include "core/result.hpp"

// Both write one level of detail, with the vertices moved into the rest pose and bound there. They fail if the figure
// draws nothing, has a `painted` material in use, or holds a number that is not finite. See docs/models.md.
namespace wildseed {

/// Binary glTF with a skin, named morphs, textures and all clips. Toon materials become unlit ones, and expression
/// tracks become morph weights. Followers and springs move only as far as the clips hold tracks for them.
[[nodiscard]] Result<std::vector<std::byte>> encode_figure_glb(const Figure& figure, int level);

/// Neither may be empty.
struct VrmCredit {
    std::string name;
    std::string author;
};

/// VRM 1.0, which holds no clips. Its licence lets anyone use, modify, redistribute and sell it. Also fails if the
/// figure lacks a bone that VRM requires.
[[nodiscard]] Result<std::vector<std::byte>> encode_figure_vrm(const Figure& figure, const VrmCredit& credit,
                                                               int level);

}  // namespace wildseed
