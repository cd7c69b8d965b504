#include "gen/noise/graph.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"

namespace wildseed {
namespace {

constexpr std::array<InputField, 1> kOneInput{{{"input", &NoiseNode::input, "The node that is reshaped"}}};
constexpr std::array<InputField, 3> kMaskedPair{
    {{"a", &NoiseNode::a, "The first node"},
     {"b", &NoiseNode::b, "The second node"},
     {"mask", &NoiseNode::mask, "The node that chooses: low is a, high is b"}}};
constexpr std::array<InputField, 4> kWarpInputs{{{"x", &NoiseNode::x, "The node that pushes along x"},
                                                 {"y", &NoiseNode::y, "The node that pushes along y, if any", false},
                                                 {"z", &NoiseNode::z, "The node that pushes along z"},
                                                 {"input", &NoiseNode::input, "The node sampled at the moved place"}}};

}  // namespace

std::span<const InputField> input_fields(NoiseType type) {
    switch (type) {
        case NoiseType::warp:
            return kWarpInputs;
        case NoiseType::curve:
        case NoiseType::terrace:
        case NoiseType::remap:
        case NoiseType::abs:
            return kOneInput;
        case NoiseType::blend:
        case NoiseType::select:
            return kMaskedPair;
        case NoiseType::add:
        case NoiseType::subtract:
        case NoiseType::multiply:
        case NoiseType::divide:
        case NoiseType::min:
        case NoiseType::max:
            return std::span{kMaskedPair}.first(2);
        default:
            return {};
    }
}

std::string no_such_node(std::span<const NoiseNode> nodes, std::string_view name) {
    std::vector<std::string> names(nodes.size());
    std::ranges::transform(nodes, names.begin(), &NoiseNode::name);
    return fmt::format(R"(no node is named "{:.60}"; the nearest is "{:.60}")", name, nearest_word(name, names));
}

tl::expected<NoiseGraph, LinkProblem> NoiseGraph::link(std::span<const NoiseNode> nodes) {
    NoiseGraph graph;
    graph.nodes_ = nodes;
    graph.inputs_.resize(nodes.size());
    graph.work_.resize(nodes.size());
    auto problem = graph.resolve_names();
    std::vector<Visit> visits(nodes.size(), Visit::waiting);
    for (std::size_t node = 0; node < nodes.size() && !problem; ++node) {
        problem = graph.check(node, visits);
    }
    if (problem) {
        return tl::unexpected(std::move(*problem));
    }
    return graph;
}

std::optional<std::size_t> NoiseGraph::find(std::string_view name) const {
    const auto node = std::ranges::find(nodes_, name, &NoiseNode::name);
    return node == nodes_.end() ? std::nullopt : std::optional<std::size_t>(node - nodes_.begin());
}

std::optional<LinkProblem> NoiseGraph::resolve_names() {
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        if (nodes_[index].name.empty()) {
            return LinkProblem{index, "name", "every node needs a name"};
        }
        if (find(nodes_[index].name) != index) {
            return LinkProblem{index, "name", "an earlier node has the same name"};
        }
    }
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        const auto fields = input_fields(nodes_[index].type);
        for (std::size_t i = 0; i < fields.size(); ++i) {
            const std::string& name = nodes_[index].*fields[i].name;
            inputs_[index][i] = find(name);
            if (name.empty() && fields[i].required) {
                return LinkProblem{index, fields[i].key, "missing; expected the name of a node"};
            }
            if (!name.empty() && !inputs_[index][i]) {
                return LinkProblem{index, fields[i].key, no_such_node(nodes_, name)};
            }
        }
    }
    return std::nullopt;
}

std::optional<LinkProblem> NoiseGraph::check(std::size_t node, std::vector<Visit>& visits) {
    if (visits[node] == Visit::done) {
        return std::nullopt;
    }
    visits[node] = Visit::open;
    const auto fields = input_fields(nodes_[node].type);
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const auto input = inputs_[node][i];
        if (!input) {
            continue;
        }
        if (visits[*input] == Visit::open) {
            return LinkProblem{node, fields[i].key,
                               fmt::format("makes a cycle: \"{:.60}\" depends on itself", nodes_[*input].name)};
        }
        if (auto problem = check(*input, visits)) {
            return problem;
        }
    }
    visits[node] = Visit::done;

    std::vector<bool> counted(nodes_.size());
    work_[node] = work_of(node, counted);
    if (work_[node] > kMaxNoiseWork) {
        return LinkProblem{node, "name",
                           fmt::format("needs {} octaves and operators for each sample, and the limit is {}",
                                       work_[node], kMaxNoiseWork)};
    }
    return std::nullopt;
}

// Nodes sampled at one place are shared. A warp's input is sampled somewhere else, so it is paid for in full.
int NoiseGraph::work_of(std::size_t node, std::vector<bool>& counted) const {
    if (counted[node]) {
        return 0;
    }
    counted[node] = true;
    int work = nodes_[node].is_source() ? std::clamp(nodes_[node].octaves, 1, kMaxOctaves) : 1;
    for (std::size_t i = 0; i < inputs_[node].size(); ++i) {
        if (const auto input = inputs_[node][i]) {
            work += i == kWarpedOperand ? work_[*input] : work_of(*input, counted);
        }
    }
    return work;
}

}  // namespace wildseed
