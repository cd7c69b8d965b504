#pragma once

#include <set>

#include "game/wilds/state.hpp"
#include "gen/world/nursery.hpp"

namespace wildseed::save {

/// Whether the rules can run on a state without indexing past an end, overflowing or never finishing. The same check
/// comes before every save, so that nothing is written which would then be refused.
class StateCheck {
public:
    /// The part that needs no world. Fails with the place of the first fault, as "pieces[3].position.x is ...".
    [[nodiscard]] Result<> operator()(const WildsState& state);

private:
    std::set<std::uint64_t> sound_profiles_;  ///< Hashes of the strains' texts that have been read before.
};

/// Whether each wild tree that is falling is one of these trees.
[[nodiscard]] Result<> check_topples(const WildsState& state, std::span<const Specimen> specimens);

}  // namespace wildseed::save
