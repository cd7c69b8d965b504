#pragma once

#include "exports/job.hpp"
#include "exports/people.hpp"
#include "gen/creature/creature_profile.hpp"
#include "gen/flora/flora.hpp"
#include "gen/music/music_profile.hpp"
#include "gen/noise/noise_profile.hpp"
#include "gen/props/prop_profile.hpp"
#include "gen/terrain/terrain_profile.hpp"
#include "gen/world/world_profile.hpp"

// From a profile and a seed to the bytes of files.
namespace wildseed {

constexpr int kUsualNoiseSamples = 512;
constexpr ValueRange kUsualNoiseRange{-1.0, 1.0};
constexpr int kUsualTerrainSamples = 513;
constexpr double kUsualTerrainMetres = 512.0;
constexpr double kUsualRegionMetres = 256.0;
constexpr double kUsualMusicSeconds = 120.0;

[[nodiscard]] Result<ExportedFiles> export_noise(const NoiseProfile& profile, const ExportJob& job);
[[nodiscard]] Result<ExportedFiles> export_music(const MusicProfile& profile, const ExportJob& job);
[[nodiscard]] Result<ExportedFiles> export_terrain(const TerrainProfile& profile, const ExportJob& job);
[[nodiscard]] Result<ExportedFiles> export_region(const WorldProfile& profile, const ExportJob& job);
[[nodiscard]] Result<ExportedFiles> export_character(const Troupe& troupe, const ExportJob& job);
[[nodiscard]] Result<ExportedFiles> export_creature(const CreatureProfile& profile, const ExportJob& job);
[[nodiscard]] Result<ExportedFiles> export_prop(const PropProfile& profile, const ExportJob& job);
[[nodiscard]] Result<ExportedFiles> export_model(const FloraProfile& profile, const ExportJob& job);

}  // namespace wildseed
