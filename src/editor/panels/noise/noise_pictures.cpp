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

Limits<float> range_of(std::span<const float> values) {
    return {std::ranges::min(values), std::ranges::max(values)};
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

}  // namespace wildseed::editor
