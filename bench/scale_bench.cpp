// Each job at its usual size and at ten times that, in a process of its own on one thread. Neither its CPU time nor
// the memory that it adds should grow much more than tenfold.
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmath>
#include <ctime>

#include "core/parallel.hpp"
#include "exports/export.hpp"
#include "game/front/staging.hpp"
#include "gen/dungeon/generate.hpp"
#include "long_play.hpp"
#include "save/saved_game.hpp"

namespace wildseed {
namespace {

struct ScaledJob {
    std::string_view name;
    std::function<bool(int scale)> run;
};

struct JobCost {
    double milliseconds = 0.0;
    double megabytes = 0.0;
    bool done = false;
};

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024.0;  // NOLINT(cppcoreguidelines-pro-type-union-access)
}

JobCost cost_of(const ScaledJob& job, int scale) {
    auto* shared = static_cast<JobCost*>(
        mmap(nullptr, sizeof(JobCost), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
    if (fork() == 0) {
        set_thread_count(1);
        const double before = peak_megabytes();
        const std::clock_t began = std::clock();
        const bool done = job.run(scale);
        *shared = {static_cast<double>(std::clock() - began) * 1000.0 / CLOCKS_PER_SEC, peak_megabytes() - before,
                   done};
        _exit(0);
    }
    wait(nullptr);
    const JobCost cost = *shared;
    munmap(shared, sizeof(JobCost));
    return cost;
}

/// Of a square with `scale` times the area.
int side_for(int usual, int scale) {
    return static_cast<int>(usual * std::sqrt(scale));
}

bool exported(ExportRequest request) {
    const auto folder = std::filesystem::temp_directory_path() / fmt::format("wildseed-bench-{}", getpid());
    create_directory(folder);
    request.out = folder / request.out;
    const bool done = export_files(request).has_value();
    remove_all(folder);
    return done;
}

std::vector<std::string> dungeon_of_scale(int scale) {
    return {fmt::format("size={}", side_for(64, scale)), fmt::format("rooms={}", 30 * scale)};
}

bool lay_out_dungeons(int scale) {
    const DungeonProfile profile = load_profile<DungeonProfile>("depths", dungeon_of_scale(scale)).value();
    bool done = true;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        done = done && make_dungeon(profile, Seed{seed});
    }
    return done;
}

bool fight(int scale) {
    front::Battle battle = front::grand_battle(Seed{1}, 500 * scale);
    for (int tick = 0; tick < 600; ++tick) {
        front::reinforce(battle, 500 * scale);
        battle.tick();
    }
    return true;
}

bool save_and_open(int scale) {
    const std::shared_ptr<const Rules> rules = Rules::load().value();
    save::Game game = save::start_game({"Bench", "42", Seed{42}}, rules, {.place = glm::dvec2(0.0)}).value();
    const auto bytes = game.packer(after_long_play(game.wilds, 10'000 * scale, 2000 * scale));
    return bytes && save::load_game(*bytes, rules);
}

std::vector<ScaledJob> scaled_jobs() {
    return {
        {"10 trees, to .glb",
         [](int scale) { return exported({.kind = "tree", .count = 10 * scale, .out = "{}.glb"}); }},
        {"Noise, 512 a side",
         [](int scale) { return exported({.kind = "noise", .extent = {side_for(512, scale)}, .out = "a.exr"}); }},
        {"Terrain, 513 a side",
         [](int scale) {
             return exported({.kind = "terrain",
                              .extent = {.samples = side_for(513, scale), .size = side_for(512, scale)},
                              .out = "a.png"});
         }},
        {"A region of 256 m",
         [](int scale) {
             return exported({.kind = "region",
                              .extent = {.at = glm::dvec2(0.0, 400.0), .size = side_for(256, scale)},
                              .out = "a.glb"});
         }},
        {"120 s of music",
         [](int scale) { return exported({.kind = "music", .extent = {.seconds = 120 * scale}, .out = "a.wav"}); }},
        {"A dungeon, to .glb",
         [](int scale) { return exported({.kind = "dungeon", .overrides = dungeon_of_scale(scale), .out = "a.glb"}); }},
        {"200 dungeons of 30 rooms", lay_out_dungeons},
        {"600 ticks of 500 units", fight},
        {"Saving and opening 12,000 things", save_and_open}};
}

}  // namespace
}  // namespace wildseed

int main() {  // NOLINT(bugprone-exception-escape): out of memory may end a benchmark.
    using namespace wildseed;
    fmt::print("{:34}{:>9}{:>9}{:>7}{:>9}{:>9}{:>7}\n", "", "ms", "x10", "ratio", "MB", "x10", "ratio");
    for (const ScaledJob& job : scaled_jobs()) {
        std::fflush(stdout);
        const JobCost usual = cost_of(job, 1);
        const JobCost large = cost_of(job, 10);
        if (!usual.done || !large.done) {
            fmt::print(stderr, "{}: failed\n", job.name);
            return 1;
        }
        fmt::print("{:34}{:9.0f}{:9.0f}{:7.1f}{:9.0f}{:9.0f}{:7.1f}\n", job.name, usual.milliseconds,
                   large.milliseconds, large.milliseconds / usual.milliseconds, usual.megabytes, large.megabytes,
                   large.megabytes / usual.megabytes);
    }
}
