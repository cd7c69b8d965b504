#include <algorithm>

#include "formats/figure/reading/half_turn.hpp"
#include "formats/figure/reading/unity.hpp"
#include "formats/figure/reading/vrm_common.hpp"
#include "formats/figure/spellings.hpp"

namespace wildseed::reading {
namespace {

/// In the order of `FaceKey`. There was no preset for surprise.
constexpr spelling::Names<18> kOldPresets{"joy",     "angry",  "sorrow",   "fun",      "",          "a",
                                          "i",       "u",      "e",        "o",        "blink",     "blink_l",
                                          "blink_r", "lookup", "lookdown", "lookleft", "lookright", "neutral"};

/// In the order of `Expression::ColourChange::Target`. The matcap had no colour.
constexpr spelling::Names<6> kOldColours{"_Color", "_EmissionColor", "_ShadeColor", "", "_RimColor", "_OutlineColor"};

/// Metres past the last bone of a spring.
constexpr float kTipLength = 0.07F;

/// VRM 1.0 starts the thumb's names one bone earlier.
std::string renamed_bone(std::string_view name) {
    const std::string side(name.substr(0, name.find("Thumb")));
    if (name.ends_with("ThumbProximal")) {
        return side + "ThumbMetacarpal";
    }
    return name.ends_with("ThumbIntermediate") ? side + "ThumbProximal" : std::string(name);
}

std::string expression_name(const JsonPlace& group) {
    const std::string_view preset = group["presetName"].text();
    if (const auto* found = std::ranges::find(kOldPresets, preset); found != kOldPresets.end() && !preset.empty()) {
        return std::string(kFaceKeyNames[found - kOldPresets.begin()]);
    }
    const std::string_view name = group["name"].text();
    return name == "Surprised" ? "surprised" : short_name(name);  // VRoid gives every avatar this one.
}

void read_material_value(const JsonPlace& source, int material, Expression& expression) {
    const std::string_view property = source["propertyName"].text();
    const auto* colour = std::ranges::find(kOldColours, property);
    if (colour != kOldColours.end() && !property.empty()) {
        expression.colours.push_back({material,
                                      static_cast<Expression::ColourChange::Target>(colour - kOldColours.begin()),
                                      unity_colour(source["targetValue"], glm::vec4(1.0F))});
    } else if (property.starts_with("_MainTex_ST")) {
        const glm::vec4 value = source["targetValue"].vector(glm::vec4(1.0F, 1.0F, 0.0F, 0.0F));
        UvTransform uv = unity_uv({value.z, value.w}, {value.x, value.y});
        if (property.ends_with("_S") || property.ends_with("_T")) {  // These move along one axis only.
            const int still = property.ends_with("_S") ? 1 : 0;
            uv.offset[still] = 0.0F;
            uv.scale[still] = 1.0F;
        }
        expression.uvs.push_back({material, uv.offset, uv.scale});
    }
}

void read_blend_shapes(Import& import, const JsonPlace& groups) {
    std::vector<std::vector<Import::Node>> nodes_of_mesh(import.gltf.meshes.size());
    for (std::size_t i = 0; i < import.nodes.size(); ++i) {
        if (const int mesh = import.gltf.nodes[i].mesh; mesh >= 0) {
            nodes_of_mesh[mesh].push_back(import.nodes[i]);
        }
    }
    std::map<std::string_view, int> materials;
    for (std::size_t i = 0; i < import.gltf.materials.size(); ++i) {
        materials.emplace(import.gltf.materials[i].name, static_cast<int>(i));
    }
    for (const JsonPlace& group : groups.elements()) {
        Expression expression{.name = expression_name(group), .binary = group["isBinary"].flag()};
        for (const JsonPlace& bind : group["binds"].elements()) {
            if (!bind["mesh"].unless_minus_one() || !bind["index"].unless_minus_one()) {
                continue;
            }
            for (const Import::Node& node : nodes_of_mesh[bind["mesh"].index(nodes_of_mesh.size(), "meshes")]) {
                share_morph(import, node, bind["index"], bind["weight"].number(100.0F) / 100.0F, expression);
            }
        }
        for (const JsonPlace& value : group["materialValues"].elements()) {
            if (const auto material = materials.find(value["materialName"].text()); material != materials.end()) {
                read_material_value(value, material->second, expression);
            }
        }
        import.figure.expressions.push_back(std::move(expression));
    }
}

Gaze read_first_person(const JsonPlace& source) {
    Gaze gaze{source["lookAtTypeName"].text() != "BlendShape", unity_vector(source["firstPersonBoneOffset"])};
    const auto range = [&](std::string_view key) {
        return Gaze::Range{std::max(source[key]["xRange"].number(90.0F), kNarrowestGaze),
                           source[key]["yRange"].number(gaze.by_bones ? 10.0F : 1.0F)};
    };
    gaze.inner = range("lookAtHorizontalInner");
    gaze.outer = range("lookAtHorizontalOuter");
    gaze.down = range("lookAtVerticalDown");
    gaze.up = range("lookAtVerticalUp");
    return gaze;
}

std::vector<std::vector<int>> read_collider_groups(Import& import, const JsonPlace& sources) {
    std::vector<Collider>& colliders = import.figure.rig.colliders;
    std::vector<std::vector<int>> groups;
    for (const JsonPlace& group : sources.elements()) {
        groups.emplace_back();
        if (!group["node"].unless_minus_one()) {
            continue;
        }
        for (const JsonPlace& sphere : group["colliders"].elements()) {
            const glm::vec3 centre = unity_vector(sphere["offset"]);
            groups.back().push_back(static_cast<int>(colliders.size()));
            colliders.push_back(
                {import.joint_at(group["node"]), centre, centre, std::max(sphere["radius"].number(0.0F), 0.0F)});
        }
    }
    return groups;
}

/// A chain runs down through first children. Its last bone swings too, so it is given a tip to point at.
SpringChain grow_chain(Import& import, SpringChain chain, SpringLink link, std::vector<bool>& swung) {
    std::vector<Joint>& joints = import.figure.rig.joints;
    for (bool has_child = true; has_child; ++link.joint) {
        chain.links.push_back(link);
        if (swung[link.joint]) {
            return chain;
        }
        swung[link.joint] = true;
        has_child = import.last_descendant[link.joint] > link.joint;
    }
    const int last = chain.links.back().joint;
    const glm::vec3 onwards = glm::inverse(joints[last].rest.rotation) * joints[last].rest.translation;
    link.joint = static_cast<int>(joints.size());
    joints.push_back({joints[last].name + "_tip", last, {unit_or(onwards, -kUp) * kTipLength}});
    chain.links.push_back(link);
    return chain;
}

/// A group names roots, and all that descends from them swings.
void read_bone_groups(Import& import, const JsonPlace& source) {
    const std::vector<std::vector<int>> colliders = read_collider_groups(import, source["colliderGroups"]);
    std::vector<bool> swung(import.nodes.size());
    for (const JsonPlace& group : source["boneGroups"].elements()) {
        SpringChain pattern{short_name(group["comment"].text())};
        tie_colliders(import, group["colliderGroups"], colliders, pattern);
        pattern.centre = group["center"].unless_minus_one() ? import.joint_at(group["center"]) : kNoJoint;
        SpringLink link{.radius = std::max(group["hitRadius"].number(0.0F), 0.0F),
                        .stiffness = std::max(group["stiffiness"].number(1.0F), 0.0F),  // So it is spelled.
                        .drag = saturate(group["dragForce"].number(0.4F)),
                        .gravity = group["gravityPower"].number(0.0F),
                        .down = unity_vector(group["gravityDir"], -kUp)};
        for (const JsonPlace& bone : group["bones"].elements()) {
            const int root = bone.unless_minus_one() ? import.joint_at(bone) : kNoJoint;
            if (root == kNoJoint || swung[root]) {
                continue;
            }
            for (link.joint = root; link.joint <= import.last_descendant[root]; ++link.joint) {
                if (!swung[link.joint]) {
                    import.allowed.ties.spend(pattern.colliders.size(), bone.name());
                    import.figure.rig.springs.push_back(grow_chain(import, pattern, link, swung));
                }
            }
        }
    }
}

}  // namespace

void read_vrm0(Import& import, const JsonPlace& vrm) {
    if (const std::string_view title = vrm["meta"]["title"].text(); !title.empty()) {
        import.figure.name = short_name(title);
    }
    const JsonPlace bones = vrm["humanoid"]["humanBones"];
    NamedPlaces named;
    for (const JsonPlace& bone : bones.elements()) {
        named.emplace_back(renamed_bone(bone["bone"].text()), bone);
    }
    read_human_bones(import, named, bones);
    read_blend_shapes(import, vrm["blendShapeMaster"]["blendShapeGroups"]);
    import.figure.gaze = read_first_person(vrm["firstPerson"]);
    read_bone_groups(import, vrm["secondaryAnimation"]);
    give_half_turn(import.figure);  // It faces -Z in the file.
}

}  // namespace wildseed::reading
