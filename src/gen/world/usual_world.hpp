#pragma once

#include "core/any_profile.hpp"
#include "core/content.hpp"
#include "gen/world/world.hpp"

namespace wildseed {

/// The world of a world profile; or, for a terrain, the game's world grown on it, less the biomes that it lacks. Other
/// profiles are looked for among `drafts` first.
[[nodiscard]] Result<std::shared_ptr<const World>> world_from(const AnyProfile& profile, Seed seed, Drafts drafts = {});

}  // namespace wildseed
