#pragma once

#include "game/wilds/state.hpp"
#include "save/tables.hpp"

namespace wildseed::save {

/// A row of JSON for each member. Every finite number reads back to the bit.
Rows write_state(const WildsState& state);

/// A member that is absent keeps its default. One that is unknown is taken for a newer version's, because the next save
/// would lose it. The result may be played only once a `StateCheck` has passed it.
[[nodiscard]] Result<WildsState> read_state(const Rows& rows);

}  // namespace wildseed::save
