#pragma once

#include "client/hud/game_sight.hpp"
#include "client/ui/widgets.hpp"
#include "game/wilds/order.hpp"

namespace wildseed::hud {

/// What each page of the pack is handed.
struct Page {
    Ui& ui;
    const GameSight& sight;
    Rect panel;
    Rect body;

    /// Gives the game an order. If it is refused, the player is told why and this returns false.
    const std::function<bool(const Order&)>& obey;

    [[nodiscard]] const Realm& realm() const { return sight.realm; }
    [[nodiscard]] const Canvas& canvas() const { return ui.canvas; }
};

/// A small heading with a line after it.
inline void draw_caption(const Canvas& canvas, Rect rect, std::string_view text) {
    const TextStyle style = strong(14.0F, kGold);
    canvas.text(rect.take_left(canvas.text_width(text, style), 10.0F).at(0.0F, 0.5F), text, style);
    canvas.box(Rect::round(rect.centre(), {rect.size.x, 1.0F}), {with_opacity(kGold, 0.25F)});
}

}  // namespace wildseed::hud
