#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "core/hash.hpp"
#include "core/profile.hpp"
#include "gen/world/world.hpp"

namespace wildseed {

inline Terrain wild_terrain(std::uint64_t seed) {
    static const TerrainProfile kProfile = load_profile<TerrainProfile>("wilds").value();
    return Terrain::create(kProfile, Seed{seed}).value();
}

/// Shared between tests, as growing the specimens' solids takes a while.
inline const World& wild_world() {
    static const auto kWorld = World::create(Seed{1}).value();
    return *kWorld;
}

/// The same in any order.
inline std::uint64_t hash_of(const std::vector<Placement>& placements) {
    std::uint64_t sum = 0;
    for (const Placement& placement : placements) {
        sum += Hasher{}.add(placement).value();
    }
    return sum;
}

}  // namespace wildseed
