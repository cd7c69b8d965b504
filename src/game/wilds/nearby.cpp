#include "game/wilds/nearby.hpp"

#include <algorithm>

namespace wildseed {

std::vector<NearbyThing> things_near(const World& world, glm::dvec3 point, double reach, std::size_t limit) {
    const Area area = Area::around(flat(point), reach);
    std::vector<NearbyThing> things;
    for (const auto& placements : {world.trees(area), world.undergrowth(area), world.landmarks(area)}) {
        for (const Placement& placement : placements) {
            const Specimen& specimen = world.specimens()[placement.specimen];
            const double distance = glm::distance(point, placement.position);
            if (distance <= reach && !specimen.solids.empty()) {
                things.push_back({specimen.reference, placement.position, distance});
            }
        }
    }
    std::ranges::stable_sort(things, {}, &NearbyThing::distance);
    things.resize(std::min(things.size(), limit));
    return things;
}

}  // namespace wildseed
