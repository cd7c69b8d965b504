#include "editor/ui/gui.hpp"

#include <SDL.h>
#include <backends/imgui_impl_opengl3.h>
#include <epoxy/gl.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "editor/ui/theme.hpp"
#include "platform/usage.hpp"

namespace wildseed::editor::ui {
namespace {

constexpr int kSettlingFrames = 3;
constexpr int kPollMilliseconds = 10;
constexpr float kOrdinaryDpi = 96.0F;
constexpr glm::vec2 kUsualWindow{1500.0F, 920.0F};
constexpr glm::vec2 kLeastWindow{960.0F, 600.0F};

// In the order of ImGuiKey and of ImGuiMouseCursor.
constexpr std::array<SDL_Keycode, ImGuiKey_COUNT> kKeys{
    SDLK_TAB, SDLK_LEFT,   SDLK_RIGHT,  SDLK_UP,        SDLK_DOWN,  SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_HOME,
    SDLK_END, SDLK_INSERT, SDLK_DELETE, SDLK_BACKSPACE, SDLK_SPACE, SDLK_RETURN, SDLK_ESCAPE,   SDLK_KP_ENTER,
    SDLK_a,   SDLK_c,      SDLK_v,      SDLK_x,         SDLK_y,     SDLK_z};
constexpr std::array<SDL_SystemCursor, ImGuiMouseCursor_COUNT> kCursors{
    SDL_SYSTEM_CURSOR_ARROW,    SDL_SYSTEM_CURSOR_IBEAM,  SDL_SYSTEM_CURSOR_SIZEALL,
    SDL_SYSTEM_CURSOR_SIZENS,   SDL_SYSTEM_CURSOR_SIZEWE, SDL_SYSTEM_CURSOR_SIZENESW,
    SDL_SYSTEM_CURSOR_SIZENWSE, SDL_SYSTEM_CURSOR_HAND,   SDL_SYSTEM_CURSOR_NO};

int button_index(Uint8 button) {
    switch (button) {
        case SDL_BUTTON_LEFT:
            return ImGuiMouseButton_Left;
        case SDL_BUTTON_RIGHT:
            return ImGuiMouseButton_Right;
        case SDL_BUTTON_MIDDLE:
            return ImGuiMouseButton_Middle;
        default:
            return ImGuiMouseButton_COUNT - 1;
    }
}

}  // namespace

Gui::Gui(Window& window) : window_(window), last_frame_(wall_milliseconds()) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.UserData = this;
    io.KeyRepeatDelay = std::numeric_limits<float>::max();  // The system repeats keys; a slow frame must not.
    io.ClipboardUserData = &clipboard_;
    io.SetClipboardTextFn = [](void* /*kept*/, const char* text) { SDL_SetClipboardText(text); };
    io.GetClipboardTextFn = [](void* kept) {
        char* text = SDL_GetClipboardText();
        static_cast<std::string*>(kept)->assign(text);
        SDL_free(text);
        return static_cast<std::string*>(kept)->c_str();
    };
    std::ranges::transform(kKeys, std::begin(io.KeyMap), [](SDL_Keycode key) {
        const SDL_Scancode place = SDL_GetScancodeFromKey(key);  // A layout may have no Latin letters.
        return place != SDL_SCANCODE_UNKNOWN ? place : SDL_SCANCODE_A + (key - SDLK_a) % 26;
    });
    std::ranges::transform(kCursors, cursors_.begin(), SDL_CreateSystemCursor);
    ImGui_ImplOpenGL3_Init("#version 150");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_EnableScreenSaver();
    resume();
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
    std::ranges::for_each(cursors_, SDL_FreeCursor);
}

float Gui::pixels_per_point() const {
    int width = 1;
    SDL_GetWindowSize(window_.handle(), &width, nullptr);
    return static_cast<float>(window_.size().x) / static_cast<float>(std::max(width, 1));
}

float Gui::display_scale() const {
    if (pixels_per_point() > 1.0F) {
        return pixels_per_point();
    }
    float dpi = kOrdinaryDpi;
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window_.handle()), nullptr, &dpi, nullptr);
    return std::clamp(std::floor(dpi / kOrdinaryDpi * 4.0F + 0.25F) / 4.0F, 1.0F, 3.0F);
}

void Gui::fit_window(float scale, bool resize) {
    SDL_Rect display{0, 0, static_cast<int>(kUsualWindow.x), static_cast<int>(kUsualWindow.y)};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window_.handle()), &display);
    const auto fitted = [&](glm::vec2 size) {
        size *= scale / pixels_per_point();
        return glm::ivec2(std::min(size.x, static_cast<float>(display.w) * 0.95F),
                          std::min(size.y, static_cast<float>(display.h) * 0.92F));
    };
    SDL_SetWindowMinimumSize(window_.handle(), fitted(kLeastWindow).x, fitted(kLeastWindow).y);
    if (resize) {
        SDL_SetWindowSize(window_.handle(), fitted(kUsualWindow).x, fitted(kUsualWindow).y);
        SDL_SetWindowPosition(window_.handle(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    }
}

Result<> Gui::set_scale(float scale) {
    frames_owed_ = kSettlingFrames;
    // Only the texture: the backend forgets that its buffers are empty when it makes them again.
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    return apply_theme(scale).map([] { ImGui_ImplOpenGL3_CreateFontsTexture(); });
}

void Gui::request_frame(double seconds) {
    double& due = static_cast<Gui*>(ImGui::GetIO().UserData)->due_;
    due = std::min(due, wall_milliseconds() + seconds * 1000.0);
}

void Gui::wait(const std::function<bool()>& news) const {
    while (!news() && frames_owed_ == 0 && wall_milliseconds() < due_ &&
           SDL_WaitEventTimeout(nullptr, kPollMilliseconds) == 0) {
    }
}

void Gui::suspend() {
    SDL_StopTextInput();
}

void Gui::resume() {
    ImGuiIO& io = ImGui::GetIO();
    io.ClearInputKeys();
    std::ranges::fill(io.MouseDown, false);
    frames_owed_ = kSettlingFrames;
    SDL_StartTextInput();
}

void Gui::point_at(int x, int y) {
    const ImVec2 place = ImVec2(static_cast<float>(x), static_cast<float>(y)) * pixels_per_point();
    ImGuiIO& io = ImGui::GetIO();
    moved_ = moved_ || place.x != io.MousePos.x || place.y != io.MousePos.y;
    io.MousePos = place;
}

void Gui::hear_key(const SDL_Event& event, GuiEvents& events) {
    ImGuiIO& io = ImGui::GetIO();
    const SDL_Keysym& key = event.key.keysym;
    const bool down = event.type == SDL_KEYDOWN;
    io.KeysDown[key.scancode] = down;
    io.KeyCtrl = (key.mod & KMOD_CTRL) != 0;
    io.KeyShift = (key.mod & KMOD_SHIFT) != 0;
    io.KeyAlt = (key.mod & KMOD_LALT) != 0;
    const bool modifier = key.scancode >= SDL_SCANCODE_LCTRL && key.scancode <= SDL_SCANCODE_RGUI;
    const bool printed = key.sym >= SDLK_SPACE && key.sym != SDLK_DELETE && (key.sym & SDLK_SCANCODE_MASK) == 0;
    if (down && io.WantTextInput && event.key.repeat != 0) {
        io.KeysDownDuration[key.scancode] = -1.0F;  // So that it counts as a fresh press.
    }
    // Text may be typed at any speed, since it is the characters that count.
    switched_ = switched_ || (!modifier && (io.KeyCtrl || !printed || !io.WantTextInput));
    if (!down || modifier) {
        return;
    }
    const bool function = key.sym >= SDLK_F1 && key.sym <= SDLK_F12;
    if (io.KeyCtrl || function) {
        events.chords.push_back({key.sym, io.KeyCtrl, io.KeyShift});
    }
    if (io.KeyCtrl || key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER || key.sym == SDLK_ESCAPE) {
        deaf_frames_ = event.key.repeat == 0 ? kSettlingFrames : 0;
    }
}

bool Gui::hear(const SDL_Event& event, GuiEvents& events) {
    ImGuiIO& io = ImGui::GetIO();
    switch (event.type) {
        case SDL_QUIT:
            events.quit = true;
            break;
        case SDL_DROPFILE:
            events.dropped_files.emplace_back(event.drop.file);
            [[fallthrough]];
        case SDL_DROPTEXT:
            SDL_free(event.drop.file);
            break;
        case SDL_MOUSEMOTION:
            point_at(event.motion.x, event.motion.y);
            break;
        case SDL_MOUSEWHEEL:
            io.MouseWheel += event.wheel.preciseY;
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            point_at(event.button.x, event.button.y);
            if (moved_ || typed_) {
                return false;
            }
            io.MouseDown[button_index(event.button.button)] = event.type == SDL_MOUSEBUTTONDOWN;
            // SDL times double clicks by the events; Dear ImGui would time them by the frames.
            io.MouseDoubleClickTime = event.button.clicks > 1 ? std::numeric_limits<float>::max() : 0.0F;
            switched_ = true;
            break;
        case SDL_KEYDOWN:
            if (typed_ && ((event.key.keysym.mod & KMOD_CTRL) != 0 || event.key.keysym.sym < SDLK_SPACE)) {
                return false;
            }
            [[fallthrough]];
        case SDL_KEYUP:
            hear_key(event, events);
            break;
        case SDL_TEXTINPUT:
            io.AddInputCharactersUTF8(std::data(event.text.text));
            typed_ = true;
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE && !ImGui::IsAnyMouseDown()) {
                io.MousePos = {-FLT_MAX, -FLT_MAX};
            }
            break;
        default:
            break;
    }
    return true;
}

GuiEvents Gui::begin_frame() {
    GuiEvents events;
    moved_ = false;
    typed_ = false;
    switched_ = false;
    frames_owed_ = std::max(frames_owed_ - 1, 0);
    SDL_PumpEvents();
    if (deaf_frames_ > 0) {
        --deaf_frames_;
    } else {
        SDL_Event event;
        while (!switched_ && SDL_PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0 &&
               hear(event, events)) {
            SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT);
            frames_owed_ = std::max(frames_owed_, switched_ ? kSettlingFrames : 1);
        }
    }

    ImGuiIO& io = ImGui::GetIO();
    const double now = wall_milliseconds();
    io.DeltaTime = static_cast<float>(std::max(now - std::exchange(last_frame_, now), 0.1) / 1000.0);
    io.DisplaySize = {static_cast<float>(window_.size().x), static_cast<float>(window_.size().y)};
    due_ = std::numeric_limits<double>::max();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    return events;
}

void Gui::end_frame() {
    constexpr double kCaretSeconds = 0.4;
    if (ImGui::GetIO().WantTextInput) {
        request_frame(kCaretSeconds);
    }
    SDL_SetCursor(cursors_[std::max(ImGui::GetMouseCursor(), 0)]);
    ImGui::Render();
    window_.bind();
    const ImVec4 canvas = ImGui::ColorConvertU32ToFloat4(kCanvas);
    glClearColor(canvas.x, canvas.y, canvas.z, 1.0F);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    window_.swap();
}

}  // namespace wildseed::editor::ui
