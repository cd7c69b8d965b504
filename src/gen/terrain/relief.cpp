#include "gen/terrain/land.hpp"

namespace wildseed {
namespace {

constexpr float kOpenSea = 1800.0F;  // Metres offshore. Counting no further lets mountains and vales rise as islands.

/// The smaller of two distances, with the crease between them rounded off.
float smooth_min(float a, float b, float radius) {
    return std::min(a, b) - square(std::max(radius - std::abs(a - b), 0.0F)) / (4.0F * radius);
}

/// Climbs from 0 to 1 as `across` does: a skirt of scree, then three faces with ledges between. `rough` moves each
/// face its own way.
float escarpment(float across, float rough) {
    return 0.12F * ramp(-0.3F, 0.25F, across) + 0.3F * ramp(0.1F, 0.27F, across + rough * 0.3F) +
           0.32F * ramp(0.42F, 0.6F, across - rough * 0.2F) + 0.26F * ramp(0.76F, 0.92F, across + rough * 0.36F);
}

/// What the vales ask of one place.
struct Composition {
    float lake = 1e6F;    ///< Distance to a vale's lake.
    float dry = 0.0F;     ///< 1 keeps rivers, other lakes and cliffs away.
    float basin = 0.0F;   ///< 1 rings the lake with hills, and keeps marsh away.
    float inland = 0.0F;  ///< Metres added to the distance from the sea.
    float mounds = 0.0F;
};

float bump(glm::vec2 offset, float radius) {
    const float reach = glm::dot(offset, offset) / square(radius);
    return reach < 16.0F ? exponential(-reach) : 0.0F;
}

Composition compose(std::span<const Vale> vales, glm::dvec2 place, float shoreline) {
    constexpr float kIslandHeight = 15.5F;
    Composition composition;
    for (const Vale& vale : vales) {
        const glm::vec2 local = vale.to_local(place);
        const float from_lake = glm::distance(local, vale.lake);
        if (from_lake >= Vale::kReach) {
            continue;
        }
        const float from_overlook = glm::length(local);
        // The shore wanders least in front of the overlook, where the view depends on it.
        const float wander =
            shoreline * (0.35F * ramp(30.0F, 200.0F, from_overlook) + 0.65F * ramp(350.0F, 750.0F, from_overlook));
        composition.lake = std::min(composition.lake,
                                    vale.shore_distance(local) + wander + 2000.0F * ramp(2000.0F, 3000.0F, from_lake));
        composition.dry = std::max(composition.dry, ramp(800.0F, 250.0F, from_overlook));
        composition.basin = std::max(composition.basin, ramp(Vale::kReach, 400.0F, from_lake));
        composition.inland = std::max(composition.inland, 3500.0F * ramp(Vale::kReach, 0.0F, from_lake));
        composition.mounds += vale.knoll_height * bump(local - glm::vec2(-25.0F * vale.side, -100.0F), 140.0F) +
                              kIslandHeight * bump(local - vale.island, 62.0F);
    }
    return composition;
}

class Relief {
public:
    Relief(const Land& land, const Samples& samples)
        : water_(land.profile.water),
          shape_(land.profile.land),
          samples_(samples),
          vales_(vales_near(land.profile.vales, land.seed, samples.bounds())),
          climates_(sample_climate(land, samples, vales_)),
          highlands_(sample_highlands(land, samples, vales_)) {
        for (std::size_t layer = 0; layer < noise_.size(); ++layer) {
            noise_[layer] = samples.of(land.layers.compiled[layer]);
        }
    }

    [[nodiscard]] float height(std::size_t i) const {
        const Composition vale = compose(vales_, samples_[i], noise(LandLayer::shoreline, i));
        const float shore = shore_distance(i, vale);
        if (shore < 0.0F) {
            const float bed =
                water_.lake_depth * (0.75F * exponential(shore / 90.0F) + 0.25F * exponential(shore / 12.0F) - 1.0F);
            return bed - water_.sea_depth * ramp(-200.0F, -1500.0F, shore) + vale.mounds;
        }
        const float swell = shape_.swell_height + noise(LandLayer::swell, i) * (1.0F - 0.85F * vale.dry);
        const float lowland = water_.bank_height * (1.0F - exponential(-shore / water_.bank_width)) +
                              ramp(10.0F, 220.0F, shore) * swell +
                              ramp(0.0F, 40.0F, shore) * noise(LandLayer::hummocks, i) * (1.0F - 0.5F * vale.dry);
        const float valley = ramp(20.0F, water_.valley_width, shore);
        const float risen = lowland + valley * hills(i, vale) + cliffs(i, vale, shore) +
                            dunes(i) * ramp(20.0F, 200.0F, shore) * (1.0F - vale.dry);
        const float pools = noise(LandLayer::pools, i) * ramp(0.0F, 30.0F, shore);
        return mix(risen, pools, marsh(i, vale)) + ramp(0.0F, 500.0F, shore) * highlands_[i].height + vale.mounds;
    }

private:
    [[nodiscard]] float noise(LandLayer layer, std::size_t i) const {
        return noise_[static_cast<std::size_t>(layer)][i];
    }

    /// Metres to the nearest water, roughly; negative under it. Water gives way to mountains, so rivers rise at their
    /// feet.
    [[nodiscard]] float shore_distance(std::size_t i, const Composition& vale) const {
        const float range = highlands_[i].range;
        const float kept_dry = 2600.0F * range + 1100.0F * vale.dry;
        const float wander = noise(LandLayer::shoreline, i);
        const float coast = std::max(noise(LandLayer::coast, i) + water_.coast_inland, -kOpenSea) + wander +
                            noise(LandLayer::lakes, i) + vale.inland + 3700.0F * range;
        const float lake = noise(LandLayer::lakes, i) + water_.lake_inland + wander * 0.5F + kept_dry;
        const float river = std::abs(noise(LandLayer::rivers, i) + wander) - water_.river_half_width + kept_dry;
        return smooth_min(smooth_min(coast, lake, 60.0F), smooth_min(river, vale.lake, 40.0F), 40.0F);
    }

    [[nodiscard]] float hills(std::size_t i, const Composition& vale) const {
        const float uplands =
            ramp(shape_.plains_below - 0.15F, shape_.plains_below + 0.15F, noise(LandLayer::uplands, i));
        const float rise = mix(0.16F, 1.0F, ramp(-0.7F, 0.8F, noise(LandLayer::hills, i)));
        return shape_.hill_height * rise * std::max(uplands, vale.basin) * (1.0F - vale.dry);
    }

    [[nodiscard]] float cliffs(std::size_t i, const Composition& vale, float shore) const {
        const float crags = ramp(shape_.cliffs_above, shape_.cliffs_above + 0.12F, noise(LandLayer::crags, i));
        // The hummocks roughen the edge into buttresses.
        const float rough = noise(LandLayer::hummocks, i);
        const float plateau = noise(LandLayer::plateaus, i);
        const float steps =
            escarpment((plateau - 0.015F) / 0.05F, rough) + escarpment((plateau - 0.16F) / 0.045F, rough);
        const float from_water = escarpment((shore - 10.0F) / 36.0F, rough);
        return shape_.cliff_height * steps * crags * from_water * (1.0F - vale.dry) * (1.0F - highlands_[i].range);
    }

    [[nodiscard]] float dunes(std::size_t i) const {
        const float desert = ramp(0.0F, 0.08F, climates_[i].temperature - shape_.dune_temperature) *
                             ramp(0.0F, 0.08F, shape_.dune_moisture - climates_[i].moisture);
        return shape_.dune_height * desert * square(1.0F - std::sqrt(square(noise(LandLayer::dunes, i)) + 0.001F));
    }

    [[nodiscard]] float marsh(std::size_t i, const Composition& vale) const {
        return ramp(-0.16F, 0.02F, climates_[i].moisture - water_.marsh_moisture) *
               ramp(0.3F, 0.0F, highlands_[i].range) * (1.0F - vale.basin);
    }

    const WaterShape& water_;
    const LandShape& shape_;
    const Samples& samples_;
    std::vector<Vale> vales_;
    std::vector<Climate> climates_;
    std::vector<Highland> highlands_;
    std::array<std::vector<float>, static_cast<std::size_t>(LandLayer::plateaus) + 1> noise_;
};

}  // namespace

std::vector<Climate> sample_climate(const Land& land, const Samples& samples, std::span<const Vale> vales) {
    const auto temperature = samples.of(land.layers[LandLayer::temperature]);
    const auto moisture = samples.of(land.layers[LandLayer::moisture]);
    std::vector<Climate> climates(samples.size());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        climates[i] = {temperature[i], moisture[i]};
        for (const Vale& vale : vales) {
            vale.temper(samples[i], climates[i]);
        }
    }
    return climates;
}

std::vector<float> sample_relief(const Land& land, const Samples& samples) {
    const Relief relief(land, samples);
    std::vector<float> heights(samples.size());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        heights[i] = relief.height(i);
    }
    return heights;
}

}  // namespace wildseed
