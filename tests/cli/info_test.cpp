#include <fmt/core.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "cli/program.hpp"
#include "public_data.hpp"

namespace wildseed {
namespace {

using Info = Program;

constexpr std::string_view kOneTriangle = R"({
    "asset": {"version": "2.0"},
    "accessors": [{"componentType": 5126, "type": "VEC3", "count": 3}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
    "nodes": [{"mesh": 0}, {"mesh": 0}],
    "animations": [{"name": "Wave", "channels": [], "samplers": []}, {"channels": [], "samplers": []}]})";

TEST_F(Info, GivesTheFactsOfEveryPublicModel) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const auto expected = nlohmann::json::parse(std::ifstream(public_data() / "expected.json"));
    int compared = 0;
    for (const auto& [name, facts] : expected.items()) {
        const std::string arguments = fmt::format("info '{}' --json", (public_data() / name).string());
        if (name.find("Draco") != std::string::npos) {
            expect_refusal(arguments, 1, "KHR_draco_mesh_compression");
        } else if (name.starts_with("gltf/") || name.starts_with("vrm/")) {
            EXPECT_EQ(nlohmann::json::parse(succeed(arguments)), facts) << name;
            ++compared;
        }
    }
    EXPECT_GE(compared, 25);
}

TEST_F(Info, PrintsALineForEachFactAndCountsAMeshOnce) {
    write("Model.GLTF", kOneTriangle);
    EXPECT_EQ(succeed("info Model.GLTF"),
              "triangles            1\n"
              "joints               0\n"
              "morph_targets        0\n"
              "animations           \"Wave\", \"\"\n"
              "extensions_required  none\n");
}

TEST_F(Info, NamesTheFileAndTheFault) {
    write("cut.gltf", kOneTriangle.substr(0, 60));
    write("notes.txt", kOneTriangle);
    expect_refusal("info cut.gltf --json", 1, "cut.gltf: JSON: parse error at line 3");
    expect_refusal("info absent.vrm", 1, "absent.vrm: cannot open");
    expect_refusal("info notes.txt", 1, "must end in .gltf, .glb, .vrm, .vrma or .vox");
    expect_refusal("info", 2, "FILE");
}

}  // namespace
}  // namespace wildseed
