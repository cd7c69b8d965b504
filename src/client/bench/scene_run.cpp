#include "client/bench/scene_run.hpp"

#include <epoxy/gl.h>

#include <chrono>
#include <functional>
#include <thread>

#include "client/avatar/avatar.hpp"
#include "client/bench/crowd.hpp"
#include "client/bench/pilots.hpp"
#include "client/stage/theatre.hpp"
#include "gen/world/atlas.hpp"
#include "platform/usage.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

constexpr double kRouteMetres = 300.0 * kPlayerTuning.walk_speed;
constexpr int kTicksPerMinute = 60 * kTicksPerSecond;

struct Script {
    std::optional<glm::dvec2> place;
    std::function<Actions(Wilds&)> pilot = [](Wilds&) { return Actions{}; };
};

Script script_of(BenchScene scene, const World& world) {
    if (scene == BenchScene::walk) {
        const Route route = find_forest_route(world, kRouteMetres);
        return {route.start, Walker(route)};
    }
    if (scene == BenchScene::town) {
        const town::Settlement& hearth = world.atlas().hearth();
        const auto layout = world.atlas().layout(hearth);
        return {flat(hearth.centre + glm::dvec3(layout->arrival)), Sightseer(layout->arrival_yaw)};
    }
    const glm::dvec2 overlook = world.spawn().place;
    return scene == BenchScene::flight ? Script{overlook, fly_over_the_land} : Script{overlook};
}

void record_counts(const FrameReport& frame, SceneReport& report) {
    double triangles = 0.0;
    double draw_calls = 0.0;
    for (const PassReport& pass : frame.passes) {
        auto series = std::ranges::find(report.passes, pass.name, &PassSeries::name);
        if (series == report.passes.end()) {
            series = report.passes.insert(series, {std::string(pass.name)});
        }
        series->milliseconds.add(pass.milliseconds);
        series->triangles.add(static_cast<double>(pass.triangles));
        series->draw_calls.add(pass.draw_calls);
        triangles += static_cast<double>(pass.triangles);
        draw_calls += pass.draw_calls;
    }
    report.triangles.add(triangles);
    report.draw_calls.add(draw_calls);
    report.trees_in_view.add(frame.trees_in_view);
    report.meshes_in_view.add(frame.meshes_in_view);
    report.blades_in_view.add(frame.blades_in_view);
    report.figures_in_view.add(frame.figures_in_view);
}

/// As a new game is loaded, with a world of its own so that nothing is in a cache.
Result<> time_loading(Seed seed, SceneReport& report) {
    const double began = wall_milliseconds();
    const auto rules = Rules::load();
    const auto world = rules ? World::create(seed) : fail(rules);
    if (!world) {
        return fail(world);
    }
    const Wilds wilds(*world, *rules, {});
    const Avatar avatar({}, wilds);
    return WorldView::create(*world, report.settings.quality, report.settings.size)
        .map([&](const std::unique_ptr<WorldView>& view) {
            view->put_off_horizon(true);
            view->settle(avatar.view(wilds));
            report.compiling = view->milliseconds_compiling();
            report.loading = wall_milliseconds() - began - report.compiling;
        });
}

Result<SceneReport> play_scene(const std::shared_ptr<const World>& world, const BenchSettings& settings) {
    SceneReport report{settings};
    const auto rules = Rules::load();
    if (!rules) {
        return fail(rules);
    }
    const Script script = script_of(settings.scene, *world);
    Wilds wilds(world, *rules, {.place = script.place, .difficulty = Difficulty::dreamer, .sky = Sky::clear});
    if (script.place == world->spawn().place) {
        wilds.look(world->spawn().yaw, world->spawn().pitch);
    }
    Actions actions = script.pilot(wilds);
    const auto created = WorldView::create(world, settings.quality, settings.size);
    if (!created) {
        return fail(created);
    }
    WorldView& view = **created;
    Avatar avatar({}, wilds);
    const auto crowd = settings.scene == BenchScene::crowd ? std::make_unique<Crowd>(wilds) : nullptr;
    Theatre theatre(wilds, view);
    const auto moment = [&](bool wait = false) {
        Moment seen = avatar.view(wilds);
        theatre.show(seen, &avatar, target_of(wilds.realm()), 1.0F / kTicksPerSecond, 1.0, wait);
        if (crowd) {
            crowd->show(seen.actors);
        }
        return seen;
    };
    view.settle(moment(true));
    view.draw();  // The driver compiles much on the first draw.
    glFinish();
    release_freed_memory();

    report.start = flat(wilds.player().body.feet);
    report.yaw = wilds.player().yaw;
    record_memory(0, report);
    for (int frame = 0; frame < settings.seconds * kTicksPerSecond; ++frame) {
        const double started = wall_milliseconds();
        const double before_tick = thread_cpu_milliseconds();
        wilds.tick(actions);
        const double before_animation = thread_cpu_milliseconds();
        avatar.follow(wilds, 1.0F / kTicksPerSecond);
        if (crowd) {
            crowd->animate(1.0F / kTicksPerSecond);
        }
        const double before_update = thread_cpu_milliseconds();
        view.update(moment());
        const double after_update = thread_cpu_milliseconds();
        report.tick.add(before_animation - before_tick);
        report.animation.add(before_update - before_animation);
        report.update.add(after_update - before_update);
        report.work.add(after_update - before_tick);
        report.chunks_pending.add(view.chunks_pending());

        draw_frame(frame, started, {[&] { view.draw(); }, [&] { return view.draw_measured(); }}, report);
        record_memory(frame + 1, report);
        actions = script.pilot(wilds);

        // Workers get the rest of the frame's sixtieth of a second, as in play. With nothing for them to do, skip it.
        if (view.chunks_pending() > 0) {
            const double rest = started + kTickSeconds * 1000.0 - wall_milliseconds();
            std::this_thread::sleep_for(std::chrono::duration<double, std::milli>(rest));
        }
    }
    report.distance = glm::distance(report.start, flat(wilds.player().body.feet));
    return report;
}

}  // namespace

void draw_frame(int frame, double started, const FrameDrawer& view, SceneReport& report) {
    const bool software = report.settings.device == DeviceClass::software;
    const int measured_every = software ? 60 : 10;
    // Waiting after each pass slows a frame, so other frames give its time. In software that is the very next, which
    // finds the far shadows kept, as most frames of play do.
    if (frame % measured_every == 0) {
        record_counts(view.draw_measured(), report);
    } else if (!software || frame % measured_every == 1) {
        view.draw();
        glFinish();
        report.frame.add(wall_milliseconds() - started);
    }
}

void record_memory(int ticks, SceneReport& report) {
    report.memory_at_end = resident_megabytes();
    report.peak_memory = std::max(report.peak_memory, report.memory_at_end);
    if (ticks % kTicksPerMinute == 0) {
        report.memory_by_minute.push_back(report.memory_at_end);
    }
}

Result<SceneReport> run_scene(const std::shared_ptr<const World>& world, const BenchSettings& settings) {
    Result<SceneReport> report = play_scene(world, settings);
    if (!report || settings.scene != BenchScene::town) {
        return report;
    }
    release_freed_memory();
    return time_loading(world->seed(), *report).map([&] { return std::move(*report); });
}

}  // namespace wildseed
