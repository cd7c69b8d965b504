#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <glm/vec2.hpp>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "client/bench/series.hpp"
#include "core/quality.hpp"
#include "gen/world/world.hpp"
#include "platform/graphics_device.hpp"
#include "render/frame_report.hpp"

namespace wildseed {

enum class BenchScene : std::uint8_t { walk, flight, view, crowd, town, depths, front, match };

constexpr std::array<std::string_view, 8> kBenchSceneNames{"walk", "flight", "view",  "crowd",
                                                           "town", "depths", "front", "match"};
constexpr std::array<int, 8> kBenchSceneSeconds{300, 300, 10, 10, 20, 30, 10, 240};

constexpr bool is_on_the_front(BenchScene scene) {
    return scene == BenchScene::front || scene == BenchScene::match;
}

struct BenchSettings {
    BenchScene scene = BenchScene::view;
    Quality quality = Quality::low;
    glm::ivec2 size{640, 360};
    int seconds = 1;  ///< Of game time.
    DeviceClass device = DeviceClass::software;
};

struct PassSeries {
    std::string name;
    Series milliseconds;
    Series triangles;
    Series draw_calls;
};

/// What one scene cost. Times are in milliseconds, memory in units of 2^20 bytes.
struct SceneReport {
    BenchSettings settings;
    glm::dvec2 start{0.0};
    float yaw = 0.0F;
    double distance = 0.0;  ///< Metres from start to end, seen from above.

    // In the town alone, where a new game begins.
    double loading = 0.0;  ///< Wall time from nothing until play can begin, less the next.
    double compiling = 0.0;

    // Of every frame.
    Series tick;  ///< CPU time of the main thread, as are the next three.
    Series animation;
    Series update;
    Series work;  ///< Those three together.
    Series chunks_pending;

    // In the Depths alone.
    Series furnishing;  ///< Of every frame: the part of the update that takes in the floor's meshes.
    Series arrival;     ///< Once: from entering the floor until all that is in sight can be drawn.

    // Of every frame, on the Front alone, where `animation` is the debris and the smoke.
    Series simulation;  ///< The tick and the animation together.
    Series units;
    Series moving_cubes;

    // Of the frames drawn.
    Series frame;  ///< Wall time, from the tick until the picture is finished.
    Series triangles;
    Series draw_calls;
    Series trees_in_view;
    Series meshes_in_view;
    Series blades_in_view;
    Series figures_in_view;
    std::vector<PassSeries> passes;

    std::vector<double> memory_by_minute;  ///< The first is from the start.
    double memory_at_end = 0.0;
    double peak_memory = 0.0;
};

struct FrameDrawer {
    std::function<void()> draw;
    std::function<FrameReport()> draw_measured;
};

/// Draws and measures the frame that was begun at `started`. A software renderer draws only every 60th.
void draw_frame(int frame, double started, const FrameDrawer& view, SceneReport& report);
void record_memory(int ticks, SceneReport& report);

/// Plays a scene of the Wilds. Needs a current OpenGL context.
[[nodiscard]] Result<SceneReport> run_scene(const std::shared_ptr<const World>& world, const BenchSettings& settings);

}  // namespace wildseed
