#include "client/menus/pause_menu.hpp"

namespace wildseed::hud {
namespace {

void draw_reminder(const Canvas& canvas, Rect area, const Bindings& bindings, bool pad, bool below) {
    constexpr std::array kShown{Control::use,     Control::attack, Control::pack,  Control::build, Control::map,
                                Control::journal, Control::sprint, Control::sneak, Control::view,  Control::screenshot};
    for (const Control control : kShown) {
        if (below && (control == Control::build || control == Control::view || control == Control::journal)) {
            continue;
        }
        const Rect row = area.take_top(area.size.y > 0.0F ? 27.0F : 0.0F);
        canvas.keyed_line(row.at(0.0F, 0.5F, {92.0F, 0.0F}),
                          bindings.spell(fmt::format("{{{}}}", facts_of(control).name), pad), plain(15.0F, kInk, 1.0F));
        canvas.text(row.at(0.0F, 0.5F, {102.0F, 0.0F}), facts_of(control).title, plain(15.0F, kSoftInk));
    }
}

}  // namespace

std::optional<PauseMenu::Choice> PauseMenu::draw(Ui& ui, const Session& session, Preferences& preferences,
                                                 std::string_view way_out, bool can_quit) {
    if (settings_) {
        if (settings_->draw(ui, preferences)) {
            settings_.reset();
        }
        return std::nullopt;
    }
    const Canvas& canvas = ui.canvas;
    const Rect panel = Rect::round(canvas.screen().centre(), {680.0F, 376.0F});
    dim(canvas);
    canvas.panel(panel, 18.0F);
    heading(canvas, panel, "Paused");
    Rect body = panel.inset(30.0F);
    const Realm& realm = session.wilds.realm();
    const bool own_seed = realm.is_a_run() && realm.descent().seed != session.card.seed;
    const std::string about = fmt::format(
        "{}  ·  {}  ·  {}  ·  Seed {}", session.file ? session.card.name : "Not saved",
        realm.is_below() ? fmt::format("Floor {}", realm.descent().depth)
                         : fmt::format("Day {}", session.wilds.clock().day()),
        realm.hardship().title, own_seed ? std::to_string(realm.descent().seed.value) : session.card.seed_text);
    canvas.text(body.take_top(34.0F, 16.0F).at(0.0F, 0.6F), canvas.fitted(about, body.size.x, plain(15.0F)),
                plain(15.0F, kGold));
    Rect column = body.take_left(270.0F, 30.0F);
    draw_reminder(canvas, body, preferences.bindings, ui.input.pad, realm.is_below());

    std::optional<Choice> choice;
    const auto entry = [&](std::string_view label) { return button(ui, column.take_top(44.0F, 9.0F), label); };
    choice = entry("Resume") || ui.take_back() ? std::optional(Choice::resume) : choice;
    choice = session.file && entry("Save now") ? std::optional(Choice::save) : choice;
    if (entry("Settings")) {
        settings_.emplace();
    }
    choice = !way_out.empty() && entry(way_out) ? std::optional(Choice::leave) : choice;
    return can_quit && entry(session.file ? "Save and quit" : "Quit") ? std::optional(Choice::quit) : choice;
}

}  // namespace wildseed::hud
