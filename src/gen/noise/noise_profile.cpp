#include "gen/noise/noise_profile.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/heredity.hpp"
#include "gen/noise/graph.hpp"

namespace wildseed {
namespace {

constexpr std::array<std::string_view, 18> kTypeNames{"value",    "perlin", "simplex", "cellular", "warp", "curve",
                                                      "terrace",  "remap",  "blend",   "select",   "add",  "subtract",
                                                      "multiply", "divide", "min",     "max",      "abs",  "constant"};
constexpr std::array<std::string_view, 3> kFractalNames{"fbm", "ridged", "billow"};
constexpr std::array<std::string_view, 4> kCellResultNames{"nearest", "second", "edge", "value"};

constexpr Limits<float> kLevels{-1e6F, 1e6F};
constexpr float kSmallestGap = 1e-6F;  // Between levels that are subtracted to make a divisor.
constexpr double kSmallestTile = 0.01;

void declare_source(NoiseNode& node, Fields& fields) {
    fields.integer("dimensions", node.dimensions, {2, 3}, "2 ignores height; 3 fills space");
    fields.number("wavelength", node.wavelength, {kFinestWavelength, 1e7}, "Metres across a cell of the first octave");
    fields.choice("fractal", node.fractal, kFractalNames, "How each octave is shaped before they are summed");
    fields.integer("octaves", node.octaves, {1, kMaxOctaves}, "Layers of ever finer detail");
    fields.number("gain", node.gain, {0.05F, 2.0F}, "Weight of an octave, over that of the one before");
    fields.number("lacunarity", node.lacunarity, {1.0, 8.0}, "Frequency of an octave, over that of the one before");
    fields.number("amplitude", node.amplitude, kLevels, "Multiplies the result");
    if (node.type == NoiseType::cellular) {
        fields.choice("result", node.result, kCellResultNames, "What is measured about the nearest points");
        fields.number("jitter", node.jitter, {0.0F, 1.0F}, "0 keeps the points on a square lattice");
    }

    double finest = node.wavelength;
    for (int octave = 1; octave < std::min(node.octaves, kMaxOctaves); ++octave) {
        finest /= node.lacunarity;
    }
    fields.require(
        finest >= kFinestWavelength, "octaves",
        fmt::format("the last octave's wavelength is {:.3g} m, expected at least {}", finest, kFinestWavelength));
}

void declare_curve(NoiseNode& node, Fields& fields) {
    fields.points("points", node.points, {2, 64}, kLevels, "[input, output] pairs that a smooth curve passes through");
    const auto crowded = [](glm::vec2 left, glm::vec2 right) { return right.x - left.x < kSmallestGap; };
    fields.require(std::ranges::adjacent_find(node.points, crowded) == node.points.end(), "points",
                   "each point's first number must be greater than the one before");
}

void declare_remap(NoiseNode& node, Fields& fields) {
    fields.number("from_min", node.from_min, kLevels, "The input that gives to_min");
    fields.number("from_max", node.from_max, kLevels, "The input that gives to_max");
    fields.number("to_min", node.to_min, kLevels, "The output at from_min");
    fields.number("to_max", node.to_max, kLevels, "The output at from_max");
    fields.flag("clamp", node.clamp, "Keeps the output between to_min and to_max");
    fields.require(std::abs(node.from_max - node.from_min) >= kSmallestGap, "from_max", "must differ from from_min");
}

}  // namespace

void NoiseNode::declare(Fields& fields) {
    fields.text("name", name, "What other nodes call this one; it also picks the node's random stream");
    fields.choice("type", type, kTypeNames, "What the node computes");
    for (const InputField& field : input_fields(type)) {
        fields.text(field.key, this->*field.name, field.help);
    }
    if (is_source()) {
        declare_source(*this, fields);
    }
    switch (type) {
        case NoiseType::warp:
            fields.number("distance", distance, {-1e6, 1e6}, "Metres moved where x, y or z is 1");
            break;
        case NoiseType::curve:
            declare_curve(*this, fields);
            break;
        case NoiseType::terrace:
            fields.number("steps", steps, {1e-4F, 1e4F}, "Steps for each unit of input");
            fields.number("sharpness", sharpness, {0.0F, 1.0F},
                          "0 changes nothing; 1 gives flat treads and sheer risers");
            break;
        case NoiseType::remap:
            declare_remap(*this, fields);
            break;
        case NoiseType::select:
            fields.number("threshold", threshold, kLevels, "The mask level at which a gives way to b");
            fields.number("falloff", falloff, {0.0F, kLevels.max}, "How far the fade reaches to each side of that");
            break;
        case NoiseType::constant:
            fields.number("value", value, kLevels, "The output everywhere");
            break;
        default:
            break;
    }
}

void NoiseProfile::declare(Fields& fields) {
    fields.text("output", output, "The node that is sampled; empty means the last");
    fields.number("tile", tile, {0.0, 1e5}, "Period in metres; 0 is endless");
    keep_fixed(fields, {"tile"});
    fields.require(tile == 0.0 || tile >= kSmallestTile, "tile",
                   fmt::format("expected 0 or at least {}", kSmallestTile));
    constexpr std::string_view kNodeHelp = "The sources and operators of the graph";
    fields.list("node", nodes, kMaxNoiseNodes, kNodeHelp);
    fields.require(!nodes.empty(), "node", "expected at least one [[node]]");

    if (nodes.size() > kMaxNoiseNodes) {
        return;
    }
    const auto graph = NoiseGraph::link(nodes);
    if (graph) {
        fields.require(output.empty() || graph->find(output), "output", no_such_node(nodes, output));
        return;
    }
    // A node may name a later one, so a bad link shows only now. Visiting the list again finds its line.
    const LinkProblem& problem = graph.error();
    const auto blame = [&](std::size_t index, Fields& inner) {
        nodes[index].declare(inner);
        inner.require(index != problem.node, problem.key, problem.text);
    };
    fields.erased_list("node", {nodes.size(), kMaxNoiseNodes, [](std::size_t) {}, blame}, kNodeHelp);
}

}  // namespace wildseed
