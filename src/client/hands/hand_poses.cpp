#include "client/hands/hand_poses.hpp"

#include "gen/props/muzzles.hpp"

namespace wildseed {
namespace {

constexpr clips::Curls kCupped{0.1F, 0.22F, 0.26F, 0.32F, 0.38F};
constexpr clips::Curls kOnTrigger{0.55F, 0.42F, 0.76F, 0.76F, 0.74F};
constexpr clips::Curls kRoundStock{0.3F, 0.5F, 0.54F, 0.56F, 0.56F};
constexpr glm::vec3 kOutOfSight{-0.35F, -0.9F, -0.2F};
constexpr glm::vec3 kAtTheMouth{0.04F, -0.21F, -0.36F};
constexpr float kSecondHand = -0.1F;  // Metres along the haft.

/// Where the right hand's item rests, where its +Y points, and its +Z.
struct Rest {
    glm::vec3 place;
    glm::vec3 along;
    glm::vec3 facing;
};

/// In the order of `Hold`.
constexpr std::array<Rest, 8> kRests{{
    {{0.2F, -0.16F, -0.42F}, {-0.72F, 0.45F, 0.55F}, {-0.25F, 0.55F, -0.8F}},
    {{0.26F, -0.19F, -0.5F}, {0.85F, 0.2F, -0.5F}, {-0.5F, 0.3F, -0.82F}},
    {{0.33F, -0.2F, -0.58F}, {0.05F, 0.91F, -0.41F}, {-0.85F, 0.0F, -0.5F}},
    {{0.33F, -0.2F, -0.58F}, {0.12F, 0.88F, -0.45F}, {0.05F, 0.0F, -1.0F}},
    {{0.33F, -0.2F, -0.66F}, {0.42F, 0.68F, -0.6F}, {-0.8F, 0.0F, -0.6F}},
    {{0.31F, -0.21F, -0.56F}, {0.0F, 0.42F, -0.9F}, {-0.6F, -0.8F, 0.0F}},
    {{0.2F, -0.165F, -0.45F}, {0.03F, 1.0F, 0.04F}, {-0.14F, 0.04F, -1.0F}},
    {{0.21F, -0.17F, -0.4F}, {0.04F, 1.0F, 0.05F}, {-0.11F, 0.05F, -1.0F}},
}};

/// 0 before `from` and after `to`, and 1 through the middle.
float swell(float from, float to, float x) {
    return ramp(from, mix(from, to, 0.3F), x) * ramp(to, mix(from, to, 0.7F), x);
}

glm::vec3 mirror(glm::vec3 v) {
    return {-v.x, v.y, v.z};
}

/// A hand round a handle, rolled to wherever its wrist is easiest.
Transform clasping(Side side, glm::vec3 place, glm::vec3 along) {
    return {place, grip_turn(along, easy_forearm(side, place))};
}

/// How far the gun is turned over to be loaded. A quick one is only cocked.
float reloading(const HandCue& cue) {
    return swell(0.25F * cue.reload, 1.05F * cue.reload, cue.since_shot) *
           mix(0.3F, 1.0F, ramp(0.4F, 0.8F, cue.reload));
}

void work_gun(Transform& gun, const HandCue& cue) {
    const float force = cue.hold == Hold::long_gun ? 1.0F : 0.6F;
    const float kick = ramp(-0.01F, 0.04F, cue.since_shot) * exponential(-8.0F * cue.since_shot / force);
    const float loading = reloading(cue);
    gun.translation += glm::vec3(0.01F, 0.045F, 0.14F * force) * kick + glm::vec3(-0.06F, 0.02F, -0.05F) * loading;
    gun.rotation *= rotation_about(kUnitX, -0.42F * kick / force - 0.2F * loading) *
                    rotation_about(kUp, 0.6F * loading) * rotation_about(kUnitZ, 0.45F * loading);
}

/// The left hand leaves the fore-end, fetches a cartridge, and thumbs it home.
HandPose loading_hand(const Transform& gun, const HandCue& cue) {
    const bool steadies = cue.hold == Hold::long_gun;
    const float share = cue.since_shot / cue.reload;
    const glm::vec3 usual = steadies ? gun.translation + gun.rotation * kShotgunForeEndPlace : kOutOfSight;
    const glm::vec3 breech = gun.translation + gun.rotation * glm::vec3(0.05F, 0.085F, 0.06F);
    const glm::vec3 fetched = glm::mix(usual, {-0.05F, -0.45F, -0.5F}, swell(0.15F, 0.7F, share));
    const glm::vec3 place = glm::mix(fetched, breech, swell(0.45F, 1.0F, share) * ramp(0.4F, 0.6F, cue.reload));
    return {clasping(Side::left, place, gun.rotation * glm::vec3(0.45F, 0.0F, 1.0F)), kRoundStock};
}

/// All that moves both hands together: breath, steps, turns, tiredness and being put away.
Transform carriage_of(const HandCue& cue) {
    const float panting = cue.winded * sine(cue.time * 8.0F);
    const float flinch = ramp(0.0F, 0.05F, cue.since_hurt) * exponential(-7.0F * cue.since_hurt);
    glm::vec3 shift{0.003F * sine(cue.time * 0.9F), 0.004F * sine(cue.time * 1.7F), 0.0F};
    shift += glm::vec3(0.02F * sine(cue.stride), -0.022F * std::abs(cosine(cue.stride)), 0.008F * sine(cue.stride)) *
             cue.pace;
    shift.y += 0.011F * panting - 0.035F * cue.winded - 0.07F * flinch - 0.3F * square(cue.lowered);
    if (cue.swing && cue.swing->frozen) {
        shift += glm::vec3(sine(cue.time * 170.0F), cosine(cue.time * 130.0F), 0.0F) * 0.004F;
    }
    const glm::vec2 turn = (cue.lag - glm::vec2(0.0F, 32.0F * square(cue.lowered))) * kRadiansPerDegree;
    return {shift, rotation_about(kUp, turn.x) * rotation_about(kUnitX, turn.y) *
                       rotation_about(kUnitZ, 0.014F * cue.pace * sine(cue.stride) - 0.6F * turn.x)};
}

Transform item_of(const HandCue& cue, const Transform& rest) {
    Transform item = rest;
    item.rotation = rotation_about(kUnitX, -0.4F * cue.winded) * item.rotation;
    if (cue.swing) {
        item = swung(item, *cue.swing, cue.length);
    }
    if (cue.hold >= Hold::pistol) {
        work_gun(item, cue);
    }
    const glm::vec3 nibbling = kAtTheMouth + kUp * 0.012F * sine(cue.since_bite * 24.0F);
    item.translation = glm::mix(item.translation, nibbling, swell(0.0F, 0.8F, cue.since_bite));
    item.translation += glm::vec3(-0.1F, -0.03F, -0.13F) * swell(0.0F, 0.42F, cue.since_reach);
    return item;
}

}  // namespace

HandPoses pose_hands(const HandCue& cue) {
    const Rest& rest = kRests[static_cast<std::size_t>(cue.hold)];
    const glm::vec3 place = rest.place * glm::vec3(cue.spread, cue.spread, 1.0F);
    const Transform item = item_of(cue, {place, grip_turn(rest.along, rest.facing)});
    const glm::vec3 along = item.rotation * kUp;
    HandPoses poses{{HandPose{clasping(Side::left, kOutOfSight * cue.spread, kUp)}, HandPose{item}}, item};
    auto& [left, right] = poses.hands;
    switch (cue.hold) {
        case Hold::fists:
            // The guard drops as the other fist goes out.
            left = {{mirror(place) + glm::vec3(0.0F, 0.25F, -0.3F) * (item.translation.z - place.z),
                     grip_turn(mirror(rest.along), mirror(rest.facing))},
                    clips::kFist};
            right.curls = clips::kFist;
            break;
        case Hold::palm:
            right.curls = kCupped;
            break;
        case Hold::two_hands:
            left.grip = clasping(Side::left, item.translation + along * kSecondHand, along);
            [[fallthrough]];
        case Hold::haft:
        case Hold::paddle:
        case Hold::shaft:
            right.grip = clasping(Side::right, item.translation, along);
            break;
        case Hold::pistol:
        case Hold::long_gun:
            left = loading_hand(item, cue);
            right.curls = kOnTrigger;
            break;
    }
    const Transform carriage = carriage_of(cue);
    for (Transform* carried : {&left.grip, &right.grip, &poses.item}) {
        *carried = {carriage.translation + carriage.rotation * carried->translation,
                    carriage.rotation * carried->rotation};
    }
    return poses;
}

}  // namespace wildseed
