#include "client/hud/statistics_panel.hpp"

#include <array>
#include <string>
#include <utility>

#include "sim/tick.hpp"

namespace wildseed::hud {
namespace {

constexpr glm::vec2 kCorner{kMargin, 170.0F};
constexpr glm::vec2 kGraphSize{360.0F, 44.0F};
constexpr float kPadding = 14.0F;
constexpr float kRow = 20.0F;
constexpr double kTargetMilliseconds = kTickSeconds * 1000.0;

struct Spread {
    double mean = 0.0;
    double worst = 0.0;
};

Spread spread_of(const std::deque<FrameTime>& frames, double FrameTime::* part) {
    Spread spread;
    for (const FrameTime& frame : frames) {
        spread.mean += frame.*part / static_cast<double>(frames.size());
        spread.worst = std::max(spread.worst, frame.*part);
    }
    return spread;
}

std::string_view gait_of(const Player& player) {
    if (player.flying) {
        return "flying";
    }
    if (player.body.swimming) {
        return "swimming";
    }
    return player.body.on_ground ? "on foot" : "in the air";
}

/// A bar for each frame, and a line at sixty frames a second.
void draw_graph(const Canvas& canvas, glm::vec2 corner, const std::deque<FrameTime>& frames, double worst) {
    const double tallest = std::max(worst, 2.0 * kTargetMilliseconds);
    const auto height_of = [&](double milliseconds) {
        return static_cast<float>(milliseconds / tallest) * kGraphSize.y;
    };
    const float bar = kGraphSize.x / kFramesShown;
    const float base = corner.y + kGraphSize.y;
    float x = corner.x + kGraphSize.x - bar * static_cast<float>(frames.size());
    canvas.faded(0.5F).box({corner, kGraphSize}, {kFaint});
    for (const FrameTime& frame : frames) {
        const float height = height_of(frame.whole);
        canvas.faded(0.8F).box({{x, base - height}, {bar, height}},
                               {frame.whole <= kTargetMilliseconds * 1.1 ? kLeaf : kAmber});
        x += bar;
    }
    canvas.faded(0.6F).box({{corner.x, base - height_of(kTargetMilliseconds)}, {kGraphSize.x, 1.4F}}, {kInk});
}

}  // namespace

void draw_statistics(const Canvas& canvas, const std::deque<FrameTime>& frames, const Wilds& wilds,
                     int chunks_pending) {
    const Player& player = wilds.player();
    const glm::dvec3 feet = player.body.feet;
    const Spread whole = spread_of(frames, &FrameTime::whole);
    const Spread work = spread_of(frames, &FrameTime::work);
    const std::array<std::pair<std::string_view, std::string>, 8> rows{{
        {"Frame", fmt::format("{:.1f} ms, worst {:.1f}   ({:.0f} a second)", whole.mean, whole.worst,
                              1000.0 / std::max(whole.mean, 0.1))},
        {"Work", fmt::format("{:.2f} ms, worst {:.2f}", work.mean, work.worst)},
        {"Chunks", fmt::format("{} pending", chunks_pending)},
        {"Position", fmt::format("{:.1f}, {:.1f}, {:.1f}", feet.x, feet.y, feet.z)},
        {"Look", fmt::format("yaw {:.0f}°, pitch {:.0f}°", player.yaw, player.pitch)},
        {"Speed", fmt::format("{:.1f} m/s, {}", glm::length(player.body.velocity), gait_of(player))},
        {"Biome", std::string(wilds.world()->terrain().biome_at(flat(feet)))},
        {"Time", wilds.clock().text()},
    }};

    canvas.panel({kCorner, kGraphSize + glm::vec2(2.0F * kPadding, kRow * rows.size() + 2.5F * kPadding)});
    draw_graph(canvas, kCorner + kPadding, frames, whole.worst);
    glm::vec2 pen = kCorner + kPadding + glm::vec2(0.0F, kGraphSize.y + kRow);
    for (const auto& [label, value] : rows) {
        canvas.text(pen, label, {14.0F, kSoftInk});
        canvas.text(pen + glm::vec2(72.0F, 0.0F), value, {14.0F, kInk});
        pen.y += kRow;
    }
}

}  // namespace wildseed::hud
