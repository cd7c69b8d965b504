#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "client/bench/budgets.hpp"
#include "client/bench/depths_run.hpp"
#include "client/bench/front_run.hpp"
#include "core/simd.hpp"
#include "platform/headless_context.hpp"

namespace wildseed::cli {
namespace {

constexpr glm::ivec2 kSoftwareSize{640, 360};
constexpr glm::ivec2 kHardwareSize{1920, 1080};

struct Row {
    std::string_view key;
    std::string_view label;
    Series SceneReport::* series;
    int decimals;
};

constexpr std::array<Row, 12> kRows{{
    {"frame_ms", "frame drawn, ms", &SceneReport::frame, 2},
    {"work_ms", "work, CPU ms", &SceneReport::work, 3},
    {"tick_ms", "  tick", &SceneReport::tick, 3},
    {"animation_ms", "  animation", &SceneReport::animation, 3},
    {"update_ms", "  update", &SceneReport::update, 3},
    {"triangles", "triangles", &SceneReport::triangles, 0},
    {"draw_calls", "draw calls", &SceneReport::draw_calls, 0},
    {"trees_in_view", "trees in view", &SceneReport::trees_in_view, 0},
    {"meshes_in_view", "meshes in view", &SceneReport::meshes_in_view, 0},
    {"blades_in_view", "blades in view", &SceneReport::blades_in_view, 0},
    {"figures_in_view", "figures in view", &SceneReport::figures_in_view, 0},
    {"chunks_pending", "chunks pending", &SceneReport::chunks_pending, 0},
}};

constexpr std::array<Row, 11> kFrontRows{{
    kRows[0],
    kRows[1],
    {"simulation_ms", "  rules and debris", &SceneReport::simulation, 3},
    {"tick_ms", "    rules", &SceneReport::tick, 3},
    {"debris_ms", "    debris and smoke", &SceneReport::animation, 3},
    {"update_ms", "  update", &SceneReport::update, 3},
    {"triangles", "triangles", &SceneReport::triangles, 0},
    {"draw_calls", "draw calls", &SceneReport::draw_calls, 0},
    {"meshes_in_view", "meshes in view", &SceneReport::meshes_in_view, 0},
    {"units", "units", &SceneReport::units, 0},
    {"moving_cubes", "moving cubes", &SceneReport::moving_cubes, 0},
}};

constexpr std::array<Row, 11> kDepthsRows{{
    kRows[0],
    kRows[1],
    {"animation_ms", "  animation", &SceneReport::animation, 3},
    {"update_ms", "  update", &SceneReport::update, 3},
    {"furnishing_ms", "    furnishing", &SceneReport::furnishing, 3},
    {"arrival_ms", "arrival, CPU ms", &SceneReport::arrival, 1},
    {"triangles", "triangles", &SceneReport::triangles, 0},
    {"draw_calls", "draw calls", &SceneReport::draw_calls, 0},
    {"meshes_in_view", "meshes in view", &SceneReport::meshes_in_view, 0},
    {"figures_in_view", "figures in view", &SceneReport::figures_in_view, 0},
    {"meshes_pending", "meshes pending", &SceneReport::chunks_pending, 0},
}};

std::span<const Row> rows_of(BenchScene scene) {
    if (scene == BenchScene::depths) {
        return kDepthsRows;
    }
    return is_on_the_front(scene) ? std::span<const Row>(kFrontRows) : kRows;
}

std::string_view name_of(BenchScene scene) {
    return kBenchSceneNames[static_cast<std::size_t>(scene)];
}

std::string_view name_of(Quality quality) {
    return kQualityNames[static_cast<std::size_t>(quality)];
}

std::string series_line(std::string_view label, const Series& series, int decimals) {
    return fmt::format("  {0:<22}{1:>11.{5}f}{2:>11.{5}f}{3:>11.{5}f}{4:>11.{5}f}", label, series.least(),
                       series.median(), series.percentile(99), series.most(), decimals);
}

std::string to_text(const SceneReport& report) {
    const BenchSettings& settings = report.settings;
    std::string text =
        fmt::format("{}: {} quality, {}x{}, {} s, {} frames", name_of(settings.scene), name_of(settings.quality),
                    settings.size.x, settings.size.y, settings.seconds, report.work.count());
    if (!is_on_the_front(settings.scene)) {
        text += fmt::format("; {:.0f} m from {:.0f},{:.0f} at yaw {:.0f}", report.distance, report.start.x,
                            report.start.y, report.yaw);
    }
    text += "\n";
    const std::string columns = fmt::format("{:>11}{:>11}{:>11}{:>11}", "least", "median", "99th", "worst");
    text += fmt::format("  {:<22}{}\n", "", columns);
    for (const Row& row : rows_of(settings.scene)) {
        text += series_line(row.label, report.*row.series, row.decimals) + "\n";
    }
    text += fmt::format("\n  {:<22}{}{:>16}{:>12}\n", "pass, ms", columns, "most triangles", "most calls");
    for (const PassSeries& pass : report.passes) {
        text += fmt::format("{}{:>16.0f}{:>12.0f}\n", series_line(pass.name, pass.milliseconds, 2),
                            pass.triangles.most(), pass.draw_calls.most());
    }
    text += fmt::format("\n  memory, MB, at the start and each minute: {:.0f}; at the end {:.0f}; peak {:.0f}\n\n",
                        fmt::join(report.memory_by_minute, ", "), report.memory_at_end, report.peak_memory);
    if (settings.scene == BenchScene::town) {
        text += fmt::format("  loading a new game, ms: {:.0f}, and {:.0f} for shaders\n\n", report.loading,
                            report.compiling);
    }
    for (const Budget& budget : budgets_of(report)) {
        text += fmt::format("  {:<8}{:<24}{:.7g}, {} {:.7g}\n", budget.held() ? "held" : "MISSED", budget.name,
                            rounded(budget.measured), budget.is_floor ? "at least" : "at most", budget.limit);
    }
    return text + "\n";
}

OrderedJson to_json(const Series& series) {
    return {{"least", rounded(series.least())},
            {"median", rounded(series.median())},
            {"p99", rounded(series.percentile(99))},
            {"worst", rounded(series.most())}};
}

OrderedJson to_json(const SceneReport& report) {
    const BenchSettings& settings = report.settings;
    OrderedJson json{{"scene", name_of(settings.scene)},
                     {"quality", name_of(settings.quality)},
                     {"size", {settings.size.x, settings.size.y}},
                     {"seconds", settings.seconds},
                     {"frames", report.work.count()},
                     {"start", {rounded(report.start.x), rounded(report.start.y)}},
                     {"yaw", rounded(report.yaw)},
                     {"distance", rounded(report.distance)}};
    for (const Row& row : rows_of(settings.scene)) {
        json[std::string(row.key)] = to_json(report.*row.series);
    }
    for (const PassSeries& pass : report.passes) {
        json["passes"][pass.name] = {{"ms", to_json(pass.milliseconds)},
                                     {"triangles", to_json(pass.triangles)},
                                     {"draw_calls", to_json(pass.draw_calls)}};
    }
    json["memory_mb"] = {
        {"by_minute", report.memory_by_minute}, {"end", report.memory_at_end}, {"peak", report.peak_memory}};
    for (const Budget& budget : budgets_of(report)) {
        json["budgets"][std::string(budget.name)] = {
            {"measured", rounded(budget.measured)}, {"limit", rounded(budget.limit)}, {"held", budget.held()}};
    }
    return json;
}

BenchSettings settings_of(BenchScene scene, const BenchOptions& options) {
    return {.scene = scene,
            .quality = options.quality.value_or(suggested_quality()),
            .size = options.size.value_or(is_software_renderer() ? kSoftwareSize : kHardwareSize),
            .seconds = options.seconds.value_or(kBenchSceneSeconds[static_cast<std::size_t>(scene)]),
            .device = classify_device(renderer_name())};
}

Result<SceneReport> measure(const std::shared_ptr<const World>& world, const BenchSettings& settings) {
    if (settings.scene == BenchScene::depths) {
        return run_depths_scene(world->seed(), settings);
    }
    return is_on_the_front(settings.scene) ? run_front_scene(world->seed(), settings) : run_scene(world, settings);
}

}  // namespace

Result<> run_bench(const BenchOptions& options) {
    const auto context = HeadlessContext::create();
    if (!context) {
        return fail(context);
    }
    const auto world = World::create(options.seed.value());
    if (!world) {
        return fail(world);
    }
    const std::string seed = options.seed.text.value_or("1");
    OrderedJson json{{"renderer", renderer_name()}, {"simd", simd_target_name()}, {"seed", seed}};
    std::string heading = fmt::format("{}, {}, seed {}\n\n", renderer_name(), simd_target_name(), seed);

    for (std::size_t index = 0; index < kBenchSceneNames.size(); ++index) {
        const auto scene = static_cast<BenchScene>(index);
        if (options.scene.value_or(scene) != scene) {
            continue;
        }
        const BenchSettings settings = settings_of(scene, options);
        say(fmt::format("running {} for {} s of game time", name_of(scene), settings.seconds));
        const Result<> done = measure(*world, settings).and_then([&](const SceneReport& report) {
            json["scenes"].push_back(to_json(report));
            return options.json ? Result<>{} : print(std::exchange(heading, {}) + to_text(report));
        });
        if (!done) {
            return fail(done);
        }
    }
    return options.json ? print_json(json) : Result<>{};
}

}  // namespace wildseed::cli
