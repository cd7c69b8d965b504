#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "gen/noise/noise_profile.hpp"

namespace wildseed {

/// A field of a node that names another node.
struct InputField {
    std::string_view key;
    std::string NoiseNode::* name;
    std::string_view help;
    bool required = true;
};

/// In operand order. A warp's are x, y, z and input.
std::span<const InputField> input_fields(NoiseType type);

/// The complaint about a name that no node has.
std::string no_such_node(std::span<const NoiseNode> nodes, std::string_view name);

struct LinkProblem {
    std::size_t node;
    std::string_view key;
    std::string text;
};

/// Indices, in the order of `input_fields`.
using Operands = std::array<std::optional<std::size_t>, 4>;
constexpr std::size_t kWarpedOperand = 3;

/// Nodes with their names resolved: no loops, and none that costs more than `kMaxNoiseWork`. It borrows the nodes.
class NoiseGraph {
public:
    [[nodiscard]] static tl::expected<NoiseGraph, LinkProblem> link(std::span<const NoiseNode> nodes);

    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
    [[nodiscard]] std::span<const NoiseNode> nodes() const { return nodes_; }
    [[nodiscard]] const Operands& inputs(std::size_t node) const { return inputs_[node]; }

private:
    enum class Visit : std::uint8_t { waiting, open, done };

    std::optional<LinkProblem> resolve_names();
    std::optional<LinkProblem> check(std::size_t node, std::vector<Visit>& visits);
    int work_of(std::size_t node, std::vector<bool>& counted) const;

    std::span<const NoiseNode> nodes_;
    std::vector<Operands> inputs_;
    std::vector<int> work_;
};

}  // namespace wildseed
