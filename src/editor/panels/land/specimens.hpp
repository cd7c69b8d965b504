#pragma once

#include <stop_token>
#include <vector>

#include "gen/world/world.hpp"

namespace wildseed::editor {

/// The same for worlds whose specimens are the same, as they are after most edits.
std::uint64_t specimens_fingerprint(const World& world);

[[nodiscard]] Result<std::vector<Model>> grow_specimens(const World& world, int impostor_size,
                                                        const std::stop_token& stop);

}  // namespace wildseed::editor
