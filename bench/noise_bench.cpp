// Noise against stb_perlin, on the same 512 x 512 samples with six octaves at frequency 0.01.
// stb_perlin has only 3D noise, which flatters every 2D ratio.
#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <stb_perlin.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <string>
#include <vector>

#include "core/profile.hpp"
#include "core/random.hpp"
#include "core/simd.hpp"
#include "gen/noise/noise.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kSide = 512;
constexpr int kOctaves = 6;
constexpr float kFrequency = 0.01F;

struct Comparison {
    std::string subject;
    std::string baseline;
};

std::vector<double> grid_axis(std::size_t side) {
    std::vector<double> axis(side);
    std::iota(axis.begin(), axis.end(), 0.0);
    return axis;
}

std::vector<glm::dvec2> grid_points() {
    std::vector<glm::dvec2> points;
    for (const double z : grid_axis(kSide)) {
        for (const double x : grid_axis(kSide)) {
            points.emplace_back(x, z);
        }
    }
    return points;
}

std::vector<glm::dvec2> scattered_points() {
    Rng rng(Seed{1});
    std::vector<glm::dvec2> points(kSide * kSide);
    for (glm::dvec2& point : points) {
        point = {rng.range(0.0F, kSide), rng.range(0.0F, kSide)};
    }
    return points;
}

Noise built_in(std::string_view name) {
    return Noise::compile(load_profile<NoiseProfile>(name).value(), Seed{1}).value();
}

template <class Fill>
void time_filling(benchmark::State& state, std::size_t samples, const Fill& fill) {
    std::vector<float> out(samples);
    while (state.KeepRunning()) {
        fill(out);
        benchmark::DoNotOptimize(out.data());
        benchmark::ClobberMemory();
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(samples));
}

void stb(benchmark::State& state, const std::vector<glm::dvec2>& points) {
    std::vector<glm::vec2> scaled(points.size());
    std::ranges::transform(points, scaled.begin(), [](glm::dvec2 point) { return glm::vec2(point) * kFrequency; });
    time_filling(state, points.size(), [&](std::span<float> out) {
        for (std::size_t i = 0; i < out.size(); ++i) {
            out[i] = stb_perlin_fbm_noise3(scaled[i].x, scaled[i].y, 0.0F, 2.0F, 0.5F, kOctaves);
        }
    });
}

void grid(benchmark::State& state, std::string_view profile, std::size_t side) {
    const Noise noise = built_in(profile);
    const std::vector<double> axis = grid_axis(side);
    time_filling(state, side * side, [&](std::span<float> out) { noise.sample_grid(axis, axis, out); });
}

void scattered(benchmark::State& state, std::string_view profile) {
    const Noise noise = built_in(profile);
    const std::vector<glm::dvec2> points = scattered_points();
    time_filling(state, points.size(), [&](std::span<float> out) { noise.sample_points(points, out); });
}

BENCHMARK_CAPTURE(stb, grid, grid_points());
BENCHMARK_CAPTURE(stb, scattered, scattered_points());
BENCHMARK_CAPTURE(grid, perlin, "perlin-fbm", kSide);
BENCHMARK_CAPTURE(grid, simplex, "simplex-fbm", kSide);
BENCHMARK_CAPTURE(scattered, perlin, "perlin-fbm");
BENCHMARK_CAPTURE(scattered, simplex, "simplex-fbm");
BENCHMARK_CAPTURE(grid, perlin_66, "perlin-fbm", 66);
BENCHMARK_CAPTURE(grid, perlin_18, "perlin-fbm", 18);
BENCHMARK_CAPTURE(grid, perlin_1, "perlin-fbm", 1);

/// Keeps each benchmark's best repetition: other load on the machine only ever adds time.
class BestTimes final : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                double& best = rates_[run.run_name.function_name];
                best = std::max(best, run.counters.at("items_per_second").value);
            }
        }
    }

    void print() const {
        fmt::print("Best of interleaved repetitions, CPU time, one thread, {}\n", simd_target_name());
        for (const auto& [name, rate] : rates_) {
            fmt::print("{:20} {:8.1f} M samples/s\n", name, rate / 1e6);
        }
        for (const Comparison& pair :
             {Comparison{"grid/perlin", "stb/grid"}, Comparison{"grid/simplex", "stb/grid"},
              Comparison{"scattered/perlin", "stb/scattered"}, Comparison{"scattered/simplex", "stb/scattered"}}) {
            if (rates_.contains(pair.subject) && rates_.contains(pair.baseline)) {
                fmt::print("{:20} {:8.1f} x {}\n", pair.subject, rates_.at(pair.subject) / rates_.at(pair.baseline),
                           pair.baseline);
            }
        }
    }

private:
    std::map<std::string, double> rates_;
};

}  // namespace
}  // namespace wildseed

int main(int argc, char** argv) {
    // Defaults come first, so that the command line overrides them.
    std::vector<std::string> defaults{"--benchmark_repetitions=12", "--benchmark_min_time=0.04",
                                      "--benchmark_enable_random_interleaving=true"};
    std::vector<char*> arguments{argv[0]};
    arguments.reserve(defaults.size() + argc);
    for (std::string& flag : defaults) {
        arguments.push_back(flag.data());
    }
    arguments.insert(arguments.end(), argv + 1, argv + argc);
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) {
        return 1;
    }
    wildseed::BestTimes best;
    benchmark::RunSpecifiedBenchmarks(&best);
    best.print();
}
