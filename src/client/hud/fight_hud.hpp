#pragma once

#include "client/hud/game_sight.hpp"

namespace wildseed::hud {

/// What a fight adds to the HUD, in the Wilds and the Depths: hits, parries, threats and a boss's health.
class FightHud {
public:
    void notice(const Event& event);
    void advance(float seconds);
    void draw(const Canvas& canvas, const GameSight& sight) const;

private:
    static constexpr float kLongAgo = 100.0F;

    void draw_hit(const Canvas& canvas, const Realm& realm) const;
    void draw_cry(const Canvas& canvas) const;

    // Seconds.
    float since_hit_ = kLongAgo;
    float since_cry_ = kLongAgo;
    float since_hurt_ = kLongAgo;

    EntityId victim_ = 0;
    std::string_view cry_;
    glm::vec4 cry_colour_{1.0F};
    std::size_t criticals_ = 0;
    float hurt_from_ = 0.0F;  ///< A yaw.
};

}  // namespace wildseed::hud
