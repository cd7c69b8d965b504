#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

/// The most kinds of fruit that one tree bears.
constexpr std::size_t kMostFruits = 4;

Stack seed_of(int strain, int count = 1);

/// A seed of one of the world's trees. All of a species are one strain.
Stack wild_seed(Realm& realm, std::uint32_t specimen);

/// The defaults, should its text not read; a save with such a strain is refused.
TreeProfile profile_of(const Strain& strain);

/// The front of one name and the end of the other, as "Cherlow" from "Cherry" and "Willow".
std::string blend_names(std::string_view first, std::string_view second);

/// A new species, from the same breeding as the editor's. It bears what its parents bore, mixed.
[[nodiscard]] Result<Strain> cross_strains(const Strain& first, const Strain& second, Seed seed);

/// Turns one seed from each of two slots into two of a new strain.
[[nodiscard]] Result<> cross_seeds(Realm& realm, int first_slot, int second_slot);

}  // namespace wildseed
