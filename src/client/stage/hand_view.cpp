#include "client/stage/hand_view.hpp"

#include "client/stage/particle_styles.hpp"
#include "game/wilds/hands.hpp"
#include "game/wilds/seeds/orchard.hpp"

namespace wildseed {
namespace {

constexpr float kLargestInHand = 0.2F;  // Metres across anything but a tool.
constexpr glm::vec3 kTorchHead{0.0F, 0.42F, 0.0F};

/// From the player's own eyes: low on the right, and brought down through a swing.
Avatar::Grip grip_in_view(const SceneWork& work) {
    const Player& player = work.realm.state.player;
    const Camera& camera = work.moment.camera;
    const bool swinging =
        player.deed && player.deed->gesture >= Gesture::punch && player.deed->gesture <= Gesture::slash;
    const float ticks =
        swinging ? static_cast<float>(static_cast<double>(work.realm.state.ticks - player.deed->tick) + work.blend)
                 : 1e6F;
    const float raised =
        ramp(0.0F, 0.65F * kStrokeTicks, ticks) * ramp(1.0F * kStrokeTicks, 0.7F * kStrokeTicks, ticks);
    const float struck =
        ramp(0.7F * kStrokeTicks, 1.05F * kStrokeTicks, ticks) * ramp(1.0F * kSwingTicks, 1.3F * kStrokeTicks, ticks);
    const glm::quat facing = yaw_turn(camera.yaw) * rotation_about(kUnitX, camera.pitch * kRadiansPerDegree);
    const glm::vec3 place = glm::vec3(0.36F, -0.4F, -0.66F) + raised * glm::vec3(0.08F, 0.16F, 0.1F) +
                            struck * glm::vec3(-0.26F, 0.06F, -0.14F);
    return {camera.position + glm::dvec3(facing * place),
            facing * rotation_about(kUnitZ, 0.12F + 0.4F * struck) *
                rotation_about(kUnitX, -0.3F + 0.6F * raised - 0.95F * struck) * yaw_turn(200.0F)};
}

}  // namespace

void show_hand(const SceneWork& work, const Avatar& avatar) {
    const Player& player = work.realm.state.player;
    const Item& item = work.realm.rules->item(player.held().item);
    if (!shows_held(work.realm)) {
        return;
    }
    const Avatar::Grip grip = player.first_person ? grip_in_view(work) : avatar.grip();
    Fixture held{
        .prop = work.shelf.prop(player.held(), work.realm), .position = grip.position, .rotation = grip.rotation};
    if (item.use != Item::Use::tool) {
        const glm::vec3 size = held.prop->high - held.prop->low;
        held.scale = std::min(kLargestInHand / std::max({size.x, size.y, size.z}), 1.2F);
        held.position += player.first_person ? glm::dvec3(0.0, 0.12, 0.0) : glm::dvec3(0.0);
    }
    work.moment.fixtures.push_back(held);
    const glm::dvec3 head = grip.position + glm::dvec3(grip.rotation * kTorchHead);
    if (item.burns) {
        work.add_firelight(head, item.light, 0.0F);
        work.particles.emit(kTorchFlame, head, kTorchFlames * work.seconds, glm::vec3(1.0F), work.seconds);
        work.particles.emit(kEmber, head, kTorchEmbers * work.seconds, glm::vec3(1.0F), work.seconds);
    } else if (item.light > 0.0F) {
        work.add_light(grip.position, item.light, {0.8F, 1.05F, 1.15F});
    }
    if (const auto spot = item.use == Item::Use::seed ? planting_spot(work.realm) : fail(ErrorCode::not_found, "")) {
        work.moment.fixtures.push_back({.prop = work.shelf.prop({.shape = PropShape::mound}),
                                        .position = *spot,
                                        .ghost = {0.45F, 0.95F, 0.8F, 0.55F}});
    }
}

}  // namespace wildseed
