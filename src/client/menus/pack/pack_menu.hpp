#pragma once

#include "client/menus/pack/journal_page.hpp"
#include "client/menus/pack/map_page.hpp"
#include "client/menus/pack/seeds_page.hpp"
#include "client/menus/pack/slots_page.hpp"

namespace wildseed::hud {

/// The menu that opens over the running game.
class PackMenu {
public:
    enum class Tab : std::uint8_t { pack, build, seeds, map, journal };
    static constexpr std::array<std::string_view, 5> kTabNames{"pack", "build", "seeds", "map", "journal"};

    void open(Tab tab, const Realm& realm);
    void close() { tab_.reset(); }
    [[nodiscard]] std::optional<Tab> tab() const { return tab_; }

    /// It may close itself. With `wait`, the map is drawn whole.
    void draw(Ui& ui, const GameSight& sight, const std::function<bool(const Order&)>& obey, bool wait = false);

private:
    std::optional<Tab> tab_;
    SlotsPage slots_;
    SeedsPage seeds_;
    MapPage map_;
    JournalPage journal_;
};

}  // namespace wildseed::hud
