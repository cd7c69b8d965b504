#include "gen/terrain/terrain.hpp"

#include "gen/terrain/land.hpp"

namespace wildseed {
namespace {

constexpr float kForestEdge = 0.07F;  // Of the woods noise, to either side of 0.
constexpr float kPatchwork = 0.2F;
constexpr float kNoTrail = 100.0F;

/// Footpaths follow the zero contour of a noise; its value over its slope is the distance to that contour.
std::vector<float> trail_distances(const Noise& trails, const Samples& samples) {
    std::vector<float> distances = samples.of(trails);
    const auto east = samples.of(trails, {1.0, 0.0});
    const auto south = samples.of(trails, {0.0, 1.0});
    for (std::size_t i = 0; i < distances.size(); ++i) {
        const float slope = glm::length(glm::vec2(east[i], south[i]) - distances[i]);
        distances[i] = std::min(std::abs(distances[i]) / (slope + 1e-9F), kNoTrail);
    }
    return distances;
}

/// A run of coordinates few enough to stay in cache, and close enough that few vales and sites touch them.
std::span<const double> leading_block(std::span<const double> coordinates) {
    constexpr std::size_t kMostSamples = 96;
    constexpr double kWidest = 4096.0;
    std::size_t count = 1;
    while (count < std::min(coordinates.size(), kMostSamples) &&
           std::abs(coordinates[count] - coordinates[0]) <= kWidest) {
        ++count;
    }
    return coordinates.first(count);
}

}  // namespace

struct Terrain::Planning {
    Terrain surveyed;
    SitePlanner planner;
};

Result<Terrain> Terrain::create(const TerrainProfile& profile, Seed seed) {
    if (profile.biomes.empty()) {
        return fail(ErrorCode::bad_value, "the terrain profile has no biome");
    }
    Layers layers;
    for (const std::string_view name : kLayerNames) {
        auto noise = Noise::compile(profile.noise, seed.derive("land"), name);
        if (!noise) {
            return fail(noise);
        }
        layers.compiled.push_back(std::move(*noise));
    }
    Terrain terrain;
    terrain.land_ = std::make_shared<const Land>(Land{profile, seed, std::move(layers)});
    return terrain.with_sites(plan_glades);
}

Terrain Terrain::with_sites(SitePlanner planner) const {
    Terrain planned = *this;
    planned.plannings_.push_back(std::make_shared<const Planning>(Planning{*this, std::move(planner)}));
    return planned;
}

Terrain Terrain::with_kept(const KeptGround& kept) const {
    std::vector<GroundRepair> repairs;
    bool moved = false;
    for (const auto& [chunk, old] : kept) {
        std::vector<float> lifts = heights(kept_chunk_samples(chunk));
        moved = moved || lifts != old;
        std::ranges::transform(old, lifts, lifts.begin(), std::minus<>{});
        repairs.push_back({Area::of(chunk, kKeptChunkMetres), old, std::move(lifts)});
    }
    Terrain repaired = *this;
    repaired.repairs_ = moved ? std::make_shared<const std::vector<GroundRepair>>(std::move(repairs)) : nullptr;
    return repaired;
}

std::vector<Site> Terrain::sites(const Area& area) const {
    std::vector<Site> touching;
    for (const auto& planning : plannings_) {
        for (const Site& site : planning->planner(planning->surveyed, area)) {
            if (area.distance_to(site.centre) <= site.radius + site.fade + 1.0F) {
                touching.push_back(site);
            }
        }
    }
    return touching;
}

std::vector<float> Terrain::heights(const Samples& samples) const {
    std::vector<float> result = sample_relief(*land_, samples);
    for (const Site& site : sites(samples.bounds())) {
        if (site.works) {
            site.works->shape(samples, result);
        }
        for (std::size_t i = 0; site.level && i < samples.size(); ++i) {
            const float claim = site.claim(samples[i]);
            result[i] = claim < 1.0F ? mix(result[i], *site.level, claim) : *site.level;
        }
    }
    if (repairs_) {
        repair_heights(*repairs_, samples, result);
    }
    return result;
}

void Terrain::heights(std::span<const double> xs, std::span<const double> zs, std::span<float> out) const {
    for (std::size_t row = 0; row < zs.size();) {
        const auto rows = leading_block(zs.subspan(row));
        for (std::size_t column = 0; column < xs.size();) {
            const auto columns = leading_block(xs.subspan(column));
            const auto block = heights(Samples::grid(columns, rows));
            for (std::size_t r = 0; r < rows.size(); ++r) {
                std::ranges::copy(std::span{block}.subspan(r * columns.size(), columns.size()),
                                  &out[(row + r) * xs.size() + column]);
            }
            column += columns.size();
        }
        row += rows.size();
    }
}

float Terrain::height_at(glm::dvec2 place) const {
    return heights(Samples::points({place})).front();
}

std::vector<Cover> Terrain::cover(const Samples& samples, std::span<const float> heights) const {
    const CoverShape& shape = profile().cover;
    const auto nearby = vales(samples.bounds());
    const auto claims = sites(samples.bounds());
    const auto climates = sample_climate(*land_, samples, nearby);
    const auto strangeness = samples.of(land_->layers[LandLayer::strangeness]);
    const auto woods = samples.of(land_->layers[LandLayer::woods]);
    const auto trails = trail_distances(land_->layers[LandLayer::trails], samples);

    std::vector<Cover> covers(samples.size());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        Cover& cover = covers[i];
        const float height = heights[i];
        cover.climate = {climates[i].temperature - shape.cooling * height / 1000.0F, climates[i].moisture,
                         strangeness[i], height};
        cover.trail = trails[i] + 2.0F * ramp(200.0F, 320.0F, height) + 2.0F * ramp(1.2F, 0.3F, height);
        float extra_woods = 0.0F;
        for (const Vale& vale : nearby) {
            const glm::vec2 local = vale.to_local(samples[i]);
            cover.climate.strangeness = vale.mood(local, cover.climate.strangeness);
            const float from_overlook = glm::length(local);
            // Woods close in behind and beside the overlook, and break into patches on the slopes that it faces.
            extra_woods +=
                0.6F * ramp(300.0F, 120.0F, from_overlook) -
                kPatchwork * ramp(2400.0F, 1200.0F, glm::distance(local, vale.lake)) * ramp(0.0F, 400.0F, local.y);
            if (from_overlook < 1200.0F) {
                const float in_sight = vale.sight_line(local);
                cover.cleared = std::max(cover.cleared, in_sight);
                cover.trail = std::min(cover.trail + 3.0F * in_sight, vale.trail_distance(local));
            }
        }
        for (const Site& site : claims) {
            const float claim = site.works ? 0.0F : site.claim(samples[i]);
            cover.cleared = std::max(cover.cleared, claim);
            cover.levelled = cover.levelled || (site.level && claim > 0.0F);
        }
        cover.sward = blend_swards(profile().biomes, cover.climate, shape.blend);
        cover.forest = ramp(-kForestEdge, kForestEdge, woods[i] + cover.sward.woods + extra_woods) *
                       (1.0F - cover.cleared) * ramp(shape.tree_line, shape.tree_line * 0.64F, height) *
                       ramp(0.3F, 1.6F, height);
    }
    for (const Site& site : claims) {
        if (site.works) {
            site.works->cover(samples, covers);
        }
    }
    return covers;
}

Cover Terrain::cover_at(glm::dvec2 place) const {
    const Samples sample = Samples::points({place});
    return cover(sample, heights(sample)).front();
}

float Terrain::footing(float steepness) const {
    const float steepest = profile().cover.steepest_woods;
    return ramp(steepest, steepest * 0.63F, steepness);
}

std::size_t Terrain::biome(const Climate& climate, float dice) const {
    return pick_biome(profile().biomes, climate, profile().cover.blend, dice);
}

std::string_view Terrain::biome_at(glm::dvec2 place) const {
    return profile().biomes[biome(cover_at(place).climate)].name;
}

std::vector<Vale> Terrain::vales(const Area& area) const {
    return vales_near(profile().vales, seed(), area);
}

const TerrainProfile& Terrain::profile() const {
    return land_->profile;
}

Seed Terrain::seed() const {
    return land_->seed;
}

}  // namespace wildseed
