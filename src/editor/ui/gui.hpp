#pragma once

#include <array>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/result.hpp"
#include "platform/window.hpp"

union SDL_Event;
struct SDL_Cursor;

namespace wildseed::editor::ui {

/// A key with Ctrl, or a function key.
struct Chord {
    int key = 0;  ///< An SDL_Keycode: what the layout prints on it.
    bool control = false;
    bool shift = false;

    bool operator==(const Chord&) const = default;
};

/// What happened outside Dear ImGui's view.
struct GuiEvents {
    bool quit = false;
    std::vector<std::string> dropped_files;
    std::vector<Chord> chords;
};

/// Joins Dear ImGui to a window. It works in pixels, draws only when there is a reason to, and hands over input no
/// faster than frames can act on it, so that no click or key is lost however slow they are.
class Gui {
public:
    explicit Gui(Window& window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// What suits the window's display.
    [[nodiscard]] float display_scale() const;

    /// Gives the window its least size at this scale, and its usual one if `resize`.
    void fit_window(float scale, bool resize);

    /// Between frames.
    [[nodiscard]] Result<> set_scale(float scale);

    /// Sleeps until there is input, a frame is due, or `news`, which is asked often, returns true.
    void wait(const std::function<bool()>& news) const;

    GuiEvents begin_frame();
    void end_frame();

    /// Before and after something else has the window's events.
    static void suspend();
    void resume();

    /// Asks for a frame within so many seconds, although nothing happens.
    static void request_frame(double seconds = 0.0);

private:
    /// False if the event must wait for the next frame.
    bool hear(const SDL_Event& event, GuiEvents& events);
    void hear_key(const SDL_Event& event, GuiEvents& events);
    void point_at(int x, int y);
    [[nodiscard]] float pixels_per_point() const;

    Window& window_;
    std::array<SDL_Cursor*, 9> cursors_{};
    std::string clipboard_;
    double last_frame_;
    double due_ = 0.0;
    int frames_owed_ = 0;  ///< Dear ImGui needs a few to settle after input.
    int deaf_frames_ = 0;  ///< After a key that may open a dialog or move the focus.
    bool moved_ = false;
    bool typed_ = false;
    bool switched_ = false;  ///< A key or button went down or up in this frame.
};

}  // namespace wildseed::editor::ui
