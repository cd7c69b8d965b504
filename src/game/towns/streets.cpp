#include "game/towns/streets.hpp"

#include <algorithm>
#include <queue>

namespace wildseed {
namespace {

/// For each junction, the next one on the shortest way to `goal`; -1 at the goal, and where there is none.
std::vector<int> ways_to(const std::vector<town::Junction>& junctions, int goal) {
    using Entry = std::pair<float, int>;
    std::vector<int> next(junctions.size(), -1);
    std::vector<float> lengths(junctions.size(), 1e9F);
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    lengths[goal] = 0.0F;
    open.emplace(0.0F, goal);
    while (!open.empty()) {
        const auto [length, here] = open.top();
        open.pop();
        for (const int there : junctions[here].neighbours) {
            if (const float further = length + glm::distance(junctions[here].at, junctions[there].at);
                further < lengths[there]) {
                lengths[there] = further;
                next[there] = here;
                open.emplace(further, there);
            }
        }
    }
    return next;
}

}  // namespace

Berth berth_at(const town::Lot& lot, const town::Spot& spot) {
    Berth berth{lot.junction,
                {placed_on(lot, lot.blueprint.entrance)},
                spot.yaw + lot.yaw,
                placed_on(lot, spot.thing),
                spot.thing_yaw + lot.yaw};
    for (const glm::vec3 corner : spot.way) {
        berth.way.push_back(placed_on(lot, corner));
    }
    berth.way.push_back(placed_on(lot, spot.feet));
    return berth;
}

Berth berth_near(const town::Layout& layout, glm::vec3 feet, float yaw) {
    const auto nearest = std::ranges::min_element(
        layout.junctions, {}, [&](const town::Junction& junction) { return glm::distance(junction.at, feet); });
    return {static_cast<int>(nearest - layout.junctions.begin()), {feet}, yaw};
}

std::vector<glm::vec3> walk_between(const town::Layout& layout, const Berth& from, const Berth& to) {
    // Within one building, they go back only as far as their two ways part.
    const auto shared =
        from.junction == to.junction ? std::ranges::mismatch(from.way, to.way).in1 - from.way.begin() : 0;
    std::vector<glm::vec3> corners(from.way.rbegin(), from.way.rend() - std::max<std::ptrdiff_t>(shared - 1, 0));
    if (shared == 0) {
        const std::vector<int> next = ways_to(layout.junctions, to.junction);
        for (int junction = from.junction; junction >= 0; junction = next[junction]) {
            corners.push_back(layout.junctions[junction].at);
        }
    }
    corners.insert(corners.end(), to.way.begin() + shared, to.way.end());
    return corners;
}

}  // namespace wildseed
