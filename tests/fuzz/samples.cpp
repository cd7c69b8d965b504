#include "fuzz/samples.hpp"

#include <fmt/format.h>

#include "core/embedded.hpp"
#include "formats/figure/write_figure.hpp"
#include "formats/figure_support.hpp"
#include "formats/vox/vox_file.hpp"
#include "game/depths/arena.hpp"
#include "save/match_file.hpp"
#include "save/sample_world.hpp"
#include "save/state_rows.hpp"

namespace wildseed::fuzz {
namespace {

std::string text_of(const std::vector<std::byte>& bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

bool is_of_the_game(const EmbeddedFile& file) {
    constexpr std::array<std::string_view, 4> kFolders{"rules/", "story/", "quest/", "dialogue/"};
    return std::ranges::any_of(kFolders, [&](std::string_view folder) { return file.path.starts_with(folder); });
}

Samples lines_of(WildsState state) {
    state.ground.clear();  // Long, and all of one sort.
    Samples lines;
    for (const auto& [name, json] : save::write_state(state)) {
        lines.push_back(fmt::format("{} {}\n", name, json));
    }
    return lines;
}

}  // namespace

Samples profile_samples() {
    Samples samples;
    for (const EmbeddedFile& file : embedded_content()) {
        if (!is_of_the_game(file) && file.path.ends_with(".toml")) {
            samples.emplace_back(file.text);
        }
    }
    return samples;
}

Samples content_samples() {
    Samples samples;
    for (const EmbeddedFile& file : embedded_content()) {
        if (is_of_the_game(file)) {
            samples.push_back(fmt::format("{}\n{}", file.path, file.text));
        }
    }
    return samples;
}

Samples yarn_samples() {
    return {R"(title: Start
tracking: never
---
<<declare $loaves = 2 as number>>
<<declare $pet = "cat">>
<<mood smile "good day">>
Marrin: [gesture=wave/] I have [plural value={$loaves} one="a loaf" other="% loaves"/] left. #line:1
-> Take one. <<if $loaves > 0 and not visited("Mill")>>
    <<set $loaves -= 1>>
    It [select value={$pet} cat="purrs" other="stares"/], for the [ordinal value={dice(6)} one="%st" other="%th"/] time.
    -> [b]Again[/b] \[now\] // Or not.
        <<jump {"St" + "art"}>>
-> Leave.
    <<jump Mill>>
===
title: Mill
---
<<if round_places(random_range_float(0, 9) / 3, 2) >= floor(1.5) xor bool(1)>>
    [nomarkup]a[0][/nomarkup] {string(visited_count("Mill") % 2) + format_invariant(-decimal(2.5))}
<<elseif number("3") is max(inc(1), 2)>>
    <<call dice(2)>>
<<else>>
    [wave size=2 name="a b"]Привет[/] 12:30
<<endif>>
<<stop>>
===
)",
            "\xEF\xBB\xBFtitle: Start\r\n---\r\n\tHello.\r\n===\r\n"};
}

Samples vox_samples() {
    VoxScene scene;
    scene.models = {{{2, 3, 4}, {{0, 0, 0, 1}, {1, 2, 3, 7}}}, {{1, 1, 1}, {{0, 0, 0, 200}}}};
    scene.instances = {{.model = 0, .name = "first"},
                       {.model = 1, .turn = {{1, 0, 2}, {-1, 1, 1}}, .shift = {5, -3, 2}, .layer = 1},
                       {.model = 0, .shift = {9, 0, 0}, .hidden = true}};
    scene.layers[1] = {{"_name", "roof"}};
    scene.materials[7] = {{"_type", "_glass"}, {"_rough", "0.4"}, {"_trans", "0.5"}};
    using namespace std::string_literals;
    return {text_of(encode_vox(scene).value()),
            "VOX \x96\0\0\0MAIN\0\0\0\0\x2C\0\0\0SIZE\x0C\0\0\0\0\0\0\0\2\0\0\0\2\0\0\0\2\0\0\0"
            "XYZI\x08\0\0\0\0\0\0\0\1\0\0\0\1\1\1\5"s};
}

Samples model_samples() {
    GlbParts legacy = GlbParts::of(encode_figure_vrm(doll(), {"Doll", "Maker"}, 0));
    nlohmann::json bones;
    for (const auto& [name, bone] : legacy["/extensions/VRMC_vrm/humanoid/humanBones"].items()) {
        bones.push_back({{"bone", name}, {"node", bone["node"]}});
    }
    GlbParts motion = GlbParts::of(encode_figure_glb(doll(), 0));
    motion["/extensions/VRMC_vrm_animation"] = {{"specVersion", "1.0"},
                                                {"humanoid", legacy["/extensions/VRMC_vrm/humanoid"]},
                                                {"expressions", {{"preset", {{"happy", {{"node", 1}}}}}}},
                                                {"lookAt", {{"node", 2}}}};
    legacy["/extensions"] = nlohmann::json::parse(R"({"VRM": {
        "blendShapeMaster": {"blendShapeGroups": [{"name": "A", "presetName": "a", "isBinary": true,
            "binds": [{"mesh": 1, "index": 0, "weight": 100}],
            "materialValues": [{"materialName": "skin", "propertyName": "_Color", "targetValue": [1, 0, 0, 1]}]}]},
        "secondaryAnimation": {
            "colliderGroups": [{"node": 1, "colliders": [{"offset": {"x": 0, "y": 0.1, "z": 0}, "radius": 0.1}]}],
            "boneGroups": [{"bones": [2], "center": -1, "colliderGroups": [0], "stiffiness": 1, "dragForce": 0.4}]},
        "materialProperties": [{"shader": "VRM/MToon", "renderQueue": 2000, "floatProperties": {"_BlendMode": 1},
            "vectorProperties": {"_Color": [1, 1, 1, 1]}, "textureProperties": {"_MainTex": 0}}]}})");
    legacy["/extensions/VRM/humanoid/humanBones"] = bones;

    Samples samples{GlbParts::triangle().glb()};
    for (const GlbParts& parts : {GlbParts::triangle(), GlbParts::of(encode_figure_glb(doll(), 0)),
                                  GlbParts::of(encode_figure_vrm(doll(), {"Doll", "Maker"}, 0)), legacy, motion}) {
        samples.push_back(parts.json.dump() + '\0' + parts.binary);
    }
    return samples;
}

Samples map_samples() {
    return {"type octile\nheight 3\nwidth 5\nmap\n..@.W\n.TG.W\nS.O..\n",
            "\xEF\xBB\xBFtype octile\r\nheight 1\r\nwidth 2\r\nmap\r\n..\r\n\r\n"};
}

Samples database_samples() {
    return {save::pack({{{"name", "Home"}}, {{"tree/oak", "kind = \"tree\""}}, {{"ticks", "7"}}}).value()};
}

Samples state_samples() {
    Samples samples = lines_of(lived_in_game().state());
    for (const WildsState& other : {Wilds(test_world(), test_rules(), {}).state(), on_a_run(1).state()}) {
        samples.push_back(fmt::format("{}", fmt::join(lines_of(other), "")));
    }
    return samples;
}

Samples battle_samples() {
    const ScratchFolder folder;
    front::KeptMatch kept = front::KeptMatch::open({.file = folder / "a.battle"}).value();
    for (int tick = 0; tick < 30; ++tick) {
        kept.match.tick({front::Button{.down = tick % 10 < 5}});
    }
    EXPECT_TRUE(kept.save());
    return {folder.read("a.battle")};
}

Samples request_samples() {
    Samples samples{R"({"look": [90, -10.5], "hold": ["forward", "sprint", "use"], "ticks": 3, "save": false})",
                    R"({"menu": "journal", "shot": "a.png"})"};
    for (const char* order :
         {"select 2", "craft rope", "consume 0", "move 0 9 1", "shift 1", "drop 0 1", "cross 1 2", "build wall",
          "close", "mark 3 -4.5 gem", "unmark 3 4", "next", "choose 1", "follow 0", "buy pie", "sell 0 1"}) {
        samples.push_back(fmt::format(R"({{"do": "{}"}})", order));
    }
    return samples;
}

const Wilds& lived_in_game() {
    static const Wilds kGame = Wilds::resume(test_world(), test_rules(), lived_in(at_the_overlook(test_world())));
    return kGame;
}

}  // namespace wildseed::fuzz
