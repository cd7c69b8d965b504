#pragma once

#include "client/avatar/looks.hpp"
#include "client/hands/first_person.hpp"
#include "client/world_view.hpp"
#include "game/wilds/wilds.hpp"
#include "sim/animation/animator.hpp"

namespace wildseed {

/// Whether the thing in the chosen slot is to be seen in the hand just now.
bool shows_held(const Realm& realm);

/// The player's body, and the camera that follows it. It shows the game, and never changes it.
class Avatar {
public:
    struct Grip {
        glm::dvec3 position;
        glm::quat rotation;
    };

    Avatar(Looks looks, const Wilds& wilds);

    /// Catches up with so many seconds of the game. `blend` runs from the tick before (0) to this one (1).
    void follow(const Wilds& wilds, float seconds, double blend = 1.0);

    /// What the player sees.
    [[nodiscard]] Moment view(const Wilds& wilds) const;

    /// Where a tool in the right hand is; see `right_grip`.
    [[nodiscard]] Grip grip() const;

    [[nodiscard]] const FirstPerson& hands() const { return hands_; }

    /// The name of the clip that the whole body plays.
    [[nodiscard]] std::string_view clip() const { return animator_.mixer[Mixer::Use::body].playing()->name; }

private:
    void turn(const Player& player, float seconds);
    void move(const Player& player, float seconds);
    void rest(const Wilds& wilds);
    void act(const Wilds& wilds);
    void pace_blow(float seconds);
    void place_camera(const Wilds& wilds, float seconds);

    Looks looks_;
    Seed seed_;
    std::uint64_t dress_;
    Animator animator_;
    FirstPerson hands_;
    Situation situation_;
    std::optional<Deed> deed_;
    float airborne_ = 0.0F;  ///< Seconds.
    double blend_ = 1.0;
    double boom_;
    glm::dvec3 camera_{0.0};
};

}  // namespace wildseed
