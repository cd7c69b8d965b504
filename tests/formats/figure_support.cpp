#include "formats/figure_support.hpp"

#include <algorithm>
#include <cstring>

#include "core/figure/pose.hpp"
#include "formats/figure/read_figure.hpp"
#include "public_data.hpp"
#include "scratch_folder.hpp"

namespace wildseed {
namespace {

bool within(std::int64_t index, const auto& list) {
    return index >= 0 && index < std::ssize(list);
}

bool rig_is_sound(const Rig& rig) {
    const auto joint = [&](int index) { return within(index, rig.joints); };
    bool sound = std::ranges::all_of(rig.human, [&](int index) { return index == kNoJoint || joint(index); });
    for (int i = 0; i < std::ssize(rig.joints); ++i) {
        sound &= rig.joints[i].parent >= kNoJoint && rig.joints[i].parent < i;
    }
    for (const SpringChain& chain : rig.springs) {
        sound &= chain.links.size() > 1 && std::ranges::all_of(chain.links, joint, &SpringLink::joint) &&
                 std::ranges::all_of(chain.colliders, [&](int index) { return within(index, rig.colliders); }) &&
                 (chain.centre == kNoJoint || joint(chain.centre));
    }
    return sound && std::ranges::all_of(rig.colliders, joint, &Collider::joint) &&
           std::ranges::all_of(rig.followers, joint, &Follower::joint) &&
           std::ranges::all_of(rig.followers, joint, &Follower::source);
}

bool mesh_is_sound(const Figure& figure) {
    const auto vertex = [&](std::uint32_t index) { return within(index, figure.vertices); };
    bool sound = std::ranges::all_of(figure.bindings, [&](auto& b) { return within(b.joint, figure.rig.joints); });
    for (const FigureVertex& each : figure.vertices) {
        sound &= std::ranges::all_of(each.bindings, [&](int index) { return within(index, figure.bindings); }) &&
                 std::abs(glm::dot(each.weights, glm::vec4(1.0F)) - 1.0F) < 1e-4F &&
                 std::abs(glm::length(each.normal) - 1.0F) < 1e-3F;
    }
    for (const FigurePart& part : figure.parts) {
        sound &= within(part.material, figure.materials) && std::ranges::all_of(part.levels.at(0), vertex) &&
                 part.levels[0].size() % (3 - static_cast<int>(part.topology)) == 0;
    }
    for (const Morph& morph : figure.morphs) {
        sound &= std::ranges::all_of(morph.deltas, vertex, &MorphDelta::vertex);
    }
    return sound;
}

bool looks_are_sound(const Figure& figure) {
    bool sound = true;
    for (const FigureMaterial& m : figure.materials) {
        for (const int texture :
             {m.colour_texture, m.glow_texture, m.metal_texture, m.normal_texture, m.toon.shade_texture,
              m.toon.shift_texture, m.toon.matcap_texture, m.toon.outline_texture, m.toon.uv_motion_texture}) {
            sound &= texture == kNoTexture || within(texture, figure.textures);
        }
    }
    for (const FigureTexture& texture : figure.textures) {
        sound &= texture.image.channels == 4 && !texture.image.pixels.empty() &&
                 texture.image.pixels.size() == texture.image.offset(0, texture.image.height);
    }
    const auto has_material = [&](const auto& change) { return within(change.material, figure.materials); };
    for (const Expression& each : figure.expressions) {
        sound &= std::ranges::all_of(each.morphs, [&](auto share) { return within(share.morph, figure.morphs); }) &&
                 std::ranges::all_of(each.colours, has_material) && std::ranges::all_of(each.uvs, has_material);
    }
    return sound;
}

bool track_is_sound(const Figure& figure, const Track& track) {
    const std::size_t joints = figure.rig.joints.size();
    const std::array targets{joints, joints, joints, figure.morphs.size(), figure.expressions.size()};
    return static_cast<std::size_t>(track.target) < targets.at(static_cast<std::size_t>(track.path)) &&
           !track.times.empty() && std::ranges::adjacent_find(track.times, std::greater_equal{}) == track.times.end() &&
           track.values.size() == track.times.size() * (track.interpolation == Track::Interpolation::cubic ? 3 : 1);
}

void append_le(std::string& bytes, std::size_t value) {
    const auto word = static_cast<std::uint32_t>(value);
    bytes.append(reinterpret_cast<const char*>(&word), sizeof word);
}

Rig doll_rig() {
    Rig rig;
    for (int bone = 0; bone < kHumanBones; ++bone) {
        const float side = bone < kMiddleBones + kSideBones ? 1.0F : -1.0F;
        const int left = side > 0.0F ? bone : bone - kSideBones;
        glm::vec3 step{0.0F, bone == 0 ? 1.0F : 0.1F, 0.0F};
        if (left >= index_of(Bone::shoulder)) {
            step = {0.1F * side, 0.0F, 0.0F};
        } else if (left >= index_of(Bone::eye)) {
            step = {0.02F * side, left == index_of(Bone::eye) ? 0.05F : -0.25F, 0.0F};
        }
        rig.human[bone] = bone;
        rig.joints.push_back({std::string(human_bone_name(bone)), human_bone_parent(bone), {step}});
    }
    const int hair = kHumanBones;
    rig.joints.push_back({"hair", index_of(Bone::head), {{0.0F, 0.1F, -0.1F}}});
    rig.joints.push_back({"hair_tip", hair, {{0.0F, -0.2F, 0.0F}}});
    rig.joints.push_back({"twist", index_of(Bone::lower_arm), {{0.05F, 0.0F, 0.0F}}});
    rig.followers = {{hair + 2, index_of(Bone::hand), Follower::Copies::roll, kUnitX, 0.5F}};
    rig.colliders = {{index_of(Bone::head), kUp * 0.1F, kUp * 0.1F, 0.09F},
                     {index_of(Bone::chest), {}, kUp * 0.2F, 0.1F}};
    rig.springs = {{"tail", {{hair, 0.02F, 0.7F, 0.4F, 0.3F}, {hair + 1}}, {0, 1}, index_of(Bone::hips)}};
    return rig;
}

void add_doll_triangle(Figure& figure, const std::string& name, Bone bone, int material) {
    const glm::vec3 origin = glm::inverse(figure.bindings[index_of(bone)].to_joint)[3];
    const auto first = static_cast<std::uint32_t>(figure.vertices.size());
    for (const glm::vec2 corner : {glm::vec2(0.0F, 0.0F), glm::vec2(0.0F, 1.0F), glm::vec2(1.0F, 0.0F)}) {
        figure.vertices.push_back({.position = origin + glm::vec3(0.0F, corner.y, corner.x) * 0.1F,
                                   .normal = kUnitX,
                                   .uv = {corner, 1.0F, 1.0F},
                                   .bindings = {static_cast<std::uint16_t>(bone)}});
    }
    figure.parts.push_back({name, material, FigurePart::Topology::triangles, {{first, first + 1, first + 2}}});
}

}  // namespace

Result<Figure> figure_from(std::string_view bytes, std::string_view name) {
    const ScratchFolder folder;
    folder.write(name, bytes);
    return read_figure(folder / name);
}

Figure expect_figure(const Result<Figure>& read) {
    if (!read) {
        ADD_FAILURE() << read.error().message;
        return {};
    }
    EXPECT_TRUE(is_sound(*read));
    return *read;
}

Figure public_figure(std::string_view name) {
    return expect_figure(read_figure(public_data() / name));
}

testing::AssertionResult is_sound(const Figure& figure) {
    if (!rig_is_sound(figure.rig) || !mesh_is_sound(figure) || !looks_are_sound(figure)) {
        return testing::AssertionFailure() << "rig " << rig_is_sound(figure.rig) << ", mesh " << mesh_is_sound(figure)
                                           << ", looks " << looks_are_sound(figure);
    }
    for (const Clip& clip : figure.clips) {
        if (!std::ranges::all_of(clip.tracks, [&](const Track& track) { return track_is_sound(figure, track); })) {
            return testing::AssertionFailure() << "clip " << clip.name;
        }
    }
    return testing::AssertionResult(std::isfinite(bounds_of(figure, rest_pose(figure)).radius())) << "bounds";
}

GlbParts GlbParts::of(std::string_view glb) {
    std::uint32_t length = 0;
    std::memcpy(&length, &glb.at(12), sizeof length);
    return {nlohmann::json::parse(glb.substr(20, length)), std::string(glb.substr(28 + length))};
}

GlbParts GlbParts::of(const Result<std::vector<std::byte>>& glb) {
    EXPECT_TRUE(glb) << glb.error().message;
    return of(std::string_view(reinterpret_cast<const char*>(glb.value().data()), glb->size()));
}

GlbParts GlbParts::triangle() {
    GlbParts parts;
    parts["/meshes/0/primitives/0/attributes/POSITION"] = parts.add_floats({0, 0, 0, 1, 0, 0, 0, 1, 0}, 3);
    parts["/nodes/0/mesh"] = 0;
    return parts;
}

int GlbParts::add_view(std::span<const std::byte> bytes) {
    json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", bytes.size()}});
    binary.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    binary.resize((binary.size() + 3) / 4 * 4);
    json["buffers"][0]["byteLength"] = binary.size();
    return static_cast<int>(json["bufferViews"].size()) - 1;
}

int GlbParts::add_accessor(std::span<const std::byte> bytes, int component, const std::string& type,
                           std::size_t count) {
    const int view = add_view(bytes);
    json["accessors"].push_back({{"bufferView", view}, {"componentType", component}, {"type", type}, {"count", count}});
    return static_cast<int>(json["accessors"].size()) - 1;
}

int GlbParts::add_floats(const std::vector<float>& floats, int width) {
    return add_accessor(std::as_bytes(std::span{floats}), 5126, width == 1 ? "SCALAR" : fmt::format("VEC{}", width),
                        floats.size() / width);
}

std::string GlbParts::glb() const {
    std::string text = json.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    std::string bytes = "glTF";
    append_le(bytes, 2);
    append_le(bytes, 28 + text.size() + binary.size());
    append_le(bytes, text.size());
    bytes += "JSON" + text;
    append_le(bytes, binary.size());
    return bytes + "BIN" + '\0' + binary;
}

std::string GlbParts::refusal() const {
    const Result<Figure> read = figure_from(glb());
    return read ? "" : read.error().message;
}

Figure doll() {
    Figure figure{.name = "doll", .rig = doll_rig()};
    Rig bound = figure.rig;
    bound.joints[index_of(Bone::upper_arm)].rest.rotation = rotation_about(kUnitZ, -kPi / 2.0F);
    for (const glm::mat4& matrix : bound.rest_matrices()) {
        figure.bindings.push_back({static_cast<int>(figure.bindings.size()), glm::inverse(matrix)});
    }
    figure.textures = {{"skin", {2, 1, 4, {1, 2, 3, 255, 4, 5, 6, 128}}, FigureTexture::Wrap::clamp}};
    figure.materials = {{.name = "cloth", .glow = {4.0F, 2.0F, 0.0F}, .metal = 0.25F, .normal_texture = 0},
                        {.name = "face",
                         .shading = FigureMaterial::Shading::toon,
                         .colour_texture = 0,
                         .uv = {.offset = {0.25F, 0.5F}},
                         .alpha = FigureMaterial::Alpha::cut_out,
                         .cut_off = 0.3F,
                         .toon = {.shade = {0.5F, 0.25F, 0.75F},
                                  .shade_texture = 0,
                                  .shift = -0.2F,
                                  .outline = Toon::Outline::world,
                                  .outline_width = 0.002F}}};
    add_doll_triangle(figure, "body", Bone::chest, 0);
    add_doll_triangle(figure, "face", Bone::head, 1);
    add_doll_triangle(figure, "sleeve", Bone::lower_arm, 0);
    figure.morphs = {{"smile", {{3, kUp * 0.01F}}}, {"lids", {{4, kUp * -0.02F}}}, {"bulge", {{6, kUnitX, kUp}}}};
    figure.expressions = {{.name = "happy", .morphs = {{0, 0.8F}}, .blink = Expression::Override::blend},
                          {.name = "blink", .morphs = {{1}}},
                          {.name = "lookLeft", .uvs = {{1, {0.1F, 0.0F}}}},
                          {.name = "winkLeft", .morphs = {{1, 0.5F}}, .colours = {{1}}, .binary = true}};
    figure.gaze.eyes = {0.0F, 0.05F, 0.02F};
    const Track nod{Track::Path::rotation,
                    index_of(Bone::head),
                    Track::Interpolation::linear,
                    {0.0F, 1.0F},
                    {{0.0F, 0.0F, 0.0F, 1.0F}, {0.6F, 0.0F, 0.0F, 0.8F}}};
    const Track smile{Track::Path::expression, 0, nod.interpolation, nod.times, {glm::vec4(0.0F), glm::vec4(1.0F)}};
    figure.clips = {{"nod", 1.0F, {nod, smile}}};
    return figure;
}

}  // namespace wildseed
