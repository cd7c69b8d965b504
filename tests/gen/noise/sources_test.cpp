#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <set>

#include "core/random.hpp"
#include "gen/noise/noise_testing.hpp"

namespace wildseed::noise_testing {
namespace {

struct Spread {
    double mean = 0.0;
    double deviation = 0.0;
    double peak = 0.0;
};

Spread spread_of(const std::vector<float>& values) {
    Spread spread;
    double squares = 0.0;
    const auto count = static_cast<double>(values.size());
    for (const double value : values) {
        spread.mean += value / count;
        squares += value * value / count;
        spread.peak = std::max(spread.peak, std::abs(value));
    }
    spread.deviation = std::sqrt(squares - spread.mean * spread.mean);
    return spread;
}

std::vector<glm::dvec3> scatter(glm::dvec3 centre, float reach, int count) {
    Rng rng(kSeed);
    std::vector<glm::dvec3> points(count);
    for (glm::dvec3& point : points) {
        point = centre + glm::dvec3{rng.range(-reach, reach), rng.range(-reach, reach), rng.range(-reach, reach)};
    }
    return points;
}

/// The rise over run between each point and one a short `step` from it.
Spread slopes_of(const Noise& noise, std::vector<glm::dvec3> points, glm::dvec3 step) {
    std::vector<float> slopes = values_at(noise, points);
    for (glm::dvec3& point : points) {
        point += step;
    }
    const std::vector<float> after = values_at(noise, points);
    for (std::size_t i = 0; i < slopes.size(); ++i) {
        slopes[i] = (after[i] - slopes[i]) / static_cast<float>(glm::length(step));
    }
    return spread_of(slopes);
}

TEST(NoiseSources, HaveTheirDocumentedSpread) {
    const std::array deviations{0.45, 0.40, 0.30, 0.26, 0.54, 0.39, 0.19, 0.17};
    const auto nodes = every_source(1.0);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Spread spread = spread_of(values_at(noise_of({nodes[i]}), scatter({}, 500.0F, 50000)));
        EXPECT_NEAR(spread.deviation, deviations[i], 0.015) << nodes[i].name;
        if (nodes[i].type != NoiseType::cellular) {
            EXPECT_NEAR(spread.mean, 0.0, 0.01) << nodes[i].name;
            EXPECT_NEAR(spread.peak, 0.9, 0.1) << nodes[i].name;
        }
    }
}

TEST(NoiseSources, AreContinuous) {
    for (const NoiseNode& node : every_source(1.0)) {
        const glm::dvec3 step{0.002, 0.001, 0.0015};
        EXPECT_LT(slopes_of(noise_of({node}), scatter({}, 50.0F, 50000), step).peak, 8.0) << node.name;
    }
}

TEST(NoiseSources, AreAsSteepAlongXAsAlongZ) {
    const auto points = scatter({}, 500.0F, 50000);
    for (const NoiseNode& node : every_source(1.0)) {
        const Noise noise = noise_of({node});
        const double along_x = slopes_of(noise, points, {0.01, 0.0, 0.0}).deviation;
        EXPECT_NEAR(slopes_of(noise, points, {0.0, 0.0, 0.01}).deviation / along_x, 1.0, 0.03) << node.name;
    }
}

TEST(NoiseSources, KeepSubMillimetreDetailAMillionKilometresOut) {
    const glm::dvec3 step{1e-4, 0.0, 1e-4};
    for (const NoiseNode& node : every_source(0.1)) {
        const Noise noise = noise_of({node});
        const Spread home = slopes_of(noise, scatter({}, 50.0F, 20000), step);
        const Spread far = slopes_of(noise, scatter({1e9, 1e9, -1e9}, 50.0F, 20000), step);
        EXPECT_NEAR(far.deviation / home.deviation, 1.0, 0.03) << node.name;
        EXPECT_LT(far.peak, home.peak * 1.3) << node.name;
    }
}

TEST(NoiseSources, TilesHaveNoSeam) {
    for (const double tile : {0.5, 3.0, 7.3}) {
        for (const NoiseNode& node : every_source(1.0)) {
            for (int axis = 0; axis < 3; ++axis) {
                auto points = scatter({}, 10.0F, 300);
                for (glm::dvec3& point : points) {
                    point[axis] = -1e-4;
                }
                glm::dvec3 step{0.0};
                step[axis] = 2e-4;
                EXPECT_LT(slopes_of(noise_of({node}, tile), points, step).peak, 20.0)
                    << node.name << ", tile " << tile << ", axis " << axis;
            }
        }
    }
}

TEST(NoiseSources, OnlyThreeDimensionalOnesChangeWithHeight) {
    for (const NoiseNode& node : every_source(1.0)) {
        const double steepest = slopes_of(noise_of({node}), scatter({}, 9.0F, 50), {0.0, 0.3, 0.0}).peak;
        EXPECT_EQ(steepest > 0.0, node.dimensions == 3) << node.name;
    }
}

TEST(NoiseSources, OctavesAreIndependentAndNormalised) {
    const auto points = scatter({}, 5000.0F, 50000);
    const Spread one = spread_of(values_at(noise_of({{.name = "n", .wavelength = 8.0}}), points));
    const Spread three = spread_of(values_at(noise_of({{.name = "n", .wavelength = 8.0, .octaves = 3}}), points));
    EXPECT_NEAR(three.deviation / one.deviation, std::sqrt(1.0 + 0.25 + 0.0625) / 1.75, 0.015);
}

TEST(NoiseSources, TheOriginIsAnOrdinaryPlace) {
    std::vector<float> at_origin(400);
    for (std::size_t seed = 0; seed < at_origin.size(); ++seed) {
        at_origin[seed] = grid_of(noise_of({{.name = "n"}}, 0.0, Seed{seed}), {0.0}, {0.0}).front();
    }
    EXPECT_NEAR(spread_of(at_origin).deviation, 0.3, 0.04);
}

TEST(NoiseSources, RidgedAndBillowFoldTheOctaveAndAmplitudeScalesIt) {
    const auto points = scatter({}, 300.0F, 200);
    const auto sample = [&](Fractal fractal, float amplitude) {
        return values_at(noise_of({{.name = "n", .fractal = fractal, .amplitude = amplitude}}), points);
    };
    const auto plain = sample(Fractal::fbm, 1.0F);
    const auto ridged = sample(Fractal::ridged, 1.0F);
    const auto billow = sample(Fractal::billow, -3.0F);
    for (std::size_t i = 0; i < points.size(); ++i) {
        EXPECT_NEAR(ridged[i], 2.0F * square(1.0F - std::abs(plain[i])) - 1.0F, 1e-6);
        EXPECT_NEAR(billow[i], -3.0F * (2.0F * std::abs(plain[i]) - 1.0F), 1e-6);
    }
}

TEST(NoiseSources, CellResultsDescribeTheSameCells) {
    const auto axis = steps(0.0, 0.05, 100);
    const auto sample = [&](CellResult result) {
        return grid_of(noise_of({{.name = "n", .type = NoiseType::cellular, .wavelength = 1.0, .result = result}}),
                       axis, axis);
    };
    const auto nearest = sample(CellResult::nearest);
    const auto second = sample(CellResult::second);
    const auto edge = sample(CellResult::edge);
    const auto value = sample(CellResult::value);
    for (std::size_t i = 0; i < edge.size(); ++i) {
        ASSERT_GE(second[i], nearest[i]);
        ASSERT_EQ(edge[i], second[i] - nearest[i]);
        if (i % axis.size() > 0 && value[i] != value[i - 1]) {
            ASSERT_LT(edge[i], 0.101F);
        }
    }
    EXPECT_NEAR(static_cast<double>(std::set(value.begin(), value.end()).size()), 36.0, 8.0);
}

TEST(NoiseSources, PlacesOutsideTheWorldReadAsZero) {
    const std::vector<double> wild{std::numeric_limits<double>::quiet_NaN(), std::numeric_limits<double>::infinity(),
                                   -1e300};
    for (const double tile : {0.0, 10.0}) {
        for (const NoiseNode& node : every_source(kFinestWavelength)) {
            const Noise noise = noise_of({node}, tile);
            const std::vector<float> origin(9, grid_of(noise, {0.0}, {0.0}).front());
            EXPECT_EQ(grid_of(noise, wild, wild), origin) << node.name;
            EXPECT_EQ(values_at(noise, points_of(wild, wild)), origin) << node.name;
        }
    }
}

}  // namespace
}  // namespace wildseed::noise_testing
