#include "gen/terrain/vale.hpp"

#include <optional>

#include "core/random.hpp"

namespace wildseed {
namespace {

constexpr float kJitter = 0.1F;         // Of the spacing.
constexpr float kFarthestPeak = 1.08F;  // Of the profile's peak distance.
constexpr float kFarthestLake = 1000.0F;
constexpr float kLeastShoreGap = 20.0F;
constexpr float kDreamChance = 0.04F;
constexpr float kDreamStrangeness = 0.7F;
constexpr float kDetailKept = 0.3F;  // Of the natural climate, in the home vale.

glm::vec2 local_bearing(float degrees_right) {
    return {sine(degrees_right * kRadiansPerDegree), cosine(degrees_right * kRadiansPerDegree)};
}

std::optional<Vale> plan_vale(const ValeShape& shape, Seed seed, Cell cell) {
    Vale vale;
    vale.seed = seed.derive("vales").at(cell.x, cell.z);
    vale.home = cell == Cell{};
    Rng rng(vale.seed);
    if (!rng.chance(shape.chance) && !vale.home) {
        return std::nullopt;
    }
    const glm::vec2 jitter{rng.range(-kJitter, kJitter), rng.range(-kJitter, kJitter)};
    vale.overlook = cell.corner(shape.spacing) + glm::dvec2(vale.home ? glm::vec2(0.0F) : jitter * shape.spacing);

    // At home the sun sets to one side of the view and the peak stands on the other.
    vale.side = rng.sign();
    const float turn = vale.home ? vale.side * rng.range(9.0F, 19.0F) : rng.range(-180.0F, 180.0F);
    vale.yaw = shape.sunset_yaw - turn;
    vale.ahead = flat(heading(vale.yaw));
    vale.sunset = local_bearing(-turn);

    vale.lake_radii = {shape.lake_width * rng.range(0.55F, 1.8F), shape.lake_length * rng.range(0.55F, 1.6F)};
    // From the water's edge, by way of a meadow, to a high hill.
    const float rise = rng.unit();
    vale.knoll_height = shape.overlook_height * mix(0.04F, 1.75F, rise * std::sqrt(rise));
    const float to_shore = mix(15.0F, 270.0F, std::sqrt(rise)) + kLeastShoreGap;
    vale.lake = {rng.range(-0.2F, 0.2F) * vale.lake_radii.x, vale.lake_radii.y + to_shore};
    // The island keeps clear of the sunset, so that its tree does not shade the overlook.
    vale.island = {vale.side * rng.range(-5.0F, 100.0F),
                   to_shore + std::min(vale.lake_radii.y, rng.range(150.0F, 330.0F))};
    const glm::vec2 to_peak = local_bearing(vale.side * rng.range(6.0F, 25.0F));
    vale.peak = vale.lake + to_peak * shape.peak_distance * rng.range(0.92F, kFarthestPeak);
    vale.peak_height = shape.peak_height * rng.range(0.8F, 1.25F);

    vale.climate = {rng.range(-0.1F, 0.19F), rng.range(-0.06F, 0.12F), rng.range(-0.28F, 0.28F)};
    if (rng.chance(kDreamChance)) {
        vale.climate.strangeness = rng.sign() * kDreamStrangeness;
    }
    vale.bays = {rng.sign() * rng.range(0.08F, 0.17F), rng.range(-0.1F, 0.1F)};
    return vale;
}

}  // namespace

float Vale::shore_distance(glm::vec2 local) const {
    const glm::vec2 offset = (local - lake) / lake_radii;
    const float out = glm::length(offset);
    // Bays and headlands are cos 3a and cos 5a. They spare the shore in front of the overlook.
    const float c = offset.x / (out + 1e-6F);
    const float lobes = bays.x * c * (4.0F * c * c - 3.0F) + bays.y * c * (5.0F + c * c * (16.0F * c * c - 20.0F));
    return (out - 1.0F + lobes * std::min(out, 1.0F) * ramp(-0.9F, -0.4F, offset.y)) * lake_radii.y;
}

float Vale::trail_distance(glm::vec2 local) const {
    const float along = local.y;
    const float beyond_ends = std::max({-along - 90.0F, along - lake.y + lake_radii.y * 0.6F, 0.0F});
    if (beyond_ends > 100.0F) {
        return beyond_ends;
    }
    const float wander =
        0.6F + 2.6F * sine(0.3F - along * 0.085F) + 9.0F * sine(along * 0.021F) * ramp(0.0F, 60.0F, along);
    return std::abs(local.x - wander * side) + beyond_ends * 0.1F;
}

float Vale::sight_line(glm::vec2 local) const {
    const float round_overlook = ramp(34.0F, 20.0F, glm::length(local));
    const float spread = local.x * side > 0.0F ? 0.95F : 0.62F;
    const float wedge =
        ramp(12.0F, -6.0F, std::abs(local.x) - local.y * spread) * ramp(lake.y + 20.0F, lake.y - 20.0F, local.y);
    const float on_island = ramp(110.0F, 80.0F, glm::distance(local, island));
    return std::max({round_overlook, wedge, on_island});
}

void Vale::temper(glm::dvec2 place, Climate& natural) const {
    if (!home) {
        return;
    }
    const float pull = ramp(kReach, 1200.0F, glm::distance(to_local(place), lake));
    natural.temperature = mix(natural.temperature, climate.temperature + natural.temperature * kDetailKept, pull);
    natural.moisture = mix(natural.moisture, climate.moisture + natural.moisture * kDetailKept, pull);
}

float Vale::mood(glm::vec2 local, float strangeness) const {
    const float pull = home ? ramp(1500.0F, 700.0F, glm::distance(local, lake)) : 0.0F;
    return mix(strangeness, climate.strangeness + strangeness * kDetailKept, pull);
}

Vale home_vale(const ValeShape& shape, Seed seed) {
    return plan_vale(shape, seed, {}).value_or(Vale{});
}

std::vector<Vale> vales_near(const ValeShape& shape, Seed seed, const Area& area) {
    constexpr float kReach = Vale::kReach + 50.0F;  // Slopes are measured a little to the side.
    const double search = shape.spacing * kJitter + kFarthestLake + shape.peak_distance * kFarthestPeak + kReach;
    // A lake keeps mountains away, so none may lie near the peak of the first view.
    const Vale home = home_vale(shape, seed);
    const auto spoils_home = [&](const Vale& vale) {
        return !vale.home && glm::distance(vale.to_world(vale.lake), home.to_world(home.peak)) < Vale::kReach;
    };
    std::vector<Vale> vales;
    area.grown(search).for_each_cell(shape.spacing, [&](Cell cell) {
        const auto vale = plan_vale(shape, seed, cell);
        if (vale && !spoils_home(*vale) &&
            std::min(area.distance_to(vale->to_world(vale->lake)), area.distance_to(vale->to_world(vale->peak))) <
                kReach) {
            vales.push_back(*vale);
        }
    });
    return vales;
}

}  // namespace wildseed
