#pragma once

#include "cli/commands.hpp"
#include "core/image.hpp"
#include "exports/people.hpp"

namespace wildseed::cli {

[[nodiscard]] Result<Image> shoot_people(const Troupe& troupe, const ShotOptions& options);

/// A .gltf, .glb, .vrm or .vrma; the last is played by a generated person.
[[nodiscard]] Result<Image> shoot_figure_file(const ShotOptions& options);

}  // namespace wildseed::cli
