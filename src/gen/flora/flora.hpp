#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "core/any_profile.hpp"
#include "core/model.hpp"
#include "core/result.hpp"
#include "core/seed.hpp"
#include "gen/flora/rock_profile.hpp"
#include "gen/flora/tree_profile.hpp"

namespace wildseed {

/// Anything that the world scatters over its ground.
using FloraProfile = std::variant<TreeProfile, RockProfile>;

/// `reference` is KIND/NAME, such as "tree/oak" or "rock/boulder".
[[nodiscard]] Result<FloraProfile> load_flora(std::string_view reference);

/// Empty for a profile of another kind.
std::optional<FloraProfile> flora_of(const AnyProfile& profile);

/// Every level of detail, the card texture and the impostor, whose views are `impostor_size` texels wide (0 for none).
Model grow_model(const FloraProfile& profile, Seed seed, int impostor_size);

/// The solid parts of the model that `grow_model` makes from the same seed, at a small part of its cost.
std::vector<Capsule> grow_solids(const FloraProfile& profile, Seed seed);

}  // namespace wildseed
