#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "formats/figure/read_figure.hpp"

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
    if (!is_figure_file(options.file)) {
        return fail(ErrorCode::unsupported, "{}: a model's name must end in .gltf, .glb, .vrm or .vrma", options.file);
    }
    return read_figure_facts(options.file).map(facts_as_json).and_then([&](const OrderedJson& facts) {
        return options.json ? print_json(facts) : print(facts_as_lines(facts));
    });
}

}  // namespace wildseed::cli
