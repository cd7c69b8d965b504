#include "formats/figure/write_figure.hpp"

#include "core/figure/pose.hpp"
#include "formats/figure_support.hpp"
#include "public_data.hpp"

namespace wildseed {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

GlbParts as_glb(const Figure& figure, int level = 0) {
    return GlbParts::of(encode_figure_glb(figure, level));
}

GlbParts as_vrm(const Figure& figure) {
    return GlbParts::of(encode_figure_vrm(figure, {"Doll", "Maker"}, 0));
}

std::string glb_refusal(const Figure& figure) {
    const auto bytes = encode_figure_glb(figure, 0);
    return bytes ? "" : bytes.error().message;
}

/// At the first key that is not before `time`.
float morph_weight(const Clip& clip, int morph, float time) {
    for (const Track& track : clip.tracks) {
        if (track.path == Track::Path::morph && track.target == morph) {
            return track.values.at(std::ranges::lower_bound(track.times, time) - track.times.begin()).x;
        }
    }
    return -1.0F;
}

Track weight_track(Track::Path path, int target, Track::Interpolation interpolation, const std::vector<float>& values) {
    return {path, target, interpolation, {0.0F, 1.0F}, {values.begin(), values.end()}};
}

TEST(WriteFigure, BakesTheBindPoseIntoTheRestPose) {
    const Figure source = doll();
    const Figure read = as_glb(source).figure();
    const std::vector<glm::vec3> at_rest = posed_positions(source, rest_pose(source));
    ASSERT_EQ(read.vertices.size(), at_rest.size());
    for (std::size_t i = 0; i < at_rest.size(); ++i) {
        EXPECT_THAT(read.vertices[i].position, IsNear(at_rest[i]));
        EXPECT_THAT(posed_positions(read, rest_pose(read))[i], IsNear(at_rest[i]));
    }
    // What faced out from the lowered arm now faces up.
    EXPECT_THAT(read.vertices[6].normal, IsNear(kUp));
    EXPECT_THAT(read.morphs.at(2).deltas.at(0).position, IsNear(kUp));
    EXPECT_THAT(read.morphs[2].deltas[0].normal, IsNear(-kUnitX));
}

TEST(WriteFigure, GivesMorphsOnlyToThePartsThatTheyMove) {
    GlbParts parts = as_glb(doll());
    EXPECT_FALSE(parts["/meshes/0/primitives/0"].contains("targets"));
    EXPECT_EQ(parts["/meshes/1/primitives"].size(), 2);
    EXPECT_THAT(parts["/meshes/1/extras/targetNames"], ElementsAre("smile", "lids", "bulge"));
}

TEST(WriteFigure, WritesOneLevelWithOnlyItsVertices) {
    Figure source = doll();
    source.parts[0].levels.emplace_back();
    EXPECT_EQ(as_glb(source, 0).figure().vertices.size(), 9);
    EXPECT_EQ(as_glb(source, 5).figure().vertices.size(), 6);
}

TEST(WriteFigure, MergesTheWeightsOfOneJoint) {
    Figure source = doll();
    source.vertices[0].bindings = {2, 1, 2, 7};
    source.vertices[0].weights = {0.3F, 0.5F, 0.2F, 0.0F};
    EXPECT_EQ(as_glb(source).figure().vertices.at(0).weights, glm::vec4(0.5F, 0.5F, 0.0F, 0.0F));
}

TEST(WriteFigure, KeepsMaterialsAndMakesToonUnlitInAGlb) {
    GlbParts parts = as_glb(doll());
    const Figure read = parts.figure();
    EXPECT_EQ(read.textures.at(0).image.pixels, doll().textures[0].image.pixels);
    EXPECT_EQ(read.textures[0].wrap_u, FigureTexture::Wrap::clamp);
    EXPECT_EQ(read.materials.at(0).glow, glm::vec3(4, 2, 0));
    EXPECT_EQ(read.materials[0].metal, 0.25F);
    EXPECT_TRUE(parts["/meshes/0/primitives/0/attributes"].contains("TANGENT"));
    EXPECT_EQ(read.materials.at(1).shading, FigureMaterial::Shading::unlit);
    EXPECT_EQ(read.materials[1].cut_off, 0.3F);
    EXPECT_EQ(read.materials[1].uv.offset, glm::vec2(0.25F, 0.5F));
}

TEST(WriteFigure, TurnsExpressionsIntoMorphWeightsWithTheirOverrides) {
    Figure source = doll();
    source.clips[0].tracks.push_back(weight_track(Track::Path::expression, 1, Track::Interpolation::linear, {1, 1}));
    source.clips.push_back(
        {"wink", 1.0F, {weight_track(Track::Path::expression, 3, Track::Interpolation::linear, {0, 1})}});
    const Figure read = as_glb(source).figure();
    EXPECT_THAT(read.clips.at(0).tracks.at(0).values.at(1), IsNear(source.clips[0].tracks[0].values[1]));
    EXPECT_FLOAT_EQ(morph_weight(read.clips[0], 0, 0.5F), 0.4F);
    EXPECT_FLOAT_EQ(morph_weight(read.clips[0], 1, 0.5F), 0.5F);
    EXPECT_EQ(morph_weight(read.clips[0], 1, 1.0F), 0.0F);
    EXPECT_EQ(morph_weight(read.clips.at(1), 1, 0.45F), 0.0F);
    EXPECT_EQ(morph_weight(read.clips[1], 1, 0.55F), 0.5F);
}

TEST(WriteFigure, SamplesSteppedAndCurvedMorphs) {
    Figure source = doll();
    source.clips[0].tracks = {weight_track(Track::Path::morph, 0, Track::Interpolation::step, {0, 1}),
                              weight_track(Track::Path::morph, 1, Track::Interpolation::cubic, {9, 0, 2, 0, 1, 9})};
    const Clip clip = as_glb(source).figure().clips.at(0);
    EXPECT_EQ(morph_weight(clip, 0, 0.99F), 0.0F);
    EXPECT_EQ(morph_weight(clip, 0, 1.0F), 1.0F);
    EXPECT_FLOAT_EQ(morph_weight(clip, 1, 0.5F), 0.75F);
}

TEST(WriteFigure, KeepsTheLengthOfAClipThatEndsInStillness) {
    Figure source = doll();
    source.clips[0].seconds = 3.0F;
    source.clips.push_back({"still", 2.0F});
    const Figure read = as_glb(source).figure();
    EXPECT_EQ(read.clips.at(0).seconds, 3.0F);
    EXPECT_EQ(read.clips.at(1).seconds, 2.0F);
}

TEST(WriteFigure, AVrmKeepsTheRig) {
    const Rig rig = as_vrm(doll()).figure().rig;
    for (int bone = 0; bone < kHumanBones; ++bone) {
        EXPECT_EQ(rig.joints.at(rig.human[bone]).name, human_bone_name(bone));
    }
    const SpringChain& tail = rig.springs.at(0);
    EXPECT_EQ(rig.joints[tail.links.at(1).joint].name, "hair_tip");
    EXPECT_EQ(tail.links[0].stiffness, 0.7F);
    EXPECT_EQ(tail.links[0].gravity, 0.3F);
    EXPECT_EQ(tail.centre, rig.human[index_of(Bone::hips)]);
    EXPECT_EQ(rig.colliders.at(tail.colliders.at(0)).to, kUp * 0.1F);
    EXPECT_EQ(rig.colliders.at(tail.colliders.at(1)).to, kUp * 0.2F);
    EXPECT_EQ(rig.followers.at(0).copies, Follower::Copies::roll);
    EXPECT_EQ(rig.followers[0].source, rig.human[index_of(Bone::hand)]);
    EXPECT_EQ(rig.followers[0].weight, 0.5F);
}

TEST(WriteFigure, AVrmKeepsTheFace) {
    GlbParts parts = as_vrm(doll());
    EXPECT_TRUE(parts["/extensions/VRMC_vrm/expressions/custom"].contains("winkLeft"));
    EXPECT_EQ(parts["/materials/1/extensions"].size(), 1) << "the validator warns of unlit beside MToon";
    const Figure read = parts.figure();
    ASSERT_EQ(read.expressions.size(), 4);
    const Expression& happy = read.expressions[1];
    EXPECT_EQ(happy.name, "happy");
    EXPECT_EQ(happy.blink, Expression::Override::blend);
    EXPECT_EQ(read.morphs[happy.morphs.at(0).morph].name, "smile");
    EXPECT_EQ(read.expressions[2].uvs.at(0).offset, glm::vec2(0.1F, 0.0F));
    EXPECT_TRUE(read.expressions[3].binary);
    EXPECT_EQ(read.gaze.eyes, doll().gaze.eyes);
    EXPECT_EQ(read.gaze.up.degrees, 30.0F);
    const Toon& toon = read.materials.at(1).toon;
    EXPECT_EQ(toon.shade, glm::vec3(0.5F, 0.25F, 0.75F));
    EXPECT_EQ(toon.shade_texture, 0);
    EXPECT_EQ(toon.shift, -0.2F);
    EXPECT_EQ(toon.outline, Toon::Outline::world);
}

TEST(WriteFigure, AVrmMayBeSharedChangedAndSold) {
    const nlohmann::json meta = as_vrm(doll())["/extensions/VRMC_vrm/meta"];
    EXPECT_EQ(meta["name"], "Doll");
    EXPECT_THAT(meta["authors"], ElementsAre("Maker"));
    EXPECT_EQ(meta["allowRedistribution"], true);
    EXPECT_EQ(meta["modification"], "allowModificationRedistribution");
    EXPECT_EQ(meta["commercialUsage"], "corporation");
    EXPECT_EQ(meta["avatarPermission"], "everyone");
}

TEST(WriteFigure, LeavesOutAFollowerThatVrmCannotExpress) {
    Figure source = doll();
    source.rig.followers[0].axis = glm::normalize(glm::vec3(1, 1, 0));
    EXPECT_TRUE(as_vrm(source).figure().rig.followers.empty());
}

TEST(WriteFigure, RefusesWhatWouldMakeAnInvalidFile) {
    EXPECT_THAT(glb_refusal({.name = "void"}), HasSubstr("void: there is nothing to show"));
    Figure source = doll();
    source.materials[0].shading = FigureMaterial::Shading::painted;
    EXPECT_THAT(glb_refusal(source), HasSubstr("part body is painted"));
    source = doll();
    source.vertices[4].position.y = std::nanf("");
    EXPECT_THAT(glb_refusal(source), HasSubstr("vertex 4 of part face is not finite"));
    source = doll();
    source.materials[1].cut_off = std::nanf("");
    EXPECT_THAT(glb_refusal(source), HasSubstr("/materials/1/alphaCutoff is not finite"));
    source = doll();
    source.clips[0].tracks[0].times = {1.0F, 1.0F};
    EXPECT_THAT(glb_refusal(source), HasSubstr("clip nod needs times that rise"));
    source = doll();
    source.rig.human[on_side(Bone::foot, Side::right)] = kNoJoint;
    EXPECT_THAT(encode_figure_vrm(source, {"a", "b"}, 0).error().message, HasSubstr("needs the bone rightFoot"));
    EXPECT_THAT(encode_figure_vrm(doll(), {"a", ""}, 0).error().message, HasSubstr("needs a name and an author"));
}

void expect_same_shape(const Figure& source, const Figure& read) {
    const Bounds before = bounds_of(source, rest_pose(source));
    const Bounds after = bounds_of(read, rest_pose(read));
    EXPECT_LE(glm::distance(before.low, after.low) + glm::distance(before.high, after.high), before.radius() * 1e-3F);
    EXPECT_EQ(read.triangle_count(), source.triangle_count());
    EXPECT_EQ(read.morphs.size(), source.morphs.size());
}

TEST(WriteFigure, PublicModelsSurviveARoundTrip) {
    SKIP_WITHOUT_PUBLIC_DATA();
    for (const char* name : {"gltf/Fox.glb", "gltf/RiggedSimple.glb", "gltf/AnimatedMorphCube.glb",
                             "gltf/InterpolationTest.glb", "gltf/MeshPrimitiveModes.gltf", "vrm/Godette_vrm_v4.vrm"}) {
        SCOPED_TRACE(name);
        const Figure source = public_figure(name);
        const Figure read = (source.rig.is_humanoid() ? as_vrm(source) : as_glb(source)).figure();
        expect_same_shape(source, read);
        EXPECT_EQ(read.clips.size(), source.clips.size());
        EXPECT_EQ(read.expressions.size(), source.expressions.size());
        EXPECT_EQ(read.rig.springs.size(), source.rig.springs.size());
    }
}

}  // namespace
}  // namespace wildseed
