#include "game/story/land_route.hpp"

#include <queue>

#include "gen/world/atlas.hpp"

namespace wildseed {
namespace {

constexpr double kRouteStep = 4.0;
constexpr float kRouteSteepest = 0.8F;
constexpr double kRouteFooting = 1.1;  ///< The slope of the ground itself, whichever way it is crossed.
constexpr double kSnagRadius = 9.0;
constexpr float kNoRoute = 1e9F;

class RouteGrid {
public:
    RouteGrid(const World& world, glm::dvec2 from, glm::dvec2 to, double margin, float swimming = 8.0F)
        : swimming_(swimming),
          corner_(glm::floor(glm::min(from, to) - margin)),
          size_((glm::max(from, to) + margin - corner_) / kRouteStep + 1.0),
          heights_(static_cast<std::size_t>(size_.x) * size_.y) {
        std::vector<double> xs(2 * size_.x + 1);
        std::vector<double> zs(2 * size_.y + 1);
        std::ranges::generate(xs, [&, i = -1]() mutable { return corner_.x + kRouteStep / 2.0 * i++; });
        std::ranges::generate(zs, [&, i = -1]() mutable { return corner_.y + kRouteStep / 2.0 * i++; });
        std::vector<float> fine(xs.size() * zs.size());
        world.terrain().heights(xs, zs, fine);
        for (int index = 0; index < std::ssize(heights_); ++index) {
            const glm::ivec2 cell = cell_of(index) * 2 + 1;
            const auto dry = [&](int x, int z) {
                return std::max(fine[xs.size() * (cell.y + z) + cell.x + x], kWaterLevel);
            };
            const auto rise = [&](int x, int z) {
                return std::max(std::abs(dry(x, z) - dry(0, 0)), std::abs(dry(-x, -z) - dry(0, 0)));
            };
            heights_[index] = fine[xs.size() * cell.y + cell.x];
            is_cliff_.push_back(std::hypot(rise(1, 0), rise(0, 1)) > kRouteFooting * kRouteStep / 2.0);
        }
        settlements_ = world.atlas().near((from + to) / 2.0, glm::distance(from, to));
    }

    RouteGrid& avoiding(std::span<const glm::dvec2> snags) {
        snags_ = snags;
        return *this;
    }

    [[nodiscard]] std::vector<glm::dvec3> search(glm::dvec2 from, glm::dvec2 to) const {
        using Entry = std::pair<float, int>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        std::vector<float> costs(heights_.size(), kNoRoute);
        std::vector<int> next(heights_.size(), -1);
        costs[index_at(to)] = 0.0F;
        for (open.emplace(0.0F, index_at(to)); !open.empty() && open.top().second != index_at(from);) {
            const int here = open.top().second;
            open.pop();
            for (int way = 0; way < 9; ++way) {
                const glm::ivec2 cell =
                    glm::clamp(cell_of(here) + glm::ivec2(way % 3 - 1, way / 3 - 1), glm::ivec2(0), size_ - 1);
                const int there = cell.y * size_.x + cell.x;
                if (const float cost = costs[here] + cost_of(here, there, index_at(from)); cost < costs[there]) {
                    costs[there] = cost;
                    next[there] = here;
                    open.emplace(cost + static_cast<float>(glm::distance(flat(point_of(there)), from)), there);
                }
            }
        }
        std::vector<glm::dvec3> route;
        for (int index = open.empty() ? -1 : index_at(from); index >= 0; index = next[index]) {
            route.push_back(point_of(index));
        }
        return route;
    }

private:
    [[nodiscard]] glm::ivec2 cell_of(int index) const { return {index % size_.x, index / size_.x}; }

    [[nodiscard]] int index_at(glm::dvec2 place) const {
        const glm::ivec2 cell = glm::round((place - corner_) / kRouteStep);
        return cell.y * size_.x + cell.x;
    }

    [[nodiscard]] glm::dvec3 point_of(int index) const {
        const glm::dvec2 place = corner_ + glm::dvec2(cell_of(index)) * kRouteStep;
        return {place.x, heights_[index], place.y};
    }

    [[nodiscard]] float cost_of(int here, int there, int start) const {
        const glm::ivec2 step = cell_of(there) - cell_of(here);
        if ((is_cliff_[there] && there != start) ||
            (step.x * step.y != 0 && is_cliff_[here + step.x] && is_cliff_[there - step.x])) {
            return kNoRoute;
        }
        const glm::dvec2 place = flat(point_of(there));
        const auto run = static_cast<float>(glm::distance(flat(point_of(here)), place));
        const float rise = std::abs(std::max(heights_[here], kWaterLevel) - std::max(heights_[there], kWaterLevel));
        const bool built_up = std::ranges::any_of(settlements_, [&](const town::Settlement& one) {
            return glm::distance(flat(one.centre), place) < one.radius;
        });
        const auto snags =
            std::ranges::count_if(snags_, [&](glm::dvec2 snag) { return glm::distance(snag, place) < kSnagRadius; });
        return rise > kRouteSteepest * run ? kNoRoute
                                           : (run + 2.0F * rise) * (heights_[there] > kWaterLevel ? 1.0F : swimming_) *
                                                 (built_up ? 4.0F : 1.0F) * static_cast<float>(1 + 50 * snags);
    }

    float swimming_;  ///< Times as long as walking.
    glm::dvec2 corner_;
    glm::ivec2 size_;
    std::vector<float> heights_;
    std::vector<bool> is_cliff_;
    std::vector<town::Settlement> settlements_;
    std::span<const glm::dvec2> snags_;
};

}  // namespace

std::vector<glm::dvec3> land_route(const World& world, glm::dvec2 from, glm::dvec2 to,
                                   std::span<const glm::dvec2> snags) {
    std::vector<glm::dvec3> route =
        RouteGrid(world, from, to, snags.empty() ? 120.0 : 400.0).avoiding(snags).search(from, to);
    return route.empty() ? RouteGrid(world, from, to, 900.0).avoiding(snags).search(from, to) : route;
}

std::vector<glm::dvec3> driest_route(const World& world, glm::dvec2 from, glm::dvec2 to) {
    return RouteGrid(world, from, to, 900.0, 200.0F).search(from, to);
}

}  // namespace wildseed
