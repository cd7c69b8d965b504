#pragma once

#include "core/result.hpp"
#include "gen/character/character.hpp"
#include "sim/animation/human_pose.hpp"

namespace wildseed {

/// Reads the profile's extras. `origin` is the profile's file, which their paths start from.
[[nodiscard]] Result<Troupe> gather_troupe(CharacterProfile profile, std::string_view origin);

/// A built-in race, or a profile's file.
[[nodiscard]] Result<Troupe> load_troupe(std::string_view name_or_path, std::span<const std::string> overrides = {});

/// A model that our clips can move: it has a mesh and names its humanoid bones, as a VRM does.
[[nodiscard]] Result<Figure> read_humanoid(const std::string& path);

/// The first clip of a .vrma, or of any other file that names its humanoid bones.
[[nodiscard]] Result<Motion> read_motion(const std::string& path);

}  // namespace wildseed
