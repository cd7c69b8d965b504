#pragma once

#include "core/result.hpp"
#include "core/seed.hpp"
#include "render/scene.hpp"
#include "render/settings.hpp"

namespace wildseed {

/// Adds the shading noise, the cloud sprites and the finishes of props to `models`.
[[nodiscard]] Result<SceneAssets> make_scene_assets(std::vector<Model> models, Seed seed, const Settings& settings);

}  // namespace wildseed
