#include "formats/figure/reading/vrm_common.hpp"
#include "formats/figure/spellings.hpp"

namespace wildseed::reading {
namespace {

Expression read_expression(Import& import, const std::string& name, const JsonPlace& source) {
    const auto material_of = [&](const JsonPlace& bind) {
        return bind["material"].index(import.gltf.materials.size(), "materials");
    };
    const auto override_of = [&](std::string_view key) {
        return static_cast<Expression::Override>(source[key].choice(spelling::kOverrides));
    };
    Expression expression{short_name(name)};
    for (const JsonPlace& bind : source["morphTargetBinds"].elements()) {
        share_morph(import, import.node_at(bind["node"]), bind["index"], bind["weight"].number(1.0F), expression);
    }
    for (const JsonPlace& bind : source["materialColorBinds"].elements()) {
        const std::size_t target = bind["type"].required().choice(spelling::kColourTargets);
        expression.colours.push_back({material_of(bind), static_cast<Expression::ColourChange::Target>(target),
                                      bind["targetValue"].required().vector(glm::vec4(1.0F))});
    }
    for (const JsonPlace& bind : source["textureTransformBinds"].elements()) {
        expression.uvs.push_back(
            {material_of(bind), bind["offset"].vector(glm::vec2(0.0F)), bind["scale"].vector(glm::vec2(1.0F))});
    }
    expression.binary = source["isBinary"].flag();
    expression.blink = override_of("overrideBlink");
    expression.gaze = override_of("overrideLookAt");
    expression.mouth = override_of("overrideMouth");
    return expression;
}

Gaze read_look_at(const JsonPlace& source) {
    constexpr spelling::Names<2> kTypes{"expression", "bone"};
    Gaze gaze;
    gaze.by_bones = source["type"].choice(kTypes) == 1;
    gaze.eyes = source["offsetFromHeadBone"].vector(gaze.eyes);
    const auto range = [&](std::string_view key) {
        return Gaze::Range{std::max(source[key]["inputMaxValue"].number(90.0F), kNarrowestGaze),
                           source[key]["outputScale"].number(gaze.by_bones ? 10.0F : 1.0F)};
    };
    gaze.inner = range("rangeMapHorizontalInner");
    gaze.outer = range("rangeMapHorizontalOuter");
    gaze.down = range("rangeMapVerticalDown");
    gaze.up = range("rangeMapVerticalUp");
    return gaze;
}

Collider read_collider(const Import& import, const JsonPlace& source) {
    const JsonPlace shapes = source["shape"];
    const JsonPlace shape = shapes["capsule"] ? shapes["capsule"] : shapes["sphere"].required();
    const glm::vec3 from = shape["offset"].vector(glm::vec3(0.0F));
    return {import.joint_at(source["node"]), from, shapes["capsule"] ? shape["tail"].vector(glm::vec3(0.0F)) : from,
            std::max(shape["radius"].number(0.0F), 0.0F)};
}

std::vector<SpringLink> read_links(const Import& import, const JsonPlace& joints) {
    std::vector<SpringLink> links;
    for (const JsonPlace& source : joints.elements()) {
        SpringLink link{import.joint_at(source["node"])};
        if (!links.empty() && !import.descends(link.joint, links.back().joint)) {
            refuse(ErrorCode::bad_value, source.name(), "its node does not descend from that of the joint before");
        }
        link.radius = std::max(source["hitRadius"].number(link.radius), 0.0F);
        link.stiffness = std::max(source["stiffness"].number(link.stiffness), 0.0F);
        link.drag = saturate(source["dragForce"].number(link.drag));
        link.gravity = source["gravityPower"].number(link.gravity);
        link.down = source["gravityDir"].vector(link.down);
        links.push_back(link);
    }
    return links;
}

void read_spring_bones(Import& import, const JsonPlace& source) {
    Rig& rig = import.figure.rig;
    for (const JsonPlace& collider : source["colliders"].elements()) {
        rig.colliders.push_back(read_collider(import, collider));
    }
    std::vector<std::vector<int>> groups;
    for (const JsonPlace& group : source["colliderGroups"].elements()) {
        groups.emplace_back();
        for (const JsonPlace& collider : group["colliders"].elements()) {
            groups.back().push_back(collider.index(rig.colliders.size(), "colliders"));
        }
    }
    for (const JsonPlace& spring : source["springs"].elements()) {
        SpringChain chain{short_name(spring["name"].text()), read_links(import, spring["joints"])};
        tie_colliders(import, spring["colliderGroups"], groups, chain);
        chain.centre = spring["center"].unless_minus_one() ? import.joint_at(spring["center"]) : kNoJoint;
        if (chain.links.size() > 1) {  // A lone joint is a tip, with nothing to swing.
            rig.springs.push_back(std::move(chain));
        }
    }
}

}  // namespace

void read_vrm1(Import& import, const JsonPlace& vrm) {
    if (const std::string_view name = vrm["meta"]["name"].text(); !name.empty()) {
        import.figure.name = short_name(name);
    }
    const JsonPlace bones = vrm["humanoid"]["humanBones"];
    read_human_bones(import, bones.members(), bones);
    for (const auto& [name, source] : expression_places(vrm)) {
        import.figure.expressions.push_back(read_expression(import, name, source));
    }
    import.figure.gaze = read_look_at(vrm["lookAt"]);
    read_spring_bones(import, import.file.root()["extensions"]["VRMC_springBone"]);
}

}  // namespace wildseed::reading
