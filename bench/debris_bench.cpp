// Cubes that burst onto a plane for 720 ticks: our solver against Bullet with pairs of cubes filtered out.
// Bullet takes most of a minute; --no-baseline leaves it out.
#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <numeric>
#include <string_view>
#include <vector>

#include "core/simd.hpp"
#include "sim/bullet_cubes.hpp"

namespace wildseed {
namespace {

constexpr int kBurstTicks = 720;
constexpr DebrisTuning kLasting{.cube_seconds = 100.0F};

/// Lowers each tick's milliseconds to this run's, as other load on the machine only ever adds time.
template <class Solver>
void time_ticks(Solver& solver, std::vector<double>& ticks) {
    ticks.resize(kBurstTicks, 1e9);
    for (double& best : ticks) {
        const std::clock_t start = std::clock();
        solver.step();
        if constexpr (std::is_same_v<Solver, CubeDebris>) {
            static_cast<void>(solver.take_settled());
        }
        best = std::min(best, static_cast<double>(std::clock() - start) * 1000.0 / CLOCKS_PER_SEC);
    }
}

double mean_of(const std::vector<double>& ticks) {
    return std::reduce(ticks.begin(), ticks.end()) / kBurstTicks;
}

void time_ours(int count, double baseline) {
    const std::vector<CubeLaunch> cubes = bursts_of_cubes(count);
    for (const SimdLevel level : {SimdLevel::best, SimdLevel::avx2}) {
        set_simd_level(level);
        std::vector<double> ticks;
        for (int repetition = 0; repetition < 3; ++repetition) {
            CubeDebris debris(kLasting);
            for (const CubeLaunch& cube : cubes) {
                debris.add(cube);
            }
            time_ticks(debris, ticks);
        }
        fmt::print("{:6} cubes, {:8} mean {:7.3f} ms, worst {:7.3f} ms{}\n", count, simd_target_name(), mean_of(ticks),
                   std::ranges::max(ticks), baseline > 0.0 ? fmt::format(", {:.0f}x", baseline / mean_of(ticks)) : "");
    }
}

}  // namespace
}  // namespace wildseed

int main(int argc, char** argv) {
    using namespace wildseed;
    fmt::print("CPU time of a tick, one thread\n");
    double baseline = 0.0;
    if (argc < 2 || std::string_view(argv[1]) != "--no-baseline") {
        BulletCubes bullet(bursts_of_cubes(20000), kLasting);
        std::vector<double> ticks;
        time_ticks(bullet, ticks);
        baseline = mean_of(ticks);
        fmt::print("{:6} cubes, {:8} mean {:7.3f} ms, worst {:7.3f} ms\n", 20000, "Bullet", baseline,
                   std::ranges::max(ticks));
    }
    time_ours(20000, baseline);
    time_ours(100000, 0.0);
}
