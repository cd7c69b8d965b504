#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <map>

#include "core/parallel.hpp"
#include "core/random.hpp"
#include "gen/noise/noise_image.hpp"
#include "gen/noise/noise_testing.hpp"

namespace wildseed::noise_testing {
namespace {

constexpr std::array kLevels{SimdLevel::best, SimdLevel::avx2, SimdLevel::sse4, SimdLevel::portable};

double pick(Rng& rng, std::initializer_list<double> options) {
    return *(options.begin() + rng.below(static_cast<int>(options.size())));
}

NoiseNode random_source(Rng& rng, std::string name) {
    return {.name = std::move(name),
            .type = static_cast<NoiseType>(rng.below(4)),
            .dimensions = rng.chance(0.7F) ? 2 : 3,
            .wavelength = pick(rng, {0.03, 1.0, 37.0, 5000.0}),
            .fractal = static_cast<Fractal>(rng.below(3)),
            .octaves = 1 + rng.below(4),
            .gain = rng.range(0.2F, 1.2F),
            .lacunarity = pick(rng, {1.7, 2.0, 3.0}),
            .amplitude = rng.range(-3.0F, 3.0F),
            .result = static_cast<CellResult>(rng.below(4))};
}

/// A lone source, a sum or a warp: the three ways that a grid is served.
std::vector<NoiseNode> random_graph(Rng& rng) {
    std::vector<NoiseNode> nodes{random_source(rng, "p"), random_source(rng, "q")};
    if (const int shape = rng.below(3); shape == 1) {
        nodes.push_back({.name = "sum", .type = NoiseType::add, .a = "p", .b = "q"});
    } else if (shape == 2) {
        nodes.push_back({.name = "bent", .type = NoiseType::warp, .input = "p", .x = "q", .y = "q", .z = "p"});
    }
    return nodes;
}

std::vector<double> random_axis(Rng& rng, int count) {
    const double origin = pick(rng, {0.0, -50.0, 1e9, -9e9});
    const double spacing = pick(rng, {0.0, 0.01, 1.0, -1.0, 64.0, 1e5});
    const float unevenness = rng.chance(0.5F) ? 0.0F : 5.0F;
    std::vector<double> axis = steps(origin, spacing, count);
    for (double& coordinate : axis) {
        coordinate += spacing * rng.range(-unevenness, unevenness);
    }
    return axis;
}

RC_GTEST_PROP(NoiseBits, GridsAndPointsAgreeOnEveryTarget, (std::uint64_t seed)) {
    Rng rng(Seed{seed});
    const double tile = pick(rng, {0.0, 0.0, 100.0});
    const Noise noise = noise_of(random_graph(rng), tile, Seed{seed});
    const bool wide = rng.chance(0.5F);
    const auto xs = random_axis(rng, 1 + rng.below(wide ? 300 : 20));
    const auto zs = random_axis(rng, 1 + rng.below(wide ? 6 : 80));
    const auto points = points_of(xs, zs);
    const auto expected = bits_of(grid_of(noise, xs, zs));

    for (const SimdLevel level : kLevels) {
        const ScopedSimdLevel scope(level);
        RC_ASSERT(bits_of(grid_of(noise, xs, zs)) == expected);
        RC_ASSERT(bits_of(values_at(noise, points)) == expected);
    }
    const int alone = rng.below(static_cast<int>(points.size()));
    const std::vector<glm::dvec3> in_space{{points[alone].x, 0.0, points[alone].y}};
    RC_ASSERT(bits_of(values_at(noise, in_space)).front() == expected[alone]);
}

RC_GTEST_PROP(NoiseBits, ATileRepeatsExactly, (std::uint64_t seed)) {
    Rng rng(Seed{seed});
    const double tile = pick(rng, {0.25, 100.0, 4096.0});
    const Noise noise = noise_of(random_graph(rng), tile, Seed{seed});
    std::vector<glm::dvec3> here;
    std::vector<glm::dvec3> elsewhere;
    for (int i = 0; i < 20; ++i) {
        here.push_back(glm::dvec3{rng.below(1024), rng.below(1024), rng.below(1024)} * (tile / 1024.0));
        elsewhere.push_back(here.back() + glm::dvec3{rng.below(9) - 4, rng.below(9) - 4, -rng.below(1000000)} * tile);
    }
    RC_ASSERT(bits_of(values_at(noise, here)) == bits_of(values_at(noise, elsewhere)));
}

TEST(NoiseBits, GridsLargerThanABatchMatchPoints) {
    const NoiseNode hills{.name = "hills", .wavelength = 20.0, .octaves = 2};
    const NoiseNode folded{.name = "folded", .type = NoiseType::abs, .input = "hills"};
    const NoiseNode bent{.name = "bent", .type = NoiseType::warp, .input = "hills", .x = "hills", .z = "hills"};
    for (const Noise& noise : {noise_of({hills}), noise_of({hills, folded}), noise_of({hills, bent})}) {
        for (const auto& [width, height] : {std::pair{1030, 5}, {3, 1025}, {130, 140}, {257, 140}, {0, 4}}) {
            const auto xs = steps(-7.0, 1.5, width);
            const auto zs = steps(3.0, 0.75, height);
            EXPECT_EQ(grid_of(noise, xs, zs), values_at(noise, points_of(xs, zs))) << width << " x " << height;
        }
    }
}

TEST(NoiseBits, BuiltInProfilesArePinned) {
    const std::map<std::string, std::uint64_t> pinned{
        {"cells", 0x3552c55f0525b665},     {"clouds", 0xa47382337cb39783},     {"marble", 0x8762c69d78b8ce36},
        {"mountains", 0x56065a1906b0206d}, {"perlin-fbm", 0x14b50793efdabbbf}, {"simplex-fbm", 0x641228fa6e12b673},
        {"smoke", 0xad7688f074f96bc0},     {"terraces", 0xf496b2769c8ebeb3},   {"water", 0x4c78b3f7091203c4}};
    for (const auto& [name, hash] : pinned) {
        const auto profile = must(load_profile<NoiseProfile>(name));
        int threads = 0;
        for (const SimdLevel level : kLevels) {
            const ScopedSimdLevel scope(level);
            set_thread_count(++threads);
            const auto image = must(sample_noise_image(profile, kSeed, 140, {1e9, -300.0}));
            const std::uint64_t found = Hasher{}.add_all(image).value();
            EXPECT_EQ(found, hash) << fmt::format("{} is {:#x} on {}", name, found, simd_target_name());
        }
    }
    set_thread_count(0);
}

TEST(NoiseBits, TheSimdLevelTakesEffect) {
    const std::string_view best = simd_target_name();
    {
        const ScopedSimdLevel scope(SimdLevel::portable);
        EXPECT_EQ(simd_target_name(), "portable");
    }
    EXPECT_EQ(simd_target_name(), best);
}

TEST(NoiseBits, ANodeDependsOnItsNameAndTheSeedButNotOnItsNeighbours) {
    const NoiseNode hills{.name = "hills"};
    const NoiseNode dunes{.name = "dunes"};
    const auto axis = steps(0.0, 9.0, 8);
    const auto alone = grid_of(noise_of({hills}), axis, axis);
    EXPECT_EQ(grid_of(noise_of({dunes, hills}), axis, axis), alone);
    EXPECT_EQ(grid_of(must(Noise::compile({.nodes = {hills, dunes}}, kSeed, "hills")), axis, axis), alone);
    EXPECT_NE(grid_of(noise_of({hills, dunes}), axis, axis), alone);
    EXPECT_NE(grid_of(noise_of({hills}, 0.0, Seed{43}), axis, axis), alone);
}

TEST(NoiseImage, SamplesEachMetreOrOneWholeTile) {
    const NoiseNode hills{.name = "hills"};
    EXPECT_EQ(must(sample_noise_image({.nodes = {hills}}, kSeed, 130, {5.0, -9.0})),
              grid_of(noise_of({hills}), steps(5.0, 1.0, 130), steps(-9.0, 1.0, 130)));
    EXPECT_EQ(must(sample_noise_image({.tile = 400.0, .nodes = {hills}}, kSeed, 16)),
              grid_of(noise_of({hills}, 400.0), steps(0.0, 25.0, 16), steps(0.0, 25.0, 16)));
}

TEST(NoiseImage, RefusesSizesAndPlacesOutOfRange) {
    EXPECT_EQ(sample_noise_image({}, kSeed, 0).error().code, ErrorCode::out_of_range);
    EXPECT_EQ(sample_noise_image({}, kSeed, kMaxNoiseImageSamples + 1).error().code, ErrorCode::out_of_range);
    EXPECT_EQ(sample_noise_image({}, kSeed, 4, {0.0, 2e10}).error().code, ErrorCode::out_of_range);
}

}  // namespace
}  // namespace wildseed::noise_testing
