#include "gen/noise/batch.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "gen/noise/operators.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kGridAxes = 2;

template <class T>
T* working_memory(std::size_t count) {
    thread_local std::vector<T> memory;
    if (memory.size() < count) {
        memory.resize(count);
    }
    return memory.data();
}

}  // namespace

NoiseBatch::NoiseBatch(const NoisePlan& plan, std::size_t capacity)
    : plan_(plan),
      capacity_(capacity),
      values_(working_memory<float>(plan.slot_count * capacity)),
      coordinates_(working_memory<double>((kGridAxes + 3 * plan.depth_count) * capacity)) {}

double* NoiseBatch::places(std::size_t depth, std::size_t axis) const {
    return coordinates_ + (kGridAxes + 3 * depth + axis) * capacity_;
}

void NoiseBatch::sample_grid(std::span<const double> xs, std::span<const double> zs, float* out, std::size_t stride) {
    xs_ = {coordinates_, xs.size()};
    zs_ = {coordinates_ + capacity_, zs.size()};
    std::ranges::copy(xs, xs_.begin());
    std::ranges::copy(zs, zs_.begin());
    fold_into_tile(xs_);
    fold_into_tile(zs_);
    if (plan_.is_lone_source()) {
        sample_source_grid(plan_.sources[plan_.steps.front().node], xs_, zs_, out, stride);
        return;
    }

    const std::size_t width = xs.size();
    for (std::size_t row = 0; row < zs.size() && plan_.has_warp(); ++row) {
        std::ranges::copy(xs_, places(0, kAxisX) + row * width);
        std::fill_n(places(0, kAxisY) + row * width, width, 0.0);
        std::fill_n(places(0, kAxisZ) + row * width, width, zs_[row]);
    }
    if (stride == width) {
        run({out, width * zs.size()});
        return;
    }
    float* dense = slot(plan_.steps.back().slot);
    run({dense, width * zs.size()});
    for (std::size_t row = 0; row < zs.size(); ++row) {
        std::copy_n(dense + row * width, width, out + row * stride);
    }
}

void NoiseBatch::sample_points(std::span<const glm::dvec2> points, std::span<float> out) {
    double* xs = places(0, kAxisX);
    double* zs = places(0, kAxisZ);
    for (std::size_t i = 0; i < points.size(); ++i) {
        xs[i] = points[i].x;
        zs[i] = points[i].y;
    }
    std::fill_n(places(0, kAxisY), points.size(), 0.0);
    run_points(out);
}

void NoiseBatch::sample_points(std::span<const glm::dvec3> points, std::span<float> out) {
    for (int axis = 0; axis < 3; ++axis) {
        std::ranges::transform(points, places(0, axis), [=](const glm::dvec3& point) { return point[axis]; });
    }
    fold_into_tile({places(0, kAxisY), out.size()});
    run_points(out);
}

// Folding into the tile first makes the repeats equal to the bit.
void NoiseBatch::fold_into_tile(std::span<double> coordinates) const {
    if (const double tile = plan_.tile; tile > 0.0) {
        for (double& coordinate : coordinates) {
            coordinate = within_world(coordinate);
            const auto repeats = static_cast<double>(floor_to_int(coordinate / tile));
            coordinate = std::clamp(coordinate - repeats * tile, 0.0, tile);
        }
    }
}

void NoiseBatch::run_points(std::span<float> out) {
    xs_ = zs_ = {};
    fold_into_tile({places(0, kAxisX), out.size()});
    fold_into_tile({places(0, kAxisZ), out.size()});
    run(out);
}

void NoiseBatch::run(std::span<float> out) {
    for (const NoiseStep& step : plan_.steps) {
        const NoiseNode& node = plan_.nodes[step.node];
        const NoiseSource& source = plan_.sources[step.node];
        const std::span values = &step == &plan_.steps.back() ? out : std::span(slot(step.slot), out.size());
        if (node.type == NoiseType::warp) {
            warp(step, out.size());
        } else if (!node.is_source()) {
            const auto input = [&](std::size_t i) { return slot(step.inputs[i].value_or(0)); };
            apply_operator(node, {input(0), input(1), input(2)}, values);
        } else if (!xs_.empty() && step.depth == 0) {
            sample_source_grid(source, xs_, zs_, values.data(), xs_.size());
        } else {
            sample_source_points(
                source, {places(step.depth, kAxisX), places(step.depth, kAxisY), places(step.depth, kAxisZ)}, values);
        }
    }
}

void NoiseBatch::warp(const NoiseStep& step, std::size_t count) {
    const double distance = plan_.nodes[step.node].distance;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double* from = places(step.depth, axis);
        double* to = places(step.depth + 1, axis);
        if (const auto input = step.inputs[axis]) {
            std::transform(from, from + count, slot(*input), to,
                           [=](double coordinate, float push) { return coordinate + push * distance; });
            fold_into_tile({to, count});
        } else {
            std::copy_n(from, count, to);
        }
    }
}

}  // namespace wildseed
