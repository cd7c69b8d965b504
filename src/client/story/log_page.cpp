#include "client/story/log_page.hpp"

#include "client/story/text_rows.hpp"
#include "client/ui/widgets.hpp"

namespace wildseed::hud {
namespace {

constexpr float kNameColumn = 130.0F;
constexpr float kLogPitch = 27.0F;
constexpr std::size_t kMostRowsOfALine = 200;

/// The narrator needs one too, or would seem to be whoever spoke last.
std::string label_of(const LoggedLine& line) {
    return line.name.empty() ? "—" : line.name;
}

}  // namespace

void LogPage::draw_rows(Ui& ui, Rect area, std::span<const LoggedLine> log) {
    const TextStyle words = plain(17.0F);
    const TextStyle name = strong(16.0F, kAmber, 1.0F);
    if (rows_.empty()) {
        for (const LoggedLine& line : log) {
            for (const TextRow& row :
                 break_into_rows(ui.canvas, line.text, area.size.x - kNameColumn - 40.0F, kMostRowsOfALine, words)) {
                rows_.push_back({row.from > 0 ? "" : label_of(line), std::string(row.of(line.text))});
            }
        }
        first_ = static_cast<int>(rows_.size());
    }
    if (rows_.empty()) {
        ui.canvas.text(area.centre(), "Nobody has said anything yet.", plain(17.0F, kSoftInk, 0.5F));
    }
    // The wheel works wherever the pointer is.
    first_ += 2 * (ui.input.step.y - std::exchange(ui.input.wheel, 0));
    ui.list(area, kLogPitch, static_cast<int>(rows_.size()), first_, [&](int index, const Rect& row) {
        ui.canvas.text(row.at(0.0F, 0.5F, {kNameColumn, 0.0F}), ui.canvas.fitted(rows_[index].name, kNameColumn, name),
                       name);
        ui.canvas.text(row.at(0.0F, 0.5F, {kNameColumn + 16.0F, 0.0F}), rows_[index].text, words);
    });
}

bool LogPage::draw(Ui& ui, std::span<const LoggedLine> log) {
    const Rect panel = Rect::round(ui.canvas.screen().at(0.5F, 0.5F, {0.0F, -8.0F}), {900.0F, 506.0F});
    dim(ui.canvas, 0.3F);
    ui.canvas.panel(panel, 18.0F);
    heading(ui.canvas, panel, "What was said");
    draw_rows(ui, panel.inset(22.0F).moved(0.0F, 8.0F), log);
    legend(ui, panel, "{Wheel} Scroll    {Esc} Close", "{Left stick} Scroll    {B} Close");
    return !ui.take_back() && !ui.input.accept && !ui.input.raw.pressed[kRightClick];
}

}  // namespace wildseed::hud
