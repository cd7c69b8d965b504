#pragma once

#include <set>
#include <string>

// What a quest can ask of a bred tree: "bears ITEM...", "fruits N" or "generation N".
namespace wildseed {

struct Strain;

/// Empty if it is well formed.
std::string problem_with_trait(const std::string& trait, const std::set<std::string>& items);

/// A wild tree has none.
bool has_trait(const Strain& strain, const std::string& trait);

}  // namespace wildseed
