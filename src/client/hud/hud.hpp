#pragma once

#include "client/hud/fight_hud.hpp"
#include "client/hud/messages.hpp"
#include "client/story/banners.hpp"

namespace wildseed::hud {

/// Points from the foot of the screen to the messages, which clears the hotbar.
constexpr float kMessagesAbove = 150.0F;

/// Of a cut, and of sleep.
constexpr glm::vec4 kVeil = tone(0x0c1024);

/// Everything drawn over the world in play. Its fades run on the seconds that it is given, so a picture of it is
/// repeatable.
class Hud {
public:
    void notice(const Event& event, Messages& messages);

    /// Returns true when a hint has just been fulfilled.
    bool advance(const Realm& realm, float seconds);

    void draw(const Canvas& canvas, const GameSight& sight, const Prompt& prompt) const;

    /// All that is left of it while the game stands still for the story.
    void draw_news(const Canvas& canvas, const GameSight& sight) const;

    /// The picture comes back out of the dark.
    void cut() { cut_ = 1.0F; }

private:
    void draw_hint(const Canvas& canvas, const GameSight& sight, glm::vec2 corner) const;
    void draw_veils(const Canvas& canvas, const GameSight& sight) const;

    FightHud fight_;
    Banners banners_;
    float new_task_ = 0.0F;  ///< From 1 down to 0.
    float cut_ = 0.0F;
    float seconds_ = 0.0F;
    float health_trail_ = 0.0F;
    float hurt_ = 0.0F;
    float darkness_ = 0.0F;
    const Hint* hint_ = nullptr;
    float hint_done_ = 0.0F;  ///< Seconds for which it has been shown as done.
    bool started_ = false;
};

}  // namespace wildseed::hud
