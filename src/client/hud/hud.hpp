#pragma once

#include "client/hud/fight_hud.hpp"
#include "client/hud/messages.hpp"

namespace wildseed::hud {

/// Points from the foot of the screen to the messages, which clears the hotbar.
constexpr float kMessagesAbove = 150.0F;

/// Everything drawn over the world in play. Its fades run on the seconds that it is given, so a picture of it is
/// repeatable.
class Hud {
public:
    void notice(const Event& event, Messages& messages);

    /// Returns true when a hint has just been fulfilled.
    bool advance(const Realm& realm, float seconds);

    void draw(const Canvas& canvas, const GameSight& sight, const Prompt& prompt) const;

private:
    void draw_hint(const Canvas& canvas, const GameSight& sight) const;
    void draw_veils(const Canvas& canvas, const GameSight& sight) const;

    FightHud fight_;
    float seconds_ = 0.0F;
    float health_trail_ = 0.0F;
    float hurt_ = 0.0F;
    float darkness_ = 0.0F;
    const Hint* hint_ = nullptr;
    float hint_done_ = 0.0F;  ///< Seconds for which it has been shown as done.
    bool started_ = false;
};

}  // namespace wildseed::hud
