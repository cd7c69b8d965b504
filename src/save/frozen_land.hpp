#pragma once

#include "gen/world/world.hpp"
#include "save/tables.hpp"

namespace wildseed::save {

/// A world, and every profile that it grew from with every field spelled out.
struct FrozenLand {
    std::shared_ptr<const World> world;
    Rows profiles;  ///< By KIND/NAME.
};

/// The usual world, from today's profiles.
[[nodiscard]] Result<FrozenLand> freeze_land(Seed seed);

/// From stored profiles. Fields and models that did not exist when they were stored are frozen now.
[[nodiscard]] Result<FrozenLand> regrow_land(const Rows& profiles, Seed seed, const KeptGround& kept);

/// A hash of what the generator makes of the kept chunks on which it disagrees; 0 if there are none. While it stays the
/// same from one load to the next, so does the land round them.
std::uint64_t mending_of(const World& world, const KeptGround& kept);

}  // namespace wildseed::save
