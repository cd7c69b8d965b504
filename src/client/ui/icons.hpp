#pragma once

#include "client/later.hpp"
#include "client/ui/canvas.hpp"
#include "game/wilds/realm.hpp"

namespace wildseed::hud {

/// Pictures of items, parts and trees, each drawn when it is first shown.
class Icons {
public:
    /// With `wait`, none is left blank while it is being drawn.
    explicit Icons(bool wait = false) : wait_(wait) {}

    void draw(const Canvas& canvas, const Rect& rect, const PropProfile& look);
    void draw(const Canvas& canvas, const Rect& rect, const Stack& stack, const Realm& realm);

    /// The tree that a seed would grow into.
    void draw_tree(const Canvas& canvas, const Rect& rect, const Strain& strain);

private:
    template <class Make>
    void show(const Canvas& canvas, const Rect& rect, std::uint64_t key, const Make& make);

    bool wait_;
    Later<std::uint64_t, Image> images_;
    std::map<std::uint64_t, OverlayPicture> pictures_;
};

}  // namespace wildseed::hud
