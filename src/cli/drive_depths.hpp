#pragma once

#include "cli/json_output.hpp"
#include "game/wilds/realm.hpp"

// The parts of `drive`'s answer that only the Depths have.
namespace wildseed::cli {

using AddNear = std::function<void(const std::string& what, glm::dvec3 position, const OrderedJson& more)>;

/// Offers everything on the floor.
void list_floor(const Realm& realm, const AddNear& add);

OrderedJson describe_descent(const Realm& realm);

}  // namespace wildseed::cli
