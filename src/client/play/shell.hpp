#pragma once

#include <future>

#include "client/depths/dungeon_view.hpp"
#include "client/hud/messages.hpp"
#include "client/ui/ui.hpp"
#include "client/world_view.hpp"
#include "platform/input_reader.hpp"
#include "platform/window.hpp"

namespace wildseed {

/// What the command line says of the picture, over the player's settings.
struct PictureFlags {
    std::optional<Quality> quality;
    bool exact_size = false;  ///< Even a software renderer draws every pixel.
};

/// What the title screen and the game share: the window's frames, input, settings, sound and messages.
class Shell {
public:
    [[nodiscard]] static Result<std::unique_ptr<Shell>> create(Window& window, const PictureFlags& flags);
    Shell(Window& shown_in, const PictureFlags& flags, Overlay overlay);
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    ~Shell();

    /// Hears the player. Unless `deaf`, it also obeys the keys for the screenshot and the full screen.
    hud::MenuInput begin_frame(bool deaf = false);

    /// Draws the overlay with any messages, and shows the frame.
    void end_frame(std::optional<float> messages_above = 40.0F);

    /// Draws the view to fill the window, at the resolution that the settings ask for.
    template <class View>
    void present(View& view, const Moment& moment) {
        if (const Picture wanted{&view, picture_size()}; std::exchange(picture_, wanted) != wanted) {
            view.resize(wanted.second);
        }
        view.update(moment);
        view.draw();
        view.present(window.size());
    }

    [[nodiscard]] hud::Canvas hud_canvas() { return {overlay_, window.size(), preferences.ui_scale}; }
    [[nodiscard]] hud::Canvas menu_canvas() {
        return {overlay_, window.size(), preferences.ui_scale, hud::kMenuPoints};
    }

    [[nodiscard]] float frame_seconds() const { return frame_seconds_; }
    [[nodiscard]] Quality quality() const;
    [[nodiscard]] glm::ivec2 picture_size() const;

    /// Whether the window was closed, or the program was asked to stop.
    [[nodiscard]] bool quitting() const { return quitting_; }
    void stay() { quitting_ = false; }

    void show_loading(std::string_view stage, std::string_view name, float progress);

    /// Keeps the loading screen alive while another thread works.
    template <class Work>
    auto await(std::string_view stage, std::string_view name, float progress, Work work) {
        auto result = std::async(std::launch::async, std::move(work));
        do {
            show_loading(stage, name, progress);
        } while (result.wait_for(std::chrono::milliseconds(60)) != std::future_status::ready);
        return result.get();
    }

    /// Grows all that is seen from the moment's camera, behind the loading screen.
    [[nodiscard]] Result<std::unique_ptr<WorldView>> load_view(const std::shared_ptr<const World>& world,
                                                               const Moment& moment, std::string_view name);

    [[nodiscard]] Result<std::unique_ptr<DungeonView>> load_dungeon_view(std::string_view name);

    /// Whether the settings now ask for another view than the one that was loaded last.
    [[nodiscard]] bool view_is_stale() const { return loaded_ != std::pair(quality(), preferences.view_distance); }

    /// Writes the settings, if they have changed.
    void keep_preferences();

    /// Runs on another thread. The player is then told `done` and the path, or what went wrong.
    void run_errand(std::string done, std::function<Result<std::filesystem::path>()> errand);

    Window& window;
    Preferences preferences;
    Soundscape sound;
    hud::UiMemory ui_memory;
    hud::Messages messages;

private:
    using Picture = std::pair<const void*, glm::ivec2>;  ///< A view, and the size that it was last given.

    void report_errands();

    PictureFlags flags_;
    Overlay overlay_;
    InputReader reader_;
    hud::MenuKeys menu_keys_;
    Preferences kept_;
    bool software_;
    Quality suggested_;
    std::pair<Quality, float> loaded_;
    Picture picture_;
    double last_frame_;
    float frame_seconds_ = 0.0F;
    bool quitting_ = false;
    bool wants_screenshot_ = false;
    std::size_t tip_;
    std::vector<std::future<Result<std::string>>> errands_;
};

}  // namespace wildseed
