#include "client/menus/pack/pack_menu.hpp"

#include "client/hud/floor_chart.hpp"
#include "client/menus/pack/building_page.hpp"

namespace wildseed::hud {

void PackMenu::open(Tab tab, const Realm& realm) {
    tab_ = tab;
    slots_.open(realm);
    seeds_ = {};
    journal_ = {};
    map_.open(realm.state.player);
}

void PackMenu::draw(Ui& ui, const GameSight& sight, const std::function<bool(const Order&)>& obey, bool wait) {
    constexpr std::array<std::string_view, kTabNames.size()> kTitles{"Pack", "Build", "Seeds", "Map", "Journal"};
    const Rect panel = Rect::round(ui.canvas.screen().at(0.5F, 0.5F, {0.0F, -8.0F}), {960.0F, 506.0F});
    dim(ui.canvas, 0.3F);
    ui.canvas.panel(panel, 18.0F);
    int index = static_cast<int>(tab_.value_or(Tab::pack));
    tabs(ui, panel, index, kTitles);
    tab_ = static_cast<Tab>(index);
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
