#include "exports/land/ground_scene.hpp"

#include "exports/bake/linear_colour.hpp"

namespace wildseed::land {
namespace {

constexpr double kTexelsPerMetre = 4.0;
constexpr double kMostTexelsPerQuad = 8.0;
constexpr double kLeastTexels = 128.0;
constexpr double kMostTexels = 2048.0;
constexpr double kLeastSurveySteps = 16.0;
constexpr int kTexelsPerWaterTexel = 4;
constexpr float kWaterRoughness = 0.08F;

/// The look of a tile, asked about once a metre as in the game, and blended between.
class GroundField {
public:
    GroundField(int side, std::vector<bake::Ground> grounds) : side_(side), grounds_(std::move(grounds)) {}

    /// At texel (x, y) of a texture whose outermost texels lie on the tile's edges.
    [[nodiscard]] bake::Ground at(int x, int y, int texels) const {
        const glm::vec2 place = glm::vec2(glm::ivec2(x, y) * (side_ - 1)) / static_cast<float>(texels - 1);
        const glm::ivec2 cell = glm::min(glm::ivec2(place), side_ - 2);
        const glm::vec2 share = place - glm::vec2(cell);
        const bake::Ground* row = &grounds_[cell.y * side_ + cell.x];
        return row[0].towards(row[1], share.x).towards(row[side_].towards(row[side_ + 1], share.x), share.y);
    }

private:
    int side_;
    std::vector<bake::Ground> grounds_;
};

Result<GroundField> field_of(const Survey& survey, const ExportJob& job, double share) {
    std::vector<bake::Ground> grounds(survey.tile().count());
    return survey
        .visit_ground(job, share, [&](std::size_t index, glm::dvec2, const bake::Ground& at) { grounds[index] = at; })
        .map([&] { return GroundField(survey.tile().samples, std::move(grounds)); });
}

/// The edge runs through the middle of the outermost texels, so neighbours show the same colours there.
glm::vec2 uv_of(glm::vec2 share, int texels) {
    return (0.5F + share * static_cast<float>(texels - 1)) / static_cast<float>(texels);
}

GltfPrimitive grid_mesh(int samples, double size, int texels) {
    GltfPrimitive mesh;
    const auto side = static_cast<std::uint32_t>(samples);
    for (std::uint32_t i = 0; i < side * side; ++i) {
        const glm::dvec2 share = glm::dvec2(i % side, i / side) / (samples - 1.0);
        mesh.positions.emplace_back(share.x * size, kWaterLevel, share.y * size);
        mesh.normals.push_back(kUp);
        mesh.uvs.push_back(uv_of(share, texels));
        if (share.x < 1.0 && share.y < 1.0) {
            mesh.indices.insert(mesh.indices.end(), {i, i + side, i + 1, i + 1, i + side, i + side + 1});
        }
    }
    return mesh;
}

GltfPrimitive ground_mesh(const Survey& survey, int texels) {
    const int side = survey.tile().samples;
    GltfPrimitive mesh = grid_mesh(side, survey.tile().size, texels);
    for (int i = 0; i < side * side; ++i) {
        const glm::vec2 slope = survey.slope(i % side, i / side);
        mesh.positions[i].y = survey.height(i % side, i / side);
        mesh.normals[i] = glm::normalize(glm::vec3(-slope.x, 1.0F, -slope.y));
    }
    return mesh;
}

Result<Image> ground_texture(const GroundField& field, const Tile& texels, const bake::GroundPainter& painter,
                             const ExportJob& job, double share) {
    const int side = texels.samples;
    const std::vector<double> xs = texels.places(0);
    const std::vector<double> zs = texels.places(1);
    Image image = Image::blank(side, side, 3);
    const auto paint_row = [&](std::size_t row) {
        const int y = static_cast<int>(row);
        for (int x = 0; x < side; ++x) {
            bake::store_srgb(painter.colour(field.at(x, y, side), {xs[x], zs[y]}), image.at(x, y));
        }
    };
    return job.in_steps(side, share, paint_row).map([&] { return std::move(image); });
}

void add_water(GltfScene& scene, const GroundField& field, double size, int texels) {
    Image image = Image::blank(texels, texels, 4);
    for (int y = 0; y < texels; ++y) {
        for (int x = 0; x < texels; ++x) {
            const glm::vec4 colour = bake::water_colour(kWaterLevel - field.at(x, y, texels).height);
            bake::store_srgb(colour, image.at(x, y));
            image.at(x, y)[3] = to_byte(colour.a);
        }
    }
    GltfPrimitive sheet = grid_mesh(2, size, texels);
    sheet.material = append(scene.materials, {.name = "water",
                                              .colour = std::move(image),
                                              .alpha = GltfMaterial::Alpha::blended,
                                              .two_sided = true,
                                              .roughness = kWaterRoughness});
    scene.nodes.push_back({"water", append(scene.meshes, {"water", {std::move(sheet)}})});
}

}  // namespace

Result<GltfScene> ground_scene(const Terrain& terrain, const Tile& tile, bool water, const bake::ShadingNoise& noise,
                               const ExportJob& job, double share) {
    if (tile.samples > kMostMeshSamples) {
        return fail(ErrorCode::too_large, "--samples {}: a mesh has at most {} along each side", tile.samples,
                    kMostMeshSamples);
    }
    const double wanted = std::min(tile.size * kTexelsPerMetre, (tile.samples - 1) * kMostTexelsPerQuad);
    const auto texels =
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(wanted, kLeastTexels, kMostTexels))));
    const Tile texture_tile{tile.corner, tile.size, texels};
    const Tile field_tile{tile.corner, tile.size,
                          static_cast<int>(std::clamp(std::ceil(tile.size), kLeastSurveySteps, texels / 2.0)) + 1};

    const auto survey = Survey::take(terrain, tile, job, share * 0.15);
    if (!survey) {
        return fail(survey);
    }
    const auto field =
        (field_tile.samples == tile.samples ? survey : Survey::take(terrain, field_tile, job, share * 0.15))
            .and_then([&](const Survey& asked) { return field_of(asked, job, share * 0.2); });
    auto texture = field.and_then([&](const GroundField& known) {
        return ground_texture(known, texture_tile, {noise, texture_tile.spacing(), field_tile.spacing()}, job,
                              share * 0.5);
    });
    if (!texture) {
        return fail(texture);
    }

    GltfScene scene{job.request.kind};
    scene.materials.push_back({"ground", std::move(*texture)});
    scene.meshes.push_back({"ground"});
    scene.meshes[0].primitives.push_back(ground_mesh(*survey, texels));
    scene.nodes.push_back({.name = "ground-col",
                           .mesh = 0,
                           .extras = {{"world_x", tile.corner.x}, {"world_z", tile.corner.y}, {"size", tile.size}}});
    if (water && std::ranges::min(survey->heights()) < kWaterLevel) {
        add_water(scene, *field, tile.size, texels / kTexelsPerWaterTexel);
    }
    return scene;
}

}  // namespace wildseed::land
