#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/field_tree.hpp"
#include "gen/noise/graph.hpp"

// Changes to the fields of a noise graph, be it a whole profile or a part of one. None leaves a required input empty,
// so a graph can be previewed and saved at every step. Nodes go by their index.
namespace wildseed::editor::graph {

std::vector<Field>& nodes(Field& graph);
const std::vector<Field>& nodes(const Field& graph);

const std::string& text_of(const Field& group, std::string_view key);
std::span<const InputField> inputs_of(const Field& node);
std::optional<std::size_t> find_node(const Field& graph, std::string_view name);
std::size_t output_node(const Field& graph);

/// Whether `user` is `source`, or takes its value from it by any path.
bool depends_on(const Field& graph, std::size_t user, std::size_t source);

/// Adds a node of a type at the end, with `feed` on each input that it needs. An operator that is fed by the output
/// becomes the output.
void add_node(Field& graph, const std::string& type, std::size_t feed);
void duplicate_node(Field& graph, std::size_t node);

/// What used the node gets the node's own input instead, or else its own other input. Fails if there is neither.
[[nodiscard]] Result<> remove_node(Field& graph, std::size_t node);

/// Fails if that would make a cycle.
[[nodiscard]] Result<> connect(Field& graph, std::size_t from, std::size_t to, std::string_view input);

/// After a node's own fields were edited: follows its new name everywhere, and feeds the inputs that a new type needs.
void mend_node(Field& graph, std::size_t node, const std::string& old_name);

}  // namespace wildseed::editor::graph
