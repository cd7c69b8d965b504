#pragma once

#include "client/settings/preferences.hpp"
#include "game/wilds/state.hpp"
#include "render/camera.hpp"

namespace wildseed {

/// The field of view, and the bob and shake of those who ask for them.
class CameraFeel {
public:
    void apply(Camera& camera, const Player& player, const Preferences& preferences, float jolt, float seconds) {
        constexpr float kBobHeight = 0.035F;
        constexpr float kShakeDegrees = 0.9F;
        const float speed = player.body.on_ground ? static_cast<float>(glm::length(flat(player.body.velocity))) : 0.0F;
        stride_ = std::fmod(stride_ + kTau * speed * seconds / (0.55F + 0.19F * speed), kTau);
        tremor_ = std::fmod(tremor_ + 47.0F * seconds, 10.0F * kTau);
        camera.field_of_view = preferences.field_of_view;
        if (preferences.camera_bob) {
            camera.position.y += kBobHeight * sine(stride_) * ramp(0.0F, 4.0F, speed);
        }
        if (preferences.camera_shake) {
            camera.yaw += kShakeDegrees * jolt * sine(tremor_ * 0.7F);
            camera.pitch = std::clamp(camera.pitch + kShakeDegrees * jolt * sine(tremor_), -89.0F, 89.0F);
        }
    }

private:
    float stride_ = 0.0F;
    float tremor_ = 0.0F;
};

}  // namespace wildseed
