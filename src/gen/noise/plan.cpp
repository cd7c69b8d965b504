#include "gen/noise/plan.hpp"

#include <algorithm>

namespace wildseed {
namespace {

/// For each node, the step that has sampled it at the current places.
using Sampled = std::vector<std::optional<std::size_t>>;

/// Returns the step that makes the node's value. Until `assign_slots`, inputs are step numbers.
std::size_t add_steps(const NoiseGraph& graph, std::size_t node, std::size_t depth, Sampled& sampled,
                      std::vector<NoiseStep>& steps) {
    if (const auto earlier = sampled[node]) {
        return *earlier;
    }
    NoiseStep step{node, depth};
    for (std::size_t i = 0; i < kWarpedOperand; ++i) {
        if (const auto input = graph.inputs(node)[i]) {
            step.inputs[i] = add_steps(graph, *input, depth, sampled, steps);
        }
    }
    steps.push_back(step);
    std::size_t result = steps.size() - 1;
    if (const auto warped = graph.inputs(node)[kWarpedOperand]) {
        Sampled moved(sampled.size());
        result = add_steps(graph, *warped, depth + 1, moved, steps);
    }
    sampled[node] = result;
    return result;
}

/// Reuses a slot after its last reader, so that a large graph still works in cache.
void assign_slots(NoisePlan& plan) {
    std::vector<std::size_t> last_reader(plan.steps.size());
    for (std::size_t index = 0; index < plan.steps.size(); ++index) {
        for (const auto& input : plan.steps[index].inputs) {
            if (input) {
                last_reader[*input] = index;
            }
        }
    }
    std::vector<std::size_t> busy_until;
    for (std::size_t index = 0; index < plan.steps.size(); ++index) {
        NoiseStep& step = plan.steps[index];
        for (auto& input : step.inputs) {
            if (input) {
                input = plan.steps[*input].slot;
            }
        }
        step.slot = std::ranges::find_if(busy_until, [&](std::size_t end) { return end < index; }) - busy_until.begin();
        busy_until.resize(std::max(busy_until.size(), step.slot + 1));
        busy_until[step.slot] = last_reader[index];
    }
    plan.slot_count = busy_until.size();
}

}  // namespace

NoisePlan NoisePlan::of(const NoiseGraph& graph, std::size_t output, double tile, Seed seed) {
    NoisePlan plan{.nodes = {graph.nodes().begin(), graph.nodes().end()}, .tile = tile};
    Sampled sampled(plan.nodes.size());
    add_steps(graph, output, 0, sampled, plan.steps);
    assign_slots(plan);

    plan.sources.resize(plan.nodes.size());
    for (const NoiseStep& step : plan.steps) {
        const NoiseNode& node = plan.nodes[step.node];
        plan.depth_count = std::max(plan.depth_count, step.depth + 1);
        if (node.is_source()) {
            plan.sources[step.node] = NoiseSource::of(node, tile, seed.derive(node.name));
        }
    }
    return plan;
}

}  // namespace wildseed
