#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "editor/ui/theme.hpp"
#include "editor/views/orbit_camera.hpp"

namespace wildseed::editor {

class Workshop;

/// The part of a 3D view that does not depend on what is in it: the camera's controls, the toolbar, and when to draw.
class Viewport {
public:
    /// A view of `land` pans over the ground, and can leave the level of detail to distance.
    explicit Viewport(bool land) : level(land ? -1 : 0), land_(land) {}

    /// Fills the current window, and moves the camera as the user asks.
    void begin();

    /// The size to draw at, if it is time to draw; `content` stands for what is shown. A GPU draws every frame. A
    /// software renderer draws a rough picture while anything changes, and a full one when it has stopped.
    [[nodiscard]] std::optional<glm::ivec2> due(std::uint64_t content, const Workshop& workshop);

    /// Whether the renderer's last picture is this view's; and also taken from where the camera is.
    [[nodiscard]] bool has_picture() const { return drawn_.has_value(); }
    [[nodiscard]] bool is_current() const { return drawn_ && drawn_camera_ == camera; }

    void show(unsigned texture) const;

    /// Draws the toolbar, and `problem` if there is one. True if the user wants the subject framed.
    bool end(Workshop& workshop, std::string_view problem);

    [[nodiscard]] const ImRect& area() const { return area_; }
    [[nodiscard]] glm::ivec2 size() const { return {area_.GetWidth(), area_.GetHeight()}; }
    [[nodiscard]] bool hovered() const { return hovered_; }
    [[nodiscard]] bool held() const { return held_; }

    OrbitCamera camera;
    int level;
    double rough_pixels = 90'000;  ///< Of a software renderer's picture, while anything changes.
    bool impostors = true;         ///< Whether that level is offered.
    bool has_tools = false;        ///< They have the left button, so the right one orbits.
    bool moved_by_hand = false;    ///< Panned or zoomed since it was last framed.

private:
    bool land_;
    ImRect area_;
    bool hovered_ = false;
    bool held_ = false;
    int last_frame_ = -1;
    std::optional<std::uint64_t> drawn_;
    OrbitCamera drawn_camera_;
    bool rough_ = false;
    double changed_at_ = 0.0;
};

/// Why a view is empty or out of date, along the top of `area`.
void paint_problem(const ImRect& area, std::string_view problem);

}  // namespace wildseed::editor
