#include "client/play/shell.hpp"

#include <thread>

#include "client/menus/loading_screen.hpp"
#include "client/play/keepsakes.hpp"
#include "core/any_profile.hpp"
#include "platform/graphics_device.hpp"
#include "platform/stop_request.hpp"
#include "platform/usage.hpp"
#include "platform/user_folders.hpp"

namespace wildseed {
namespace {

constexpr double kSoftwarePixels = 640.0 * 360.0;  // As many as a software renderer can draw at a playable rate.
constexpr double kWidestPicture = 8192.0;
constexpr double kLoadingRedraw = 100.0;  // Milliseconds.

std::filesystem::path settings_file() {
    return config_folder() / "settings.toml";
}

Field fields_of(Preferences preferences) {
    return describe_fields([&](Fields& f) { preferences.declare(f); });
}

}  // namespace

Result<std::unique_ptr<Shell>> Shell::create(Window& window, const PictureFlags& flags) {
    return hud::make_overlay().map(
        [&](Overlay overlay) { return std::make_unique<Shell>(window, flags, std::move(overlay)); });
}

Shell::Shell(Window& shown_in, const PictureFlags& flags, Overlay overlay)
    : window(shown_in),
      sound(Seed{static_cast<std::uint64_t>(std::time(nullptr))}),
      flags_(flags),
      overlay_(std::move(overlay)),
      software_(is_software_renderer()),
      suggested_(suggested_quality()),
      last_frame_(wall_milliseconds()),
      tip_(static_cast<std::size_t>(std::time(nullptr))) {
    if (const Result<Preferences> loaded = Preferences::load(settings_file())) {
        preferences = *loaded;
    } else {
        messages.say(fmt::format("{}. The usual settings are used.", loaded.error().message), true);
    }
    kept_ = preferences;
    hear_stop_requests(true);
}

Shell::~Shell() {
    keep_preferences();
    hear_stop_requests(false);
    window.capture_mouse(false);
    window.take_text(false);
    window.set_fullscreen(false);
}

Quality Shell::quality() const {
    if (flags_.quality) {
        return *flags_.quality;
    }
    return preferences.quality == Preferences::Detail::automatic
               ? suggested_
               : static_cast<Quality>(static_cast<int>(preferences.quality) - 1);
}

glm::ivec2 Shell::picture_size() const {
    const glm::dvec2 whole = window.size();
    const double affordable =
        software_ && !flags_.exact_size ? std::min(1.0, std::sqrt(kSoftwarePixels / (whole.x * whole.y))) : 1.0;
    const double scale = std::min(affordable * preferences.resolution, kWidestPicture / std::max(whole.x, whole.y));
    return glm::max(glm::ivec2(glm::round(whole * scale)), 1);
}

hud::MenuInput Shell::begin_frame(bool deaf) {
    const Input input = reader_.poll(window.pixels_per_point());
    const double now = wall_milliseconds();
    frame_seconds_ = static_cast<float>((now - std::exchange(last_frame_, now)) / 1000.0);
    ui_memory.seconds = std::fmod(ui_memory.seconds + frame_seconds_, 3600.0F);
    quitting_ = quitting_ || input.quit || take_stop_request();
    if (!deaf && (!ui_memory.typing || input.typed.empty())) {
        wants_screenshot_ = preferences.bindings.any_of(Control::screenshot, input.pressed);
        preferences.fullscreen =
            preferences.fullscreen != preferences.bindings.any_of(Control::fullscreen, input.pressed);
    }
    window.set_fullscreen(preferences.fullscreen);
    window.set_vsync(preferences.vsync);
    window.take_text(ui_memory.typing);
    sound.set_volumes(preferences.volumes);
    return menu_keys_.hear(input, frame_seconds_, std::exchange(ui_memory.typing, false));
}

void Shell::report_errands() {
    std::erase_if(errands_, [&](std::future<Result<std::string>>& errand) {
        if (errand.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            return false;
        }
        const Result<std::string> outcome = errand.get();
        messages.say(outcome ? *outcome : outcome.error().message, !outcome);
        return true;
    });
}

void Shell::run_errand(std::string done, std::function<Result<std::filesystem::path>()> errand) {
    errands_.push_back(std::async(std::launch::async, [done = std::move(done), errand = std::move(errand)] {
        return errand().map([&](const std::filesystem::path& path) { return done + path.string(); });
    }));
}

void Shell::end_frame(std::optional<float> messages_above) {
    report_errands();
    if (messages_above) {
        const hud::Canvas canvas = hud_canvas();
        messages.advance(std::min(frame_seconds_, 0.25F));
        messages.draw_lines(canvas, canvas.screen().at(0.5F, 1.0F, {0.0F, -*messages_above}));
    }
    window.bind();  // The overlay goes on the window itself, so it stays sharp over a scaled picture.
    overlay_.draw(window.size());
    if (std::exchange(wants_screenshot_, false)) {
        run_errand("Saved ", [picture = window.read_picture()] {
            return save_screenshot(picture, data_folder() / "screenshots");
        });
        sound.play(Effect::shutter);
    }
    window.swap();
    for (const Effect effect : std::exchange(ui_memory.sounds, {})) {
        sound.play(effect);
    }
    // A hidden window has no vertical sync to slow it.
    constexpr double kShortestFrame = 3.0;
    std::this_thread::sleep_for(
        std::chrono::duration<double, std::milli>(last_frame_ + kShortestFrame - wall_milliseconds()));
}

void Shell::show_loading(std::string_view stage, std::string_view name, float progress) {
    begin_frame();
    window.capture_mouse(false);
    hud::draw_loading(menu_canvas(), stage, name, progress, tip_);
    end_frame(std::nullopt);
}

Result<std::unique_ptr<WorldView>> Shell::load_view(const std::shared_ptr<const World>& world, const Moment& moment,
                                                    std::string_view name) {
    show_loading("Growing the trees", name, 0.2F);
    loaded_ = {quality(), preferences.view_distance};
    auto view = WorldView::create(world, quality(), picture_size(), preferences.view_distance);
    if (!view) {
        return view;
    }
    picture_ = {view->get(), picture_size()};
    (*view)->put_off_horizon(true);
    int most_pending = 1;
    double next_redraw = 0.0;
    for ((*view)->update(moment); (*view)->chunks_pending() > 0 && !quitting_; (*view)->update(moment)) {
        most_pending = std::max(most_pending, (*view)->chunks_pending());
        if (wall_milliseconds() >= next_redraw) {
            show_loading(
                "Planting the forest", name,
                1.0F - 0.5F * static_cast<float>((*view)->chunks_pending()) / static_cast<float>(most_pending));
            next_redraw = wall_milliseconds() + kLoadingRedraw;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    if (!quitting_) {  // The driver compiles much on the first draw; play should not start until that is over.
        (*view)->warm_up(moment);
        (*view)->settle(moment);
        (*view)->draw();
        show_loading("Waking", name, 1.0F);
    }
    (*view)->put_off_horizon(false);
    release_freed_memory();
    ++tip_;
    return view;
}

Result<std::unique_ptr<DungeonView>> Shell::load_dungeon_view(std::string_view name) {
    show_loading("Lighting the lamps", name, 0.6F);
    loaded_ = {quality(), preferences.view_distance};
    return DungeonView::create(quality(), picture_size());
}

void Shell::keep_preferences() {
    if (same_values(fields_of(preferences), fields_of(kept_))) {
        return;
    }
    flags_.quality = preferences.quality == kept_.quality ? flags_.quality : std::nullopt;
    kept_ = preferences;
    if (const Result<> saved = preferences.save(settings_file()); !saved) {
        messages.say(saved.error().message, true);
    }
}

}  // namespace wildseed
