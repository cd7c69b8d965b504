#include "exports/bake/baked_person.hpp"

#include <map>

#include "exports/bake/linear_colour.hpp"
#include "exports/bake/person_paint.hpp"

namespace wildseed::bake {
namespace {

// Each is a part, and its material.
enum class Stuff : std::uint8_t { face, features, eyes, lid_shadow, skin, hair, clothes };
constexpr std::array kStuffNames{"Face", "Features", "Eyes", "LidShadow", "Skin", "Hair", "Clothes"};

enum Texture : std::uint8_t { kColour, kShade, kMasks, kEye, kLidShadow, kTextures };

constexpr float kOutlineWidth = 0.0011F;
constexpr float kLidShadowLift = 0.0003F;

Stuff stuff_of(Paint paint) {
    switch (paint) {
        case Paint::face:
            return Stuff::face;
        case Paint::skin:
            return Stuff::skin;
        case Paint::hair:
            return Stuff::hair;
        case Paint::eye:
            return Stuff::eyes;
        default:
            return paint > Paint::eye ? Stuff::features : Stuff::clothes;
    }
}

void give_toon_look(FigureMaterial& material, glm::vec3 typical_colour, Paint paint) {
    material.shading = FigureMaterial::Shading::toon;
    Toon& toon = material.toon;
    toon.shift = -ramp_edge_of(paint);
    toon.toony = paint <= Paint::face ? 0.93F : 0.965F;
    if (paint < Paint::eye) {
        toon.rim = paint == Paint::face ? glm::vec3(0.0F) : glm::vec3(0.1F, 0.12F, 0.15F);
        toon.outline = Toon::Outline::world;
        toon.outline_width = kOutlineWidth;
        toon.outline_colour = linear(outline_of(typical_colour, paint));
        toon.outline_lighting = 0.0F;
    }
}

FigureMaterial material_of(Stuff stuff, const FigureVertex& typical) {
    FigureMaterial material{.name = kStuffNames[static_cast<std::size_t>(stuff)], .two_sided = true};
    give_toon_look(material, stuff == Stuff::clothes ? glm::vec3(0.45F, 0.4F, 0.42F) : glm::vec3(typical.colour),
                   typical.paint);
    Toon& toon = material.toon;
    toon.shade = glm::vec3(1.0F);
    if (stuff == Stuff::eyes || stuff == Stuff::lid_shadow) {
        material.colour_texture = toon.shade_texture = stuff == Stuff::eyes ? kEye : kLidShadow;
        material.alpha = stuff == Stuff::eyes ? material.alpha : FigureMaterial::Alpha::blended;
        return material;
    }
    material.colour_texture = kColour;
    toon.shade_texture = kShade;
    toon.shift_texture = toon.outline_texture = kMasks;
    toon.shift_scale = kCreaseShift;
    toon.outline_width *= kWidestOutline;
    return material;
}

class Baker {
public:
    Baker(const Person& person, int level)
        : person_(person), source_(person.figure), level_(level), atlas_(person), copies_(source_.vertices.size()) {
        for (const person::Facet& facet : person.facets) {
            for (std::size_t k = 0; k < 3; ++k) {
                cells_.emplace(std::pair{facet.corners[k], facet.chart}, facet.cells[k]);
            }
        }
    }

    Figure bake() {
        baked_ = {.name = source_.name,
                  .rig = source_.rig,
                  .bindings = source_.bindings,
                  .expressions = source_.expressions,
                  .gaze = source_.gaze,
                  .guards = source_.guards};
        for (const char* name : kStuffNames) {
            baked_.parts.push_back({.name = name, .material = static_cast<int>(baked_.parts.size()), .levels = {{}}});
        }
        for (const person::Facet& facet : person_.facets) {
            add(facet);
        }
        add_materials();
        add_morphs();
        add_gaze();
        add_extras();
        std::erase_if(baked_.parts, [](const FigurePart& part) { return part.levels.front().empty(); });
        return std::move(baked_);
    }

private:
    /// A vertex's cell on a chart. On a seam it has two, and the one nearer `near` is meant.
    [[nodiscard]] glm::ivec2 cell_of(int vertex, int chart, glm::ivec2 near) const {
        const auto [first, last] = cells_.equal_range({vertex, chart});
        const auto apart = [&](const auto& entry) { return glm::length(glm::vec2(entry.second - near)); };
        return first == last ? near : std::ranges::min_element(first, last, {}, apart)->second;
    }

    std::uint32_t copy(int vertex, Stuff stuff, glm::vec2 uv) {
        FigureVertex made = source_.vertices[vertex];
        made.position += stuff == Stuff::lid_shadow ? made.hull * kLidShadowLift : glm::vec3(0.0F);
        made.colour = glm::vec4(1.0F);
        made.uv = glm::vec4(uv, 0.0F, 0.0F);
        for (const std::uint32_t earlier : copies_[vertex]) {
            if (baked_.vertices[earlier].uv == made.uv && baked_.vertices[earlier].position == made.position) {
                return earlier;
            }
        }
        baked_.vertices.push_back(made);
        return copies_[vertex].emplace_back(static_cast<std::uint32_t>(baked_.vertices.size() - 1));
    }

    void add(const person::Facet& facet) {
        std::array<int, 3> corners = facet.corners;
        for (int& corner : corners) {
            const int merged = level_ == 0 ? person::kStays : person_.merges[corner][level_ - 1];
            corner = merged == person::kStays ? corner : merged;
        }
        const Stuff stuff = stuff_of(source_.vertices[corners[0]].paint);
        typical_[static_cast<std::size_t>(stuff)] = corners[0];
        if (corners[0] == corners[1] || corners[1] == corners[2] || corners[2] == corners[0]) {
            return;
        }
        const auto index = [&](Stuff to, int corner, glm::vec2 uv) {
            baked_.parts[static_cast<std::size_t>(to)].levels[0].push_back(copy(corner, to, uv));
        };
        for (std::size_t k = 0; k < 3; ++k) {
            const FigureVertex& vertex = source_.vertices[corners[k]];
            if (stuff == Stuff::eyes) {
                index(stuff, corners[k], glm::vec2(vertex.uv.x, -vertex.uv.y) / kEyeSpan + 0.5F);
                index(Stuff::lid_shadow, corners[k], {lid_shadow_place(vertex), 0.5F});
            } else {
                index(stuff, corners[k],
                      atlas_.place(facet.chart, cell_of(corners[k], facet.chart, facet.cells[k])) /
                          float{PersonAtlas::kSide});
            }
        }
    }

    void add_materials() {
        constexpr auto kClamp = FigureTexture::Wrap::clamp;
        const int eye = typical_[static_cast<std::size_t>(Stuff::lid_shadow)] =
            typical_[static_cast<std::size_t>(Stuff::eyes)];
        PersonTextures painted = paint_person(person_, atlas_);
        baked_.textures.push_back({"Colour", std::move(painted.colour), kClamp, kClamp});
        baked_.textures.push_back({"Shade", std::move(painted.shade), kClamp, kClamp});
        baked_.textures.push_back({"Masks", std::move(painted.masks), kClamp, kClamp});
        baked_.textures.push_back({"Eye", paint_eye(source_.vertices[eye]), kClamp, kClamp});
        baked_.textures.push_back({"LidShadow", paint_lid_shadow(), kClamp, kClamp});
        for (std::size_t stuff = 0; stuff < kStuffNames.size(); ++stuff) {
            baked_.materials.push_back(material_of(static_cast<Stuff>(stuff), source_.vertices[typical_[stuff]]));
        }
    }

    void add_morphs() {
        for (const Morph& morph : source_.morphs) {
            Morph& made = baked_.morphs.emplace_back(morph.name);
            for (const MorphDelta& delta : morph.deltas) {
                for (const std::uint32_t vertex : copies_[delta.vertex]) {
                    made.deltas.push_back({vertex, delta.position});
                }
            }
        }
    }

    /// The irises move and narrow as their texture does.
    void add_gaze() {
        const auto slide = [&](FaceKey key, glm::vec2 offset, float scale = 1.0F) {
            baked_.expressions[static_cast<std::size_t>(key)].uvs.push_back(
                {static_cast<int>(Stuff::eyes), offset, glm::vec2(scale)});
        };
        const glm::vec2 travel = kIrisTravel / kEyeSpan;
        slide(FaceKey::look_left, {-travel.x, 0.0F});
        slide(FaceKey::look_right, {travel.x, 0.0F});
        slide(FaceKey::look_up, {0.0F, travel.y});
        slide(FaceKey::look_down, {0.0F, -travel.y});
        slide(FaceKey::surprised, glm::vec2(-kSurprisedIris / 2.0F), 1.0F + kSurprisedIris);
    }

    void add_extras() {
        const std::size_t own_vertices = person_.merges.size();
        const std::size_t first_vertex = baked_.vertices.size();
        const auto first_material = static_cast<int>(baked_.materials.size());
        for (FigureVertex vertex : std::span(source_.vertices).subspan(own_vertices)) {
            vertex.colour = glm::vec4(linear(vertex.colour), vertex.colour.a);
            baked_.vertices.push_back(vertex);
        }
        baked_.textures.insert(baked_.textures.end(), source_.textures.begin(), source_.textures.end());
        for (FigureMaterial material : std::span(source_.materials).subspan(1)) {
            material.colour_texture += material.colour_texture == kNoTexture ? 0 : kTextures;
            give_toon_look(material, glm::vec3(0.4F), Paint::imported);
            material.toon.shade = glm::vec3(material.colour) * linear(shadow_of(glm::vec3(1.0F), Paint::imported));
            material.toon.shade_texture = material.colour_texture;
            baked_.materials.push_back(material);
        }
        for (FigurePart part : source_.parts) {
            if (part.material > 0) {
                part.material += first_material - 1;
                for (std::uint32_t& index : part.levels.front()) {
                    index = static_cast<std::uint32_t>(index - own_vertices + first_vertex);
                }
                baked_.parts.push_back(std::move(part));
            }
        }
    }

    const Person& person_;
    const Figure& source_;
    int level_;
    PersonAtlas atlas_;
    std::multimap<std::pair<int, int>, glm::ivec2> cells_;
    std::vector<std::vector<std::uint32_t>> copies_;  ///< Of each vertex: one for each place that it has on the atlas.
    std::array<int, kStuffNames.size()> typical_{};
    Figure baked_;
};

}  // namespace

Figure bake_person(const Person& person, int level) {
    return Baker(person, level).bake();
}

}  // namespace wildseed::bake
