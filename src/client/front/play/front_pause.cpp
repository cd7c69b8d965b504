#include "client/front/play/front_pause.hpp"

#include "client/front/play/placards.hpp"

namespace wildseed::front {
namespace {

void draw_front_keys(const hud::Canvas& canvas, hud::Rect area, const Bindings& bindings, bool pad) {
    using Line = std::pair<std::string_view, std::string_view>;
    constexpr std::array kLines{Line{"{jump}", "Blue's button"},
                                Line{"{red_button}", "Red's, for two players"},
                                Line{"{move}", "Pan"},
                                Line{"{previous}", "Zoom in"},
                                Line{"{next}", "Zoom out"},
                                Line{"{view}", "Follow the fight"},
                                Line{"{flow}", "Show the armies' routes"},
                                Line{"{screenshot}", "Screenshot"}};
    for (const auto& [keys, meaning] : kLines) {
        const hud::Rect row = area.take_top(32.0F);
        canvas.keyed_line(row.at(0.0F, 0.5F, {120.0F, 0.0F}), bindings.spell(keys, pad),
                          hud::plain(15.0F, hud::kInk, 1.0F));
        canvas.text(row.at(0.0F, 0.5F, {132.0F, 0.0F}), meaning, hud::plain(15.0F, hud::kSoftInk));
    }
}

}  // namespace

std::optional<FrontPause::Choice> FrontPause::draw(hud::Ui& ui, const ToyPortraits& portraits, Preferences& preferences,
                                                   const Entries& entries) {
    if (settings_) {
        if (settings_->draw(ui, preferences)) {
            settings_.reset();
        }
        return std::nullopt;
    }
    const hud::Rect panel = hud::Rect::round(ui.canvas.screen().at(0.5F, 0.5F, {0.0F, -30.0F}), {680.0F, 330.0F});
    hud::dim(ui.canvas);
    ui.canvas.panel(panel, 18.0F);
    hud::heading(ui.canvas, panel, "Paused");
    hud::Rect body = panel.inset(30.0F).moved(0.0F, 8.0F);
    hud::Rect column = body.take_left(270.0F, 30.0F);
    draw_front_keys(ui.canvas, body, preferences.bindings, ui.input.pad);
    draw_counters(ui.canvas, portraits, panel.at(0.5F, 1.0F, {0.0F, 44.0F}));

    std::optional<Choice> choice;
    const auto entry = [&](std::string_view label) {
        return !label.empty() && hud::button(ui, column.take_top(44.0F, 9.0F), label);
    };
    choice = entry("Resume") || ui.take_back() ? std::optional(Choice::resume) : choice;
    if (entry("Settings")) {
        settings_.emplace();
    }
    choice = entry(entries.give_up) ? std::optional(Choice::give_up) : choice;
    choice = entry(entries.leave) ? std::optional(Choice::leave) : choice;
    return entry(entries.quit) ? std::optional(Choice::quit) : choice;
}

}  // namespace wildseed::front
