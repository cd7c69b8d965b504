#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/figure/guarding.hpp"
#include "core/profile.hpp"
#include "exports/bake/person_cloth.hpp"
#include "exports/cloth/poke_gauge.hpp"
#include "gen/character/character.hpp"
#include "gen/character/makeover.hpp"
#include "sim/animation/motions.hpp"

namespace wildseed {
namespace {

enum class Shown : std::uint8_t { in_game, exported };

/// Square centimetres of poke-through on a whole person, over many moments.
struct Tally {
    void add(const PokeAreas& areas, const std::string& when) {
        totals.push_back(std::accumulate(areas.begin(), areas.end(), 0.0F));
        if (totals.back() > worst) {
            worst = totals.back();
            worst_moment = fmt::format("{}: {} are {:.0f}", when, fmt::join(kPokerNames, ", "), fmt::join(areas, ", "));
        }
    }

    void expect_within(float most_on_average, float most) {
        ASSERT_FALSE(totals.empty());
        std::ranges::sort(totals);
        const float mean = std::accumulate(totals.begin(), totals.end(), 0.0F) / static_cast<float>(totals.size());
        fmt::print("{} moments: mean {:.1f}, 99% under {:.0f}, worst {:.0f} cm2 ({})\n", totals.size(), mean,
                   totals[totals.size() * 99 / 100], worst, worst_moment);
        EXPECT_LT(mean, most_on_average);
        EXPECT_LT(worst, most) << worst_moment;
    }

    std::vector<float> totals;
    float worst = 0.0F;
    std::string worst_moment;
};

Figure dressed(std::string_view race, const std::vector<std::string>& overrides, Seed seed) {
    return make_person(load_profile<CharacterProfile>(race, overrides).value(), seed).figure;
}

/// Plays each clip, travelling as it would, and measures evenly spaced moments of it.
void measure(Tally& tally, const std::string& who, Figure person, Shown shown, const std::vector<std::string>& clips,
             int moments) {
    const auto figure = std::make_shared<Figure>(std::move(person));
    const auto puppet = std::make_shared<const Puppet>(figure);
    const PokeGauge gauge(*figure);
    if (shown == Shown::exported) {
        bake::let_out_cloth(*figure, puppet);
    }
    for (const std::string& clip : clips) {
        const Motion& motion = motion_named(clip);
        Animator animator(puppet, {1});
        animator.mixer[Mixer::Use::body].play(motion, 0.0F);
        Situation situation;
        const auto play = [&](float seconds) {
            const float steps = std::ceil(seconds * Motion::kFramesPerSecond);
            for (int step = 0; step < static_cast<int>(steps); ++step) {
                situation.position.z += motion.speed * puppet->skeleton.stride_scale * seconds / steps;
                animator.update(seconds / steps, situation);
            }
        };
        animator.update(0.0F);
        play(motion.loops ? 1.0F : 0.0F);
        for (int moment = 0; moment < moments; ++moment) {
            play(motion.seconds / (static_cast<float>(moments) + 0.5F));
            const auto place = shown == Shown::in_game ? guarded_positions : posed_positions;
            tally.add(gauge.areas(place(*figure, animator.pose())), fmt::format("{} in {}", who, clip));
        }
    }
}

/// The layers that are hardest to keep apart: the legwear, the outer garment, and what is on the back.
Tally of_hard_outfits(Shown shown, const std::vector<std::string>& clips, int moments) {
    constexpr auto kOutfits = std::to_array<std::array<const char*, 3>>({{"long-skirt", "apron", "none"},
                                                                         {"long-skirt", "robe", "none"},
                                                                         {"long-skirt", "vest", "cloak"},
                                                                         {"pleated-skirt", "coat", "cloak"}});
    Tally tally;
    Seed seed;
    for (const auto& [legs, outer, back] : kOutfits) {
        ++seed.value;
        const Figure person = dressed("human",
                                      {fmt::format("outfit.legs={}", legs), fmt::format("outfit.outer={}", outer),
                                       fmt::format("outfit.back={}", back)},
                                      seed);
        measure(tally, fmt::format("{} and {}", legs, outer), person, shown, clips, moments);
    }
    return tally;
}

std::vector<std::string> body_clips() {
    std::vector<std::string> names;
    for (const Motion& motion : motions()) {
        if (motion.mask != Mask::face) {
            names.push_back(motion.name);
        }
    }
    return names;
}

Tally of_every_race(Shown shown, std::uint64_t seeds) {
    Tally tally;
    for (const std::string& race : race_names()) {
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            measure(tally, fmt::format("{} {}", race, seed), dressed(race, {}, {seed}), shown, body_clips(), 6);
        }
    }
    return tally;
}

TEST(PokeGauge, SeesKneesComeThroughASkirtThatIsLeftBehind) {
    Figure person = dressed("human", {"outfit.legs=long-skirt", "outfit.outer=none", "outfit.back=none"}, {1});
    Tally sound;
    measure(sound, "sound", person, Shown::in_game, {"walk"}, 4);
    for (FigureVertex& vertex : person.vertices) {
        if (vertex.guarded == Guarded::legs) {
            vertex.bindings.fill(static_cast<std::uint16_t>(person.rig.human[index_of(Bone::hips)]));
            vertex.clearance = -1.0F;
        }
    }
    Tally spoilt;
    measure(spoilt, "spoilt", person, Shown::in_game, {"run"}, 4);
    EXPECT_LT(sound.worst, 10.0F) << sound.worst_moment;
    EXPECT_GT(spoilt.worst, 100.0F) << spoilt.worst_moment;
}

TEST(Guards, LeaveClothItsClearanceFromALimb) {
    const Figure person = dressed("human", {}, {1});
    const FigurePose pose = rest_pose(person);
    const Guard& shin = person.guards[2];
    const glm::vec3 axis = glm::vec4(glm::mix(shin.from, shin.to, 0.5F), 1.0F) * pose.skin[shin.binding];
    const glm::vec3 inside = axis + kUnitX * 0.01F;
    const PosedGuards guards(person, pose);
    EXPECT_NEAR(guards.kept_out({.clearance = 0.02F, .guarded = Guarded::legs}, inside).x - axis.x,
                (shin.from_radius + shin.to_radius) / 2.0F + 0.02F, 1e-4F);
    EXPECT_EQ(guards.kept_out({.guarded = Guarded::arms}, inside), inside);
    EXPECT_EQ(guards.kept_out({}, inside), inside);
}

TEST(PokeThrough, IsSlightInTheWidestMoves) {
    of_hard_outfits(Shown::in_game, {"sprint", "gather", "swim", "chop", "sit"}, 4).expect_within(1.3F, 20.0F);
}

TEST(PokeThrough, AndInTheirExports) {
    of_hard_outfits(Shown::exported, {"walk", "sprint", "gather"}, 4).expect_within(2.1F, 30.0F);
}

TEST(SlowPokeThrough, IsSlightOnTheHardestOutfitsInEveryClip) {
    of_hard_outfits(Shown::in_game, body_clips(), 12).expect_within(0.9F, 22.0F);
}

TEST(SlowPokeThrough, AndOnEveryRace) {
    of_every_race(Shown::in_game, 8).expect_within(1.6F, 26.0F);
}

TEST(SlowPokeThrough, AndOnTheirExports) {
    of_every_race(Shown::exported, 4).expect_within(1.3F, 26.0F);
}

}  // namespace
}  // namespace wildseed
