#pragma once

#include "client/menus/pack/page.hpp"

namespace wildseed::hud {

/// A trader's wares, beside the player's pack.
class TradePage {
public:
    void draw(Ui& ui, const GameSight& sight, const std::function<bool(const Order&)>& obey);

private:
    void draw_wares(const Page& page, Rect area);
    void draw_pack(const Page& page, Rect area);

    int first_ = 0;
    std::optional<int> offered_slot_;  ///< Holds gear that a second press will sell.

    // Of what has the focus in this frame.
    Stack shown_;
    std::string offer_;
};

}  // namespace wildseed::hud
