#include <algorithm>

#include "formats/figure/spellings.hpp"
#include "formats/figure/writing/figure_check.hpp"
#include "formats/figure/writing/rested_part.hpp"
#include "formats/figure/writing/steps.hpp"

namespace wildseed::writing {
namespace {

constexpr std::array<int, 3> kModes{4, 1, 0};  ///< By `FigurePart::Topology`.

bool morphs_normals(const Figure& figure) {
    return std::ranges::any_of(figure.morphs, [](const Morph& morph) {
        return std::ranges::any_of(morph.deltas, [](const MorphDelta& d) { return d.normal != glm::vec3(0.0F); });
    });
}

Json targets_of(GlbDocument& document, const RestedPart& rested, bool with_normals) {
    Json targets;
    for (const RestedPart::Target& source : rested.targets) {
        Json& target = targets.emplace_back();
        // Sparse accessors would be smaller, but not every importer reads them.
        const auto add_dense = [&](const std::vector<glm::vec3>& deltas) {
            std::vector<glm::vec3> all(rested.positions.size(), glm::vec3(0.0F));
            for (std::size_t i = 0; i < source.vertices.size(); ++i) {
                all[source.vertices[i]] = deltas[i];
            }
            return document.add_attribute(all);
        };
        target["POSITION"] = add_dense(source.positions);
        if (with_normals) {
            target["NORMAL"] = add_dense(source.normals);
        }
    }
    return targets;
}

Json primitive_of(GlbDocument& document, const Figure& figure, const FigurePart& part, const RestedPart& rested) {
    Json attributes;
    attributes["POSITION"] = document.add_attribute(rested.positions);
    attributes["NORMAL"] = document.add_attribute(rested.normals);
    attributes["TEXCOORD_0"] = document.add_attribute(rested.uvs);
    attributes["JOINTS_0"] = document.add_joints(rested.joints);
    attributes["WEIGHTS_0"] = document.add_attribute(rested.weights);
    if (std::ranges::any_of(rested.colours, [](glm::vec4 colour) { return colour != glm::vec4(1.0F); })) {
        attributes["COLOR_0"] = document.add_attribute(rested.colours);
    }
    if (figure.materials[part.material].normal_texture != kNoTexture &&
        part.topology == FigurePart::Topology::triangles) {
        attributes["TANGENT"] = document.add_attribute(rested.tangents());
    }
    return {{"attributes", attributes},
            {"indices", document.add_indices(rested.indices)},
            {"material", part.material},
            {"mode", spelling::of(part.topology, kModes)}};
}

/// A skinned mesh stands at the root of the scene, since its own transform would be ignored.
int add_mesh_node(GlbDocument& document, const Json& mesh) {
    const int node =
        document.add("nodes", {{"name", mesh["name"]}, {"mesh", document.add("meshes", mesh)}, {"skin", 0}});
    document["scenes"][0]["nodes"].push_back(node);
    return node;
}

}  // namespace

MorphNode write_meshes(GlbDocument& document, const Figure& figure, int level) {
    const FigurePose rest = rest_pose(figure);
    const bool with_normals = morphs_normals(figure);
    Json still{{"name", "body_mesh"}};
    Json morphing{{"name", "face_mesh"}};
    for (const FigurePart& part : figure.parts) {
        const RestedPart rested = rested_part(figure, rest, indices_at(part, level));
        if (rested.indices.empty()) {
            continue;
        }
        Json primitive = primitive_of(document, figure, part, rested);
        if (rested.morphs()) {
            primitive["targets"] = targets_of(document, rested, with_normals);
        }
        (rested.morphs() ? morphing : still)["primitives"].push_back(std::move(primitive));
    }
    if (still.contains("primitives")) {
        add_mesh_node(document, still);
    }
    if (!morphing.contains("primitives")) {
        return std::nullopt;
    }
    for (const Morph& morph : figure.morphs) {
        morphing["extras"]["targetNames"].push_back(morph.name);
        morphing["weights"].push_back(morph.rest_weight);
    }
    return add_mesh_node(document, morphing);
}

}  // namespace wildseed::writing
