// What a save costs, in a new world and in one with 10,000 felled trees and 2,000 pieces. `save_soon` is all that a
// frame pays for an autosave, the copy of the state included.
#include <benchmark/benchmark.h>
#include <unistd.h>

#include "long_play.hpp"
#include "save/world_file.hpp"
#include "save/world_list.hpp"

namespace wildseed {
namespace {

/// A world in a folder of its own, saved once.
struct Homestead {
    explicit Homestead(const benchmark::State& run)
        : opened(WorldFile::create(path, {"Bench", "42", Seed{42}}, rules, {}).value()),
          state(after_long_play(opened.wilds, static_cast<int>(run.range(0)), static_cast<int>(run.range(1)))) {
        opened.file->save_now(state).map_error([](const Error& error) { throw std::runtime_error(error.message); });
    }
    Homestead(const Homestead&) = delete;
    Homestead& operator=(const Homestead&) = delete;
    ~Homestead() {
        opened.file.reset();
        std::error_code ignored;
        std::filesystem::remove_all(folder, ignored);
    }

    std::filesystem::path folder = std::filesystem::temp_directory_path() / fmt::format("wildseed-bench-{}", getpid());
    std::filesystem::path path = folder / "bench.world";
    std::shared_ptr<const Rules> rules = Rules::load().value();
    WorldFile::Opened opened;
    WildsState state;
};

void save_soon(benchmark::State& run) {
    const Homestead home(run);
    while (run.KeepRunning()) {
        home.opened.file->save_soon(home.state);
        run.PauseTiming();
        while (!home.opened.file->take_outcome()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        run.ResumeTiming();
    }
}

void save_now(benchmark::State& run) {
    const Homestead home(run);
    while (run.KeepRunning()) {
        benchmark::DoNotOptimize(home.opened.file->save_now(home.state));
    }
    run.counters["bytes"] = static_cast<double>(std::filesystem::file_size(home.path));
}

void open_world(benchmark::State& run) {
    Homestead home(run);
    home.opened.file.reset();
    while (run.KeepRunning()) {
        benchmark::DoNotOptimize(WorldFile::open(home.path, home.rules).value());
    }
}

void list_world(benchmark::State& run) {
    const Homestead home(run);
    while (run.KeepRunning()) {
        benchmark::DoNotOptimize(list_worlds(home.folder));
    }
}

void new_and_large(benchmark::internal::Benchmark* cases) {
    cases->Args({0, 0})->Args({10'000, 2'000})->Iterations(20)->Unit(benchmark::kMillisecond);
}

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps the cases that are registered with it.
BENCHMARK(save_soon)->Apply(new_and_large);
BENCHMARK(save_now)->Apply(new_and_large);
BENCHMARK(open_world)->Apply(new_and_large);
BENCHMARK(list_world)->Apply(new_and_large);
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

}  // namespace
}  // namespace wildseed

BENCHMARK_MAIN();
