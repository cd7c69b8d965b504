#pragma once

#include <array>
#include <vector>

#include "client/sound/soundscape.hpp"
#include "game/front/battle.hpp"

namespace wildseed::front {

/// Where a battle is to be heard: a point of the field lies at `origin` plus so many `metres_per_voxel`, turned by
/// `yaw`.
struct FieldPlacing {
    glm::dvec3 origin{0.0};
    float metres_per_voxel = 0.04F;
    float yaw = 0.0F;  ///< Degrees about +Y.

    [[nodiscard]] glm::dvec3 to_world(glm::vec3 point) const;
};

struct BattleCue {
    Effect effect;
    std::optional<glm::vec3> place;  ///< On the field.
    float gain = 1.0F;
};

/// Chooses what is heard of a battle. However many fight, each kind of sound starts only so often.
class BattleSounds {
public:
    /// After each tick. `people` are the sides whose dials, and whose victory or defeat, are heard.
    void follow(const Battle& battle, Soundscape& sound, std::array<bool, 2> people, const FieldPlacing& placing = {});

    /// What `follow` would play. Call one or the other.
    std::vector<BattleCue> cues(const Battle& battle, std::array<bool, 2> people);

    /// For `Soundscape::update` each frame: the march, heard from above `looked_at` (a camera's target).
    [[nodiscard]] static Hearing hearing(glm::vec3 looked_at, bool paused = false);

private:
    void hear(const Battle& battle, const BattleEvent& event, std::array<bool, 2> people);
    void hear_engines(const Battle& battle);
    void hear_dial(const Battle& battle, Team team);
    void offer(const BattleCue& cue);

    int tick_ = 0;
    std::array<int, kEffectCount> rests_until_{};
    std::array<float, 2> needles_{};
    std::vector<BattleCue> cues_;
};

}  // namespace wildseed::front
