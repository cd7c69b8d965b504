#include "formats/figure/read_figure.hpp"

#include <algorithm>
#include <new>
#include <set>

#include "core/figure/pose.hpp"
#include "core/text.hpp"
#include "formats/figure/reading/import.hpp"
#include "formats/figure/reading/topology.hpp"

namespace wildseed {
namespace {

using reading::GltfFile;
using reading::Import;

/// Numbers that are each within bounds can still multiply to more than a float holds.
void check_extent(const Figure& figure) {
    for (const glm::vec3 position : posed_positions(figure, rest_pose(figure))) {
        if (!(glm::length(position) <= reading::kLargestNumber)) {
            reading::refuse(ErrorCode::too_large, "meshes", "a vertex lies over {} m from the origin",
                            reading::kLargestNumber);
        }
    }
}

Figure figure_in(const GltfFile& file) {
    Import import(file);
    read_nodes(import);
    read_materials(import);
    const reading::JsonPlace vrm = file.vrm_extension();
    if (file.dialect() == reading::Dialect::vrm0) {
        read_vrm0_materials(import, vrm);
    }
    read_meshes(import);
    read_clips(import);
    read_followers(import);
    switch (file.dialect()) {
        case reading::Dialect::vrm0:
            read_vrm0(import, vrm);
            break;
        case reading::Dialect::vrm1:
            read_vrm1(import, vrm);
            break;
        case reading::Dialect::vrm_animation:
            read_vrm_animation(import, vrm);
            break;
        case reading::Dialect::gltf:
            break;
    }
    check_extent(import.figure);
    return std::move(import.figure);
}

std::size_t triangles_of(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive) {
    const auto positions = primitive.attributes.find("POSITION");
    if (positions == primitive.attributes.end()) {
        return 0;
    }
    const int counted = primitive.indices >= 0 ? primitive.indices : positions->second;
    return reading::triangles_in(primitive.mode, gltf.accessors[counted].count);
}

FigureFacts facts_in(const GltfFile& file) {
    const Figure figure = figure_in(file);
    const tinygltf::Model& gltf = file.model();
    FigureFacts facts;
    for (const tinygltf::Mesh& mesh : gltf.meshes) {
        facts.morph_targets += reading::target_count(mesh);
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            facts.triangles += triangles_of(gltf, primitive);
        }
    }
    std::set<int> joints;
    for (const tinygltf::Skin& skin : gltf.skins) {
        joints.insert(skin.joints.begin(), skin.joints.end());
    }
    facts.joints = joints.size();
    for (const Clip& clip : figure.clips) {
        facts.animations.push_back(clip.name);
    }
    facts.extensions_required = gltf.extensionsRequired;
    if (file.dialect() != reading::Dialect::gltf) {
        constexpr std::array kVersions{"", "0.x", "1.0", "animation"};
        const auto absent = static_cast<std::size_t>(std::ranges::count(figure.rig.human, kNoJoint));
        facts.vrm = {kVersions[static_cast<std::size_t>(file.dialect())], figure.rig.human.size() - absent};
    }
    return facts;
}

template <class Content>
Result<Content> read_with(const std::filesystem::path& path, Content (*content_in)(const GltfFile&)) {
    const Result<std::string> bytes = reading::read_regular_file(path, reading::kMostFileBytes);
    if (!bytes) {
        return fail(bytes);
    }
    try {
        return content_in(GltfFile(*bytes, path));
    } catch (const reading::Refusal& refusal) {
        return fail(refusal.code, "{}: {}", path.string(), refusal.what());
    } catch (const std::bad_alloc&) {
        return fail(ErrorCode::too_large, "{}: there is not enough memory to read it", path.string());
    }
}

}  // namespace

bool is_figure_file(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    return extension == ".gltf" || extension == ".glb" || extension == ".vrm" || extension == ".vrma";
}

Result<Figure> read_figure(const std::filesystem::path& path) {
    return read_with(path, figure_in);
}

Result<FigureFacts> read_figure_facts(const std::filesystem::path& path) {
    return read_with(path, facts_in);
}

}  // namespace wildseed
