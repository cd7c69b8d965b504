#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/area.hpp"
#include "core/result.hpp"
#include "core/seed.hpp"
#include "gen/terrain/kept_ground.hpp"
#include "gen/terrain/site.hpp"
#include "gen/terrain/terrain_profile.hpp"
#include "gen/terrain/vale.hpp"

namespace wildseed {

/// Every lake, river and sea stands at this height.
constexpr float kWaterLevel = 0.0F;

/// What covers the ground at one place.
struct Cover {
    Climate climate;
    Sward sward;
    float forest = 0.0F;    ///< 0 in the open, 1 deep in the woods. Slope is not counted: see `Terrain::footing`.
    float cleared = 0.0F;   ///< 1 on a site, or in the way of a composed view.
    float trail = 0.0F;     ///< Metres to the middle of the nearest footpath. Negative on paving.
    bool levelled = false;  ///< On a site that flattens its ground, or in a settlement.
};

struct Land;

/// The land of one seed. The ground that is walked on and drawn is the bilinear surface through the heights at whole
/// metres. Copies are cheap, and any thread may ask anything.
class Terrain {
public:
    [[nodiscard]] static Result<Terrain> create(const TerrainProfile& profile, Seed seed);

    /// The same land, with the planner's sites flattened and cleared. Later planners see, and override, earlier ones.
    [[nodiscard]] Terrain with_sites(SitePlanner planner) const;

    /// The same land, but with those chunks as they were. It is unchanged if the generator still makes them so.
    [[nodiscard]] Terrain with_kept(const KeptGround& kept) const;

    /// Keep one call's samples within a few kilometres: it plans all the ground between them.
    [[nodiscard]] std::vector<float> heights(const Samples& samples) const;

    /// `out[row * xs.size() + column]` is the height at (xs[column], zs[row]), for a grid of any size.
    void heights(std::span<const double> xs, std::span<const double> zs, std::span<float> out) const;

    [[nodiscard]] float height_at(glm::dvec2 place) const;

    /// `heights` are those of the same samples.
    [[nodiscard]] std::vector<Cover> cover(const Samples& samples, std::span<const float> heights) const;
    [[nodiscard]] Cover cover_at(glm::dvec2 place) const;

    /// The share of trees that can root on ground so steep (rise over run).
    [[nodiscard]] float footing(float steepness) const;

    /// An index into the profile's biomes. Where they blend, `dice` (0 to 1) picks among them.
    [[nodiscard]] std::size_t biome(const Climate& climate, float dice = 0.5F) const;

    /// The name of the strongest biome.
    [[nodiscard]] std::string_view biome_at(glm::dvec2 place) const;

    [[nodiscard]] std::vector<Vale> vales(const Area& area) const;
    [[nodiscard]] const TerrainProfile& profile() const;
    [[nodiscard]] Seed seed() const;

private:
    struct Planning;

    [[nodiscard]] std::vector<Site> sites(const Area& area) const;

    std::shared_ptr<const Land> land_;
    std::vector<std::shared_ptr<const Planning>> plannings_;
    std::shared_ptr<const std::vector<GroundRepair>> repairs_;
};

}  // namespace wildseed
