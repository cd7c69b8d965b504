#include "gen/character/body/armature.hpp"

#include <fmt/core.h>

namespace wildseed::person {
namespace {

constexpr float kForearmTwist = 0.6F;
constexpr float kSkirtFollow = 0.93F;
constexpr float kCapeFollow = 0.5F;

// In the order that `add_colliders` makes them.
enum Solid : std::uint8_t {
    kLegFronts = 0,
    kLegSides = 4,
    kLegBacks = 8,
    kShoulders = 12,
    kTrunk = 13,
    kClothedLegs = 14,
    kClothedTrunk = 18
};

// Cloth would slip round a thin leg, or be overtaken by a fast one. So what hangs before or behind a leg meets a much
// fatter capsule, set back until its surface is the leg's.
constexpr float kFattening = 0.1F;

// So does a cloak, whose capsules have the surface of the skirts. Any fatter, and it would hang as flat as a board.
constexpr float kClothedRadius = 0.2F;

// What a cloak keeps from the body is in its capsules and not in its links, which would hold it off the ground too.
constexpr float kCloakRoom = 0.038F;

std::vector<int> colliders_of(Obstacles obstacles, Side side) {
    const auto leg = [&](int first) {
        return std::vector{first + static_cast<int>(side), first + 2 + static_cast<int>(side)};
    };
    switch (obstacles) {
        case Obstacles::upper_body:
            return {kShoulders, kTrunk};
        case Obstacles::back_and_legs:
            return {kClothedTrunk, kClothedLegs, kClothedLegs + 1, kClothedLegs + 2, kClothedLegs + 3};
        case Obstacles::leg_front:
            return leg(kLegFronts);
        case Obstacles::leg_side:
            return leg(kLegSides);
        case Obstacles::leg_back:
            return leg(kLegBacks);
        case Obstacles::none:
            break;
    }
    return {};
}

}  // namespace

Armature::Armature(const Physique& physique) : physique_(physique) {
    add_human(index_of(Bone::hips), {0.0F, 0.92F, 0.0F});
    add_human(index_of(Bone::spine), {0.0F, 1.02F, 0.0F});
    add_human(index_of(Bone::chest), {0.0F, 1.14F, 0.0F});
    add_human(index_of(Bone::neck), {0.0F, 1.34F, -0.015F});
    add_human(index_of(Bone::head), {0.0F, 1.41F, -0.012F});
    for (const Side side : kSides) {
        add_limbs(side);
    }
    for (const Side side : kSides) {
        add_helpers(side);
    }
}

int Armature::nearest_joint(int bone) const {
    while (bone >= 0 && rig_.human[bone] == kNoJoint) {
        bone = human_bone_parent(bone);
    }
    return bone < 0 ? kNoJoint : rig_.human[bone];
}

int Armature::add(std::string name, int parent, glm::vec3 place) {
    rig_.joints.push_back({std::move(name), parent});
    places_.push_back(place);
    turns_.push_back(parent == kNoJoint ? kNoTurn : turns_[parent]);
    return static_cast<int>(places_.size()) - 1;
}

void Armature::add_human(int bone, glm::vec3 place) {
    rig_.human[bone] = add(std::string(human_bone_name(bone)), nearest_joint(bone), place);
}

void Armature::add_limbs(Side side) {
    add_human(on_side(Bone::upper_leg, side), physique_.leg_axis(side, kHip));
    add_human(on_side(Bone::lower_leg, side), physique_.leg_axis(side, kKnee));
    add_human(on_side(Bone::foot, side), physique_.leg_axis(side, kAnkle));
    add_human(on_side(Bone::toes, side), physique_.leg_axis(side, 0.012F) + kUnitZ * 0.078F);

    const glm::vec3 shoulder = physique_.shoulder(side);
    add_human(on_side(Bone::shoulder, side), {sign_of(side) * 0.02F, 1.29F, -0.012F});
    add_human(on_side(Bone::upper_arm, side), shoulder);
    turns_.back() = rotation_about(kUnitZ, sign_of(side) * (kArmAngle - kPi / 2.0F));
    add_human(on_side(Bone::lower_arm, side), shoulder + Physique::arm_direction(side) * kElbow);
    add_human(on_side(Bone::hand, side), shoulder + Physique::arm_direction(side) * kWrist);
    static constexpr std::array<float, kFingerBones> kLinkStarts{0.0, 0.44, 0.73};
    for (int digit = 0; digit < kFingers; ++digit) {
        const glm::vec3 whole = Physique::finger_direction(side, digit) * physique_.finger_length(digit);
        for (int link = 0; link < kFingerBones; ++link) {
            add_human(finger_bone(side, digit, link), physique_.knuckle(side, digit) + whole * kLinkStarts[link]);
        }
    }
}

void Armature::add_helpers(Side side) {
    using Copies = Follower::Copies;
    const auto follow = [&](std::string_view name, Bone parent, Bone at, Bone source, Copies copies, float weight) {
        const int added = add(fmt::format("{}{}", side == Side::left ? "left" : "right", name), joint(parent, side),
                              places_[joint(at, side)]);
        rig_.followers.push_back({added, joint(source, side), copies, kUnitX, weight});
        return added;
    };
    helpers_[static_cast<int>(side)] = {
        follow("Elbow", Bone::upper_arm, Bone::lower_arm, Bone::lower_arm, Copies::rotation, 0.5F),
        follow("ForearmTwist", Bone::lower_arm, Bone::hand, Bone::hand, Copies::roll, kForearmTwist),
        follow("Knee", Bone::upper_leg, Bone::lower_leg, Bone::lower_leg, Copies::rotation, 0.5F),
        follow("SkirtRoot", Bone::hips, Bone::upper_leg, Bone::upper_leg, Copies::rotation, kSkirtFollow),
        follow("CapeRoot", Bone::shoulder, Bone::upper_arm, Bone::upper_arm, Copies::rotation, kCapeFollow)};
    turns_[helper(Helper::cape, side)] = rotation_about(kUnitZ, sign_of(side) * (kArmAngle - kPi / 2.0F) * kCapeFollow);
}

int Armature::add_chain(const std::string& name, int parent, std::span<const glm::vec3> places, const Swing& swing) {
    SpringChain chain{
        fmt::format("{}{}", name, rig_.springs.size()), {}, colliders_of(swing.obstacles, side_of(places.front()))};
    for (const glm::vec3 place : places) {
        parent = add(fmt::format("{}_{}", chain.name, chain.links.size()), parent, place);
        chain.links.push_back({parent, swing.radius * physique_.scale(), swing.stiffness, swing.drag, swing.gravity});
    }
    rig_.springs.push_back(chain);
    return chain.links.front().joint;
}

void Armature::add_colliders(Figure& figure, const Bulk& bulk) const {
    const auto collide = [&](int at, glm::vec3 from, glm::vec3 to, float radius) {
        const glm::mat4& to_joint = figure.bindings[at].to_joint;
        figure.rig.colliders.push_back({at, to_joint * glm::vec4(physique_.sized(from), 1.0F),
                                        to_joint * glm::vec4(physique_.sized(to), 1.0F), radius * physique_.scale()});
    };
    const auto leg = [&](Bone bone, float top, float bottom, float radius, float ahead) {
        for (const Side side : kSides) {
            collide(joint(bone, side), physique_.leg_axis(side, top) + kUnitZ * ahead,
                    physique_.leg_axis(side, bottom) + kUnitZ * ahead, radius * physique_.girth() + std::abs(ahead));
        }
    };
    for (const float ahead : {-kFattening, 0.0F, kFattening}) {
        leg(Bone::upper_leg, 0.8F, kKnee - std::abs(ahead), 0.07F, ahead);  // And nothing slips off its end.
        leg(Bone::lower_leg, kKnee - std::abs(ahead), 0.1F - std::abs(ahead), 0.06F, ahead);
    }
    const glm::vec3 chest = physique_.torso_slice(1.22F);
    const glm::vec3 reach(physique_.shoulder(Side::left).x - 0.035F, 0.0F, 0.0F);
    const glm::vec3 middle(0.0F, 1.225F, (chest.y + chest.z) / 2.0F);
    const float depth = (chest.y - chest.z) / 2.0F;
    collide(joint(Bone::chest), middle + reach, middle - reach, depth + 0.004F);
    const auto trunk = [&](float room) {
        collide(joint(Bone::spine), {0.0F, 1.16F, 0.012F}, {0.0F, 0.86F, 0.0F}, depth + 0.022F + room);
    };
    trunk(0.0F);
    const auto clothed = [&](Bone bone, glm::vec2 top, glm::vec2 bottom) {  // Each is a height and a depth.
        for (const Side side : kSides) {
            collide(joint(bone, side), physique_.leg_axis(side, top.x) + kUnitZ * (kClothedRadius - top.y),
                    physique_.leg_axis(side, bottom.x) + kUnitZ * (kClothedRadius - bottom.y),
                    kClothedRadius + kCloakRoom);
        }
    };
    clothed(Bone::upper_leg, {kHip, bulk.seat}, {kKnee, bulk.knees});
    clothed(Bone::lower_leg, {kKnee, bulk.knees}, {0.0F, bulk.calves});
    trunk(kCloakRoom);
}

void Armature::add_guards(Figure& figure, float leg_ease) const {
    const auto guard = [&](int at, glm::vec3 from, glm::vec3 to, float from_radius, float to_radius) {
        return Guard{at, physique_.sized(from), physique_.sized(to), from_radius * physique_.scale(),
                     to_radius * physique_.scale()};
    };
    const float girth = physique_.girth();
    const float knee = 0.055F * girth + leg_ease;
    for (const Side side : kSides) {
        const auto at = static_cast<std::size_t>(side);
        const glm::vec3 shoulder = physique_.shoulder(side);
        const float sleeve = 0.046F + 0.007F * physique_.masculinity();
        figure.guards[at] = guard(joint(Bone::upper_leg, side), physique_.leg_axis(side, 0.8F),
                                  physique_.leg_axis(side, kKnee), 0.078F * girth, knee);
        figure.guards[2 + at] = guard(joint(Bone::lower_leg, side), physique_.leg_axis(side, kKnee),
                                      physique_.leg_axis(side, 0.1F) - kUnitZ * 0.015F, knee, 0.052F + leg_ease);
        figure.guards[kLegGuards + at] =
            guard(joint(Bone::upper_arm, side), shoulder + Physique::arm_direction(side) * 0.03F,
                  shoulder + Physique::arm_direction(side) * kElbow, sleeve * girth, sleeve * girth);
    }
}

void Armature::finish(Figure& figure, const Bulk& bulk) const {
    figure.rig = rig_;
    for (int i = 0; i < std::ssize(places_); ++i) {
        Joint& made = figure.rig.joints[i];
        const glm::vec3 place = physique_.sized(places_[i]);
        const glm::quat back = glm::conjugate(turns_[i]);
        made.rest.translation = made.parent == kNoJoint ? place
                                                        : glm::conjugate(turns_[made.parent]) *
                                                              (place - physique_.sized(places_[made.parent]));
        figure.bindings.push_back({i, Transform{back * -place, back}.matrix()});
    }
    add_colliders(figure, bulk);
    add_guards(figure, bulk.leg_ease);
}

}  // namespace wildseed::person
