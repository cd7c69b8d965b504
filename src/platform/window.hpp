#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <string>

#include "core/image.hpp"
#include "core/result.hpp"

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

    /// Above 1 on a dense display whose pointer moves in larger steps.
    [[nodiscard]] glm::vec2 pixels_per_point() const;

    /// In pixels; at least 1 by 1.
    [[nodiscard]] glm::ivec2 size() const;

    /// Directs drawing to the whole window.
    void bind() const;
    void swap();

    /// RGB, of what the next swap would show.
    [[nodiscard]] Image read_picture() const;

    /// While captured, the pointer is hidden and its motion is endless.
    void capture_mouse(bool captured);
    void set_fullscreen(bool fullscreen);
    void set_vsync(bool synchronised);

    /// While it takes text, an input method may swallow held keys.
    void take_text(bool taking);
    void set_title(const std::string& title);

    /// For a user interface that reads SDL's events itself.
    [[nodiscard]] SDL_Window* handle() const { return window_; }

private:
    Window() = default;

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    bool mouse_captured_ = false;
    bool taking_text_ = false;
    bool fullscreen_ = false;
    std::optional<bool> synchronised_;
};

}  // namespace wildseed
