#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "formats/figure/writing/steps.hpp"

namespace wildseed::writing {
namespace {

/// Importers match tracks to bones by name, so each has one of its own.
std::string unique_name(const std::string& wish, std::set<std::string>& taken) {
    std::string name = wish.empty() ? "joint" : wish;
    while (!taken.insert(name).second) {
        name += fmt::format("_{}", taken.size());
    }
    return name;
}

Json node_of(const Transform& rest, const std::string& name) {
    Json node{{"name", name}};
    if (rest.translation != glm::vec3(0.0F)) {
        node["translation"] = numbers(rest.translation);
    }
    if (rest.rotation != kNoTurn) {
        const glm::quat turn = glm::normalize(rest.rotation);
        node["rotation"] = numbers(glm::clamp(glm::vec4(turn.x, turn.y, turn.z, turn.w), -1.0F, 1.0F));
    }
    if (rest.scale != glm::vec3(1.0F)) {
        node["scale"] = numbers(rest.scale);
    }
    return node;
}

}  // namespace

void write_joints(GlbDocument& document, const Figure& figure) {
    std::set<std::string> names;
    std::vector<int> all;
    std::vector<int> roots;
    for (const Joint& joint : figure.rig.joints) {
        all.push_back(document.add("nodes", node_of(joint.rest, unique_name(joint.name, names))));
        if (joint.parent == kNoJoint) {
            roots.push_back(all.back());
        } else {
            document["nodes"][joint.parent]["children"].push_back(all.back());
        }
    }
    // The joints of a skin need a common root, and importers make it the armature.
    const int armature = document.add("nodes", {{"name", unique_name("armature", names)}, {"children", roots}});
    document["scenes"][0]["nodes"].push_back(armature);

    std::vector<float> inverses;
    for (const glm::mat4& rest : figure.rig.rest_matrices()) {
        const glm::mat4 inverse = glm::affineInverse(rest);
        inverses.insert(inverses.end(), glm::value_ptr(inverse), glm::value_ptr(inverse) + 16);
    }
    document.add("skins", {{"joints", all}, {"inverseBindMatrices", document.add_floats(inverses, 16)}});
}

}  // namespace wildseed::writing
