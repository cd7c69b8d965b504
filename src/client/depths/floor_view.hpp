#pragma once

#include "client/depths/dungeon_view.hpp"
#include "game/wilds/realm.hpp"

namespace wildseed {

/// Keeps a `DungeonView` on the floor that the player is on, with its doors and coffers as the game has them.
class FloorView {
public:
    explicit FloorView(std::unique_ptr<DungeonView> view) : view_(std::move(view)) {}

    /// The player must be in the Depths. Returns true on another floor, when the view should be settled.
    bool follow(const Realm& realm, float seconds);

    [[nodiscard]] DungeonView& view() const { return *view_; }

private:
    std::unique_ptr<DungeonView> view_;
    std::shared_ptr<const Dungeon> dungeon_;
    std::vector<float> doors_;
    std::size_t coffers_ = 0;
};

}  // namespace wildseed
