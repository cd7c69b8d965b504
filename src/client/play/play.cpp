#include "client/play/play.hpp"

#include <chrono>
#include <future>
#include <thread>

#include "client/hud/hud.hpp"
#include "client/play/controls.hpp"
#include "client/play/tick_pacer.hpp"

#include "platform/usage.hpp"

namespace wildseed {
namespace {

using namespace std::chrono_literals;

glm::ivec2 picture_size(glm::ivec2 window, std::optional<int> most_pixels) {
    const double pixels = static_cast<double>(window.x) * window.y;
    const double scale = most_pixels ? std::min(1.0, std::sqrt(*most_pixels / pixels)) : 1.0;
    return glm::max(glm::ivec2(glm::round(glm::dvec2(window) * scale)), 1);
}

/// Keeps the window alive and informative until the first frame is ready.
class LoadingScreen {
public:
    LoadingScreen(Window& window, Hud& hud, std::string_view seed) : window_(window), hud_(hud), seed_(seed) {}

    void show(std::string_view stage, float progress) {
        const Input input = window_.poll();
        abandoned_ = abandoned_ || input.quit || input.pressed[kPauseKey];
        window_.bind();
        hud_.draw_loading(window_.size(), stage, seed_, progress);
        window_.swap();
    }

    [[nodiscard]] bool abandoned() const { return abandoned_; }

private:
    Window& window_;
    Hud& hud_;
    std::string_view seed_;
    bool abandoned_ = false;
};

Result<std::shared_ptr<const World>> grow_world(Seed seed, LoadingScreen& screen) {
    auto world = std::async(std::launch::async, [seed] { return World::create(seed); });
    do {
        screen.show("Raising the land", 0.05F);
    } while (world.wait_for(50ms) != std::future_status::ready);
    return world.get();
}

void fill_view(WorldView& view, const Moment& moment, LoadingScreen& screen) {
    constexpr double kRedrawMilliseconds = 100.0;
    int most_pending = 1;
    double next_redraw = 0.0;
    for (view.update(moment); view.chunks_pending() > 0 && !screen.abandoned(); view.update(moment)) {
        most_pending = std::max(most_pending, view.chunks_pending());
        if (wall_milliseconds() >= next_redraw) {
            const float left = static_cast<float>(view.chunks_pending()) / static_cast<float>(most_pending);
            screen.show("Planting the forest", 1.0F - 0.5F * left);
            next_redraw = wall_milliseconds() + kRedrawMilliseconds;
        }
        std::this_thread::sleep_for(1ms);
    }
}

class PlayLoop {
public:
    PlayLoop(Window& window, Hud& hud, Wilds& wilds, Avatar& avatar, WorldView& view, const PlaySettings& settings,
             glm::ivec2 picture)
        : window_(window),
          hud_(hud),
          wilds_(wilds),
          avatar_(avatar),
          view_(view),
          settings_(settings),
          picture_(picture) {}

    void run() {
        set_paused(false);
        double last_frame = wall_milliseconds();
        while (true) {
            const Input input = window_.poll();
            if (input.quit || (mode_.paused && input.pressed[kQuitKey])) {
                return;
            }
            const double now = wall_milliseconds();
            const double frame = now - std::exchange(last_frame, now);
            const double cpu_before = thread_cpu_milliseconds();
            const bool was_paused = mode_.paused;  // The click that ends a pause throws no punch.
            obey_program_keys(input);
            if (!mode_.paused && !was_paused) {
                advance_game(input, frame / 1000.0);
            }
            follow_window_size();
            view_.update(avatar_.view(wilds_));
            if (!mode_.paused) {
                hud_.record_frame({frame, thread_cpu_milliseconds() - cpu_before});
            }
            draw();
            if (mode_.paused) {
                std::this_thread::sleep_for(30ms);  // A hidden window has no vertical sync to slow it.
            }
        }
    }

private:
    void set_paused(bool paused) {
        mode_.paused = paused;
        window_.capture_mouse(!paused);
    }

    void obey_program_keys(const Input& input) {
        if (input.pressed[kPauseKey] || (mode_.paused ? input.clicked : input.lost_focus)) {
            set_paused(!mode_.paused);
        }
        if (input.pressed[kStatisticsKey]) {
            mode_.statistics = !mode_.statistics;
        }
        if (input.pressed[kFullscreenKey]) {
            window_.toggle_fullscreen();
        }
    }

    void advance_game(const Input& input, double seconds) {
        const glm::dvec2 turn = glm::dvec2(input.mouse_motion) * kDegreesPerMouseCount;
        wilds_.look(wilds_.player().yaw - turn.x, wilds_.player().pitch - turn.y);
        keyboard_.hear(input);
        const double blend_before = pacer_.blend();
        const int ticks = pacer_.advance(seconds);
        for (int due = ticks; due > 0; --due) {
            if (std::ranges::any_of(std::array{Action::fly, Action::view, Action::outfit},
                                    [&](Action action) { return keyboard_.pressed(action); })) {
                wilds_.release_actions();  // On a slow frame, no tick sees the key up between two presses.
            }
            const Actions actions = keyboard_.next_tick();
            wilds_.tick(actions);
            mode_.cues.notice(wilds_, actions);
        }
        avatar_.follow(wilds_, static_cast<float>((ticks + pacer_.blend() - blend_before) * kTickSeconds),
                       pacer_.blend());
    }

    void follow_window_size() {
        if (const glm::ivec2 wanted = picture_size(window_.size(), settings_.most_pixels); wanted != picture_) {
            picture_ = wanted;
            view_.resize(picture_);
        }
    }

    void draw() {
        view_.draw();
        view_.present(window_.size());
        mode_.chunks_pending = view_.chunks_pending();
        window_.bind();  // The HUD goes on the window itself, so it stays sharp over a scaled picture.
        hud_.draw(window_.size(), wilds_, mode_);
        window_.swap();
    }

    Window& window_;
    Hud& hud_;
    Wilds& wilds_;
    Avatar& avatar_;
    WorldView& view_;
    const PlaySettings& settings_;
    glm::ivec2 picture_;
    KeyboardActions keyboard_;
    TickPacer pacer_;
    HudMode mode_;
};

}  // namespace

Result<std::optional<glm::dvec2>> play_in_window(Window& window, const PlaySettings& settings) {
    auto hud = Hud::create();
    if (!hud) {
        return fail(hud);
    }
    LoadingScreen screen(window, *hud, settings.seed_text);
    const auto world = settings.world ? settings.world : grow_world(settings.seed, screen);
    if (!world) {
        return fail(world);
    }
    Wilds wilds(*world, settings.start);
    if (settings.yaw) {
        wilds.look(*settings.yaw, 0.0);
    }

    screen.show("Growing the trees", 0.2F);
    const glm::ivec2 picture = picture_size(window.size(), settings.most_pixels);
    const auto view = WorldView::create(*world, settings.quality, picture);
    if (!view) {
        return fail(view);
    }
    Avatar avatar(settings.looks, wilds);
    fill_view(**view, avatar.view(wilds), screen);
    if (screen.abandoned()) {
        return std::nullopt;
    }
    // The driver compiles much on the first draw; the game should not start until that is over.
    (*view)->settle(avatar.view(wilds));
    (*view)->draw();

    window.set_title(fmt::format("Wildseed: seed {}", settings.seed_text));
    PlayLoop(window, *hud, wilds, avatar, **view, settings, picture).run();
    return flat(wilds.player().body.feet);
}

}  // namespace wildseed
