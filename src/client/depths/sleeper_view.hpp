#pragma once

#include <map>

#include "client/depths/sleeper_figure.hpp"
#include "client/later.hpp"
#include "game/wilds/realm.hpp"
#include "sim/particles.hpp"

namespace wildseed {

/// The clip that shows what one of the Sleepless is doing, at so many metres a second.
SleeplessClip clip_for(const Sleeper& sleeper, float speed);

/// Shows the Sleepless of the floor that the player is on, with their stars, moths and snores. It needs no events, and
/// never changes the game.
class SleeperView {
public:
    static constexpr int kFiguresOfEachKind = 3;
    static constexpr double kAnimatedWithin = 22.0;  ///< Metres. Further off, they hold a pose.
    static constexpr double kShownWithin = 60.0;

    /// Adds to a moment that has its camera, so many seconds of the game after the last. `blend` runs from the tick
    /// before (0) to this one (1). Figures are made on other threads; with `wait`, none is left out for that. In the
    /// Wilds it adds nothing.
    void show(const Realm& realm, Moment& moment, float seconds, double blend, bool wait);

private:
    struct Performer {
        std::shared_ptr<const SleeperFigure> figure;
        Animator animator;
        float health;
        std::optional<SleeplessClip> clip;
        int ticks = 0;
        bool frozen = false;  ///< It has not moved since its hit-stop, so there is no tick before to blend from.
        float yaw = 0.0F;
        float since_hit = 1e3F;  ///< Seconds, as is the next.
        std::optional<float> since_glint;
    };

    /// One of them, in one frame.
    struct Turn {
        const Sleeper& sleeper;
        Performer& performer;
        Standing standing;
        float ticks;  ///< In its stir.
        float seconds;

        /// From 0 to 1, of a stir that has a length.
        [[nodiscard]] float share() const { return saturate(ticks / static_cast<float>(std::max(sleeper.lasts, 1))); }
    };

    Performer* cast(const Realm& realm, const Sleeper& sleeper, bool wait);
    static void direct(const Turn& turn);
    static void animate(const Turn& turn, const Realm& realm, bool near);
    static void add_eyes(const Turn& turn, const Realm& realm, Moment& moment, Actor& body);
    void add_trimmings(const Turn& turn, Moment& moment, float dissolved);

    Later<std::pair<std::string, int>, SleeperFigure> figures_;
    std::map<EntityId, Performer> performers_;
    Particles particles_{Seed{1}};
    Seed storey_;
};

}  // namespace wildseed
