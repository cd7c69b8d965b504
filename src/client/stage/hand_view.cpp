#include "client/stage/hand_view.hpp"

#include "client/stage/particle_styles.hpp"
#include "game/wilds/seeds/orchard.hpp"

namespace wildseed {
namespace {

constexpr float kLargestInHand = 0.2F;  // Metres across anything but a tool.
constexpr glm::vec3 kTorchHead{0.0F, 0.42F, 0.0F};

/// In the hand of the body. From the player's own eyes, only its shadow is seen.
Avatar::Grip show_in_body(const SceneWork& work, const Avatar& avatar, const Item& item) {
    const Player& player = work.realm.state.player;
    const Avatar::Grip grip = avatar.grip();
    Fixture held{.prop = work.shelf.prop(player.held(), work.realm),
                 .position = grip.position,
                 .rotation = grip.rotation,
                 .only_shadow = player.first_person};
    if (item.use != Item::Use::tool) {
        const glm::vec3 size = held.prop->high - held.prop->low;
        held.scale = std::min(kLargestInHand / std::max({size.x, size.y, size.z}), 1.2F);
    }
    if (!player.first_person || !work.realm.is_below()) {
        work.moment.fixtures.push_back(held);
    }
    return grip;
}

void show_glider(const SceneWork& work, const Avatar& avatar) {
    constexpr float kLean = 0.2F;  // Radians forwards.
    const float sway = 0.05F * sine(work.time() * 2.6F);
    work.moment.fixtures.push_back(
        {.prop = work.shelf.prop({.shape = PropShape::glider}),
         .position = avatar.grip().position,
         .rotation = yaw_turn(avatar.facing() - 180.0F) * rotation_about(kUnitX, kLean) * rotation_about(kUnitZ, sway),
         .scale = ramp(0.0F, 1.0F, avatar.glider_open()),
         .only_shadow = work.realm.state.player.first_person});
}

}  // namespace

void show_hand(const SceneWork& work, const Avatar& avatar) {
    if (avatar.glider_open() > 0.0F) {
        show_glider(work, avatar);
    }
    const Player& player = work.realm.state.player;
    const Item& item = work.realm.rules->item(player.held().item);
    const std::optional<Transform> in_view = player.first_person ? avatar.hands().show(work) : std::nullopt;
    if (!shows_held(work.realm)) {
        return;
    }
    Avatar::Grip grip = show_in_body(work, avatar, item);
    if (in_view) {
        const ViewSpace space(work.moment.camera, 1.0F);
        grip = {space.place_of(in_view->translation), space.facing * in_view->rotation};
    }
    const glm::dvec3 head = grip.position + glm::dvec3(grip.rotation * kTorchHead);
    if (item.burns) {
        work.add_firelight(head, item.light, 0.0F);
        work.particles.emit(kTorchFlame, head, kTorchFlames * work.seconds, glm::vec3(1.0F), work.seconds);
        work.particles.emit(kEmber, head, kTorchEmbers * work.seconds, glm::vec3(1.0F), work.seconds);
    } else if (item.light > 0.0F) {
        work.add_light(grip.position, item.light, {0.8F, 1.05F, 1.15F});
    }
    if (item.use == Item::Use::seed && !work.realm.is_below()) {
        if (const auto spot = planting_spot(work.realm)) {
            work.moment.fixtures.push_back(
                {.prop = work.shelf.prop({.shape = PropShape::mound}), .position = *spot, .ghost = kGoodGhost});
        }
    }
}

}  // namespace wildseed
