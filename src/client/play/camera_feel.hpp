#pragma once

#include "client/settings/preferences.hpp"
#include "game/wilds/state.hpp"
#include "render/camera.hpp"

namespace wildseed {

/// The field of view, and the bob and shake of those who ask for them. Shake includes leaning into a swing, the punch
/// of hit-stop and the kick of a gun.
class CameraFeel {
public:
    void apply(Camera& camera, const Player& player, const Preferences& preferences, float jolt, float seconds);

private:
    void follow_weapon(const Player& player, float seconds);

    float stride_ = 0.0F;
    float tremor_ = 0.0F;
    std::optional<Deed> deed_;
    float recoil_ = 0.0F;
    glm::vec2 lean_{0.0F};  ///< Degrees of yaw and pitch.
    float punch_ = 0.0F;    ///< The share by which the view narrows.
};

}  // namespace wildseed
