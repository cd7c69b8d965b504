#pragma once

#include "client/avatar/looks.hpp"
#include "client/hands/first_person.hpp"
#include "client/story/reveal.hpp"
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

    // During a conversation: their part in it, what they turn to, and where its camera is.
    void direct(const Direction& direction);
    void attend(glm::dvec3 place) { attention_ = place; }
    void watched_from(glm::dvec3 camera) { watcher_ = camera; }

    [[nodiscard]] glm::dvec3 eyes() const;

    /// The yaw that they have, or are turning to in a conversation.
    [[nodiscard]] float facing() const;

    /// From 0 to 1.
    [[nodiscard]] float glider_open() const { return glider_open_; }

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
    [[nodiscard]] const Motion* airborne_motion(const Player& player, bool leaps) const;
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
    bool leapt_ = false;
    float glider_open_ = 0.0F;
    bool converses_ = false;
    bool speaks_ = false;
    std::optional<glm::dvec3> attention_;
    glm::dvec3 watcher_{0.0};
    double blend_ = 1.0;
    double boom_;
    glm::dvec3 camera_{0.0};
};

}  // namespace wildseed
