#include <map>

#include "formats/figure/spellings.hpp"
#include "formats/figure/writing/steps.hpp"

namespace wildseed::writing {
namespace {

Json collider_of(const Collider& source) {
    Json shape{{"offset", numbers(source.from)}, {"radius", std::max(source.radius, 0.0F)}};
    const bool capsule = source.from != source.to;
    if (capsule) {
        shape["tail"] = numbers(source.to);
    }
    Json collider{{"node", source.joint}};
    collider["shape"][capsule ? "capsule" : "sphere"] = shape;
    return collider;
}

Json link_of(const SpringLink& link) {
    return {{"node", link.joint},
            {"hitRadius", std::max(link.radius, 0.0F)},
            {"stiffness", std::max(link.stiffness, 0.0F)},
            {"dragForce", saturate(link.drag)},
            {"gravityPower", std::abs(link.gravity)},
            {"gravityDir", numbers(link.gravity < 0.0F ? -link.down : link.down)}};
}

/// Its place in `spelling::kAimAxes`, if it lies along one.
std::optional<std::size_t> named_axis(glm::vec3 axis) {
    constexpr float kAligned = 0.999F;
    for (int k = 0; k < 3; ++k) {
        if (std::abs(axis[k]) > kAligned * glm::length(axis)) {
            return k + (axis[k] < 0.0F ? 3 : 0);
        }
    }
    return std::nullopt;
}

/// None if VRM cannot say it.
std::optional<Json> constraint_of(const Follower& follower) {
    if (follower.weight < 0.0F || follower.weight > 1.0F) {
        return std::nullopt;
    }
    Json constraint{{"source", follower.source}, {"weight", follower.weight}};
    if (follower.copies == Follower::Copies::rotation) {
        return constraint;
    }
    const std::optional<std::size_t> axis = named_axis(follower.axis);
    if (!axis) {
        return std::nullopt;
    }
    if (follower.copies == Follower::Copies::roll) {
        constraint["rollAxis"] = spelling::kRollAxes[*axis % 3];
    } else {
        constraint["aimAxis"] = spelling::kAimAxes[*axis];
    }
    return constraint;
}

}  // namespace

void write_springs(GlbDocument& document, const Rig& rig) {
    if (rig.springs.empty()) {
        return;
    }
    Json& extension = document.extend_root("VRMC_springBone");
    extension["specVersion"] = "1.0";
    for (const Collider& collider : rig.colliders) {
        extension["colliders"].push_back(collider_of(collider));
    }
    std::map<std::vector<int>, std::size_t> groups;
    for (const SpringChain& chain : rig.springs) {
        Json spring{{"name", chain.name}};
        for (const SpringLink& link : chain.links) {
            spring["joints"].push_back(link_of(link));
        }
        if (!chain.colliders.empty()) {
            const auto [group, is_new] = groups.emplace(chain.colliders, groups.size());
            if (is_new) {
                extension["colliderGroups"].push_back({{"name", chain.name}, {"colliders", chain.colliders}});
            }
            spring["colliderGroups"].push_back(group->second);
        }
        if (chain.centre != kNoJoint) {
            spring["center"] = chain.centre;
        }
        extension["springs"].push_back(std::move(spring));
    }
}

void write_followers(GlbDocument& document, const Rig& rig) {
    for (const Follower& follower : rig.followers) {
        if (const std::optional<Json> constraint = constraint_of(follower)) {
            Json& extension = document.extend(document["nodes"][follower.joint], "VRMC_node_constraint");
            extension["specVersion"] = "1.0";
            extension["constraint"][std::string(spelling::of(follower.copies, spelling::kConstraints))] = *constraint;
        }
    }
}

}  // namespace wildseed::writing
