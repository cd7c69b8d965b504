#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <string>

#include "core/result.hpp"
#include "platform/input.hpp"

struct SDL_Window;

namespace wildseed {

/// A resizable window whose OpenGL 4.5 core context is current for all its life. One at a time.
class Window {
public:
    /// Fails, saying why, with no display or an older OpenGL.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(const std::string& title, glm::ivec2 size);

    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Losing the focus releases every key.
    [[nodiscard]] Input poll();

    /// In pixels; at least 1 by 1.
    [[nodiscard]] glm::ivec2 size() const;

    /// Directs drawing to the whole window.
    void bind() const;
    void swap();

    /// While captured, the pointer is hidden and its motion is endless.
    void capture_mouse(bool captured);
    void toggle_fullscreen();
    void set_title(const std::string& title);

    /// For a user interface that reads SDL's events itself, in place of `poll`.
    [[nodiscard]] SDL_Window* handle() const { return window_; }

private:
    Window() = default;

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    Keys held_;
    bool mouse_captured_ = false;
};

/// What the user's layout prints on the key; with no window open, what a US keyboard does.
std::string key_label(Key key);

}  // namespace wildseed
