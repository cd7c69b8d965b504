#include "client/bench/budgets.hpp"

#include "client/bench/front_run.hpp"

namespace wildseed {
namespace {

struct QualityBudget {
    double triangles;
    double draw_calls;
    double frame_milliseconds;  ///< Only on this device, at this size.
    DeviceClass device;
    glm::ivec2 size;
};

constexpr std::array<QualityBudget, kQualityNames.size()> kQualityBudgets{{
    {300'000, 300, 112.0, DeviceClass::software, {640, 360}},
    {1'200'000, 400, 16.7, DeviceClass::integrated, {1920, 1080}},
    {3'000'000, 500, 8.0, DeviceClass::discrete, {1920, 1080}},
}};

constexpr double kWorkMilliseconds = 4.0;
constexpr double kMemoryMegabytes = 1e9 * 0x1p-20;
constexpr double kMemoryGrowthPercent = 15.0;
constexpr double kCrowdMilliseconds = 2.0;
constexpr double kGrandBattleMilliseconds = 8.0;
constexpr double kFurnishingMilliseconds = 1.0;
constexpr double kLoadingMilliseconds = 2000.0;
constexpr double kForestTrees = 20'000;

}  // namespace

std::vector<Budget> budgets_of(const SceneReport& report) {
    const BenchSettings& settings = report.settings;
    if (settings.scene == BenchScene::crowd) {  // It measures animation; no quality level allows for drawing so many.
        return {{"median_animation_ms", report.animation.median(), kCrowdMilliseconds},
                {"peak_memory_mb", report.peak_memory, kMemoryMegabytes}};
    }
    if (settings.scene == BenchScene::front) {  // Likewise, it measures the rules and the debris.
        return {{"median_simulation_ms", report.simulation.median(), kGrandBattleMilliseconds},
                {"least_units", report.units.least(), kGrandBattleUnits, true},
                {"least_moving_cubes", report.moving_cubes.least(), kGrandBattleCubes, true}};
    }
    const QualityBudget& allowed = kQualityBudgets[static_cast<std::size_t>(settings.quality)];
    std::vector<Budget> budgets{{"worst_work_ms", report.work.most(), kWorkMilliseconds},
                                {"most_triangles", report.triangles.most(), allowed.triangles},
                                {"most_draw_calls", report.draw_calls.most(), allowed.draw_calls},
                                {"peak_memory_mb", report.peak_memory, kMemoryMegabytes}};
    if (settings.device == allowed.device && settings.size == allowed.size) {
        budgets.push_back({"median_frame_ms", report.frame.median(), allowed.frame_milliseconds});
    }
    // Caches fill during the first minute, so growth counts from there.
    if (report.memory_by_minute.size() > 2) {
        const double growth = report.memory_at_end / report.memory_by_minute[1] - 1.0;
        budgets.push_back({"memory_growth_percent", growth * 100.0, kMemoryGrowthPercent});
    }
    if (settings.scene == BenchScene::walk) {
        budgets.push_back({"least_trees_in_view", report.trees_in_view.least(), kForestTrees, true});
    }
    if (settings.scene == BenchScene::town) {
        budgets.push_back({"loading_ms", report.loading, kLoadingMilliseconds});
    }
    if (settings.scene == BenchScene::depths) {
        budgets.push_back({"worst_furnishing_ms", report.furnishing.most(), kFurnishingMilliseconds});
    }
    return budgets;
}

}  // namespace wildseed
