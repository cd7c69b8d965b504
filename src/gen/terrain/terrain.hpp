#pragma once

#include <span>
#include <string_view>

#include "core/area.hpp"
#include "core/result.hpp"
#include "core/seed.hpp"
#include "gen/terrain/terrain_profile.hpp"

namespace wildseed {

/// Every lake, river and sea stands at this height.
constexpr float kWaterLevel = 0.0F;

/// The land of one seed. The ground that is walked on and drawn is the bilinear surface through the heights at whole
/// metres.
class Terrain {
public:
    [[nodiscard]] static Result<Terrain> create(const TerrainProfile& profile, Seed seed);

    /// `out[row * xs.size() + column]` is the height at (xs[column], zs[row]). One thread; about 0.2 us a sample.
    void heights(std::span<const double> xs, std::span<const double> zs, std::span<float> out) const;

    [[nodiscard]] float height_at(glm::dvec2 place) const;

    /// The name of the strongest biome.
    [[nodiscard]] std::string_view biome_at(glm::dvec2 place) const;
};

}  // namespace wildseed
