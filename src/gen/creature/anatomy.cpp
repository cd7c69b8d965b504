#include "gen/creature/anatomy.hpp"

#include "core/spline.hpp"

namespace wildseed::beast {
namespace {

/// Forwards, and so many degrees up.
glm::vec3 rising(float degrees) {
    return heading(180.0F, degrees) * glm::vec3(0.0F, 1.0F, 1.0F);
}

}  // namespace

Anatomy::Anatomy(const CreatureProfile& individual)
    : profile(individual),
      ribs(profile.body.depth / 2.0F),
      slim(std::clamp(profile.body.width / profile.body.depth, 0.55F, 1.2F)),
      croup_radius(ribs * (profile.is_bird() ? 0.4F : 0.74F * profile.body.haunch)),
      head_turn_(rotation_about(kUnitX, profile.head.droop * kRadiansPerDegree)) {
    const float length = profile.body.length;
    breast = {0.0F, 1.0F - ribs, length * (profile.is_bird() ? 0.16F : 0.34F)};
    croup = {0.0F, std::max(profile.body.rump - croup_radius, croup_radius + 0.12F),
             -length * (profile.is_bird() ? 0.6F : 0.46F)};
    joint(Limb::hips) = along_trunk(0.9F);
    joint(Limb::spine) = along_trunk(0.58F) + kUp * ribs * 0.2F;
    joint(Limb::chest) = along_trunk(0.25F) + kUp * ribs * 0.2F;
    joint(Limb::flank) = {ribs * slim + profile.fur.fleece * 0.5F, 1.0F - 2.0F * ribs, 0.0F};
    joint(Limb::neck) = breast + glm::vec3(0.0F, 0.18F, profile.is_bird() ? 0.4F : 0.55F) * ribs;
    skull = at(Limb::neck) + rising(profile.neck.rise) * profile.neck.length;
    joint(Limb::head) = on_head({0.0F, -0.2F, -0.3F});
    joint(Limb::nape) = along_neck(0.5F);
    joint(Limb::jaw) = on_head({0.0F, profile.is_bird() ? -0.2F : -0.5F, profile.is_bird() ? 0.6F : 0.25F});
    joint(Limb::muzzle) = on_head(snout() + kUnitZ * profile.head.tip);
    const float spread = std::min(28.0F + profile.ears.spread * 0.38F, 75.0F) * kRadiansPerDegree;
    joint(Limb::ear) = on_head({0.7F * sine(spread), 0.76F * cosine(spread), -0.28F});
    joint(Limb::tail) = croup + glm::vec3(0.0F, profile.is_bird() ? 0.2F : 0.45F, -0.75F) * croup_radius;
    joint(Limb::mid_tail) = along_tail(0.33F);
    joint(Limb::tail_tip) = along_tail(0.66F);
    if (profile.is_bird()) {
        place_legs_and_wings();
    } else {
        place_legs();
    }
}

void Anatomy::place_legs() {
    const bool hoofed = profile.legs.foot == CreatureProfile::Legs::Foot::hoof;
    const float thickness = profile.legs.thickness;
    const float ankle = thickness * (hoofed ? 2.5F : 1.25F);
    const float x = std::max(ribs * slim * 0.56F, thickness * 1.9F);
    const float front = profile.body.length / 2.0F;
    const float elbow = std::max(1.0F - ribs * 1.85F, ankle + 0.14F);
    joint(Limb::arm) = {x, 1.0F - ribs * 1.05F, front + ribs * 0.08F};
    joint(Limb::forearm) = {x, elbow, front - ribs * 0.42F};
    joint(Limb::wrist) = {x, mix(ankle, elbow, hoofed ? 0.47F : 0.27F), front - ribs * 0.33F};
    joint(Limb::fore_foot) = {x, ankle, front - ribs * (hoofed ? 0.36F : 0.26F)};

    const float crouch = profile.legs.crouch;
    const float wide = x * (1.0F + 0.35F * crouch);
    const float hip = std::max(croup.y, ankle + 0.2F);
    const float drop = hip - ankle;
    joint(Limb::thigh) = {wide, hip, croup.z};
    joint(Limb::shin) = {wide, ankle + drop * mix(0.64F, 0.52F, crouch), croup.z + drop * mix(0.13F, 0.36F, crouch)};
    joint(Limb::hock) = {wide, ankle + drop * mix(hoofed ? 0.37F : 0.27F, 0.1F, crouch),
                         croup.z - drop * mix(0.17F, 0.22F, crouch)};
    joint(Limb::hind_foot) = {wide, ankle, croup.z + drop * mix(-0.13F, 0.3F, crouch)};
}

void Anatomy::place_legs_and_wings() {
    const float x = ribs * slim * 0.4F;
    const float belly = 1.0F - 2.0F * ribs;
    const float z = breast.z - ribs * 0.4F;
    joint(Limb::thigh) = {x, belly + ribs * 0.8F, z - ribs * 0.15F};
    joint(Limb::shin) = {x, belly + ribs * 0.45F, z + ribs * 0.2F};
    joint(Limb::hock) = {x, belly * 0.55F + ribs * 0.12F, z - ribs * 0.32F};
    joint(Limb::hind_foot) = {x, profile.legs.thickness, z + ribs * 0.05F};
    joint(Limb::arm) = breast + glm::vec3(slim * 0.62F, 0.5F, 0.3F) * ribs;
    joint(Limb::forearm) = at(Limb::arm) - kUp * profile.wings.span * 0.4F;
    joint(Limb::wrist) = at(Limb::arm) - kUp * profile.wings.span * 0.6F;
    joint(Limb::fore_foot) = at(Limb::arm) - kUp * profile.wings.span;
}

glm::vec3 Anatomy::along_neck(float t) const {
    const glm::vec3 from = at(Limb::neck);
    const glm::vec3 to = at(Limb::head);
    const glm::vec3 throat = glm::cross(kUnitX, to - from) * profile.neck.curve;
    return bezier(from, glm::mix(from, to, 0.33F) + throat, glm::mix(from, to, 0.7F) - throat * 0.8F, to, t);
}

float Anatomy::neck_radius(float t) const {
    const float slender = profile.neck.thickness;
    const float root = std::clamp(slender * 1.6F, std::min(slender, ribs * 0.8F), std::max(slender, ribs * 0.8F));
    return mix(std::min(slender * 0.88F, profile.head.size * 0.9F), root, square(1.0F - t));
}

glm::vec3 Anatomy::along_tail(float t) const {
    const auto way = [&](float share) { return -rising(-profile.tail.rise - profile.tail.curl * share); };
    glm::vec3 place =
        at(Limb::tail) + (way(t * 0.17F) + way(t * 0.5F) + way(t * 0.83F)) * (profile.tail.length * t / 3.0F);
    place.y = std::max(place.y, tail_radius(t) + 0.02F);
    return place;
}

float Anatomy::tail_radius(float t) const {
    static const Spline kBrush{{0.0F, 0.36F}, {0.25F, 0.72F}, {0.55F, 1.0F}, {0.8F, 0.74F}, {1.0F, 0.16F}};
    return profile.tail.thickness * kBrush.at(t).x;
}

Rig Anatomy::rig() const {
    Rig rig;
    rig.joints.resize(kJoints);
    for (const Side side : kSides) {
        for (std::size_t i = 0; i < kLimbs.size(); ++i) {
            const auto limb = static_cast<Limb>(i);
            Joint& made = rig.joints[joint_of(limb, side)];
            made.name = kLimbs[i].name;
            made.parent = limb == Limb::hips ? kNoJoint : joint_of(kLimbs[i].parent, side);
            made.rest.translation = (limb == Limb::hips ? at(limb) : at(limb) - at(kLimbs[i].parent)) * profile.height;
            if (limb >= Limb::ear) {
                made.name += side == Side::left ? ".L" : ".R";
                made.rest.translation.x *= sign_of(side);
            }
        }
    }
    return rig;
}

}  // namespace wildseed::beast
