#pragma once

#include <glm/vec2.hpp>
#include <span>
#include <string>
#include <vector>

#include "core/field_tree.hpp"

// Where nodes sit on the canvas. A place that the user chose is a line of the node's comment, "canvas 120, 40", so it
// is saved and undone with the profile, and changes nothing that is generated.
namespace wildseed::editor::graph {

constexpr glm::vec2 kNodeSize{132.0F, 136.0F};
constexpr glm::vec2 kNodeStep{188.0F, 160.0F};

/// The top left corner of each node. Those with no chosen place stand in columns, left of what they feed.
std::vector<glm::vec2> places(const Field& graph);

/// Pins as many nodes as there are `chosen` places.
void set_places(Field& graph, std::span<const glm::vec2> chosen);
void forget_places(Field& graph);

/// A node's comment, without its place.
std::string remark_of(const Field& node);

}  // namespace wildseed::editor::graph
