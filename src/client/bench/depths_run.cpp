#include "client/bench/depths_run.hpp"

#include <epoxy/gl.h>

#include <chrono>
#include <thread>

#include "client/depths/dungeon_view.hpp"
#include "client/depths/sleeper_figure.hpp"
#include "client/depths/viewpoints.hpp"
#include "core/bearing.hpp"
#include "core/profile.hpp"
#include "gen/dungeon/generate.hpp"
#include "gen/dungeon/interior/exit_route.hpp"
#include "platform/usage.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

constexpr float kTourSpeed = 3.5F;
constexpr int kEscorts = 6;
constexpr float kEscortSpacing = 1.3F;
constexpr float kDoorsOpenWithin = 13.0F;

/// A way over the middles of tiles, with its corners rounded.
class Tour {
public:
    explicit Tour(const Dungeon& dungeon) : tiles_(ExitRoute(dungeon).from(dungeon.start.place / kTileSide)) {}

    [[nodiscard]] float length() const { return static_cast<float>(tiles_.size() - 1) * kTileSide; }

    [[nodiscard]] glm::vec2 place_at(float metres) const {
        return (on_middles(metres - 0.6F) + on_middles(metres + 0.6F)) / 2.0F;
    }

    [[nodiscard]] float yaw_at(float metres) const {
        metres = std::min(metres, length() - kTileSide);
        return yaw_of(place_at(metres + 2.0F * kTileSide) - place_at(metres));
    }

private:
    [[nodiscard]] glm::vec2 on_middles(float metres) const {
        const float steps = std::clamp(metres, 0.0F, length()) / kTileSide;
        const auto from = static_cast<std::size_t>(steps);
        const glm::vec2 to = tiles_[std::min(from + 1, tiles_.size() - 1)];
        return (glm::mix(glm::vec2(tiles_[from]), to, glm::fract(steps)) + 0.5F) * kTileSide;
    }

    std::vector<glm::ivec2> tiles_;
};

struct Escort {
    SleeperFigure figure;
    Animator animator;
};

std::vector<Escort> make_escorts(Seed seed) {
    std::vector<Escort> escorts;
    for (int i = 0; i < kEscorts; ++i) {
        const SleeperFigure figure = make_sleeper_figure(fmt::format("sleepless-{}", kMannerNames[i % 3]), seed.at(i));
        escorts.push_back({figure, Animator(figure.puppet, seed.at(i))});
        escorts.back()
            .animator.mixer.play(sleepless_motion(figure.manner, SleeplessClip::run), 0.0F)
            .seek(static_cast<float>(i));
    }
    return escorts;
}

/// The escorts are so many metres apart, ahead of the camera.
Moment tour_moment(const Tour& tour, std::span<Escort> escorts, double seconds, float spacing) {
    const float metres = static_cast<float>(seconds) * kTourSpeed;
    const glm::vec2 eye = tour.place_at(metres);
    Moment moment{.camera = {{eye.x, kVisitorEyeHeight, eye.y}, tour.yaw_at(metres), 0.0F, kVisitorLens},
                  .seconds = seconds};
    float ahead = metres + spacing;
    for (Escort& escort : escorts) {
        ahead += spacing;
        const glm::vec2 place = tour.place_at(ahead);
        const Standing standing{{place.x, 0.0, place.y}, tour.yaw_at(ahead)};
        Situation situation;
        situation.position = standing.feet;
        situation.yaw = standing.yaw;
        escort.animator.update(1.0F / kTicksPerSecond, situation);
        add_sleeper_body(moment, escort.figure, escort.animator, standing);
    }
    return moment;
}

void swing_doors(DungeonView& view, const Dungeon& dungeon, glm::vec2 eye) {
    for (std::size_t i = 0; i < dungeon.doorways.size(); ++i) {
        view.set_door(
            i, ramp(kDoorsOpenWithin, kDoorsOpenWithin - 2.0F, glm::distance(dungeon.doorways[i].middle(), eye)));
    }
}

SceneReport walk_tour(DungeonView& view, const std::shared_ptr<const Dungeon>& dungeon, const BenchSettings& settings) {
    const Tour tour(*dungeon);
    std::vector<Escort> escorts = make_escorts(dungeon->seed.derive("escorts"));
    SceneReport report{settings, dungeon->start.place, tour.yaw_at(0.0F)};
    const double before_arrival = thread_cpu_milliseconds();
    view.enter(dungeon);
    view.settle(tour_moment(tour, {}, 0.0, 0.0F));
    report.arrival.add(thread_cpu_milliseconds() - before_arrival);
    // With all of them in sight, so that no later frame uploads one. The driver compiles much on the first draw.
    view.settle(tour_moment(tour, escorts, 0.0, 0.1F));
    view.draw();
    glFinish();

    record_memory(0, report);
    const int frames =
        std::min(settings.seconds * kTicksPerSecond, static_cast<int>(tour.length() / kTourSpeed * kTicksPerSecond));
    for (int frame = 0; frame < frames; ++frame) {
        const double started = wall_milliseconds();
        const double before_animation = thread_cpu_milliseconds();
        const Moment moment = tour_moment(tour, escorts, frame * kTickSeconds, kEscortSpacing);
        const double before_update = thread_cpu_milliseconds();
        view.furnish(moment.camera);
        report.furnishing.add(thread_cpu_milliseconds() - before_update);
        swing_doors(view, *dungeon, flat(moment.camera.position));
        view.look(moment);
        const double after_update = thread_cpu_milliseconds();
        report.animation.add(before_update - before_animation);
        report.update.add(after_update - before_update);
        report.work.add(after_update - before_animation);
        report.chunks_pending.add(view.meshes_pending());
        report.distance = glm::distance(report.start, flat(moment.camera.position));

        // A software renderer skips frames. The shadows that they asked for are no part of the one that is measured.
        if (settings.device == DeviceClass::software && frame % kTicksPerSecond == kTicksPerSecond - 1) {
            view.draw();
            glFinish();
        }
        draw_frame(frame, started, {[&] { view.draw(); }, [&] { return view.draw_measured(); }}, report);
        record_memory(frame + 1, report);
        if (view.meshes_pending() > 0) {
            std::this_thread::sleep_for(
                std::chrono::duration<double, std::milli>(started + kTickSeconds * 1000.0 - wall_milliseconds()));
        }
    }
    return report;
}

}  // namespace

Result<SceneReport> run_depths_scene(Seed seed, const BenchSettings& settings) {
    const auto dungeon = load_profile<DungeonProfile>("depths").and_then(
        [&](const DungeonProfile& profile) { return make_dungeon(profile, seed); });
    if (!dungeon) {
        return fail(dungeon);
    }
    return DungeonView::create(settings.quality, settings.size).map([&](const std::unique_ptr<DungeonView>& view) {
        return walk_tour(*view, std::make_shared<const Dungeon>(*dungeon), settings);
    });
}

}  // namespace wildseed
