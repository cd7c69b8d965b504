#include "sim/animation/mixer.hpp"

#include <gtest/gtest.h>

#include "sim/animation/clip_player.hpp"
#include "sim/animation/motions.hpp"

namespace wildseed {
namespace {

constexpr int kLeg = on_side(Bone::upper_leg, Side::left);
constexpr int kArm = on_side(Bone::upper_arm, Side::right);

float degrees_between(glm::quat a, glm::quat b) {
    return 2.0F * arc_cosine(std::min(std::abs(glm::dot(glm::normalize(a), glm::normalize(b))), 1.0F)) /
           kRadiansPerDegree;
}

Mixer playing(std::initializer_list<const char*> names, float seconds) {
    Mixer mixer;
    for (const char* name : names) {
        mixer.play(motion_named(name), 0.0F);
    }
    mixer.advance(seconds);
    return mixer;
}

TEST(Motions, EveryOneMovesWithoutJumps) {
    for (const Motion& motion : motions()) {
        float widest = 0.0F;
        float fastest = 0.0F;
        for (std::size_t frame = 1; frame < motion.frames.size(); ++frame) {
            for (int bone = 0; bone < kHumanBones; ++bone) {
                widest =
                    std::max(widest, degrees_between(motion.frames[frame].turns[bone], motion.frames[0].turns[bone]));
                fastest = std::max(
                    fastest, degrees_between(motion.frames[frame].turns[bone], motion.frames[frame - 1].turns[bone]));
            }
        }
        EXPECT_TRUE(motion.mask == Mask::face || widest > 2.0F) << motion.name;
        EXPECT_LT(fastest, 40.0F) << motion.name;
    }
}

TEST(Motions, AreFoundInAnyLetterCaseOrListed) {
    EXPECT_EQ(find_motion(" V-Sign ").value()->name, "v-sign");
    EXPECT_NE(find_motion("waltz").error().message.find("walk, run"), std::string::npos);
}

TEST(Mixer, APunchTakesTheArmsAndLeavesTheLegsRunning) {
    const HumanPose both = playing({"run", "punch"}, 0.27F).pose();
    EXPECT_LT(degrees_between(both.turns[kLeg], motion_named("run").at(0.27F).turns[kLeg]), 0.2F);
    EXPECT_LT(degrees_between(both.turns[kArm], motion_named("punch").at(0.27F).turns[kArm]), 0.2F);
    EXPECT_GT(degrees_between(both.turns[kArm], motion_named("run").at(0.27F).turns[kArm]), 10.0F);
}

TEST(Mixer, OneCanWinkSmileAndDanceAtOnce) {
    const HumanPose pose = playing({"dance", "smile", "wink"}, 0.3F).pose();
    EXPECT_NEAR(pose.face[FaceKey::wink_left], 1.0F, 0.01F);
    EXPECT_GE(pose.face[FaceKey::relaxed], 1.0F);
    EXPECT_LT(degrees_between(pose.turns[kArm], motion_named("dance").at(0.3F).turns[kArm]), 0.2F);
}

TEST(Mixer, HalfTheWeightIsHalfWay) {
    Mixer mixer = playing({"idle", "wave"}, 0.8F);
    mixer[Mixer::Use::gesture].weight = 0.5F;
    const glm::quat arm = mixer.pose().turns[kArm];
    EXPECT_NEAR(degrees_between(arm, motion_named("idle").at(0.8F).turns[kArm]),
                degrees_between(arm, motion_named("wave").at(0.8F).turns[kArm]), 0.5F);
}

TEST(Mixer, CrossFadesAreSmoothAndAGestureLetsGoWhenItEnds) {
    Mixer mixer = playing({"idle"}, 1.0F);
    mixer.play(motion_named("sit"), 1.0F);
    mixer.play(motion_named("nod"));
    glm::quat last = mixer.pose().turns[kLeg];
    for (int step = 0; step < 90; ++step) {
        mixer.advance(1.0F / 60.0F);
        const glm::quat now = mixer.pose().turns[kLeg];
        ASSERT_LT(degrees_between(std::exchange(last, now), now), 3.0F);
    }
    EXPECT_LT(degrees_between(last, motion_named("sit").at(1.5F).turns[kLeg]), 0.2F);
    EXPECT_EQ(mixer[Mixer::Use::gesture].playing(), nullptr);
}

TEST(Mixer, OneGaitTakesOverFromAnotherInStep) {
    Mixer mixer = playing({"walk"}, motion_named("walk").seconds * 0.75F);
    EXPECT_NEAR(mixer.play(motion_named("run")).time(), motion_named("run").seconds * 0.75F, 1e-4F);
}

TEST(Tracks, InterpolateAsGltfSays) {
    Track track{
        Track::Path::translation, 0, Track::Interpolation::linear, {1.0F, 3.0F}, {glm::vec4(0.0F), glm::vec4(4.0F)}};
    EXPECT_EQ(track_value(track, 0.0F).x, 0.0F);
    EXPECT_EQ(track_value(track, 1.5F).x, 1.0F);
    EXPECT_EQ(track_value(track, 9.0F).x, 4.0F);
    track.interpolation = Track::Interpolation::step;
    EXPECT_EQ(track_value(track, 2.9F).x, 0.0F);
    track.interpolation = Track::Interpolation::cubic;
    track.values = {glm::vec4(9.0F), glm::vec4(0.0F), glm::vec4(2.0F),
                    glm::vec4(0.0F), glm::vec4(4.0F), glm::vec4(9.0F)};
    EXPECT_FLOAT_EQ(track_value(track, 2.0F).x, 2.5F);

    const Track turn{Track::Path::rotation,
                     0,
                     Track::Interpolation::linear,
                     {0.0F, 1.0F},
                     {{0.0F, 0.0F, 0.0F, 1.0F}, {0.0F, -sine(1.2F), 0.0F, -cosine(1.2F)}}};
    EXPECT_NEAR(track_value(turn, 0.25F).y, sine(0.3F), 1e-4F);
}

}  // namespace
}  // namespace wildseed
