// Making and animating people, on one core. Each case also times a plain copy of what it wrote, which nothing can beat,
// and prints its own time as a multiple of that.
#include <benchmark/benchmark.h>

#include <ctime>

#include "gen/character/character.hpp"
#include "sim/animation/animator.hpp"
#include "sim/animation/motions.hpp"

namespace wildseed {
namespace {

constexpr std::uint64_t kSeeds = 24;

double cpu_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

template <class Value>
void compare_with_copy(benchmark::State& state, double started, const Value& made) {
    const double seconds = cpu_seconds() - started;
    const double copy_started = cpu_seconds();
    Value copy = made;
    for (benchmark::IterationCount i = 0; i < state.iterations(); ++i) {
        copy = made;
        benchmark::DoNotOptimize(copy);
    }
    state.counters["copies"] = seconds / (cpu_seconds() - copy_started);
}

void make_a_person(benchmark::State& state) {
    std::uint64_t made = 0;
    std::array<double, kFigureLevels> triangles{};
    Person person;
    const double started = cpu_seconds();
    for ([[maybe_unused]] const auto iteration : state) {
        person = make_person({}, {made++ % kSeeds});
        for (int level = 0; level < kFigureLevels; ++level) {
            triangles[level] += static_cast<double>(person.figure.triangle_count(level));
        }
    }
    compare_with_copy(state, started, person);
    for (int level = 0; level < kFigureLevels; ++level) {
        state.counters["level" + std::to_string(level)] = {triangles[level], benchmark::Counter::kAvgIterations};
    }
}

/// One frame of one person, who runs over a slope, waves and smiles.
void animate_a_person(benchmark::State& state) {
    std::vector<Animator> animators;
    for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
        Animator& animator = animators.emplace_back(
            std::make_shared<Puppet>(std::make_shared<Figure>(make_person({}, {seed}).figure)), Seed{seed});
        for (const char* name : {"run", "smile", "wave"}) {
            animator.mixer.play(motion_named(name), 0.0F).holds_end = true;
        }
    }
    const Situation situation{.looks_at = glm::dvec3(1, 1, 3), .ground = [](glm::dvec2 place) { return place.x / 4; }};
    std::size_t next = 0;
    const double started = cpu_seconds();
    for ([[maybe_unused]] const auto iteration : state) {
        animators[next++ % kSeeds].update(Springs::kStep, situation);
    }
    compare_with_copy(state, started, animators.front().pose());
}

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps what is registered.
BENCHMARK(make_a_person)->Unit(benchmark::kMillisecond);
BENCHMARK(animate_a_person)->Unit(benchmark::kMicrosecond);
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

}  // namespace
}  // namespace wildseed

BENCHMARK_MAIN();
