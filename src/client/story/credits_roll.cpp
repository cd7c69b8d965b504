#include "client/story/credits_roll.hpp"

#include "client/story/text_rows.hpp"
#include "core/math.hpp"

namespace wildseed::hud {
namespace {

constexpr float kRollSpeed = 46.0F;  // Points a second.
constexpr float kTitleRests = 2.5F;
constexpr float kCreditWidth = 720.0F;
constexpr std::size_t kMostCreditRows = 20;

}  // namespace

bool draw_credits(Ui& ui, std::span<const CreditBlock> blocks, float seconds) {
    const Rect screen = ui.canvas.screen();
    const Canvas canvas = ui.canvas.faded(ramp(-0.5F, 1.5F, seconds));
    canvas.box(screen, {.colour = tone(0x101430, 0.8F), .foot = tone(0x241c3c, 0.62F)});
    glm::vec2 pen = screen.at(0.5F, 0.45F, {0.0F, -kRollSpeed * std::max(seconds - kTitleRests, 0.0F)});
    const auto at_pen = [&] {
        return canvas.faded(ramp(0.02F, 0.2F, pen.y / screen.size.y) * ramp(0.95F, 0.78F, pen.y / screen.size.y));
    };
    at_pen().symbol(pen - glm::vec2(0.0F, 70.0F), symbol::kLeaf, 38.0F, kLeaf);
    at_pen().text(pen, "Wildseed", strong(64.0F, kInk, 0.5F));
    pen.y += 0.3F * screen.size.y;
    for (const CreditBlock& block : blocks) {
        pen.y += 34.0F;
        at_pen().diamond(pen, 6.0F, kGold);
        pen.y += 48.0F;
        at_pen().text(pen, block.heading, strong(17.0F, kAmber, 0.5F));
        pen.y += 6.0F;
        for (const std::string& line : block.lines) {
            const TextStyle style = plain(22.0F, kInk, 0.5F);
            for (const TextRow& row : break_into_rows(canvas, line, kCreditWidth, kMostCreditRows, style)) {
                pen.y += 34.0F;
                at_pen().text(pen, row.of(line), style);
            }
        }
        pen.y += 16.0F;
    }
    canvas.faded(0.7F * ramp(3.0F, 4.0F, seconds))
        .keyed_line(screen.at(1.0F, 1.0F, {-kMargin, -kMargin}), ui.input.pad ? "{B} Go on" : "{Esc} Go on",
                    plain(14.0F, kInk, 1.0F));
    return ui.take_back() || pen.y < 0.0F;
}

}  // namespace wildseed::hud
