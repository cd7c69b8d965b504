#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "formats/figure/read_figure.hpp"
#include "formats/vox/vox_file.hpp"
#include "sim/voxel/fracture.hpp"

namespace wildseed::cli {
namespace {

OrderedJson facts_as_json(const FigureFacts& facts) {
    OrderedJson json{{"triangles", facts.triangles},
                     {"joints", facts.joints},
                     {"morph_targets", facts.morph_targets},
                     {"animations", facts.animations},
                     {"extensions_required", facts.extensions_required}};
    if (facts.vrm) {
        json["vrm"] = facts.vrm->version;
        json["humanoid_bones"] = facts.vrm->humanoid_bones;
    }
    return json;
}

OrderedJson vox_facts_as_json(const VoxScene& scene) {
    std::size_t voxels = 0;
    for (const VoxModel& model : scene.models) {
        voxels += model.voxels.size();
    }
    OrderedJson json{
        {"version", scene.version}, {"models", scene.models.size()},    {"instances", scene.instances.size()},
        {"voxels", voxels},         {"has_palette", scene.has_palette}, {"has_scene_graph", scene.has_scene_graph}};
    if (scene.models.size() == 1) {
        json["parts"] = connected_parts(turned_vox_model(scene, 0)).size();
    }
    return json;
}

Result<OrderedJson> facts_of_file(const std::string& file) {
    if (is_vox_file(file)) {
        return read_vox(file).map(vox_facts_as_json);
    }
    if (!is_figure_file(file)) {
        return fail(ErrorCode::unsupported, "{}: a model's name must end in .gltf, .glb, .vrm, .vrma or .vox", file);
    }
    return read_figure_facts(file).map(facts_as_json);
}

/// Names are printed as in JSON, which shows an empty one and keeps control characters from the terminal.
std::string facts_as_lines(const OrderedJson& facts) {
    std::string text;
    for (const auto& [key, value] : facts.items()) {
        std::vector<std::string> words;
        for (const OrderedJson& element : value) {
            words.push_back(value.is_string() ? value.get<std::string>() : element.dump());
        }
        text += fmt::format("{:<21}{}\n", key, words.empty() ? "none" : fmt::to_string(fmt::join(words, ", ")));
    }
    return text;
}

}  // namespace

Result<> run_info(const InfoOptions& options) {
    return facts_of_file(options.file).and_then([&](const OrderedJson& facts) {
        return options.json ? print_json(facts) : print(facts_as_lines(facts));
    });
}

}  // namespace wildseed::cli
