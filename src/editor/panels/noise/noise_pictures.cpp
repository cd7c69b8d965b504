#include "editor/panels/noise/noise_pictures.hpp"

#include <algorithm>

#include "core/math.hpp"
#include "editor/workers.hpp"
#include "gen/noise/graph.hpp"
#include "gen/noise/noise.hpp"

namespace wildseed::editor {
namespace {

constexpr double kUsualWidth = 512.0;
constexpr double kWavelengthsShown = 5.0;
constexpr glm::ivec2 kNodePixels{160, 112};
constexpr int kRowsAtOnce = 64;

constexpr int kReliefCells = 160;
constexpr float kReliefWidth = 20.0F;
constexpr float kPlinthHeight = 1.0F;

Limits<float> range_of(std::span<const float> values) {
    const auto [low, high] = std::ranges::minmax(values);
    return {low, high};
}

Limits<float> grey_range(Limits<float> held) {
    const bool ordinary = held.min >= -1.5F && held.max <= 1.5F;
    const float span = held.max - held.min;
    return (ordinary && span > 0.25F) || span <= 0.0F ? Limits<float>{-1.0F, 1.0F} : held;
}

double longest_wavelength(const NoiseGraph& graph, std::size_t node, std::vector<double>& known) {
    if (known[node] == 0.0) {
        known[node] = graph.nodes()[node].is_source() ? graph.nodes()[node].wavelength : kFinestWavelength;
        for (const std::optional<std::size_t>& input : graph.inputs(node)) {
            known[node] = std::max(known[node], input ? longest_wavelength(graph, *input, known) : 0.0);
        }
    }
    return known[node];
}

/// A square of heights, in the stage's metres.
struct Relief {
    std::vector<float> heights;

    [[nodiscard]] glm::vec3 point(glm::ivec2 at) const {
        at = glm::clamp(at, 0, kReliefCells);
        const glm::vec2 ground = (glm::vec2(at) / static_cast<float>(kReliefCells) - 0.5F) * kReliefWidth;
        return {ground.x, heights[static_cast<std::size_t>(at.y) * (kReliefCells + 1) + at.x], ground.y};
    }

    [[nodiscard]] glm::vec3 normal(glm::ivec2 at, int step) const {
        return glm::normalize(glm::cross(point({at.x, at.y + step}) - point({at.x, at.y - step}),
                                         point({at.x + step, at.y}) - point({at.x - step, at.y})));
    }

    /// Hollows see less of the sky.
    [[nodiscard]] float openness(glm::ivec2 at) const {
        constexpr int kReach = 6;
        const float around = point({at.x - kReach, at.y}).y + point({at.x + kReach, at.y}).y +
                             point({at.x, at.y - kReach}).y + point({at.x, at.y + kReach}).y;
        return 0.7F + (point(at).y - around / 4.0F) * 1.6F;
    }
};

void add_vertex(Mesh& mesh, glm::vec3 position, glm::vec3 normal, float openness) {
    const glm::vec<3, std::int8_t> packed(normal * 127.0F);
    mesh.vertices.push_back({.position = position,
                             .normal = {packed.x, packed.y, packed.z},
                             .occlusion = to_byte(openness),
                             .surface = Surface::stone});
}

/// Joins the last `columns` times `rows` vertices.
void add_quads(Mesh& mesh, std::uint32_t columns, std::uint32_t rows) {
    const std::uint32_t first = static_cast<std::uint32_t>(mesh.vertices.size()) - columns * rows;
    for (std::uint32_t row = 0; row + 1 < rows; ++row) {
        for (std::uint32_t column = 0; column + 1 < columns; ++column) {
            const std::uint32_t at = first + row * columns + column;
            mesh.indices.insert(mesh.indices.end(), {at, at + columns, at + 1, at + 1, at + columns, at + columns + 1});
        }
    }
}

Mesh mesh_relief(const Relief& relief, int step) {
    Mesh mesh;
    const int side = kReliefCells / step + 1;
    for (int i = 0; i < side * side; ++i) {
        const glm::ivec2 at = glm::ivec2(i % side, i / side) * step;
        add_vertex(mesh, relief.point(at), relief.normal(at, step), relief.openness(at));
    }
    add_quads(mesh, side, side);

    glm::ivec2 corner(0, kReliefCells);
    for (const glm::ivec2 along : {glm::ivec2(1, 0), {0, -1}, {-1, 0}, {0, 1}}) {
        for (int i = 0; i < 2 * side; ++i) {
            const float kept = i < side ? 1.0F : 0.0F;
            const glm::vec3 rim = relief.point(corner + along * (i % side) * step);
            add_vertex(mesh, {rim.x, rim.y * kept, rim.z}, glm::vec3(-along.y, 0, along.x), 0.3F + 0.4F * kept);
        }
        add_quads(mesh, side, 2);
        corner += along * kReliefCells;
    }
    return mesh;
}

}  // namespace

double usual_width(const NoiseProfile& profile) {
    return profile.tile > 0.0 ? profile.tile : kUsualWidth;
}

Result<Plan> paint_noise(const NoiseProfile& profile, Seed seed, std::string_view node, const PlanRegion& region,
                         const std::stop_token& stop) {
    const auto noise = Noise::compile(profile, seed, node);
    if (!noise) {
        return fail(noise);
    }
    Plan plan{region, Image::blank(region.size.x, region.size.y, 3)};
    plan.values.resize(plan.image.pixels.size() / 3);
    const std::vector<double> xs = region.places(0, 0, region.size.x);
    for (int row = 0; row < region.size.y; row += kRowsAtOnce) {
        if (stop.stop_requested()) {
            return cancelled();
        }
        noise->sample_grid(xs, region.places(1, row, std::min(kRowsAtOnce, region.size.y - row)),
                           std::span(plan.values).subspan(row * xs.size()));
    }
    const Limits<float> greys = grey_range(range_of(plan.values));
    for (std::size_t i = 0; i < plan.values.size(); ++i) {
        std::fill_n(&plan.image.pixels[i * 3], 3, to_byte((plan.values[i] - greys.min) / (greys.max - greys.min)));
    }
    return plan;
}

Result<std::vector<NodePicture>> paint_nodes(const NoiseProfile& profile, Seed seed, bool own_scales,
                                             const std::stop_token& stop) {
    const NoiseGraph graph = NoiseGraph::link(profile.nodes).value();
    std::vector<double> wavelengths(profile.nodes.size());
    std::vector<NodePicture> pictures;
    for (std::size_t node = 0; node < profile.nodes.size(); ++node) {
        const double width =
            own_scales ? kWavelengthsShown * longest_wavelength(graph, node, wavelengths) : usual_width(profile);
        const std::string& name = profile.nodes[node].name;
        auto plan =
            paint_noise(profile, seed, name, {glm::dvec2(width / 2.0), width / kNodePixels.x, kNodePixels}, stop);
        if (!plan) {
            return fail(plan);
        }
        pictures.push_back({name, std::move(plan->image), range_of(plan->values)});
    }
    return pictures;
}

Result<Model> raise_noise(const NoiseProfile& profile, Seed seed, std::string_view node, float steepness) {
    const double width = usual_width(profile);
    const PlanRegion region{glm::dvec2(width / 2.0), width / kReliefCells, glm::ivec2(kReliefCells + 1)};
    auto plan = paint_noise(profile, seed, node, region, {});
    if (!plan) {
        return fail(plan);
    }
    const Limits<float> held = range_of(plan->values);
    const float rise = kReliefWidth * steepness;
    Relief relief{std::move(plan->values)};
    for (float& height : relief.heights) {
        const float share = (height - held.min) / (held.max - held.min);
        height = kPlinthHeight + (std::isfinite(share) ? share * rise : 0.0F);
    }
    Model model{.material = {.stone_cool = {0x7c7068}, .stone_warm = {0xcfc0a4}, .moss = 0.0F}};
    for (int level = 0; level < kDetailLevels; ++level) {
        model.levels[level] = mesh_relief(relief, 1 << level);
    }
    model.centre = kUp * (kPlinthHeight + rise) * 0.3F;
    model.radius = glm::length(glm::vec3(kReliefWidth, rise, kReliefWidth)) / 2.0F;
    return model;
}

}  // namespace wildseed::editor
