#pragma once

#include <string>
#include <vector>

#include "game/wilds/wilds.hpp"

namespace wildseed::fuzz {

using Samples = std::vector<std::string>;

Samples profile_samples();

/// Each is a file's path in a content folder, a line break, and its text.
Samples content_samples();

Samples yarn_samples();
Samples vox_samples();

/// Each is a .glb; or its JSON, a zero byte and its binary chunk, so that no length needs to agree.
Samples model_samples();

Samples map_samples();
Samples database_samples();

/// Each holds rows of a save's state, a line for each: its name, a space, and its JSON.
Samples state_samples();

Samples battle_samples();
Samples request_samples();

/// A game with something in every member of its state.
const Wilds& lived_in_game();

}  // namespace wildseed::fuzz
