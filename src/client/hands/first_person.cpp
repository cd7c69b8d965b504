#include "client/hands/first_person.hpp"

#include "client/avatar/avatar.hpp"
#include "core/bearing.hpp"
#include "gen/props/muzzles.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

struct FeelTuning {
    float lowering = 0.1F;  ///< Seconds, as are the next three.
    float raising = 0.24F;
    float catching_up = 0.085F;
    float tiring = 0.3F;
    float lag = 0.3F;  ///< The share of a turn that the hands are left behind by.
    float most_lag = 5.0F;
    float run = 5.0F;  ///< Metres a second.
    float largest_in_palm = 0.17F;
    float usual_half_view = 0.52F;  ///< The tangent of half of 55 degrees.
    float arm = 1.0F;               ///< Metres beyond which no hand goes.
    float effects_scale = 0.65F;    ///< Sprites fade out any nearer to the eye.
    std::uint64_t guard = 150;      ///< Ticks for which empty hands stay up in the Wilds, once they have been used.
    float bite = 0.7F;              ///< Ticks of its arc by which a weapon sinks in during hit-stop.
    float trail_ticks = 5.0F;
    float flash = 0.07F;  ///< Seconds.
};
constexpr FeelTuning kFeel;

float eased(float from, float to, float seconds, float time_constant) {
    return mix(to, from, exponential(-seconds / time_constant));
}

bool hands_are_free(const Player& player) {
    return player.posture == Posture::up && !player.building && !player.body.swimming && !player.flying;
}

/// Small things sit in the middle of the palm.
Fixture in_palm(const std::shared_ptr<const Prop>& prop, const Transform& hand, const ViewSpace& space) {
    const glm::vec3 size = prop->high - prop->low;
    const float scale = std::min(kFeel.largest_in_palm / std::max({size.x, size.y, size.z}), 1.2F);
    const glm::quat turn = hand.rotation * grip_turn(kUnitX, -kUnitZ);
    const glm::vec3 foot = (prop->low + size * glm::vec3(0.5F, 0.0F, 0.5F)) * scale + kUp * 0.012F;
    return {prop, space.place_of(hand.translation - turn * foot), space.facing * turn, scale * space.scale};
}

void add_muzzle_flash(const SceneWork& work, const HandCue& cue, const Transform& gun) {
    const float left = 1.0F - cue.since_shot / kFeel.flash;
    const bool is_long = cue.hold == Hold::long_gun;
    const ViewSpace space(work.moment.camera, kFeel.effects_scale);
    const glm::vec3 ahead = gun.rotation * kUnitZ;
    const glm::vec3 muzzle = gun.translation + gun.rotation * (is_long ? kShotgunMuzzlePlace : kPistolMuzzlePlace);
    const float size = (is_long ? 0.3F : 0.16F) * space.scale * mix(1.2F, 0.8F, left);
    const glm::dvec3 place = space.place_of(muzzle + ahead * 0.09F);
    const float variety = glm::fract(7.3F * (cue.time - cue.since_shot));
    work.moment.sprites.push_back({place, {2.5F, 1.0F, 0.2F, 0.6F * left}, 2.4F * size, 0.0F, Sprite::Shape::glow});
    work.moment.sprites.push_back(
        {place, {4.0F, 1.7F, 0.25F, saturate(2.0F * left)}, size, 9.0F * variety, Sprite::Shape::burst, variety});
    work.moment.lamps.push_back({place, is_long ? 9.0F : 7.0F, glm::vec3(2.6F, 1.7F, 0.8F) * left});
}

}  // namespace

std::pair<Hold, float> hold_for(const Item& item, const Prop& prop) {
    constexpr float kLongestPistol = 0.45F;
    constexpr float kLongestUpright = 0.5F;
    const float head = 0.88F * prop.high.y;
    if (item.is_gun()) {
        return {prop.high.z > kLongestPistol ? Hold::long_gun : Hold::pistol, 0.0F};
    }
    if (item.use != Item::Use::tool) {
        return {Hold::palm, 0.0F};
    }
    if (item.arc == Arc::thrust && head > kLongestUpright) {
        return {Hold::shaft, head};
    }
    if (item.arc == Arc::swat) {
        return {Hold::paddle, head};
    }
    return {item.arc == Arc::smash ? Hold::two_hands : Hold::haft, std::max(head, 0.15F)};
}

void add_swoosh(std::vector<Sprite>& sprites, const ViewSpace& space, const SwingMoment& swing, float length,
                const std::function<Transform(float tick)>& weapon_at) {
    constexpr int kSpokes = 40;
    constexpr glm::vec3 kSheen{1.1F, 1.2F, 1.35F};
    const ArcShape shape = shape_of(swing.arc);
    const float first = std::max(swing.tick - kFeel.trail_ticks, static_cast<float>(shape.wind_up));
    const float last =
        std::min(swing.tick, swing.stopped_at.value_or(static_cast<float>(shape.wind_up + shape.active)));
    if (last <= first || is_straight(swing.arc) || length <= 0.0F) {
        return;
    }
    const auto tip_of = [&](const Transform& weapon) {
        return weapon.translation + weapon.rotation * kUp * (1.16F * length);
    };
    glm::vec3 before = tip_of(weapon_at(first));
    for (int spoke = 1; spoke <= kSpokes; ++spoke) {
        const float tick = mix(first, last, static_cast<float>(spoke) / kSpokes);
        const Transform weapon = weapon_at(tick);
        const glm::vec3 tip = tip_of(weapon);
        const glm::vec3 half = (tip - weapon.translation) * 0.4F;
        const float gap = std::abs(glm::dot(tip - std::exchange(before, tip), glm::normalize(glm::cross(half, tip))));
        const float fresh = (1.0F - (swing.tick - tick) / kFeel.trail_ticks) *
                            ramp(0.0F, 1.5F, tick - static_cast<float>(shape.wind_up));
        sprites.push_back({.position = space.place_of(tip - half),
                           .colour = glm::vec4(kSheen, 0.4F * fresh * fresh),
                           .radius = 2.0F * gap * space.scale,
                           .shape = Sprite::Shape::smear,
                           .stretch = space.facing * half * space.scale});
    }
}

void FirstPerson::follow_swing(const Player& player, double blend) {
    if (!player.swing) {
        cue_.swing.reset();
        return;
    }
    const MeleeSwing& swing = *player.swing;
    const bool same = cue_.swing && swing.tick >= swing_tick_;
    const float tick =
        static_cast<float>(swing.tick) - (swing.frozen > 0 ? -kFeel.bite : 1.0F - static_cast<float>(blend));
    cue_.swing = {swing.arc, std::max(tick, same ? cue_.swing->tick : 0.0F),
                  swing.stopped ? std::optional(static_cast<float>(swing.stopped_at)) : std::nullopt, swing.frozen > 0};
    swing_tick_ = swing.tick;
}

void FirstPerson::follow_item(const Realm& realm, float seconds) {
    const Player& player = realm.state.player;
    const Stack wanted = shows_held(realm) ? player.held() : Stack{};
    const bool in_use = cue_.swing || cue_.since_shot < kFeel.flash;
    const bool finishing =
        wanted.empty() && cue_.since_bite < 0.4F;  // The last of it is still on its way to the mouth.
    if (in_use || cue_.lowered >= 1.0F) {
        shown_ = wanted;
    }
    const bool idle =
        wanted.empty() && !realm.is_below() && (!player.deed || realm.state.ticks > player.deed->tick + kFeel.guard);
    const bool stays = hands_are_free(player) && !idle &&
                       (finishing || (shown_.item == wanted.item && shown_.strain == wanted.strain));
    cue_.lowered = saturate(cue_.lowered +
                            (stays ? -seconds / (in_use ? kFeel.lowering : kFeel.raising) : seconds / kFeel.lowering));
}

void FirstPerson::follow(const Realm& realm, const std::shared_ptr<const Figure>& body, float seconds, double blend) {
    const Player& player = realm.state.player;
    if (player.first_person && body != body_) {
        body_ = body;
        arms_ = std::make_unique<Arms>(*body);
    }
    const auto since = [&](std::initializer_list<Gesture> gestures) {
        return player.deed && std::ranges::count(gestures, player.deed->gesture) > 0
                   ? static_cast<float>((static_cast<double>(realm.state.ticks - player.deed->tick) + blend - 1.0) *
                                        kTickSeconds)
                   : HandCue{}.since_shot;
    };
    cue_.since_shot = std::max(since({Gesture::shoot}), 0.0F);
    cue_.since_bite = since({Gesture::eat, Gesture::drink});
    cue_.since_reach = since({Gesture::gather, Gesture::craft, Gesture::wave});
    cue_.since_hurt = std::max(since({Gesture::hit}), 0.0F);
    follow_swing(player, blend);
    follow_item(realm, seconds);

    const float speed = player.body.on_ground ? static_cast<float>(glm::length(flat(player.body.velocity))) : 0.0F;
    cue_.pace = eased(cue_.pace, std::min(speed / kFeel.run, 1.5F), seconds, kFeel.catching_up);
    cue_.stride = std::fmod(cue_.stride + kPi * speed * seconds / (0.55F + 0.19F * speed), kTau);
    cue_.winded = eased(cue_.winded, player.needs.winded ? 1.0F : 0.0F, seconds, kFeel.tiring);
    cue_.time = std::fmod(cue_.time + seconds, 200.0F * kPi);

    const glm::vec2 before =
        std::exchange(gaze_, glm::vec2(player.yaw, player.pitch)).value_or(glm::vec2(player.yaw, player.pitch));
    const glm::vec2 turn(turn_between(before.x, player.yaw), player.pitch - before.y);
    const glm::vec2 lag = glm::clamp(cue_.lag - turn * kFeel.lag, -kFeel.most_lag, kFeel.most_lag);
    const float falling =
        std::clamp(-0.4F * static_cast<float>(player.body.on_ground ? 0.0 : player.body.velocity.y), -3.0F, 3.0F);
    cue_.lag = {eased(lag.x, 0.0F, seconds, kFeel.catching_up), eased(lag.y, falling, seconds, kFeel.catching_up)};
}

std::optional<Transform> FirstPerson::show(const SceneWork& work) const {
    if (!arms_ || cue_.lowered >= 1.0F) {
        return std::nullopt;
    }
    const Camera& camera = work.moment.camera;
    const Item& item = work.realm.rules->item(shown_.item);
    const std::shared_ptr<const Prop> prop = shown_.empty() ? nullptr : work.shelf.prop(shown_, work.realm);
    HandCue cue = cue_;
    cue.reload = static_cast<float>(item.reload) / kTicksPerSecond;
    cue.spread = mix(1.0F, std::tan(camera.field_of_view * kRadiansPerDegree / 2.0F) / kFeel.usual_half_view, 0.7F);
    float size = 0.0F;
    if (prop) {
        std::tie(cue.hold, cue.length) = hold_for(item, *prop);
        size = cue.hold == Hold::palm ? 0.0F : glm::length(glm::max(-prop->low, prop->high));
    }
    const HandPoses poses = pose_hands(cue);
    const ViewSpace space(camera, kFurthest / (kFeel.arm * std::max(cue.spread, 1.0F) + std::max(size, 0.6F)));
    work.moment.actors.push_back(arms_->posed(poses.hands, space));
    if (!prop) {
        return std::nullopt;
    }
    work.moment.fixtures.push_back(cue.hold == Hold::palm ? in_palm(prop, poses.item, space)
                                                          : Fixture{prop, space.place_of(poses.item.translation),
                                                                    space.facing * poses.item.rotation, space.scale});
    if (cue.swing) {
        add_swoosh(work.moment.sprites, {camera, kFeel.effects_scale}, *cue.swing, cue.length, [&](float tick) {
            HandCue then = cue;
            then.swing = SwingMoment{cue.swing->arc, tick};
            return pose_hands(then).item;
        });
    }
    if (cue.hold >= Hold::pistol && cue.since_shot < kFeel.flash) {
        add_muzzle_flash(work, cue, poses.item);
    }
    return poses.item;
}

}  // namespace wildseed
