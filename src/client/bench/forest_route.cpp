#include "client/bench/forest_route.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "core/parallel.hpp"
#include "gen/world/atlas.hpp"

namespace wildseed {
namespace {

constexpr int kPlots = 144;  ///< Along each side of the survey.
constexpr double kPlotSpacing = 192.0;
constexpr double kPlotReach = 16.0;
constexpr int kSightPlots = 24;        ///< How far ahead trees count as in view.
constexpr double kEasiestSlope = 0.9;  ///< Leaves room under the player's limit for stepping round trunks.
constexpr float kDryHeight = kWaterLevel + 0.2F;
constexpr std::size_t kMostTried = 3000;

struct Bearing {
    glm::ivec2 step;
    float yaw;
};
constexpr std::array<Bearing, 4> kBearings{{{{0, -1}, 0.0F}, {{-1, 0}, 90.0F}, {{0, 1}, 180.0F}, {{1, 0}, -90.0F}}};

/// Tree counts in small plots, evenly spaced round the spawn.
class Survey {
public:
    explicit Survey(const World& world)
        : corner_(glm::round(world.spawn().place) - kPlotSpacing * kPlots / 2.0), trees_(std::size_t{kPlots} * kPlots) {
        parallel_for(trees_.size(), [&](std::size_t index) {
            const glm::ivec2 plot(index % kPlots, index / kPlots);
            trees_[index] = static_cast<double>(world.trees(Area::around(place_of(plot), kPlotReach)).size());
        });
    }

    [[nodiscard]] glm::dvec2 place_of(glm::ivec2 plot) const { return corner_ + glm::dvec2(plot) * kPlotSpacing; }

    /// None outside the survey.
    [[nodiscard]] double trees_at(glm::ivec2 plot) const {
        const bool inside = plot.x >= 0 && plot.y >= 0 && plot.x < kPlots && plot.y < kPlots;
        return inside ? trees_[plot.y * kPlots + plot.x] : 0.0;
    }

    /// In a wedge about as wide as the camera's view. Far plots count for less, as the far forest is drawn thinner.
    [[nodiscard]] double trees_ahead(glm::ivec2 plot, glm::ivec2 step) const {
        double trees = 0.0;
        for (int ahead = 1; ahead <= kSightPlots; ++ahead) {
            for (int aside = 1 - ahead; aside < ahead; ++aside) {
                trees += trees_at(plot + step * ahead + glm::ivec2(step.y, step.x) * aside) / ahead;
            }
        }
        return trees;
    }

private:
    glm::dvec2 corner_;
    std::vector<double> trees_;
};

struct TriedRoute {
    glm::ivec2 plot;
    Bearing bearing;
    double score;
};

/// Best first.
std::vector<TriedRoute> rank_lines(const Survey& survey, double length) {
    const int plots = static_cast<int>(std::ceil(length / kPlotSpacing));
    std::vector<TriedRoute> candidates;
    for (int index = 0; index < kPlots * kPlots; ++index) {
        const glm::ivec2 plot(index % kPlots, index / kPlots);
        for (const Bearing& bearing : kBearings) {
            double along = 0.0;
            for (int i = 0; i <= plots; ++i) {
                along += std::sqrt(survey.trees_at(plot + bearing.step * i));  // An even forest beats one with gaps.
            }
            const double ahead = std::min(survey.trees_ahead(plot, bearing.step),
                                          survey.trees_ahead(plot + bearing.step * plots, bearing.step));
            candidates.push_back({plot, bearing, along * ahead});
        }
    }
    std::ranges::stable_sort(candidates, std::greater{}, &TriedRoute::score);
    candidates.resize(std::min(candidates.size(), kMostTried));
    return candidates;
}

/// How many samples of a strip along the line, `spacing` metres apart, are wet or too steep.
int count_hazards(const Terrain& terrain, glm::dvec2 start, glm::ivec2 step, double length, double spacing) {
    const glm::dvec2 end = start + glm::dvec2(step) * length;
    const Area strip = Area{glm::min(start, end), glm::max(start, end)}.grown(spacing);
    const auto lattice = [&](double from, double to) {
        std::vector<double> places(static_cast<std::size_t>((to - from) / spacing) + 1);
        for (std::size_t i = 0; i < places.size(); ++i) {
            places[i] = from + static_cast<double>(i) * spacing;
        }
        return places;
    };
    const std::vector<double> xs = lattice(strip.low.x, strip.high.x);
    const std::vector<double> zs = lattice(strip.low.y, strip.high.y);
    std::vector<float> heights(xs.size() * zs.size());
    terrain.heights(xs, zs, heights);

    int hazards = 0;
    for (std::size_t row = 1; row < zs.size(); ++row) {
        for (std::size_t column = 1; column < xs.size(); ++column) {
            const std::size_t at = row * xs.size() + column;
            const glm::dvec2 rise(heights[at] - heights[at - 1], heights[at] - heights[at - xs.size()]);
            hazards += heights[at] < kDryHeight || glm::length(rise) > kEasiestSlope * spacing ? 1 : 0;
        }
    }
    return hazards;
}

bool passes_a_settlement(const Atlas& atlas, glm::dvec2 start, glm::ivec2 step, double length) {
    constexpr double kBerth = 25.0;
    const glm::dvec2 end = start + glm::dvec2(step) * length;
    const Area line{glm::min(start, end), glm::max(start, end)};
    return std::ranges::any_of(atlas.near((start + end) / 2.0, length / 2.0), [&](const town::Settlement& settlement) {
        return line.distance_to(flat(settlement.centre)) < settlement.radius + kBerth;
    });
}

}  // namespace

Route find_forest_route(const World& world, double length) {
    constexpr double kGlanceSpacing = 12.0;
    constexpr int kGlanceWeight = 1000;
    const Survey survey(world);
    Route best;
    int fewest_hazards = std::numeric_limits<int>::max();
    for (const TriedRoute& candidate : rank_lines(survey, length)) {
        const glm::dvec2 start = survey.place_of(candidate.plot);
        if (passes_a_settlement(world.atlas(), start, candidate.bearing.step, length)) {
            continue;
        }
        const auto hazards_at = [&](double spacing) {
            return count_hazards(world.terrain(), start, candidate.bearing.step, length, spacing);
        };
        const int at_a_glance = hazards_at(kGlanceSpacing);
        const int hazards = at_a_glance > 0 ? at_a_glance * kGlanceWeight : hazards_at(2.0);
        if (hazards < fewest_hazards) {
            fewest_hazards = hazards;
            best = {start, candidate.bearing.yaw};
        }
        if (hazards == 0) {
            break;
        }
    }
    return best;
}

}  // namespace wildseed
