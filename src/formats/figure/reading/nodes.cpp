#include <algorithm>
#include <glm/gtc/type_ptr.hpp>

#include "formats/figure/reading/import.hpp"

namespace wildseed::reading {
namespace {

constexpr int kNoNode = -1;

std::string node_place(std::size_t node) {
    return fmt::format("nodes[{}]", node);
}

/// glTF forbids shear. An axis that is scaled to nothing is rebuilt from the others.
Transform decomposed(const glm::mat4& matrix) {
    glm::mat3 axes(matrix);
    Transform transform{.translation = glm::vec3(matrix[3])};
    for (int k = 0; k < 3; ++k) {
        transform.scale[k] = glm::length(axes[k]);
        axes[k] = unit_or(axes[k], glm::vec3(0.0F));
    }
    for (int k = 0; k < 3; ++k) {
        axes[k] = unit_or(axes[k], unit_or(glm::cross(axes[(k + 1) % 3], axes[(k + 2) % 3]), glm::mat3(1.0F)[k]));
    }
    if (glm::determinant(axes) < 0.0F) {
        transform.scale.x = -transform.scale.x;
        axes[0] = -axes[0];
    }
    transform.rotation = unit_or(glm::quat_cast(axes), kNoTurn);
    return transform;
}

Transform rest_of(const tinygltf::Node& node) {
    if (!node.matrix.empty()) {
        return decomposed(glm::make_mat4(node.matrix.data()));
    }
    Transform rest;
    if (!node.translation.empty()) {
        rest.translation = glm::make_vec3(node.translation.data());
    }
    if (!node.rotation.empty()) {
        const glm::vec4 turn = glm::make_vec4(node.rotation.data());
        rest.rotation = unit_or(glm::quat(turn.w, turn.x, turn.y, turn.z), kNoTurn);
    }
    if (!node.scale.empty()) {
        rest.scale = glm::make_vec3(node.scale.data());
    }
    return rest;
}

std::vector<int> parents_of(const std::vector<tinygltf::Node>& nodes) {
    std::vector<int> parents(nodes.size(), kNoNode);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        for (const int child : nodes[node].children) {
            if (parents[child] != kNoNode) {
                refuse(ErrorCode::bad_value, node_place(node) + ".children", "node {} is already a child of node {}",
                       child, parents[child]);
            }
            parents[child] = static_cast<int>(node);
        }
    }
    return parents;
}

/// A file with no scenes shows everything.
void mark_scene_roots(Import& import) {
    if (import.gltf.scenes.empty()) {
        for (Import::Node& node : import.nodes) {
            node.shown = true;
        }
        return;
    }
    for (const int root : import.gltf.scenes[std::max(import.gltf.defaultScene, 0)].nodes) {
        import.nodes[root].shown = true;
    }
}

/// Depth first, and with no recursion, since a file may be one long chain.
void add_tree(Import& import, int root, const std::vector<int>& parents) {
    std::vector<Joint>& joints = import.figure.rig.joints;
    for (std::vector<int> waiting{root}; !waiting.empty();) {
        const int index = waiting.back();
        waiting.pop_back();
        const tinygltf::Node& source = import.gltf.nodes[index];
        const Import::Node parent = index == root ? Import::Node{} : import.nodes[parents[index]];
        import.nodes[index].joint = static_cast<int>(joints.size());
        import.nodes[index].shown |= parent.shown;
        joints.push_back({short_name(source.name), parent.joint, rest_of(source)});
        waiting.insert(waiting.end(), source.children.rbegin(), source.children.rend());
    }
}

std::vector<int> last_descendants(const std::vector<Joint>& joints) {
    std::vector<int> last(joints.size());
    for (int joint = static_cast<int>(joints.size()) - 1; joint >= 0; --joint) {
        last[joint] = std::max(last[joint], joint);
        if (const int parent = joints[joint].parent; parent != kNoJoint) {
            last[parent] = std::max(last[parent], last[joint]);
        }
    }
    return last;
}

void check_placed(const Import& import) {
    const std::vector<glm::mat4> matrices = import.figure.rig.rest_matrices();
    for (std::size_t node = 0; node < import.nodes.size(); ++node) {
        if (import.nodes[node].joint == kNoJoint) {
            refuse(ErrorCode::bad_value, node_place(node), "its ancestors form a cycle");
        }
        const std::span numbers{glm::value_ptr(matrices[import.nodes[node].joint]), 16};
        if (!std::ranges::all_of(numbers, [](float x) { return std::abs(x) <= kLargestNumber; })) {
            refuse(ErrorCode::too_large, node_place(node), "with its ancestors, it is moved or scaled by over {}",
                   kLargestNumber);
        }
    }
}

}  // namespace

void read_nodes(Import& import) {
    const std::vector<int> parents = parents_of(import.gltf.nodes);
    mark_scene_roots(import);
    for (std::size_t node = 0; node < parents.size(); ++node) {
        if (parents[node] == kNoNode) {
            add_tree(import, static_cast<int>(node), parents);
        }
    }
    check_placed(import);
    import.last_descendant = last_descendants(import.figure.rig.joints);
}

}  // namespace wildseed::reading
