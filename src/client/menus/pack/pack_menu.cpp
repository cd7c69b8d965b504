#include "client/menus/pack/pack_menu.hpp"

#include "client/hud/floor_chart.hpp"
#include "client/menus/pack/building_page.hpp"

namespace wildseed::hud {
namespace {

using Tab = PackMenu::Tab;

/// Returns the one that is now open.
Tab draw_pack_tabs(Ui& ui, const Rect& panel, Tab open, bool on_a_run) {
    constexpr std::array<std::string_view, PackMenu::kTabNames.size()> kTitles{"Pack", "Build", "Seeds", "Map",
                                                                               "Journal"};
    constexpr std::array<std::string_view, 2> kTitlesOnARun{"Pack", "Map"};
    if (on_a_run) {
        int index = open == Tab::map ? 1 : 0;
        tabs(ui, panel, index, kTitlesOnARun);
        return index == 1 ? Tab::map : Tab::pack;
    }
    int index = static_cast<int>(open);
    tabs(ui, panel, index, kTitles);
    return static_cast<Tab>(index);
}

}  // namespace

void PackMenu::open(Tab tab, const Realm& realm) {
    tab_ = tab;
    slots_.open(realm);
    seeds_ = {};
    journal_ = {};
    map_.open(realm);
}

void PackMenu::draw(Ui& ui, const GameSight& sight, const std::function<bool(const Order&)>& obey, bool wait) {
    const Rect panel = Rect::round(ui.canvas.screen().at(0.5F, 0.5F, {0.0F, -8.0F}), {960.0F, 506.0F});
    dim(ui.canvas, 0.3F);
    ui.canvas.panel(panel, 18.0F);
    tab_ = draw_pack_tabs(ui, panel, tab_.value_or(Tab::pack), sight.realm.is_a_run());
    Rect body = panel.inset(22.0F);
    body.take_top(8.0F);
    const Page page{ui, sight, panel, body, obey};
    if (tab_ == Tab::pack) {
        slots_.draw(page);
    } else if (tab_ == Tab::seeds) {
        seeds_.draw(page);
    } else if (tab_ == Tab::journal) {
        journal_.draw(page);
    } else if (tab_ == Tab::map && sight.realm.is_below()) {
        draw_floor_map(ui.canvas, body, sight);
        legend(ui, panel, "{Esc} Close", "{B} Close");
    } else if (tab_ == Tab::map) {
        map_.draw(page, wait);
    } else if (draw_building_page(page)) {
        close();
    }
    if (ui.take_back()) {
        close();
    }
}

}  // namespace wildseed::hud
