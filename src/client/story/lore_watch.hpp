#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "game/wilds/wilds.hpp"

namespace wildseed {

/// Reloads the dialogue, the quests and the story when their files in the content folder change.
class LoreWatch {
public:
    LoreWatch();

    /// Each frame; it looks about once a second. Empty if nothing has changed. On failure the game keeps what it had.
    std::optional<Result<>> tend(Wilds& wilds, float seconds);

private:
    std::uint64_t stamp_;
    float since_look_ = 0.0F;
};

/// Changes whenever a script or a profile directly in the folder does, or comes or goes.
std::uint64_t stamp_of_folder(const std::filesystem::path& folder);

}  // namespace wildseed
