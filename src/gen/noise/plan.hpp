#pragma once

#include <cstddef>
#include <vector>

#include "gen/noise/graph.hpp"
#include "gen/noise/source.hpp"

namespace wildseed {

/// One pass over a batch of samples. Values live in numbered slots; places live in a stack, one level for each warp.
struct NoiseStep {
    std::size_t node = 0;
    std::size_t depth = 0;  ///< The level of places that it reads. A warp writes the next level, and no slot.
    Operands inputs;        ///< Slots.
    std::size_t slot = 0;
};

/// What one output of a graph needs, in order. The last step makes the output.
struct NoisePlan {
    std::vector<NoiseNode> nodes;
    std::vector<NoiseSource> sources;  ///< Beside `nodes`; empty ones for operators and unused nodes.
    std::vector<NoiseStep> steps;
    double tile = 0.0;
    std::size_t slot_count = 0;
    std::size_t depth_count = 1;

    static NoisePlan of(const NoiseGraph& graph, std::size_t output, double tile, Seed seed);

    [[nodiscard]] bool has_warp() const { return depth_count > 1; }
    [[nodiscard]] bool is_lone_source() const { return steps.size() == 1 && nodes[steps.front().node].is_source(); }
};

}  // namespace wildseed
