#pragma once

#include <string>
#include <utility>
#include <vector>

#include "formats/figure/reading/import.hpp"

// What the three kinds of VRM file share.
namespace wildseed::reading {

/// In degrees. A range of 0 is allowed in a file, but cannot be divided by.
constexpr float kNarrowestGaze = 0.001F;

/// Names as VRM 1.0 spells them, each with an object that describes it.
using NamedPlaces = std::vector<std::pair<std::string, JsonPlace>>;

/// Refuses a humanoid that lacks a required bone, uses a node twice, or is not nested as a body is.
void read_human_bones(Import& import, const NamedPlaces& bones, const JsonPlace& place);

/// The presets, then the custom ones.
NamedPlaces expression_places(const JsonPlace& vrm);

/// Gives a chain the colliders of the `groups` that `names` lists.
void tie_colliders(Import& import, const JsonPlace& names, const std::vector<std::vector<int>>& groups,
                   SpringChain& chain);

/// Adds the share of a morph target of a node. One that is not in the scene has no morphs to share in.
void share_morph(Import& import, const Import::Node& node, const JsonPlace& target, float weight,
                 Expression& expression);

}  // namespace wildseed::reading
