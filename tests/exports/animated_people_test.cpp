#include <gmock/gmock.h>

#include "exports/export.hpp"
#include "exports/people.hpp"
#include "formats/figure/read_figure.hpp"
#include "public_data.hpp"
#include "scratch_folder.hpp"
#include "sim/animation/animator.hpp"
#include "sim/animation/clip_player.hpp"
#include "sim/animation/grip.hpp"
#include "sim/animation/motions.hpp"

namespace wildseed {
namespace {

constexpr float kFrame = 1.0F / 60.0F;

std::shared_ptr<const Puppet> puppet_of(Figure figure) {
    return std::make_shared<Puppet>(std::make_shared<Figure>(std::move(figure)));
}

std::shared_ptr<const Puppet> person(const std::vector<std::string>& overrides = {}) {
    return puppet_of(load_troupe("human", overrides)->person({1}).figure);
}

Animator playing(const std::shared_ptr<const Puppet>& puppet, const char* name) {
    Animator animator(puppet, {1});
    animator.mixer.play(motion_named(name), 0.0F);
    return animator;
}

glm::vec3 place_of(const Animator& animator, Bone bone, Side side = Side::left) {
    return animator.joints()[animator.puppet().skeleton.human[on_side(bone, side)]].place;
}

float weight_of(const Animator& animator, FaceKey key) {
    return animator.pose().expressions[animator.puppet().skeleton.expressions[static_cast<std::size_t>(key)]];
}

/// The fastest, in metres a second, that the left foot moves while it lies flat on the ground.
float worst_slide(const std::shared_ptr<const Puppet>& puppet, const char* name) {
    Animator animator = playing(puppet, name);
    const Skeleton& skeleton = puppet->skeleton;
    const float speed = motion_named(name).speed * skeleton.stride_scale;
    constexpr float kStep = 1.0F / 240.0F;
    Situation situation;
    std::optional<glm::dvec2> planted;
    float worst = -1.0F;
    for (int step = 0; step < 480; ++step) {
        situation.position.z += speed * kStep;
        animator.update(kStep, situation);
        const glm::vec3 ankle = place_of(animator, Bone::foot);
        const bool down = std::abs(ankle.y - skeleton.rest_place(index_of(Bone::foot)).y) < 2e-4F;
        const glm::dvec2 now = flat(situation.position + glm::dvec3(ankle));
        worst = down && planted ? std::max(worst, static_cast<float>(glm::distance(*planted, now)) / kStep) : worst;
        planted = down ? std::optional(now) : std::nullopt;
    }
    return worst;
}

void expect_no_sliding(const std::shared_ptr<const Puppet>& puppet) {
    for (const char* name : {"idle", "walk", "run", "wave", "gather", "land"}) {
        const float slide = worst_slide(puppet, name);
        EXPECT_GE(slide, 0.0F) << name << " never puts its foot down";
        EXPECT_LT(slide, 0.02F + 0.03F * motion_named(name).speed) << name;
    }
}

TEST(Animator, FeetDoNotSlideOnShortLegsOrLong) {
    expect_no_sliding(person({"body.height=1.4", "body.legs=-1"}));
    expect_no_sliding(person({"body.height=2.15", "body.legs=1"}));
}

TEST(Animator, NorOnOtherPeoplesAvatars) {
    SKIP_WITHOUT_PUBLIC_DATA();
    int avatars = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(public_data() / "vrm")) {
        if (entry.path().extension() == ".vrm") {
            SCOPED_TRACE(entry.path());
            expect_no_sliding(puppet_of(read_figure(entry.path()).value()));
            ++avatars;
        }
    }
    EXPECT_GT(avatars, 1);
}

/// The middle finger curls round the handle, within `slack` of lying on it, and the index finger is further up it than
/// the little.
void expect_a_grip(const std::shared_ptr<const Puppet>& puppet, float slack) {
    for (const char* name : {"hold", "slash", "backhand", "chop"}) {
        SCOPED_TRACE(name);
        Animator animator = playing(puppet, name);
        animator.update(0.4F);
        const Transform grip = right_grip(animator);
        const glm::vec3 wrist = place_of(animator, Bone::hand, Side::right);
        EXPECT_LT(glm::distance(grip.translation, wrist), 0.2F);
        if (puppet->skeleton.human[finger_bone(Side::right, 4, 0)] == kNoJoint) {
            continue;
        }
        const auto in_grip = [&](int finger, int link) {
            const int joint = puppet->skeleton.human[finger_bone(Side::right, finger, link)];
            return glm::conjugate(grip.rotation) * (animator.joints()[joint].place - grip.translation);
        };
        for (int link = 0; link < kFingerBones; ++link) {
            EXPECT_NEAR(glm::length(flat(in_grip(2, link))), kGripWidth / 2.0F + 0.012F, slack) << link;
        }
        EXPECT_LT(in_grip(2, 0).x * in_grip(2, 2).x, 0.0F);
        EXPECT_GT(in_grip(2, 1).z, 0.0F);
        EXPECT_GT(in_grip(1, 0).y, in_grip(4, 0).y);
    }
}

TEST(Animator, TheRightHandClosesRoundATool) {
    expect_a_grip(person({"body.height=1.65", "body.variety=0"}), 0.008F);
    expect_a_grip(person({"body.height=1.4"}), 0.012F);
    expect_a_grip(person({"body.height=2.15"}), 0.02F);
    Animator animator = playing(person(), "hold");
    animator.update(kFrame);
    EXPECT_GT((right_grip(animator).rotation * kUp).y, 0.85F);
    EXPECT_GT((right_grip(animator).rotation * kUnitZ).z, 0.7F);
}

TEST(Animator, SoDoesThatOfAnyAvatar) {
    SKIP_WITHOUT_PUBLIC_DATA();
    for (const auto& entry : std::filesystem::recursive_directory_iterator(public_data() / "vrm")) {
        if (entry.path().extension() == ".vrm") {
            SCOPED_TRACE(entry.path());
            expect_a_grip(puppet_of(read_figure(entry.path()).value()), 0.02F);
        }
    }
}

TEST(Animator, FeetStandOnASlope) {
    Animator animator = playing(person(), "idle");
    animator.update(kFrame, {.ground = [](glm::dvec2 place) { return place.x * 0.5; }});
    const Skeleton& skeleton = animator.puppet().skeleton;
    for (const Side side : kSides) {
        const glm::vec3 ankle = place_of(animator, Bone::foot, side);
        EXPECT_NEAR(ankle.y - ankle.x * 0.5F, skeleton.rest_place(index_of(Bone::foot)).y * 1.118F, 0.003F);
        EXPECT_NEAR((animator.joints()[skeleton.human[on_side(Bone::foot, side)]].turn * kUp).x, -0.447F, 0.01F);
    }
}

glm::vec3 tip_of_tail(const Animator& animator) {
    const Puppet& puppet = animator.puppet();
    return puppet.skeleton.carried(puppet.figure->rig.springs.back().links.back().joint, animator.joints()).place;
}

TEST(Springs, HairTrailsAlikeAtAnyFrameRateAndHangsAfreshAfterATeleport) {
    const auto puppet = person({"hair.style=ponytail", "outfit.head=none"});
    Animator still(puppet, {1});
    still.update(kFrame);
    const auto carried = [&](int rate) {
        Animator animator(puppet, {1});
        for (int frame = 0; frame < 2 * rate; ++frame) {
            animator.update(1.0F / static_cast<float>(rate), {.position = {0, 0, 5.0 * frame / rate}});
        }
        return animator;
    };
    Animator usual = carried(60);
    EXPECT_LT(tip_of_tail(usual).z, tip_of_tail(still).z - 0.08F);
    EXPECT_LT(glm::distance(tip_of_tail(carried(240)), tip_of_tail(usual)), 0.03F);
    EXPECT_LT(glm::distance(tip_of_tail(carried(20)), tip_of_tail(usual)), 0.03F);
    usual.update(kFrame, {.position = {1e9, 0, 0}});
    EXPECT_LT(glm::distance(tip_of_tail(usual), tip_of_tail(still)), 0.001F);
}

TEST(Springs, AGaleCannotBlowHairThroughTheBack) {
    Animator animator(person({"hair.style=braid"}), {1});
    for (int frame = 0; frame < 120; ++frame) {
        animator.update(kFrame, {.wind = {0.0F, 0.0F, 4.0F}});
    }
    EXPECT_GT(glm::length(flat(tip_of_tail(animator))), 0.1F);
    EXPECT_LT(tip_of_tail(animator).z, 0.05F);
}

TEST(Face, BlinksByItselfButNeverThroughAGlare) {
    const auto deepest_blink = [](const char* mood) {
        Animator animator = playing(person(), mood);
        float deepest = 0.0F;
        for (int frame = 0; frame < 400; ++frame) {
            animator.update(kFrame);
            deepest = std::max(deepest, weight_of(animator, FaceKey::blink));
        }
        return deepest;
    };
    EXPECT_GT(deepest_blink("smile"), 0.95F);
    EXPECT_EQ(deepest_blink("anger"), 0.0F);
}

TEST(Face, ShapesItsVowelsInOrderAndLooksWhereItIsTold) {
    Animator animator = playing(person(), "idle");
    animator.face.say("a o e");
    std::vector<FaceKey> heard;
    for (int frame = 0; frame < 60; ++frame) {
        animator.update(kFrame, {.looks_at = glm::dvec3(2, 1.6, 2)});
        for (const FaceKey key : {FaceKey::aa, FaceKey::ee, FaceKey::oh}) {
            if (weight_of(animator, key) > 0.7F && (heard.empty() || heard.back() != key)) {
                heard.push_back(key);
            }
        }
    }
    EXPECT_EQ(heard, (std::vector{FaceKey::aa, FaceKey::oh, FaceKey::ee}));
    EXPECT_FALSE(animator.face.speaking());
    EXPECT_GT(animator.pose().iris.x, 0.1F);
    EXPECT_GT((animator.joints()[animator.puppet().skeleton.human[index_of(Bone::head)]].turn * kUnitZ).x, 0.35F);
}

TEST(Baking, AClipPlaysAsItsMotionDidAndRetargetsBack) {
    const auto puppet = person();
    const Clip clip = bake_motion(puppet, motion_named("gather"));
    Animator animator = playing(puppet, "gather");
    animator.update(0.6F);
    const int hand = puppet->skeleton.human[on_side(Bone::hand, Side::right)];
    EXPECT_LT(glm::distance(glm::vec3(sample_clip(*puppet->figure, clip, 0.6F).joints[hand][3]),
                            animator.joints()[hand].place),
              0.005F);
    const HumanPose back = motion_of(*puppet->figure, clip)->at(0.6F);
    EXPECT_LT(glm::distance(back.hips, motion_named("gather").at(0.6F).hips), 0.01F);
}

TEST(CharacterExport, BothFormatsReadBackAsThePersonThatWasMade) {
    const ScratchFolder folder;
    const auto exported = [&](const char* name) {
        EXPECT_TRUE(export_files({.kind = "character", .extent = {.level = 1}, .out = folder / name}));
        return read_figure(folder / name).value();
    };
    const Figure made = *person()->figure;
    const Figure vrm = exported("a person.VRM");
    EXPECT_EQ(vrm.rig.springs.size(), made.rig.springs.size());
    EXPECT_NEAR(bounds_of(vrm, rest_pose(vrm)).high.x, bounds_of(made, rest_pose(made)).high.x, 0.005F);
    EXPECT_NE(vrm.rig.human[finger_bone(Side::right, 4, 2)], kNoJoint);
    EXPECT_EQ(std::ranges::find(vrm.expressions, "angry", &Expression::name)->blink, Expression::Override::blend);
    expect_no_sliding(puppet_of(vrm));

    const Figure glb = exported("a person.glb");
    EXPECT_EQ(glb.clips.size(), motions().size());
    EXPECT_GE(glb.morphs.size(), made.morphs.size());
}

TEST(CharacterExport, AnExtraIsFoundBesideItsProfileOrNamed) {
    const ScratchFolder folder;
    ASSERT_TRUE(export_files({.kind = "rock", .extent = {.level = 2}, .out = folder / "my stone.glb"}));
    const auto with = [&](const std::string& file) {
        const ProfileText text{folder / "p.toml",
                               "kind = 'character'\n[[extra]]\nuse = 'prop'\nscale = 0.05\nfile = '" + file + "'"};
        return export_files({.kind = "character", .profile = text, .extent = {.level = 2}, .out = folder / "p.vrm"});
    };
    ASSERT_TRUE(with("my stone.glb"));
    EXPECT_EQ(read_figure(folder / "p.vrm")->materials.back().name,
              read_figure(folder / "my stone.glb")->materials.back().name);
    EXPECT_THAT(with("lost.glb").error().message,
                testing::AllOf(testing::HasSubstr("p.toml: extra.0.file"), testing::HasSubstr("lost.glb")));
}

}  // namespace
}  // namespace wildseed
