#pragma once

#include "client/hands/hand_poses.hpp"
#include "client/stage/scene_work.hpp"

namespace wildseed {

/// The player's hands and what they hold, from the player's own eyes.
class FirstPerson {
public:
    /// Nothing of it is drawn further from the eye than this, so it never enters a wall.
    static constexpr float kFurthest = 0.33F;

    /// Catches up with so many seconds. `blend` runs from the tick before (0) to this one (1).
    void follow(const Realm& realm, const std::shared_ptr<const Figure>& body, float seconds, double blend);

    /// Adds the arms, the item, its trail and its flash. Returns where the item seems to be, in view space, unless the
    /// hands are empty or put away.
    [[nodiscard]] std::optional<Transform> show(const SceneWork& work) const;

    /// The swing that is seen, which never runs backwards, and stands still through hit-stop.
    [[nodiscard]] const std::optional<SwingMoment>& swing() const { return cue_.swing; }

private:
    void follow_swing(const Player& player, double blend);
    void follow_item(const Realm& realm, float seconds);

    HandCue cue_{.lowered = 1.0F};
    Stack shown_;  ///< What was held is lowered before the next thing is raised.
    std::optional<glm::vec2> gaze_;
    int swing_tick_ = 0;
    std::shared_ptr<const Figure> body_;
    std::unique_ptr<Arms> arms_;
};

/// How a prop is held, and how far its head is from the hand.
std::pair<Hold, float> hold_for(const Item& item, const Prop& prop);

/// Adds a swoosh along the last of the path that `weapon_at` gives for each tick, in that space.
void add_swoosh(std::vector<Sprite>& sprites, const ViewSpace& space, const SwingMoment& swing, float length,
                const std::function<Transform(float tick)>& weapon_at);

}  // namespace wildseed
