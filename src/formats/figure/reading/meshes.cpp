#include <algorithm>
#include <glm/gtc/type_ptr.hpp>

#include "core/figure/pose.hpp"
#include "formats/figure/reading/primitive.hpp"
#include "formats/figure/reading/topology.hpp"

namespace wildseed::reading {
namespace {

BindingRange read_bindings(Import& import, std::size_t index) {
    const tinygltf::Skin& skin = import.gltf.skins[index];
    const std::string place = fmt::format("skins[{}]", index);
    import.allowed.bindings.spend(skin.joints.size(), place);
    std::vector<float> matrices;
    if (skin.inverseBindMatrices >= 0) {
        matrices = import.accessors.floats(skin.inverseBindMatrices, 16, place + ".inverseBindMatrices");
        if (matrices.size() / 16 < skin.joints.size()) {
            refuse(ErrorCode::bad_value, place, "it has {} inverse bind matrices for {} joints", matrices.size() / 16,
                   skin.joints.size());
        }
    }
    std::vector<SkinBinding>& bindings = import.figure.bindings;
    const BindingRange range{static_cast<int>(bindings.size()), static_cast<int>(skin.joints.size())};
    for (std::size_t i = 0; i < skin.joints.size(); ++i) {
        bindings.push_back({import.nodes[skin.joints[i]].joint,
                            matrices.empty() ? glm::mat4(1.0F) : glm::make_mat4(&matrices[i * 16])});
    }
    return range;
}

/// By custom they are in the mesh's extras; UniVRM once kept them in each primitive's. Extras may hold anything.
std::string target_name(const JsonPlace& mesh, std::size_t target) {
    for (const JsonPlace& extras : {mesh["extras"], mesh["primitives"].element(0)["extras"]}) {
        if (extras.is_object() && extras["targetNames"].is_array() && extras["targetNames"].element(target).is_text()) {
            return short_name(extras["targetNames"].element(target).text());
        }
    }
    return fmt::format("morph_{}", target);
}

/// Each node has morphs of its own, since each has its own weights.
void add_morphs(Import& import, const tinygltf::Node& source, Import::Node& node, const JsonPlace& place) {
    const tinygltf::Mesh& mesh = import.gltf.meshes[source.mesh];
    const std::size_t count = target_count(mesh);
    import.allowed.morphs.spend(count, place.name());
    node.first_morph = static_cast<int>(import.figure.morphs.size());
    node.morphs = static_cast<int>(count);
    const std::vector<double>& weights = source.weights.empty() ? mesh.weights : source.weights;
    for (std::size_t i = 0; i < count; ++i) {
        import.figure.morphs.push_back(
            {target_name(place, i), {}, i < weights.size() ? static_cast<float>(weights[i]) : 0.0F});
    }
}

void read_instance(Import& import, std::size_t index, const std::vector<BindingRange>& skins) {
    const tinygltf::Node& source = import.gltf.nodes[index];
    const tinygltf::Mesh& mesh = import.gltf.meshes[source.mesh];
    const JsonPlace place = import.file.root()["meshes"].element(source.mesh);
    Import::Node& node = import.nodes[index];
    add_morphs(import, source, node, place);
    MeshInstance instance{.name = short_name(source.name.empty() ? mesh.name : source.name),
                          .skin = source.skin >= 0 ? skins[source.skin] : BindingRange{},
                          .first_morph = node.first_morph};
    if (source.skin < 0 || !std::ranges::all_of(mesh.primitives, has_skin_weights)) {
        import.allowed.bindings.spend(1, place.name());
        instance.rigid = static_cast<int>(import.figure.bindings.size());
        import.figure.bindings.push_back({node.joint});
    }
    for (std::size_t i = 0; i < mesh.primitives.size(); ++i) {
        read_primitive(import, mesh.primitives[i], instance, fmt::format("{}.primitives[{}]", place.name(), i));
    }
}

void give_default_material(Figure& figure) {
    const auto index = static_cast<int>(figure.materials.size());
    for (FigurePart& part : figure.parts) {
        if (part.material < 0) {
            part.material = index;
            figure.materials.resize(index + 1, {.name = "default"});
        }
    }
}

/// Under a mirroring transform, glTF's front faces are the clockwise ones.
void rewind_mirrored_parts(Figure& figure) {
    const FigurePose rest = rest_pose(figure);
    for (FigurePart& part : figure.parts) {
        std::vector<std::uint32_t>& indices = part.levels.front();
        if (part.topology == FigurePart::Topology::triangles &&
            glm::determinant(glm::mat3(skin_of(figure.vertices[indices.front()], rest))) < 0.0F) {
            for (std::size_t i = 0; i < indices.size(); i += 3) {
                std::swap(indices[i + 1], indices[i + 2]);
            }
        }
    }
}

}  // namespace

void read_meshes(Import& import) {
    std::vector<BindingRange> skins(import.gltf.skins.size());
    for (std::size_t i = 0; i < skins.size(); ++i) {
        skins[i] = read_bindings(import, i);
    }
    for (std::size_t i = 0; i < import.nodes.size(); ++i) {
        if (import.nodes[i].shown && import.gltf.nodes[i].mesh >= 0) {
            read_instance(import, i, skins);
        }
    }
    give_default_material(import.figure);
    rewind_mirrored_parts(import.figure);
}

}  // namespace wildseed::reading
