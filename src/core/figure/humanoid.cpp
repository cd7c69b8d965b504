#include "core/figure/humanoid.hpp"

#include <fmt/core.h>

#include <string>
#include <vector>

namespace wildseed {
namespace {

std::vector<std::string> all_bone_names() {
    std::vector<std::string> names{"hips", "spine", "chest", "upperChest", "neck", "head", "jaw"};
    for (const std::string_view side : {"left", "right"}) {
        for (const std::string_view part : {"Eye", "UpperLeg", "LowerLeg", "Foot", "Toes", "Shoulder", "UpperArm",
                                            "LowerArm", "Hand", "ThumbMetacarpal", "ThumbProximal", "ThumbDistal"}) {
            names.push_back(fmt::format("{}{}", side, part));
        }
        for (const std::string_view finger : {"Index", "Middle", "Ring", "Little"}) {
            for (const std::string_view link : {"Proximal", "Intermediate", "Distal"}) {
                names.push_back(fmt::format("{}{}{}", side, finger, link));
            }
        }
    }
    return names;
}

}  // namespace

std::string_view human_bone_name(int bone) {
    static const std::vector<std::string> kNames = all_bone_names();
    return kNames[bone];
}

int human_bone_parent(int bone) {
    const Side side = bone < kMiddleBones + kSideBones ? Side::left : Side::right;
    if (bone == on_side(Bone::eye, side)) {
        return index_of(Bone::head);
    }
    if (bone == on_side(Bone::upper_leg, side)) {
        return index_of(Bone::hips);
    }
    if (bone == on_side(Bone::shoulder, side)) {
        return index_of(Bone::upper_chest);
    }
    const int in_hand = bone - on_side(Bone::fingers, side);
    return in_hand >= 0 && in_hand % kFingerBones == 0 ? on_side(Bone::hand, side) : bone - 1;
}

}  // namespace wildseed
