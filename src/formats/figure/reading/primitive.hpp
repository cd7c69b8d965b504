#pragma once

#include <string>

#include "formats/figure/reading/import.hpp"

namespace wildseed::reading {

/// Bindings of the figure, in the order of a skin's joints.
struct BindingRange {
    int first = 0;
    int count = 0;
};

/// What the primitives of one node share.
struct MeshInstance {
    std::string name;
    BindingRange skin;  ///< Empty if the node has none.
    int rigid = 0;      ///< The binding of the primitives that are not skinned.
    int first_morph = 0;
};

[[nodiscard]] bool has_skin_weights(const tinygltf::Primitive& primitive);

/// Adds a part, with the vertices that it uses and their morph deltas; or nothing, if it draws nothing.
void read_primitive(Import& import, const tinygltf::Primitive& source, const MeshInstance& instance,
                    const std::string& place);

}  // namespace wildseed::reading
