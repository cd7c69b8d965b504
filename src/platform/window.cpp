#include "platform/window.hpp"

#include <SDL.h>
#include <epoxy/gl.h>

#include <glm/common.hpp>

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
    constexpr int kSyncUnlessLate = -1;
    if (SDL_GL_SetSwapInterval(kSyncUnlessLate) != 0) {
        SDL_GL_SetSwapInterval(1);
    }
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

Input Window::poll() {
    Input input;
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        switch (event.type) {
            case SDL_QUIT:
                input.quit = true;
                break;
            case SDL_KEYDOWN:
                held_.set(event.key.keysym.scancode);
                if (event.key.repeat == 0) {
                    input.pressed.set(event.key.keysym.scancode);
                }
                break;
            case SDL_KEYUP:
                held_.reset(event.key.keysym.scancode);
                break;
            case SDL_MOUSEMOTION:
                if (mouse_captured_) {
                    input.mouse_motion += glm::ivec2(event.motion.xrel, event.motion.yrel);
                }
                break;
            case SDL_MOUSEBUTTONDOWN:
                input.clicked = true;
                break;
            case SDL_WINDOWEVENT:
                if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
                    input.lost_focus = true;
                    held_.reset();
                }
                break;
            default:
                break;
        }
    }
    input.held = held_;
    return input;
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

void Window::swap() {
    SDL_GL_SwapWindow(window_);
}

void Window::capture_mouse(bool captured) {
    mouse_captured_ = captured;
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

void Window::toggle_fullscreen() {
    const bool fullscreen = (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_, fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Window::set_title(const std::string& title) {
    SDL_SetWindowTitle(window_, title.c_str());
}

std::string key_label(Key key) {
    const std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return label.empty() ? SDL_GetScancodeName(key) : label;
}

}  // namespace wildseed
