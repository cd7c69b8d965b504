#pragma once

#include "exports/kinds.hpp"
#include "gen/flora/flora.hpp"
#include "gen/noise/noise_profile.hpp"
#include "gen/terrain/terrain_profile.hpp"

// From a profile and a seed to the bytes of a file.
namespace wildseed {

[[nodiscard]] Result<Bytes> export_noise(const NoiseProfile& profile, Seed seed, const ExportRequest& request);
[[nodiscard]] Result<Bytes> export_terrain(const TerrainProfile& profile, Seed seed, const ExportRequest& request);
[[nodiscard]] Result<Bytes> export_flora(const FloraProfile& profile, Seed seed, const ExportRequest& request);

}  // namespace wildseed
