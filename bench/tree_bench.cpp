// Tree growing and meshing, in triangles a second of CPU time on one core. Each meshing case also times a plain copy
// of the bytes that it wrote, which no mesher can beat, and prints its own speed as a share of that.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <cstdlib>
#include <ctime>
#include <string>

#include "gen/flora/flora.hpp"
#include "gen/flora/tree_mesh.hpp"

namespace wildseed {
namespace {

/// Enough trees in turn that the branch predictor cannot learn one by heart.
constexpr std::uint64_t kSeeds = 8;

double cpu_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Triangles a second, for copying a finished mesh into buffers that already have room.
double copy_speed(const Mesh& mesh) {
    constexpr std::size_t kTriangles = 20'000'000;
    const std::size_t copies = kTriangles / mesh.triangle_count();
    Mesh copy = mesh;
    const double start = cpu_seconds();
    for (std::size_t i = 0; i < copies; ++i) {
        copy = mesh;
        benchmark::DoNotOptimize(copy);
    }
    return static_cast<double>(copies * mesh.triangle_count()) / (cpu_seconds() - start);
}

void report(benchmark::State& state, std::size_t triangles) {
    state.counters["triangles"] = {static_cast<double>(triangles), benchmark::Counter::kIsRate};
}

void mesh_level(benchmark::State& state, const TreeProfile& profile, int level) {
    std::vector<flora::Skeleton> skeletons;
    skeletons.reserve(kSeeds);
    for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
        skeletons.push_back(flora::grow_skeleton(profile, Seed{seed}));
    }
    Mesh mesh;
    std::size_t triangles = 0;
    std::size_t turn = 0;
    const double start = cpu_seconds();
    while (state.KeepRunning()) {
        flora::mesh_tree(profile, skeletons[turn++ % kSeeds], level, mesh);
        benchmark::DoNotOptimize(mesh);
        triangles += mesh.triangle_count();
    }
    const double speed = static_cast<double>(triangles) / (cpu_seconds() - start);
    report(state, triangles);
    state.counters["of_copy"] = speed / copy_speed(mesh);
}

void grow_and_mesh(benchmark::State& state, const TreeProfile& profile) {
    Mesh mesh;
    std::size_t triangles = 0;
    std::uint64_t seed = 0;
    while (state.KeepRunning()) {
        const flora::Skeleton skeleton = flora::grow_skeleton(profile, Seed{++seed});
        for (int level = 0; level < kDetailLevels; ++level) {
            flora::mesh_tree(profile, skeleton, level, mesh);
            triangles += mesh.triangle_count();
        }
    }
    report(state, triangles);
}

/// All that the game does for one model at start-up, the card texture and the impostor included.
void whole_model(benchmark::State& state, const FloraProfile& profile) {
    std::uint64_t seed = 0;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(grow_model(profile, Seed{++seed}, 128));
    }
}

void solids(benchmark::State& state, const FloraProfile& profile) {
    std::uint64_t seed = 0;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(grow_solids(profile, Seed{++seed}));
    }
}

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps the cases that are registered with it.
template <class... Arguments>
void add_case(const std::string& name, const Arguments&... arguments) {
    benchmark::RegisterBenchmark(name.c_str(), arguments...)->Unit(benchmark::kMicrosecond);
}

Result<> add_cases(const std::string& reference) {
    const auto profile = load_flora(reference);
    if (!profile) {
        return fail(profile);
    }
    if (const auto* tree = std::get_if<TreeProfile>(&*profile)) {
        for (int level = 0; level < kDetailLevels; ++level) {
            add_case(fmt::format("mesh/{}/level{}", reference, level), mesh_level, *tree, level);
        }
        add_case("grow_and_mesh/" + reference, grow_and_mesh, *tree);
    }
    add_case("whole_model/" + reference, whole_model, *profile);
    add_case("solids/" + reference, solids, *profile);
    return {};
}

}  // namespace
}  // namespace wildseed

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): out of memory may end a benchmark.
    for (const char* reference : {"tree/oak", "tree/spruce", "tree/palm", "tree/dead", "tree/giant", "rock/boulder"}) {
        if (const auto added = wildseed::add_cases(reference); !added) {
            fmt::print(stderr, "{}\n", added.error().message);
            return EXIT_FAILURE;
        }
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return EXIT_SUCCESS;
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
