#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "core/result.hpp"
#include "core/seed.hpp"
#include "editor/views/plan.hpp"
#include "gen/noise/noise_profile.hpp"

// Noise made visible. Any thread may call these; an empty `node` is the profile's output.
namespace wildseed::editor {

/// Metres across the square from the origin that an export covers by default.
double usual_width(const NoiseProfile& profile);

/// In greys, from black at -1 to white at 1, or stretched to what it holds if that is far more or far less.
[[nodiscard]] Result<Plan> paint_noise(const NoiseProfile& profile, Seed seed, std::string_view node,
                                       const PlanRegion& region, const std::stop_token& stop);

struct NodePicture {
    std::string name;
    Image image;
    Limits<float> range;
};

/// Of every node: over the usual width, or if `own_scales` over a few of its own longest wavelengths.
[[nodiscard]] Result<std::vector<NodePicture>> paint_nodes(const NoiseProfile& profile, Seed seed, bool own_scales,
                                                           const std::stop_token& stop);

}  // namespace wildseed::editor
