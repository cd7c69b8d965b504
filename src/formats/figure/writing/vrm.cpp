#include <algorithm>

#include "formats/figure/spellings.hpp"
#include "formats/figure/writing/steps.hpp"

namespace wildseed::writing {
namespace {

/// Anyone may wear, change, pass on and sell it, without credit.
Json meta_of(const VrmCredit& credit) {
    return {{"name", credit.name},
            {"authors", Json::array({credit.author})},
            {"licenseUrl", "https://vrm.dev/licenses/1.0/"},
            {"avatarPermission", "everyone"},
            {"commercialUsage", "corporation"},
            {"creditNotation", "unnecessary"},
            {"allowRedistribution", true},
            {"modification", "allowModificationRedistribution"},
            {"allowExcessivelyViolentUsage", true},
            {"allowExcessivelySexualUsage", false},
            {"allowPoliticalOrReligiousUsage", true},
            {"allowAntisocialOrHateUsage", false}};
}

Json expression_of(const Expression& source, MorphNode morph_node) {
    Json expression{{"isBinary", source.binary},
                    {"overrideBlink", spelling::of(source.blink, spelling::kOverrides)},
                    {"overrideLookAt", spelling::of(source.gaze, spelling::kOverrides)},
                    {"overrideMouth", spelling::of(source.mouth, spelling::kOverrides)}};
    if (morph_node) {
        for (const Expression::MorphShare& share : source.morphs) {
            expression["morphTargetBinds"].push_back(
                {{"node", *morph_node}, {"index", share.morph}, {"weight", share.weight}});
        }
    }
    for (const Expression::ColourChange& change : source.colours) {
        expression["materialColorBinds"].push_back({{"material", change.material},
                                                    {"type", spelling::of(change.target, spelling::kColourTargets)},
                                                    {"targetValue", numbers(change.value)}});
    }
    for (const Expression::UvChange& change : source.uvs) {
        expression["textureTransformBinds"].push_back(
            {{"material", change.material}, {"offset", numbers(change.offset)}, {"scale", numbers(change.scale)}});
    }
    return expression;
}

bool is_preset(std::string_view name) {
    const auto presets = std::span{kFaceKeyNames}.first(static_cast<std::size_t>(FaceKey::wink_left));
    return std::ranges::find(presets, name) != presets.end();
}

Json look_at_of(const Gaze& gaze) {
    const auto map = [](Gaze::Range range) {
        return Json{{"inputMaxValue", std::clamp(range.degrees, 0.0F, 180.0F)}, {"outputScale", range.output}};
    };
    return {{"type", gaze.by_bones ? "bone" : "expression"}, {"offsetFromHeadBone", numbers(gaze.eyes)},
            {"rangeMapHorizontalInner", map(gaze.inner)},    {"rangeMapHorizontalOuter", map(gaze.outer)},
            {"rangeMapVerticalDown", map(gaze.down)},        {"rangeMapVerticalUp", map(gaze.up)}};
}

}  // namespace

void write_vrm(GlbDocument& document, const Figure& figure, const VrmCredit& credit, MorphNode morph_node) {
    Json& vrm = document.extend_root("VRMC_vrm");
    vrm = {{"specVersion", "1.0"}, {"meta", meta_of(credit)}, {"lookAt", look_at_of(figure.gaze)}};
    for (int bone = 0; bone < kHumanBones; ++bone) {
        if (const int joint = figure.rig.human[bone]; joint != kNoJoint) {
            vrm["humanoid"]["humanBones"][std::string(human_bone_name(bone))]["node"] = joint;
        }
    }
    for (const Expression& expression : figure.expressions) {
        vrm["expressions"][is_preset(expression.name) ? "preset" : "custom"][expression.name] =
            expression_of(expression, morph_node);
    }
}

}  // namespace wildseed::writing
