#include <gtest/gtest.h>

#include <map>

#include "core/profile.hpp"
#include "core/random.hpp"
#include "gen/creature/creature.hpp"
#include "sim/animation/clip_player.hpp"
#include "sim/animation/creature/creature_clips.hpp"

namespace wildseed {
namespace {

using beast::Limb;

constexpr float kFrame = 1.0F / 60.0F;

const Figure& creature(const std::string& name) {
    static std::map<std::string, Figure> made;
    if (!made.contains(name)) {
        made[name] = make_creature(load_profile<CreatureProfile>(name).value(), Seed{1});
    }
    return made[name];
}

float furthest_apart(const Figure& figure, const FigurePose& first, const FigurePose& second) {
    const std::vector<glm::vec3> from = posed_positions(figure, first);
    const std::vector<glm::vec3> to = posed_positions(figure, second);
    float furthest = 0.0F;
    for (std::size_t i = 0; i < from.size(); ++i) {
        furthest = std::max(furthest, glm::distance(from[i], to[i]));
    }
    return furthest;
}

/// A creature that is steered over a hillside, far from the origin.
struct Roamer {
    Roamer(const std::string& name, glm::dvec2 rise) : animator(creature(name), Seed{5}) {
        situation.position = {3e5, 40.0, -7e5};
        situation.ground = [rise, start = flat(situation.position)](glm::dvec2 at) {
            return 40.0 + glm::dot(at - start, rise);
        };
    }

    void step(float speed, float turn = 0.0F, float seconds = kFrame) {
        situation.yaw += turn * seconds;
        situation.velocity = heading(situation.yaw) * speed;
        situation.position += glm::dvec3(situation.velocity * seconds);
        situation.position.y = situation.ground(flat(situation.position));
        animator.update(seconds, situation);
    }

    void hold(Demeanour demeanour, float seconds) {
        situation.demeanour = demeanour;
        for (int frame = 0; frame < static_cast<int>(seconds / kFrame); ++frame) {
            step(0.0F);
        }
    }

    /// Where the pose's own matrices put a joint, in the figure's space.
    [[nodiscard]] glm::vec3 posed(int joint) const {
        return glm::vec4(animator.build().rest[joint], 1.0F) * animator.pose().skin[joint];
    }
    [[nodiscard]] glm::vec3 posed(Limb limb) const { return posed(beast::joint_of(limb)); }

    [[nodiscard]] glm::dvec3 foot(int leg) const {
        return situation.position + glm::dvec3(turned(posed(beast::leg_root(leg) + 3), situation.yaw - 180.0F));
    }

    CreatureAnimator animator;
    CreatureSituation situation;
};

struct Tracks {
    double slide = 0.0;  ///< The furthest that a foot moved in a frame while it was down,
    double hover = 0.0;  ///< and that it was from the ground.
    int landings = 0;
};

Tracks tracks_of(Roamer& roamer, float speed, float turn) {
    Tracks tracks;
    std::array<std::optional<glm::dvec3>, beast::kLegs> planted;
    for (int frame = 0; frame < 300; ++frame) {
        roamer.step(speed * ramp(0.0F, 40.0F, static_cast<float>(frame)), turn);
        for (int leg = 0; leg < roamer.animator.build().legs(); ++leg) {
            const glm::dvec3 foot = roamer.foot(leg);
            const bool down = roamer.animator.footfalls().foot(leg).swing == 0.0F;
            const auto before = std::exchange(planted[leg], down ? std::optional(foot) : std::nullopt);
            if (down) {
                const double sole = foot.y - roamer.animator.build().foot(leg).y;
                tracks.slide = std::max(tracks.slide, glm::distance(before.value_or(foot), foot));
                tracks.hover = std::max(tracks.hover, std::abs(sole - roamer.situation.ground(flat(foot))));
                tracks.landings += before ? 0 : 1;
            }
        }
    }
    return tracks;
}

class AnimatedCreature : public testing::TestWithParam<std::string> {};

TEST_P(AnimatedCreature, FeetStayPutOnSlopesAtAnySpeed) {
    const bool bird = beast::Build(creature(GetParam())).bird;
    for (const float speed : bird ? std::vector{0.0F, 0.3F, 0.8F} : std::vector{0.0F, 0.8F, 2.0F, 4.0F, 6.5F, 9.0F}) {
        Roamer roamer(GetParam(), {0.3, -0.15});
        const Tracks tracks = tracks_of(roamer, speed, 70.0F);
        EXPECT_LT(tracks.slide, 0.002) << speed;
        EXPECT_LT(tracks.hover, 0.002) << speed;
        EXPECT_GT(tracks.landings, 6) << speed;
    }
}

TEST_P(AnimatedCreature, ComesToRestWithItsFeetUnderIt) {
    Roamer roamer(GetParam(), {});
    tracks_of(roamer, 3.0F, 0.0F);
    roamer.hold(Demeanour::roam, 3.0F);
    const beast::Build& build = roamer.animator.build();
    for (int leg = 0; leg < build.legs(); ++leg) {
        EXPECT_EQ(roamer.animator.footfalls().foot(leg).swing, 0.0F);
        EXPECT_LT(glm::distance(roamer.posed(beast::leg_root(leg) + 3), build.stand(leg)), build.leg * 0.08F);
    }
}

TEST_P(AnimatedCreature, HoldsTogetherWhateverItIsAsked) {
    Roamer roamer(GetParam(), {1.5, 0.4});
    const float size = bounds_of(creature(GetParam()), roamer.animator.pose()).radius();
    Rng rng(Seed{11});
    for (int i = 0; i < 1500; ++i) {
        if (rng.chance(0.1F)) {
            roamer.situation.demeanour = static_cast<Demeanour>(rng.below(kDemeanours));
            roamer.situation.looks_at =
                roamer.situation.position + glm::dvec3(rng.direction() * static_cast<float>(i % 3));
        }
        const glm::vec2 steering{rng.range(-2.0F, 12.0F), rng.range(-900.0F, 900.0F)};
        roamer.step(steering.x, steering.y, std::array{0.0F, kFrame, kFrame, 0.2F, 6.0F}[rng.below(5)]);
        for (int joint = 0; joint < beast::kJoints; ++joint) {
            ASSERT_LT(glm::length(roamer.posed(joint)), size * 4.0F) << i << " " << joint;
        }
    }
}

TEST_P(AnimatedCreature, GrazesAtTheGroundAndDiesOnItsSide) {
    Roamer roamer(GetParam(), {});
    const beast::Build& build = roamer.animator.build();
    float lowest = 1e3F;
    for (int i = 0; i < 120; ++i) {
        roamer.hold(Demeanour::graze, 2.5F * kFrame);
        lowest = std::min(lowest, roamer.posed(Limb::muzzle).y);
    }
    EXPECT_NEAR(lowest, build.leg * 0.05F, build.leg * 0.1F);
    roamer.hold(Demeanour::dead, 3.0F);
    EXPECT_NEAR(roamer.posed(Limb::spine).y, build.at(Limb::flank).x, 0.002F);
    const FigurePose fallen = roamer.animator.pose();
    roamer.hold(Demeanour::dead, 1.0F);
    EXPECT_LT(furthest_apart(creature(GetParam()), roamer.animator.pose(), fallen), 1e-4F);
}

TEST_P(AnimatedCreature, BakedClipsPlayAsItMoves) {
    const Figure& figure = creature(GetParam());
    const std::vector<Clip> clips = bake_creature_clips(figure);
    const Clip& attack = *std::ranges::find(clips, "attack", &Clip::name);
    CreatureAnimator animator(figure, Seed{});
    animator.fidgets = false;
    animator.update(kStrikeSeconds, {.demeanour = Demeanour::attack});
    const Bounds live = bounds_of(figure, animator.pose());
    const Bounds baked = bounds_of(figure, pose_in_clip(figure, attack, kStrikeSeconds));
    EXPECT_LT(glm::distance(live.high, baked.high) + glm::distance(live.low, baked.low), live.radius() * 0.06F);
    EXPECT_GT(live.high.z, bounds_of(figure, rest_pose(figure)).high.z + animator.build().leg * 0.2F);
    EXPECT_LT(
        furthest_apart(figure, pose_in_clip(figure, clips[1], 0.0F), pose_in_clip(figure, clips[1], clips[1].seconds)),
        1e-4F);
}

INSTANTIATE_TEST_SUITE_P(Creature, AnimatedCreature, testing::ValuesIn(profile_names(CreatureProfile::kKind)),
                         [](const auto& named) { return named.param; });

TEST(CreatureAnimation, OnlyTheHareAndTheFinchHop) {
    for (const std::string& name : profile_names(CreatureProfile::kKind)) {
        EXPECT_EQ(beast::Build(creature(name)).hops, name == "hare" || name == "finch") << name;
    }
}

TEST(CreatureAnimation, WingsOpenToFlyAndFoldOnLanding) {
    Roamer heron("heron", {});
    const auto width = [&] { return bounds_of(creature("heron"), heron.animator.pose()).high.x; };
    heron.hold(Demeanour::glide, 2.0F);
    EXPECT_GT(width(), 0.75F);
    heron.hold(Demeanour::alert, 2.0F);
    EXPECT_LT(width(), 0.2F);
}

TEST(CreatureAnimation, ItTurnsItsHeadToWhatItWatches) {
    Roamer deer("deer", {});
    deer.situation.looks_at = deer.situation.position + glm::dvec3(10.0, 1.0, 10.0);
    deer.hold(Demeanour::alert, 2.0F);
    const glm::vec3 nose = deer.posed(Limb::muzzle) - deer.posed(Limb::head);
    EXPECT_NEAR(arc_tangent(nose.x, nose.z), kPi / 4.0F, 0.1F);
}

}  // namespace
}  // namespace wildseed
