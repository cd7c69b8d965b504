#pragma once

#include <variant>

#include "client/world_view.hpp"
#include "game/wilds/wilds.hpp"
#include "gen/character/character.hpp"
#include "sim/animation/animator.hpp"

namespace wildseed {

/// Who the player is: one of a race, picked by the world's seed, or a humanoid from a file.
using Looks = std::variant<Troupe, std::shared_ptr<const Figure>>;

/// The player's body, and the camera that follows it. It shows the game, and never changes it.
class Avatar {
public:
    Avatar(Looks looks, const Wilds& wilds);

    /// Catches up with so many seconds of the game. `blend` runs from the tick before (0) to this one (1).
    void follow(const Wilds& wilds, float seconds, double blend = 1.0);

    /// What the player sees.
    [[nodiscard]] Moment view(const Wilds& wilds) const;

    /// The name of the clip that the whole body plays.
    [[nodiscard]] std::string_view clip() const { return animator_.mixer[Mixer::Use::body].playing()->name; }

private:
    [[nodiscard]] std::shared_ptr<const Puppet> dressed() const;
    void turn(const Player& player, float seconds);
    void move(const Player& player, float seconds);
    void act(const Player& player);
    void place_camera(const Wilds& wilds, float seconds);

    Looks looks_;
    Seed seed_;
    int outfit_ = 0;
    Animator animator_;
    Situation situation_;
    std::optional<Deed> deed_;
    float airborne_ = 0.0F;  ///< Seconds.
    double blend_ = 1.0;
    double boom_;
    glm::dvec3 camera_{0.0};
};

}  // namespace wildseed
