#include "gen/noise/operators.hpp"

#include <algorithm>

#include "core/math.hpp"

namespace wildseed {
namespace {

constexpr float kSmallestDivisor = 1e-12F;

template <class Formula, class... Inputs>
void compute(std::span<float> out, Formula formula, const Inputs*... inputs) {
    for (std::size_t i = 0; i < out.size(); ++i) {
        out[i] = std::min(std::max(formula(inputs[i]...), -kLargestNoise), kLargestNoise);
    }
}

/// Exactly `from` at 0 and exactly `to` at 1.
float crossfade(float from, float to, float amount) {
    return from * (1.0F - amount) + to * amount;
}

/// Fritsch and Butland's (1984) tangent: with it the cubic never overshoots its points.
float tangent_at(std::span<const glm::vec2> points, std::size_t index) {
    const auto slope_after = [&](std::size_t i) {
        return (points[i + 1].y - points[i].y) / (points[i + 1].x - points[i].x);
    };
    const float before = slope_after(std::max<std::size_t>(index, 1) - 1);
    const float after = slope_after(std::min(index, points.size() - 2));
    return before * after > 0.0F ? 2.0F * before * after / (before + after) : 0.0F;
}

void apply_curve(std::span<const glm::vec2> points, const float* input, std::span<float> out) {
    std::ranges::fill(out, points.front().y);
    // A pass for each segment has no branches or look-ups, so the compiler vectorises it.
    for (std::size_t segment = 0; segment + 1 < points.size(); ++segment) {
        const glm::vec2 from = points[segment];
        const glm::vec2 size = points[segment + 1] - from;
        const float start = tangent_at(points, segment) * size.x;
        const float end = tangent_at(points, segment + 1) * size.x;
        const float squared = 3.0F * size.y - 2.0F * start - end;
        const float cubed = start + end - 2.0F * size.y;
        const float scale = 1.0F / size.x;
        for (std::size_t i = 0; i < out.size(); ++i) {
            const float t = (input[i] - from.x) * scale;
            const float within = saturate(t);
            const float level = from.y + within * (start + within * (squared + within * cubed));
            out[i] = t >= 0.0F ? level : out[i];
        }
    }
    const glm::vec2 last = points.back();
    compute(out, [=](float x, float level) { return x >= last.x ? last.y : level; }, input, out.data());
}

void apply_terrace(const NoiseNode& node, const float* input, std::span<float> out) {
    const float half_riser = std::max(0.5F * (1.0F - node.sharpness), 1e-6F);
    const auto terrace = [=, steps = node.steps, sharpness = node.sharpness](float x) {
        const float tread = std::floor(x * steps);
        const float along = x * steps - tread;
        return (tread + crossfade(along, ramp(0.5F - half_riser, 0.5F + half_riser, along), sharpness)) / steps;
    };
    compute(out, terrace, input);
}

void apply_remap(const NoiseNode& node, const float* input, std::span<float> out) {
    const float scale = (node.to_max - node.to_min) / (node.from_max - node.from_min);
    const float low = node.clamp ? std::min(node.to_min, node.to_max) : -kLargestNoise;
    const float high = node.clamp ? std::max(node.to_min, node.to_max) : kLargestNoise;
    const auto remap = [=, from = node.from_min, to = node.to_min](float x) {
        return std::min(std::max(to + (x - from) * scale, low), high);
    };
    compute(out, remap, input);
}

void apply_select(const NoiseNode& node, const std::array<const float*, 3>& inputs, std::span<float> out) {
    const float low = node.threshold - node.falloff;
    const float high = node.threshold + node.falloff;
    const auto [a, b, mask] = inputs;
    if (high - low >= kSmallestDivisor) {
        compute(out, [=](float x, float y, float m) { return crossfade(x, y, ramp(low, high, m)); }, a, b, mask);
    } else {
        compute(out, [=](float x, float y, float m) { return m < low ? x : y; }, a, b, mask);
    }
}

float divide(float x, float y) {
    return std::abs(y) < kSmallestDivisor ? 0.0F : x / y;
}

}  // namespace

void apply_operator(const NoiseNode& node, const std::array<const float*, 3>& inputs, std::span<float> out) {
    const auto [a, b, mask] = inputs;
    switch (node.type) {
        case NoiseType::curve:
            apply_curve(node.points, a, out);
            break;
        case NoiseType::terrace:
            apply_terrace(node, a, out);
            break;
        case NoiseType::remap:
            apply_remap(node, a, out);
            break;
        case NoiseType::blend:
            compute(out, [](float x, float y, float m) { return crossfade(x, y, saturate(m)); }, a, b, mask);
            break;
        case NoiseType::select:
            apply_select(node, inputs, out);
            break;
        case NoiseType::add:
            compute(out, std::plus{}, a, b);
            break;
        case NoiseType::subtract:
            compute(out, std::minus{}, a, b);
            break;
        case NoiseType::multiply:
            compute(out, std::multiplies{}, a, b);
            break;
        case NoiseType::divide:
            compute(out, divide, a, b);
            break;
        case NoiseType::min:
            compute(out, [](float x, float y) { return std::min(x, y); }, a, b);
            break;
        case NoiseType::max:
            compute(out, [](float x, float y) { return std::max(x, y); }, a, b);
            break;
        case NoiseType::abs:
            compute(out, [](float x) { return std::abs(x); }, a);
            break;
        default:
            std::ranges::fill(out, node.value);
            break;
    }
}

}  // namespace wildseed
