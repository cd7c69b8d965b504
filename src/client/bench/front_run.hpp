#pragma once

#include "client/bench/scene_run.hpp"

namespace wildseed {

constexpr int kGrandBattleUnits = 5000;
constexpr std::size_t kGrandBattleCubes = 100'000;

/// `front` is a grand battle under a storm of debris, and `match` an ordinary one between two computers.
[[nodiscard]] Result<SceneReport> run_front_scene(Seed seed, const BenchSettings& settings);

}  // namespace wildseed
