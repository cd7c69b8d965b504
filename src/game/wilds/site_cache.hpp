#pragma once

#include <future>
#include <optional>

#include "game/wilds/cell_cache.hpp"
#include "gen/world/world.hpp"

namespace wildseed {

/// Things of which each cell of a lattice has at most one. Finding its place takes milliseconds, so it is kept.
template <class Thing>
class SiteCache {
public:
    using Siter = std::optional<Thing> (*)(const World&, Cell);

    SiteCache(std::shared_ptr<const World> world, double spacing, Siter siter)
        : world_(std::move(world)), spacing_(spacing), siter_(siter) {}

    /// Nearest first.
    std::vector<Thing> near(glm::dvec2 place, double reach) {
        const auto distance_to = [&](const Thing& thing) { return glm::distance(thing.place(), place); };
        std::vector<Thing> things;
        Area::around(place, reach).for_each_cell(spacing_, [&](Cell cell) {
            const std::optional<Thing>& thing = siting(cell, std::launch::deferred).get();
            if (thing && distance_to(*thing) < reach) {
                things.push_back(*thing);
            }
        });
        std::ranges::sort(things, {}, distance_to);
        return things;
    }

    /// Returns at once.
    void foresee(glm::dvec2 place, double reach) {
        Area::around(place, reach).for_each_cell(spacing_, [&](Cell cell) { siting(cell, std::launch::async); });
    }

private:
    using Siting = std::shared_future<std::optional<Thing>>;
    static constexpr std::size_t kCellsKept = 48;

    const Siting& siting(Cell cell, std::launch policy) {
        return cells_.get(cell,
                          [&](Cell same) { return std::async(policy, siter_, std::cref(*world_), same).share(); });
    }

    std::shared_ptr<const World> world_;
    double spacing_;
    Siter siter_;
    CellCache<Siting> cells_{kCellsKept};  ///< Last, so that its threads end while the world is there.
};

}  // namespace wildseed
