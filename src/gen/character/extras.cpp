#include "gen/character/extras.hpp"

#include "core/figure/pose.hpp"
#include "gen/character/body/body.hpp"
#include "gen/character/casting.hpp"
#include "gen/character/mesh/surface_grid.hpp"

namespace wildseed::person {
namespace {

constexpr float kCoversWithin = 0.09F;  // Metres outwards from a point, and inwards for clothes that stand out further.
constexpr float kCoversBehind = 0.045F;
constexpr float kEncoding = 1.0F / 2.2F;

glm::vec3 encoded(glm::vec3 linear) {
    return {power(linear.r, kEncoding), power(linear.g, kEncoding), power(linear.b, kEncoding)};
}

/// The model's vertices at rest, moved as the profile says.
std::vector<FigureVertex> placed_vertices(const Figure& model, const Extra& extra) {
    const glm::vec3 turn = extra.turn * kRadiansPerDegree;
    const glm::quat rotation =
        rotation_about(kUp, turn.y) * rotation_about(kUnitX, turn.x) * rotation_about(kUnitZ, turn.z);
    const FigurePose rest = rest_pose(model);
    const std::vector<glm::vec3> positions = posed_positions(model, rest);
    std::vector<FigureVertex> vertices(model.vertices.size());
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const FigureVertex& source = model.vertices[i];
        const glm::vec3 normal = glm::vec4(source.normal, 0.0F) * skin_of(source, rest);
        FigureVertex& vertex = vertices[i];
        vertex.position = rotation * (positions[i] * extra.scale) + extra.offset;
        vertex.normal = glm::length(normal) > 1e-12F ? rotation * glm::normalize(normal) : kUp;
        vertex.colour = glm::vec4(encoded(source.colour), source.colour.a);
        vertex.uv = {source.uv.x, source.uv.y, 1.0F, 1.0F};
        vertex.paint = Paint::imported;
    }
    return vertices;
}

/// The standard body that an extra was modelled on.
struct Mannequin {
    explicit Mannequin(const Extra& extra) : person(mannequin(extra.made_for)), bench(person) {}

    CharacterProfile person;
    Workbench bench;
};

/// Each vertex keeps its offset from the skin beneath it, on the mannequin, and takes that skin's weights.
void fit_garment(std::vector<FigureVertex>& vertices, const Extra& extra, const Draft& skin) {
    const Mannequin dummy(extra);
    const Physique& physique = dummy.bench.physique;
    Draft standing = make_body(physique, dummy.bench.armature, {});
    Figure rigged;
    dummy.bench.armature.finish(rigged, {});
    const FigurePose t_pose = rest_pose(rigged);
    std::vector<SkinMatrix> moves(standing.points.size(), SkinMatrix(1.0F));
    for (std::size_t i = 0; i < moves.size(); ++i) {
        Point& point = standing.points[i];
        moves[i] = extra.stance == Extra::Stance::t_pose ? skin_of(point, t_pose) : moves[i];
        point.position = glm::vec4(physique.sized(point.position), 1.0F) * moves[i];
    }
    SkinMap map(standing.points);
    for (FigureVertex& vertex : vertices) {
        Weights weights;
        glm::vec3 place(0.0F);
        glm::vec3 normal(0.0F);
        float total = 0.0F;
        for (const auto [point, share] : map.pulls_on(vertex.position, kTorso | kArms | kLegs, kFitted)) {
            const glm::mat3 back(moves[point]);
            place += share * (skin.points[point].position +
                              back * (vertex.position - standing.points[point].position) / physique.scale());
            normal += share * (back * vertex.normal);
            weights.add(skin.points[point], share);
            total += share;
        }
        vertex.position = place / total;
        vertex.normal = glm::normalize(normal);
        weights.bind(vertex);
    }
}

void cover_under(Dresser& dresser, const FittedExtra& garment) {
    std::vector<SurfaceGrid::Triangle> triangles;
    for (const FigurePart& part : garment.model->parts) {
        const bool opaque = garment.model->materials[part.material].alpha == FigureMaterial::Alpha::opaque;
        const std::vector<std::uint32_t>& indices = part.levels.front();
        for (std::size_t i = 0; opaque && part.topology == FigurePart::Topology::triangles && i + 2 < indices.size();
             i += 3) {
            triangles.push_back({garment.vertices[indices[i]].position, garment.vertices[indices[i + 1]].position,
                                 garment.vertices[indices[i + 2]].position});
        }
    }
    const SurfaceGrid grid(std::move(triangles));
    dresser.cover(kTorso | kArms | kLegs | kSkirt, [&](const Point& point) {
        const float behind = point.paint == Paint::skin ? 0.004F : kCoversBehind;
        const glm::vec3 outwards = glm::normalize(point.hull) * (glm::length(point.hull) < 0.5F ? -1.0F : 1.0F);
        return grid.crosses(point.position - outwards * behind, point.position + outwards * kCoversWithin);
    });
}

void fit_hair(std::vector<FigureVertex>& vertices, const Extra& extra, const Workbench& bench) {
    const Mannequin dummy(extra);
    const Physique& standard = dummy.bench.physique;
    const glm::vec3 brow(0.0F, 0.128F, 0.0F);
    const glm::vec3 from = standard.sized(dummy.bench.skull.to_body(brow));
    const float scale = bench.physique.head_scale() / (standard.head_scale() * standard.scale());
    for (FigureVertex& vertex : vertices) {
        vertex.position = bench.skull.to_body(brow) + (vertex.position - from) * scale;
        bind_chain(vertex, bench.armature.joint(Bone::head),
                   {{bench.armature.joint(Bone::chest), 0.85F * ramp(1.39F, 1.21F, vertex.position.y)}});
    }
}

void fit_prop(std::vector<FigureVertex>& vertices, const Extra& extra, const Workbench& bench) {
    const int joint = bench.armature.nearest_joint(extra.bone);
    const Transform frame = bench.armature.frame_of(joint);
    for (FigureVertex& vertex : vertices) {
        vertex.position = frame.translation + frame.rotation * vertex.position / bench.physique.scale();
        vertex.normal = frame.rotation * vertex.normal;
        bind_chain(vertex, joint);
    }
}

/// Takes the colour out of a texture and leaves its pattern, about as bright as white cloth.
void bleach(Image& image) {
    constexpr float kBleached = 0.88F;
    const auto brightness = [&](std::size_t at) {
        return glm::dot(glm::vec3(image.pixels[at], image.pixels[at + 1], image.pixels[at + 2]), {0.3F, 0.55F, 0.15F});
    };
    double sum = 1.0F;
    for (std::size_t at = 0; at < image.pixels.size(); at += 4) {
        sum += brightness(at);
    }
    const auto mean = static_cast<float>(sum * 4 / static_cast<double>(image.pixels.size()));
    for (std::size_t at = 0; at < image.pixels.size(); at += 4) {
        std::fill_n(&image.pixels[at], 3, to_byte(brightness(at) / mean * kBleached));
    }
}

}  // namespace

std::vector<FittedExtra> fit_extras(Dresser& dresser, const Draft& skin, std::span<const Figure> models) {
    std::vector<FittedExtra> fitted;
    for (const Figure& model : models) {
        const Extra& extra = dresser.bench.person.extras[fitted.size()];
        FittedExtra& made = fitted.emplace_back(&extra, &model, placed_vertices(model, extra));
        if (extra.use == Extra::Use::garment) {
            fit_garment(made.vertices, extra, skin);
            cover_under(dresser, made);
        } else {
            (extra.use == Extra::Use::hair ? fit_hair : fit_prop)(made.vertices, extra, dresser.bench);
        }
    }
    return fitted;
}

void merge_extra(Figure& figure, const FittedExtra& fitted, const Physique& physique) {
    const Figure& model = *fitted.model;
    const bool dyed = fitted.extra->colour != kAnyColour;
    const auto first_vertex = static_cast<std::uint32_t>(figure.vertices.size());
    const auto first_material = static_cast<int>(figure.materials.size());
    for (FigureVertex vertex : fitted.vertices) {
        vertex.position = physique.sized(vertex.position);
        vertex.hull = vertex.normal;
        vertex.colour = dyed ? glm::vec4(1.0F) : vertex.colour;
        figure.vertices.push_back(vertex);
    }
    for (const FigureMaterial& own : model.materials) {
        FigureMaterial& material =
            figure.materials.emplace_back(own.name, FigureMaterial::Shading::painted, own.colour);
        material.uv = own.uv;
        material.alpha = own.alpha == FigureMaterial::Alpha::opaque ? own.alpha : FigureMaterial::Alpha::cut_out;
        material.cut_off = own.cut_off;
        material.two_sided = true;
        if (dyed) {
            const glm::vec3 dye = fitted.extra->colour.encoded();
            material.colour = {power(dye.r, 1.0F / kEncoding), power(dye.g, 1.0F / kEncoding),
                               power(dye.b, 1.0F / kEncoding), own.colour.a};
        }
        if (own.colour_texture != kNoTexture) {
            material.colour_texture = static_cast<int>(figure.textures.size());
            figure.textures.push_back(model.textures[own.colour_texture]);
            if (dyed) {
                bleach(figure.textures.back().image);
            }
        }
    }
    for (FigurePart part : model.parts) {
        part.material += first_material;
        part.levels.resize(1);
        for (std::uint32_t& index : part.levels.front()) {
            index += first_vertex;
        }
        figure.parts.push_back(std::move(part));
    }
}

}  // namespace wildseed::person
