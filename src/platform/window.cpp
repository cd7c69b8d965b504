#include "platform/window.hpp"

#include <SDL.h>
#include <epoxy/gl.h>

#include <glm/common.hpp>
#include <utility>

#include "core/image_scaling.hpp"

namespace wildseed {
namespace {

bool start_video() {
    // SDL would turn Ctrl+C into an event, which goes unheard while the world is loading.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Named, since with no display SDL would fall back to a driver that runs unseen. Wayland's library prints an
    // error of its own if it is tried without XDG_RUNTIME_DIR.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, SDL_getenv("XDG_RUNTIME_DIR") != nullptr ? "x11,wayland" : "x11");
    return SDL_Init(SDL_INIT_VIDEO) == 0;
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(const std::string& title, glm::ivec2 size) {
    std::unique_ptr<Window> window(new Window);
    if (!start_video()) {
        return fail(ErrorCode::unsupported,
                    "there is no display to open a window on; the commands shot, export and drive need none "
                    "(see wildseed --help)");
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 5);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    window->window_ = SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                       SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window_ == nullptr) {
        return fail(ErrorCode::unsupported, "cannot open an OpenGL window: {}", SDL_GetError());
    }
    window->context_ = SDL_GL_CreateContext(window->window_);
    if (window->context_ == nullptr) {
        return fail(ErrorCode::unsupported,
                    "the graphics driver does not offer OpenGL 4.5; update it, or set LIBGL_ALWAYS_SOFTWARE=1 to draw "
                    "without the GPU ({})",
                    SDL_GetError());
    }
    window->set_vsync(true);
    SDL_StopTextInput();  // Otherwise an input method may swallow held keys.
    return window;
}

Window::~Window() {
    if (context_ != nullptr) {
        SDL_GL_DeleteContext(context_);
    }
    if (window_ != nullptr) {
        SDL_DestroyWindow(window_);
    }
    SDL_Quit();
}

glm::ivec2 Window::size() const {
    glm::ivec2 size{0};
    SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
    return glm::max(size, 1);
}

void Window::bind() const {
    const glm::ivec2 pixels = size();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, pixels.x, pixels.y);
}

Image Window::read_picture() const {
    const glm::ivec2 pixels = size();
    Image image = Image::blank(pixels.x, pixels.y, 3);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, pixels.x, pixels.y, GL_RGB, GL_UNSIGNED_BYTE, image.pixels.data());
    return upside_down(std::move(image));
}

void Window::swap() {
    SDL_GL_SwapWindow(window_);
}

void Window::capture_mouse(bool captured) {
    if (std::exchange(mouse_captured_, captured) != captured) {
        SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
    }
}

void Window::set_fullscreen(bool fullscreen) {
    if (std::exchange(fullscreen_, fullscreen) != fullscreen) {
        SDL_SetWindowFullscreen(window_, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void Window::set_vsync(bool synchronised) {
    constexpr int kSyncUnlessLate = -1;
    if (std::exchange(synchronised_, synchronised) != synchronised &&
        SDL_GL_SetSwapInterval(synchronised ? kSyncUnlessLate : 0) != 0) {
        SDL_GL_SetSwapInterval(1);
    }
}

void Window::take_text(bool taking) {
    if (std::exchange(taking_text_, taking) != taking) {
        (taking ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

glm::vec2 Window::pixels_per_point() const {
    glm::ivec2 points{0};
    SDL_GetWindowSize(window_, &points.x, &points.y);
    return glm::vec2(size()) / glm::vec2(glm::max(points, 1));
}

void Window::set_title(const std::string& title) {
    SDL_SetWindowTitle(window_, title.c_str());
}

}  // namespace wildseed
