#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

#include "core/random.hpp"
#include "gen/noise/noise_testing.hpp"

namespace wildseed::noise_testing {
namespace {

NoiseNode constant(std::string name, float value) {
    return {.name = std::move(name), .type = NoiseType::constant, .value = value};
}

/// The operator's output for constant inputs. `a` is also its `input`.
float output(NoiseNode node, float a, float b = 0.0F, float mask = 0.0F) {
    node.name = "tested";
    node.input = node.a = "a";
    node.b = "b";
    node.mask = "mask";
    return grid_of(noise_of({constant("a", a), constant("b", b), constant("mask", mask), node}), {0.0}, {0.0}).front();
}

TEST(NoiseOperators, Arithmetic) {
    EXPECT_EQ(output({.type = NoiseType::add}, 3.0F, -2.0F), 1.0F);
    EXPECT_EQ(output({.type = NoiseType::subtract}, 3.0F, -2.0F), 5.0F);
    EXPECT_EQ(output({.type = NoiseType::multiply}, 3.0F, -2.0F), -6.0F);
    EXPECT_EQ(output({.type = NoiseType::divide}, 3.0F, -2.0F), -1.5F);
    EXPECT_EQ(output({.type = NoiseType::divide}, 3.0F, 0.0F), 0.0F);
    EXPECT_EQ(output({.type = NoiseType::min}, 3.0F, -2.0F), -2.0F);
    EXPECT_EQ(output({.type = NoiseType::max}, 3.0F, -2.0F), 3.0F);
    EXPECT_EQ(output({.type = NoiseType::abs}, -3.0F), 3.0F);
}

TEST(NoiseOperators, RemapExtendsOrClamps) {
    NoiseNode remap{.type = NoiseType::remap, .from_min = 0.0F, .from_max = 2.0F, .to_min = 10.0F, .to_max = 0.0F};
    EXPECT_EQ(output(remap, 0.5F), 7.5F);
    EXPECT_EQ(output(remap, 4.0F), -10.0F);
    remap.clamp = true;
    EXPECT_EQ(output(remap, 4.0F), 0.0F);
    EXPECT_EQ(output(remap, -1.0F), 10.0F);
}

TEST(NoiseOperators, BlendFollowsAMaskFromZeroToOne) {
    const NoiseNode blend{.type = NoiseType::blend};
    EXPECT_EQ(output(blend, 2.0F, 6.0F, -1.0F), 2.0F);
    EXPECT_EQ(output(blend, 2.0F, 6.0F, 0.25F), 3.0F);
    EXPECT_EQ(output(blend, 2.0F, 6.0F, 7.0F), 6.0F);
}

TEST(NoiseOperators, SelectSwitchesOrFadesAtItsThreshold) {
    NoiseNode select{.type = NoiseType::select, .threshold = 1.0F};
    EXPECT_EQ(output(select, 2.0F, 6.0F, 0.99F), 2.0F);
    EXPECT_EQ(output(select, 2.0F, 6.0F, 1.0F), 6.0F);
    select.falloff = 0.5F;
    EXPECT_EQ(output(select, 2.0F, 6.0F, 0.5F), 2.0F);
    EXPECT_EQ(output(select, 2.0F, 6.0F, 1.0F), 4.0F);
    EXPECT_EQ(output(select, 2.0F, 6.0F, 1.5F), 6.0F);
}

TEST(NoiseOperators, TerraceGoesFromNoChangeToFlatTreads) {
    NoiseNode terrace{.type = NoiseType::terrace, .steps = 4.0F, .sharpness = 0.0F};
    EXPECT_FLOAT_EQ(output(terrace, -0.3F), -0.3F);
    terrace.sharpness = 0.5F;
    EXPECT_FLOAT_EQ(output(terrace, 0.3F), 0.275F);
    terrace.sharpness = 1.0F;
    EXPECT_EQ(output(terrace, -0.3F), -0.25F);
    EXPECT_EQ(output(terrace, 0.4F), 0.5F);
}

TEST(NoiseOperators, CurvePassesThroughItsPointsWithoutOvershoot) {
    const NoiseNode curve{.type = NoiseType::curve,
                          .points = {{-1.0F, 0.0F}, {0.0F, 0.1F}, {0.1F, 5.0F}, {1.0F, 5.0F}}};
    for (const glm::vec2 point : curve.points) {
        EXPECT_EQ(output(curve, point.x), point.y);
    }
    float previous = 0.0F;
    for (const double x : steps(-1.5, 0.02, 150)) {
        const float level = output(curve, static_cast<float>(x));
        EXPECT_GE(level, previous) << x;
        EXPECT_LE(level, 5.0F) << x;
        previous = level;
    }
    EXPECT_NEAR(output(curve, 0.001F) - 0.1F, 0.1F - output(curve, -0.001F), 2e-3);
    EXPECT_FLOAT_EQ(output({.type = NoiseType::curve, .points = {{0.0F, 0.0F}, {2.0F, 4.0F}}}, 0.5F), 1.0F);
}

TEST(NoiseOperators, WarpsMoveOnlyTheirOwnInputAndNest) {
    const NoiseNode fog{.name = "fog", .dimensions = 3, .wavelength = 9.0};
    const Noise graph = noise_of(
        {fog,
         constant("one", 1.0F),
         constant("two", 2.0F),
         {.name = "inner",
          .type = NoiseType::warp,
          .input = "fog",
          .x = "one",
          .y = "two",
          .z = "one",
          .distance = 3.0},
         {.name = "outer", .type = NoiseType::warp, .input = "inner", .x = "two", .z = "one", .distance = -10.0},
         {.name = "change", .type = NoiseType::subtract, .a = "outer", .b = "fog"}});
    const auto plain = values_at<glm::dvec3>(noise_of({fog}), {{5.0, 1.0, 7.0}, {-12.0, 7.0, 0.0}});
    EXPECT_EQ(values_at<glm::dvec3>(graph, {{5.0, 1.0, 7.0}}).front(), plain[1] - plain[0]);
}

NoiseNode extreme_node(Rng& rng, int index) {
    const auto level = [&] { return std::array{-1e6F, -1.0F, 0.0F, 1e-38F, 1e-11F, 1e6F}[rng.below(6)]; };
    const auto earlier = [&] { return std::to_string(std::max(0, index - 1 - rng.below(3))); };
    return {.name = std::to_string(index),
            .type = static_cast<NoiseType>(rng.below(index == 0 ? 4 : 18)),
            .dimensions = 2 + rng.below(2),
            .wavelength = rng.chance(0.5F) ? kFinestWavelength : 1e7,
            .fractal = static_cast<Fractal>(rng.below(3)),
            .octaves = rng.chance(0.8F) ? 1 : kMaxOctaves,
            .gain = rng.chance(0.5F) ? 0.05F : 2.0F,
            .lacunarity = 1.0,
            .amplitude = level(),
            .input = earlier(),
            .a = earlier(),
            .b = earlier(),
            .mask = earlier(),
            .x = earlier(),
            .z = earlier(),
            .distance = level(),
            .points = {{-1e6F, level()}, {0.0F, level()}, {1e-6F, level()}, {2e-6F, level()}},
            .steps = rng.chance(0.5F) ? 1e-4F : 1e4F,
            .sharpness = static_cast<float>(rng.below(2)),
            .from_min = 0.0F,
            .from_max = 1e-6F,
            .to_min = level(),
            .to_max = level(),
            .threshold = level(),
            .falloff = std::abs(level()),
            .value = level()};
}

RC_GTEST_PROP(NoiseOperators, ExtremeGraphsStayFinite, (std::uint64_t seed)) {
    Rng rng(Seed{seed});
    NoiseProfile profile{.tile = rng.chance(0.7F) ? 0.0 : 1e5, .nodes = {}};
    for (int index = 0; index < 12; ++index) {
        profile.nodes.push_back(extreme_node(rng, index));
    }
    const std::vector<double> axis{-1e10, 0.0, 0.3, 1e10};
    for (const NoiseNode& node : profile.nodes) {
        const auto values = grid_of(must(Noise::compile(profile, Seed{seed}, node.name)), axis, axis);
        RC_ASSERT(std::ranges::all_of(values, [](float value) { return std::isfinite(value); }));
    }
}

}  // namespace
}  // namespace wildseed::noise_testing
