#pragma once

#include <filesystem>

#include "core/image.hpp"
#include "core/result.hpp"
#include "game/wilds/state.hpp"

// What a player takes out of the game. Each goes into `folder` under an unused name, which is returned.
namespace wildseed {

[[nodiscard]] Result<std::filesystem::path> save_screenshot(const Image& picture, const std::filesystem::path& folder);

/// As glTF, with its profile beside it for the editor.
[[nodiscard]] Result<std::filesystem::path> export_strain(const Strain& strain, const std::filesystem::path& folder);

}  // namespace wildseed
