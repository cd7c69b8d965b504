#include "formats/figure/reading/vrm_common.hpp"

#include <algorithm>

#include "formats/figure/spellings.hpp"

namespace wildseed::reading {
namespace {

void check_humanoid(const Import& import, const JsonPlace& place) {
    const std::array<int, kHumanBones>& human = import.figure.rig.human;
    for (const Bone bone : spelling::kRequiredBones) {
        for (const Side side : kSides) {
            if (human[on_side(bone, side)] == kNoJoint) {
                refuse(ErrorCode::bad_value, place.name(), "it has no {}", human_bone_name(on_side(bone, side)));
            }
        }
    }
    for (int bone = index_of(Bone::hips) + 1; bone < kHumanBones; ++bone) {
        int parent = human_bone_parent(bone);
        while (human[parent] == kNoJoint) {
            parent = human_bone_parent(parent);
        }
        if (human[bone] != kNoJoint && !import.descends(human[bone], human[parent])) {
            refuse(ErrorCode::bad_value, place.name(), "{} does not descend from {}", human_bone_name(bone),
                   human_bone_name(parent));
        }
    }
}

}  // namespace

void read_human_bones(Import& import, const NamedPlaces& bones, const JsonPlace& place) {
    std::array<int, kHumanBones>& human = import.figure.rig.human;
    for (const auto& [name, source] : bones) {
        int bone = 0;
        while (bone < kHumanBones && human_bone_name(bone) != name) {
            ++bone;
        }
        if (bone == kHumanBones || !source["node"].unless_minus_one()) {
            continue;
        }
        const int joint = import.joint_at(source["node"]);
        if (const auto* taken = std::ranges::find(human, joint); taken != human.end()) {
            refuse(ErrorCode::bad_value, source.name(), "its node is already {}",
                   human_bone_name(static_cast<int>(taken - human.begin())));
        }
        human[bone] = joint;
    }
    check_humanoid(import, place);
}

NamedPlaces expression_places(const JsonPlace& vrm) {
    NamedPlaces places = vrm["expressions"]["preset"].members();
    std::ranges::move(vrm["expressions"]["custom"].members(), std::back_inserter(places));
    return places;
}

void tie_colliders(Import& import, const JsonPlace& names, const std::vector<std::vector<int>>& groups,
                   SpringChain& chain) {
    for (const JsonPlace& name : names.elements()) {
        if (name.unless_minus_one()) {
            const std::vector<int>& group = groups[name.index(groups.size(), "collider groups")];
            import.allowed.ties.spend(group.size(), name.name());
            chain.colliders.insert(chain.colliders.end(), group.begin(), group.end());
        }
    }
}

void share_morph(Import& import, const Import::Node& node, const JsonPlace& target, float weight,
                 Expression& expression) {
    import.allowed.ties.spend(1, target.name());
    if (node.shown) {
        expression.morphs.push_back({node.first_morph + target.index(node.morphs, "its morph targets"), weight});
    }
}

}  // namespace wildseed::reading
