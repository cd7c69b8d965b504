#include "client/play/camera_feel.hpp"

#include <utility>

namespace wildseed {
namespace {

/// Degrees, metres and seconds.
struct CameraTuning {
    float bob = 0.035F;
    float shake = 0.9F;
    float lean = 0.022F;   ///< Of the swing's own angles.
    float recoil = 0.11F;  ///< For each tick that the gun takes to reload, since the big ones are slow.
    float punch = 0.006F;  ///< For each tick of hit-stop.
    float following = 0.045F;
    float settling = 0.11F;
};
constexpr CameraTuning kCameraFeel;

glm::vec2 lean_of(const MeleeSwing& swing) {
    const ArcShape shape = shape_of(swing.arc);
    const auto tick = static_cast<float>(swing.tick);
    const auto wound = static_cast<float>(shape.wind_up);
    const auto spent = static_cast<float>(shape.wind_up + shape.active);
    const float engaged =
        swing.stopped ? 0.0F : ramp(0.0F, wound, tick) * ramp(static_cast<float>(shape.ticks()), spent, tick);
    return glm::mix(0.5F * shape.from, shape.to, ramp(wound, spent, tick)) * (kCameraFeel.lean * engaged);
}

}  // namespace

void CameraFeel::follow_weapon(const Player& player, float seconds) {
    const float settled = exponential(-seconds / kCameraFeel.settling);
    recoil_ *= settled;
    if (std::exchange(deed_, player.deed) != player.deed && player.deed && player.deed->gesture == Gesture::shoot) {
        recoil_ = kCameraFeel.recoil * static_cast<float>(player.busy);
    }
    const glm::vec2 wanted =
        (player.swing && player.first_person ? lean_of(*player.swing) : glm::vec2(0.0F)) + glm::vec2(0.0F, recoil_);
    lean_ = glm::mix(wanted, lean_, exponential(-seconds / kCameraFeel.following));
    const float frozen = player.swing ? static_cast<float>(player.swing->frozen) : 0.0F;
    punch_ = std::max(kCameraFeel.punch * frozen, frozen > 0.0F ? punch_ : punch_ * settled);
}

void CameraFeel::apply(Camera& camera, const Player& player, const Preferences& preferences, float jolt,
                       float seconds) {
    const float speed = player.body.on_ground ? static_cast<float>(glm::length(flat(player.body.velocity))) : 0.0F;
    stride_ = std::fmod(stride_ + kTau * speed * seconds / (0.55F + 0.19F * speed), kTau);
    tremor_ = std::fmod(tremor_ + 47.0F * seconds, 10.0F * kTau);
    follow_weapon(player, seconds);
    camera.field_of_view = preferences.field_of_view;
    if (preferences.camera_bob) {
        camera.position.y += kCameraFeel.bob * sine(stride_) * ramp(0.0F, 4.0F, speed);
    }
    if (preferences.camera_shake) {
        camera.field_of_view *= 1.0F - punch_;
        camera.yaw += lean_.x + kCameraFeel.shake * jolt * sine(tremor_ * 0.7F);
        camera.pitch = std::clamp(camera.pitch + lean_.y + kCameraFeel.shake * jolt * sine(tremor_), -89.0F, 89.0F);
    }
}

}  // namespace wildseed
