#include "core/figure/pose.hpp"
#include "formats/figure/write_figure.hpp"
#include "formats/figure_support.hpp"
#include "public_data.hpp"

namespace wildseed {
namespace {

using testing::HasSubstr;

constexpr int kHairNode = kHumanBones;

GlbParts new_avatar() {
    return GlbParts::of(encode_figure_vrm(doll(), {"Doll", "Maker"}, 0));
}

/// The doll under the old extension. There it faces -Z, so the arm along +X is its right.
GlbParts old_avatar() {
    GlbParts parts = GlbParts::of(encode_figure_glb(doll(), 0));
    for (int bone = 0; bone < kHumanBones; ++bone) {
        std::string name(human_bone_name(bone));
        if (const std::size_t thumb = name.find("Thumb"); thumb != std::string::npos && !name.ends_with("Distal")) {
            name = name.substr(0, thumb) + (name.ends_with("Proximal") ? "ThumbIntermediate" : "ThumbProximal");
        }
        const int mirrored =
            bone < kMiddleBones ? bone : kMiddleBones + (bone - kMiddleBones + kSideBones) % (2 * kSideBones);
        parts["/extensions/VRM/humanoid/humanBones"].push_back({{"bone", name}, {"node", mirrored}});
    }
    return parts;
}

glm::vec3 place_of(const Figure& figure, int joint) {
    return figure.rig.rest_matrices().at(joint)[3];
}

TEST(ReadVrm, TurnsAnOldAvatarAndAllThatItCarries) {
    const Figure before = GlbParts::of(encode_figure_glb(doll(), 0)).figure();
    const Figure after = old_avatar().figure();
    const glm::vec3 turn{-1.0F, 1.0F, -1.0F};
    const auto smiling = [](const Figure& figure) {
        FigurePose pose = rest_pose(figure);
        std::ranges::fill(pose.morphs, 1.0F);
        return posed_positions(figure, pose);
    };
    ASSERT_EQ(after.vertices.size(), before.vertices.size());
    for (std::size_t i = 0; i < after.vertices.size(); ++i) {
        EXPECT_THAT(smiling(after)[i], IsNear(smiling(before)[i] * turn));
        EXPECT_THAT(after.vertices[i].normal, IsNear(before.vertices[i].normal * turn));
    }
    EXPECT_GT(place_of(after, after.rig.human[on_side(Bone::hand, Side::left)]).x, 0.3F);
    EXPECT_THAT(after.clips.at(0).tracks.at(0).values.at(1), IsNear(glm::vec4(-0.6F, 0.0F, 0.0F, 0.8F)));
    EXPECT_EQ(after.rig.joints.at(after.rig.human[finger_bone(Side::left, 0, 0)]).name, "rightThumbMetacarpal");
}

TEST(ReadVrm, RenamesOldExpressions) {
    GlbParts parts = old_avatar();
    parts["/extensions/VRM/blendShapeMaster/blendShapeGroups"] = nlohmann::json::parse(R"([
        {"presetName": "joy", "binds": [{"mesh": 1, "index": 1, "weight": 40}]},
        {"presetName": "unknown", "name": "Blush", "isBinary": true, "materialValues": [
            {"materialName": "face", "propertyName": "_Color", "targetValue": [1, 0.5, 0, 0.5]},
            {"materialName": "face", "propertyName": "_MainTex_ST", "targetValue": [1, 0.5, 0.25, 0.125]}]}])");
    const Figure figure = parts.figure();
    ASSERT_EQ(figure.expressions.size(), 2);
    EXPECT_EQ(figure.expressions[0].name, "happy");
    EXPECT_EQ(figure.morphs.at(figure.expressions[0].morphs.at(0).morph).name, "lids");
    EXPECT_FLOAT_EQ(figure.expressions[0].morphs[0].weight, 0.4F);
    const Expression& blush = figure.expressions[1];
    EXPECT_EQ(blush.name, "Blush");
    EXPECT_TRUE(blush.binary);
    EXPECT_THAT(blush.colours.at(0).value, IsNear(glm::vec4(1.0F, 0.21764F, 0.0F, 0.5F)));
    EXPECT_EQ(blush.uvs.at(0).offset, glm::vec2(0.25F, 0.375F));
}

TEST(ReadVrm, ConvertsOldToonMaterials) {
    GlbParts parts = old_avatar();
    parts["/extensions/VRM/materialProperties/0"] = nlohmann::json::parse(R"({
        "shader": "VRM/MToon", "renderQueue": 2990, "keywordMap": {"_ALPHABLEND_ON": true},
        "textureProperties": {"_ShadeTexture": 0},
        "floatProperties": {"_ShadeShift": -0.5, "_ShadeToony": 0.8, "_OutlineWidthMode": 1, "_OutlineWidth": 0.2}})");
    const FigureMaterial material = parts.figure().materials.at(0);
    EXPECT_EQ(material.shading, FigureMaterial::Shading::toon);
    EXPECT_EQ(material.alpha, FigureMaterial::Alpha::blended);
    EXPECT_EQ(material.toon.queue, -10);
    EXPECT_EQ(material.toon.shade_texture, 0);
    EXPECT_NEAR(material.toon.shift, 0.35F, 1e-5F);
    EXPECT_NEAR(material.toon.toony, 0.85F, 1e-5F);
    EXPECT_EQ(material.toon.outline, Toon::Outline::world);
    EXPECT_FLOAT_EQ(material.toon.outline_width, 0.002F);
}

TEST(ReadVrm, SplitsAnOldSpringTreeIntoChainsWithTips) {
    GlbParts parts = old_avatar();
    parts["/nodes"][kHairNode]["children"].push_back(parts["/nodes"].size());
    parts["/nodes"].push_back({{"name", "fork"}, {"translation", {0.1, 0, 0}}});
    parts["/extensions/VRM/secondaryAnimation"] = nlohmann::json::parse(R"({
        "colliderGroups": [{"node": 0, "colliders": [{"offset": {"x": 1, "y": 2, "z": 3}, "radius": 0.5}]}],
        "boneGroups": [{"stiffiness": 2.5, "center": -1, "colliderGroups": [0]}]})");
    parts["/extensions/VRM/secondaryAnimation/boneGroups/0/bones"] = {kHairNode, kHairNode};
    const Rig rig = parts.figure().rig;
    std::vector<std::string> chains;
    for (const SpringChain& chain : rig.springs) {
        chains.emplace_back();
        for (const SpringLink& link : chain.links) {
            chains.back() += rig.joints[link.joint].name + " ";
        }
    }
    EXPECT_THAT(chains, testing::ElementsAre("hair hair_tip hair_tip_tip ", "fork fork_tip "));
    EXPECT_THAT(rig.joints.back().rest.translation, IsNear(glm::vec3(-0.07F, 0.0F, 0.0F)));
    EXPECT_EQ(rig.springs.at(1).links[0].stiffness, 2.5F);
    EXPECT_EQ(rig.colliders.at(rig.springs[1].colliders.at(0)).from, glm::vec3(-1, 2, 3));
}

TEST(ReadVrm, RefusesAnImpossibleRig) {
    const auto refusal_with = [](const std::string& pointer, const nlohmann::json& value) {
        GlbParts parts = new_avatar();
        parts[pointer] = value;
        return parts.refusal();
    };
    const std::string bones = "/extensions/VRMC_vrm/humanoid/humanBones";
    EXPECT_THAT(refusal_with(bones + "/head", nullptr), HasSubstr("humanBones: it has no head"));
    EXPECT_THAT(refusal_with(bones + "/jaw/node", 0), HasSubstr("jaw: its node is already hips"));
    EXPECT_THAT(refusal_with(bones + "/leftHand/node", kHairNode), HasSubstr("leftHand does not descend from"));
    EXPECT_THAT(refusal_with("/extensions/VRMC_springBone/springs/0/joints/1/node", 0),
                HasSubstr("springs[0].joints[1]: its node does not descend"));
    EXPECT_THAT(refusal_with("/extensions/VRMC_vrm/expressions/preset/blink/morphTargetBinds/0/index", 3),
                HasSubstr("index: it is 3, but the number of its morph targets is 3"));
    EXPECT_THAT(refusal_with(fmt::format("/nodes/{}/extensions/VRMC_node_constraint/constraint/rotation/source",
                                         index_of(Bone::hand)),
                             kHairNode + 2),
                HasSubstr("its sources form a cycle"));
}

TEST(ReadVrm, ListsAFollowerAfterTheOneThatItFollows) {
    GlbParts parts = new_avatar();
    parts["/nodes/1/extensions/VRMC_node_constraint/constraint/aim"] = {{"source", kHairNode + 2},
                                                                        {"aimAxis", "NegativeY"}};
    const Rig rig = parts.figure().rig;
    ASSERT_EQ(rig.followers.size(), 2);
    EXPECT_EQ(rig.followers[1].source, rig.followers[0].joint);
    EXPECT_EQ(rig.followers[1].axis, -kUp);
}

TEST(ReadVrm, TurnsAnAnimationsNodesIntoExpressionTracks) {
    GlbParts parts;
    parts["/nodes"] = {{{"name", "aa"}}, {{"name", "gaze"}}};
    parts["/extensions/VRMC_vrm_animation/expressions/preset/aa/node"] = 0;
    parts["/extensions/VRMC_vrm_animation/lookAt/node"] = 1;
    const glm::quat left = rotation_about(kUp, 15.0F * kRadiansPerDegree);
    const int time = parts.add_floats({0.5F}, 1);
    parts["/animations/0/samplers"] = {{{"input", time}, {"output", parts.add_floats({3, 0, 0}, 3)}},
                                       {{"input", time}, {"output", parts.add_floats({0, left.y, 0, left.w}, 4)}}};
    parts["/animations/0/channels"] = {{{"sampler", 0}, {"target", {{"node", 0}, {"path", "translation"}}}},
                                       {{"sampler", 1}, {"target", {{"node", 1}, {"path", "rotation"}}}}};
    const Figure figure = parts.figure();
    std::map<std::string, float> weights;
    for (const Track& track : figure.clips.at(0).tracks) {
        ASSERT_EQ(track.path, Track::Path::expression);
        weights[figure.expressions[track.target].name] = track.values[0].x;
    }
    EXPECT_EQ(weights.at("aa"), 1.0F);
    EXPECT_NEAR(weights.at("lookLeft"), 0.5F, 1e-4F);
    EXPECT_EQ(weights.at("lookRight"), 0.0F);
}

TEST(ReadVrm, EveryPublicHumanoidFacesForward) {
    SKIP_WITHOUT_PUBLIC_DATA();
    for (const auto& entry : std::filesystem::directory_iterator(public_data() / "vrm")) {
        const Figure figure = public_figure("vrm/" + entry.path().filename().string());
        ASSERT_TRUE(figure.rig.is_humanoid()) << entry;
        EXPECT_GT(place_of(figure, figure.rig.human[on_side(Bone::hand, Side::left)]).x,
                  place_of(figure, figure.rig.human[on_side(Bone::hand, Side::right)]).x)
            << entry;
    }
}

TEST(ReadVrm, APublicAvatarKeepsItsFaceAndItsSprings) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const Figure figure = public_figure("vrm/Godette_vrm_v4.vrm");
    EXPECT_EQ(figure.expressions.at(1).name, "aa");
    EXPECT_FALSE(figure.morphs.at(figure.expressions[1].morphs.at(0).morph).deltas.empty());
    EXPECT_EQ(figure.materials.at(0).toon.outline, Toon::Outline::screen);
    EXPECT_EQ(figure.rig.springs.size(), 8);
    EXPECT_THAT(figure.gaze.eyes, IsNear(glm::vec3(0.0F, 0.146F, 0.122F)));
}

}  // namespace
}  // namespace wildseed
