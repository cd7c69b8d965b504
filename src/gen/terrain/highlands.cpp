#include "gen/terrain/gullies.hpp"
#include "gen/terrain/land.hpp"

namespace wildseed {
namespace {

constexpr float kSlopeStep = 20.0F;
constexpr float kFoothillRise = 0.42F;  // How much of the ranges noise it takes to reach full height.
constexpr float kPeakFalloff = 1050.0F;
constexpr float kPassDepth = 0.72F;

/// Mountains before erosion, sampled at an offset.
class Massif {
public:
    Massif(const Land& land, const Samples& samples, std::span<const Vale> vales, glm::dvec2 offset)
        : shape_(land.profile.mountains),
          samples_(samples),
          vales_(vales),
          offset_(offset),
          ranges_(samples.of(land.layers[LandLayer::ranges], offset)),
          ridges_(samples.of(land.layers[LandLayer::ridges], offset)),
          spurs_(samples.of(land.layers[LandLayer::spurs], offset)) {}

    [[nodiscard]] Highland at(std::size_t i) const {
        float range = ramp(shape_.ranges_above, shape_.ranges_above + kFoothillRise, ranges_[i]);
        float peak = 0.0F;
        float clear_of_lakes = 1.0F;
        float allowed = 1.0F;
        for (const Vale& vale : vales_) {
            const glm::vec2 local = vale.to_local(samples_[i] + offset_);
            const float from_lake = glm::distance(local, vale.lake);
            const float from_peak = glm::distance(local, vale.peak);
            if (from_peak < Vale::kReach) {
                range = std::max(range, ramp(Vale::kReach, 1100.0F, from_peak));
                peak = std::max(peak, vale.peak_height * exponential(-from_peak / kPeakFalloff) *
                                          ramp(Vale::kReach, 1800.0F, from_peak));
            }
            allowed *= ramp(1000.0F, Vale::kReach, from_lake);
            clear_of_lakes *= ramp(1000.0F, 2600.0F, from_lake);
            const float within = ramp(Vale::kReach, 2600.0F, std::min(from_lake, from_peak));
            allowed *= 1.0F - kPassDepth * within *
                                  ramp(0.94F, 1.0F, glm::dot(local, vale.sunset) / (glm::length(local) + 1.0F));
        }
        // The square roots round each crest a little.
        const float ridge = std::max(1.0F - std::sqrt(square(ridges_[i]) + 0.002F), 0.0F);
        const float spur = std::max(1.0F - std::sqrt(square(spurs_[i]) + 0.004F), 0.0F);
        const float ridges = range * square(ridge) * (shape_.ridge_height + shape_.spur_height * spur);
        return {range * allowed, allowed * ridges * (1.0F - 0.45F * ramp(100.0F, 900.0F, peak)) +
                                     clear_of_lakes * peak * (0.72F + 0.28F * spur)};
    }

private:
    const MountainShape& shape_;
    const Samples& samples_;
    std::span<const Vale> vales_;
    glm::dvec2 offset_;
    std::vector<float> ranges_;
    std::vector<float> ridges_;
    std::vector<float> spurs_;
};

}  // namespace

std::vector<Highland> sample_highlands(const Land& land, const Samples& samples, std::span<const Vale> vales) {
    const Massif here(land, samples, vales, {});
    std::vector<Highland> highlands(samples.size());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        highlands[i] = here.at(i);
    }
    const auto erodes = [](const Highland& highland) { return highland.height > 20.0F; };
    if (std::ranges::none_of(highlands, erodes)) {
        return highlands;
    }

    const Massif east(land, samples, vales, {kSlopeStep, 0.0});
    const Massif south(land, samples, vales, {0.0, kSlopeStep});
    Gullies gullies(land.profile.mountains, land.seed);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (erodes(highlands[i])) {
            float& height = highlands[i].height;
            const glm::vec2 slope = (glm::vec2(east.at(i).height, south.at(i).height) - height) / kSlopeStep;
            height += gullies.carve(samples[i], height, slope);
        }
    }
    return highlands;
}

}  // namespace wildseed
