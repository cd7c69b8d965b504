#include "client/hud/hud.hpp"

#include "client/hud/control_hints.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

constexpr float kHintSeconds = 9.0F;
constexpr float kClockSeconds = 1.0F;
constexpr float kFadeSeconds = 1.2F;

/// Whole for `seconds` after the tick `since`, then fading to nothing.
float opacity_after(const Wilds& wilds, std::optional<std::uint64_t> since, float seconds) {
    return since ? ramp(seconds + kFadeSeconds, seconds, static_cast<float>(wilds.ticks() - *since) / kTicksPerSecond)
                 : 0.0F;
}

void draw_clock(const hud::Canvas& canvas, const DayClock& clock) {
    constexpr glm::vec2 kSize{104.0F, 44.0F};
    const glm::vec2 centre(canvas.size().x / 2.0F, 50.0F);
    canvas.box(centre - kSize / 2.0F, kSize, hud::kPanel, 12.0F);
    canvas.text(centre, clock.text(), {22.0F, hud::kInk, 0.5F});
}

}  // namespace

Result<Hud> Hud::create() {
    return Overlay::create(WILDSEED_FONT).map([](Overlay overlay) { return Hud(std::move(overlay)); });
}

void HudCues::notice(const Wilds& wilds, Actions actions) {
    if (wilds.player().flying && !first_flight_tick) {
        first_flight_tick = wilds.ticks();
    }
    if (actions.axis(Action::later, Action::earlier) != 0) {
        last_winding_tick = wilds.ticks();
    }
}

void Hud::record_frame(hud::FrameTime frame) {
    frames_.push_back(frame);
    if (frames_.size() > hud::kFramesShown) {
        frames_.pop_front();
    }
}

void Hud::draw(glm::ivec2 screen, const Wilds& wilds, const HudMode& mode) {
    const hud::Canvas canvas(overlay_, screen);
    if (mode.paused) {
        hud::draw_pause_screen(canvas);
    } else {
        const bool flying = wilds.player().flying;
        if (const float opacity = opacity_after(wilds, flying ? mode.cues.first_flight_tick : 0, kHintSeconds);
            opacity > 0.0F) {
            hud::draw_control_strip(canvas.faded(opacity), flying);
        }
        if (const float opacity = opacity_after(wilds, mode.cues.last_winding_tick, kClockSeconds); opacity > 0.0F) {
            draw_clock(canvas.faded(opacity), wilds.clock());
        }
    }
    if (mode.statistics) {
        hud::draw_statistics(canvas, frames_, wilds, mode.chunks_pending);
    }
    overlay_.draw(screen);
}

void Hud::draw_loading(glm::ivec2 screen, std::string_view stage, std::string_view seed, float progress) {
    constexpr glm::vec4 kNight{0.055F, 0.095F, 0.10F, 1.0F};
    constexpr glm::vec2 kBar{260.0F, 4.0F};
    const hud::Canvas canvas(overlay_, screen);
    const glm::vec2 centre = canvas.size() / 2.0F;
    const glm::vec2 bar_corner = centre + glm::vec2(-kBar.x / 2.0F, 14.0F);
    canvas.box({0.0F, 0.0F}, canvas.size(), kNight);
    canvas.text(centre + glm::vec2(0.0F, -40.0F), "Wildseed", {58.0F, hud::kInk, 0.5F});
    canvas.box(bar_corner, kBar, hud::kFaint, 2.0F);
    canvas.box(bar_corner, {kBar.x * progress, kBar.y}, hud::kLeaf, 2.0F);
    canvas.text(centre + glm::vec2(0.0F, 46.0F), stage, {16.0F, hud::kSoftInk, 0.5F});
    canvas.faded(0.6F).text({centre.x, canvas.size().y - 40.0F}, fmt::format("seed {}", seed),
                            {14.0F, hud::kSoftInk, 0.5F});
    overlay_.draw(screen);
}

}  // namespace wildseed
