#pragma once

#include "core/model.hpp"
#include "editor/panels/noise/noise_pictures.hpp"

namespace wildseed::editor {

/// The usual square as a block of land for the stage: flooded in its hollows, and paler with height. `steepness` is its
/// relief over its width. Any thread may call it.
[[nodiscard]] Result<Model> raise_noise(const NoiseProfile& profile, Seed seed, std::string_view node, float steepness);

}  // namespace wildseed::editor
