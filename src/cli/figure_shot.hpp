#pragma once

#include "cli/commands.hpp"
#include "core/image.hpp"
#include "exports/people.hpp"
#include "gen/creature/creature_profile.hpp"

namespace wildseed::cli {

[[nodiscard]] Result<Image> shoot_figures(std::vector<std::shared_ptr<const Figure>> figures,
                                          const ShotOptions& options);
[[nodiscard]] Result<Image> shoot_people(const Troupe& troupe, const ShotOptions& options);
[[nodiscard]] Result<Image> shoot_creatures(const CreatureProfile& profile, ShotOptions options);

/// A .gltf, .glb, .vrm or .vrma; the last is played by a generated person.
[[nodiscard]] Result<Image> shoot_figure_file(const ShotOptions& options);

}  // namespace wildseed::cli
