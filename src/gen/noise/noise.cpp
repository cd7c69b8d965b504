#include "gen/noise/noise.hpp"

#include <algorithm>
#include <cassert>

#include "core/field_check.hpp"
#include "gen/noise/batch.hpp"

namespace wildseed {

struct Noise::Program : NoisePlan {};

namespace {

// Samples in a batch. Grids take more, because each block of a grid starts its lattice lines afresh.
constexpr std::size_t kPointBatch = 512;
constexpr std::size_t kWarpedGridBatch = 4608;
constexpr std::size_t kGridBatch = 17408;
constexpr std::size_t kWidestBlock = 136;
constexpr std::size_t kUsualBlock = 128;
constexpr std::size_t kLoneSourceSide = 1024;

template <class Point>
void sample_in_batches(const NoisePlan& plan, std::span<const Point> points, std::span<float> out) {
    assert(out.size() >= points.size());
    NoiseBatch batch(plan, std::min(points.size(), kPointBatch));
    for (std::size_t first = 0; first < points.size(); first += kPointBatch) {
        const std::size_t count = std::min(kPointBatch, points.size() - first);
        batch.sample_points(points.subspan(first, count), out.subspan(first, count));
    }
}

}  // namespace

Result<Noise> Noise::compile(const NoiseProfile& profile, Seed seed, std::string_view output) {
    if (const auto checked = check_limits(profile); !checked) {
        return fail(checked);
    }
    const NoiseGraph graph = NoiseGraph::link(profile.nodes).value();
    output = output.empty() ? profile.output : output;
    const auto node = graph.find(output.empty() ? profile.nodes.back().name : output);
    if (!node) {
        return fail(ErrorCode::not_found, "{}", no_such_node(profile.nodes, output));
    }
    Noise noise;
    noise.program_ = std::make_shared<const Program>(Program{NoisePlan::of(graph, *node, profile.tile, seed)});
    return noise;
}

void Noise::sample_grid(std::span<const double> xs, std::span<const double> zs, std::span<float> out) const {
    assert(out.size() >= xs.size() * zs.size());
    if (xs.empty() || zs.empty()) {
        return;
    }
    const bool lone = program_->is_lone_source();
    std::size_t width = std::min(xs.size(), kLoneSourceSide);
    std::size_t height = std::min(zs.size(), kLoneSourceSide);
    if (!lone) {
        width = xs.size() <= kWidestBlock ? xs.size() : kUsualBlock;
        height = std::min(zs.size(), (program_->has_warp() ? kWarpedGridBatch : kGridBatch) / width);
    }
    NoiseBatch batch(*program_, lone ? std::max(width, height) : width * height);
    for (std::size_t row = 0; row < zs.size(); row += height) {
        for (std::size_t column = 0; column < xs.size(); column += width) {
            batch.sample_grid(xs.subspan(column, std::min(width, xs.size() - column)),
                              zs.subspan(row, std::min(height, zs.size() - row)), &out[row * xs.size() + column],
                              xs.size());
        }
    }
}

void Noise::sample_points(std::span<const glm::dvec2> points, std::span<float> out) const {
    sample_in_batches(*program_, points, out);
}

void Noise::sample_points(std::span<const glm::dvec3> points, std::span<float> out) const {
    sample_in_batches(*program_, points, out);
}

}  // namespace wildseed
