#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>

#include "client/hud/statistics_panel.hpp"
#include "game/wilds/wilds.hpp"
#include "render/overlay.hpp"

namespace wildseed {

/// The events that bring a part of the HUD up for a while.
struct HudCues {
    std::optional<std::uint64_t> first_flight_tick;
    std::optional<std::uint64_t> last_winding_tick;

    /// Call after each tick, with that tick's actions.
    void notice(const Wilds& wilds, Actions actions);
};

struct HudMode {
    HudCues cues;
    bool paused = false;
    bool statistics = false;
    int chunks_pending = 0;
};

/// Everything drawn over the world. Its fades run on game ticks, so a picture of it is repeatable.
class Hud {
public:
    /// Needs a current OpenGL context for all its life.
    [[nodiscard]] static Result<Hud> create();

    void record_frame(hud::FrameTime frame);

    // Both draw into the bound framebuffer.
    void draw(glm::ivec2 screen, const Wilds& wilds, const HudMode& mode);
    void draw_loading(glm::ivec2 screen, std::string_view stage, std::string_view seed, float progress);

private:
    explicit Hud(Overlay overlay) : overlay_(std::move(overlay)) {}

    Overlay overlay_;
    std::deque<hud::FrameTime> frames_;
};

}  // namespace wildseed
