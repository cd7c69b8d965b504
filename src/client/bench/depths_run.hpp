#pragma once

#include "client/bench/scene_run.hpp"

namespace wildseed {

/// Walks the usual floor from its start towards its exit, behind six of the Sleepless, and ends there if there is time
/// left. Needs a current OpenGL context.
[[nodiscard]] Result<SceneReport> run_depths_scene(Seed seed, const BenchSettings& settings);

}  // namespace wildseed
