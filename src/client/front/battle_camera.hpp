#pragma once

#include <optional>

#include "game/front/battle.hpp"
#include "render/voxel/voxel_camera.hpp"

namespace wildseed::front {

/// Frames the fight by itself, until the player moves it.
class BattleCamera {
public:
    /// Goes straight to where it wants to be.
    void reset(const Battle& battle);
    void set_aspect(float aspect) { aspect_ = aspect; }

    /// After each tick.
    void follow(const Battle& battle);

    /// `by` is in heights of the picture: right and up. Some seconds after the last pan it follows the fight again.
    void pan(glm::vec2 by);

    /// Each step is a sixth nearer; it may be a fraction, or negative. The zoom stays.
    void zoom(float steps);

    /// Forgets pan, zoom and `hold`.
    void release();

    /// Stays exactly there: for pictures.
    void hold(const VoxelCamera& camera) { held_ = camera; }

    /// `blend` is from the last tick but one to the last.
    [[nodiscard]] VoxelCamera view(float blend = 1.0F) const;

private:
    /// Where it looks, (x, z), and half the width of the ground that it sees there.
    using Framing = glm::vec3;

    [[nodiscard]] Framing wanted(const Battle& battle) const;
    [[nodiscard]] Framing within_ground(Framing framing) const;

    float aspect_ = 16.0F / 9.0F;
    glm::vec2 ground_half_{0.0F};
    Framing aim_{0.0F};
    Framing now_{0.0F};
    Framing before_{0.0F};
    float zoom_ = 1.0F;
    int ticks_by_hand_ = 0;
    float shake_ = 0.0F;
    int tick_ = 0;
    std::optional<VoxelCamera> held_;
};

}  // namespace wildseed::front
