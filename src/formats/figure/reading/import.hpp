#pragma once

#include <map>
#include <vector>

#include "core/figure/figure.hpp"
#include "formats/figure/reading/accessors.hpp"

namespace wildseed::reading {

/// A figure in the making, and where the things of its file have gone. Materials keep their numbers.
struct Import {
    struct Node {
        int joint = kNoJoint;
        bool shown = false;  ///< In the default scene.
        int first_morph = 0;
        int morphs = 0;
    };

    explicit Import(const GltfFile& source)
        : file(source), gltf(source.model()), accessors(source, allowed.numbers), nodes(gltf.nodes.size()) {
        figure.name = source.name();
    }

    /// The node that `place` names.
    [[nodiscard]] const Node& node_at(const JsonPlace& place) const {
        return nodes[place.index(nodes.size(), "nodes")];
    }
    [[nodiscard]] int joint_at(const JsonPlace& place) const { return node_at(place).joint; }

    /// Of two joints that are nodes of the file.
    [[nodiscard]] bool descends(int joint, int ancestor) const {
        return ancestor < joint && joint <= last_descendant[ancestor];
    }

    const GltfFile& file;
    const tinygltf::Model& gltf;
    Allowances allowed;
    Accessors accessors;
    Figure figure;
    std::vector<Node> nodes;
    std::vector<int> last_descendant;  ///< Of each joint, or itself. Those in between descend from it too.
    std::vector<int> uv_sets;          ///< For each of the file's materials, the n of its TEXCOORD_n.
    std::map<int, int> textures;       ///< Those decoded so far.
};

// The steps, in the order that they run.
void read_nodes(Import& import);
void read_materials(Import& import);
void read_vrm0_materials(Import& import, const JsonPlace& vrm);
void read_meshes(Import& import);
void read_clips(Import& import);
void read_followers(Import& import);
void read_vrm0(Import& import, const JsonPlace& vrm);
void read_vrm1(Import& import, const JsonPlace& vrm);
void read_vrm_animation(Import& import, const JsonPlace& vrm);

/// The figure's texture for the one that `index` names, decoded on first use; `kNoTexture` for a vacant place.
int read_texture(Import& import, const JsonPlace& index);

/// `value` at unit length, or `fallback` if it has no direction.
template <class Vector>
Vector unit_or(Vector value, Vector fallback) {
    const float length = glm::length(value);
    return length > 1e-15F && std::isfinite(length) ? value / length : fallback;
}

}  // namespace wildseed::reading
