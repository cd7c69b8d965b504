#pragma once

#include "client/avatar/avatar.hpp"
#include "client/depths/sleeper_view.hpp"
#include "client/front/play/nearby_battle.hpp"
#include "client/stage/base_view.hpp"
#include "client/stage/event_effects.hpp"
#include "client/stage/ground_view.hpp"
#include "client/stage/orchard_view.hpp"
#include "client/stage/story_places_view.hpp"
#include "client/stage/wildlife_view.hpp"
#include "client/story/folk_view.hpp"

namespace wildseed {

/// Shows all that the game adds to the bare world. It never changes the game, and must not outlive it.
class Theatre {
public:
    /// The view says how much detail there is room for.
    Theatre(const Wilds& wilds, const WorldView& view);

    /// Enough for the Depths.
    explicit Theatre(const Wilds& wilds);

    void notice(const Event& event);

    /// Adds to a moment that has its camera, so many seconds after the last. With `wait`, nothing is left out for
    /// being still in the making.
    void show(Moment& moment, const Avatar* avatar, const Target& target, float seconds, double blend, bool wait);

    /// After `show`: the guns of a toy battle near by.
    void be_heard(Soundscape& sound) { toys_.be_heard(sound); }

    [[nodiscard]] FolkView& folk() { return folk_; }

    /// From 0 to 1, and dying away.
    [[nodiscard]] float jolt() const { return jolt_; }

private:
    const Wilds& wilds_;
    int impostor_size_ = 0;
    double forage_reach_ = 0.0;
    Weather weather_;
    float jolt_ = 0.0F;
    PropShelf shelf_;
    Particles particles_;
    BaseView base_;
    GroundView ground_;
    OrchardView orchard_;
    StoryPlacesView story_places_;
    WildlifeView wildlife_;
    FolkView folk_;
    front::NearbyBattle toys_;
    SleeperView sleepers_;
};

}  // namespace wildseed
