#include "gen/world/town_plants.hpp"

#include "gen/town/town.hpp"

namespace wildseed {
namespace {

constexpr double kPlantingDepth = 0.08;

Placement specimen_of(const std::string& model, const Nursery& nursery, Rng& rng) {
    const std::vector<Specimen>& specimens = nursery.specimens();
    const Species species{
        static_cast<std::uint32_t>(std::ranges::find(specimens, model, &Specimen::reference) - specimens.begin()),
        static_cast<int>(std::ranges::count(specimens, model, &Specimen::reference))};
    return {{}, 1.0F, rng.range(0.0F, 360.0F), rng.range(0.55F, 0.8F), species.pick(rng)};
}

}  // namespace

void adopt_town_plants(const Atlas& atlas, Nursery& nursery, int variants) {
    for (const auto& [name, charter] : atlas.charters()) {
        for (const town::Plant& plant : charter->profile.plants) {
            if (!plant.model.empty()) {
                nursery.adopt(plant.model, variants);
            }
        }
    }
}

std::vector<Placement> town_plants(const Atlas& atlas, const Area& area, bool low, const Nursery& nursery,
                                   const Scatter& wild) {
    std::vector<Placement> placements;
    for (const town::Settlement& settlement :
         atlas.near((area.low + area.high) / 2.0, glm::distance(area.low, area.high) / 2.0)) {
        if (area.distance_to(flat(settlement.centre)) > settlement.radius) {
            continue;
        }
        const auto town = atlas.town(settlement);
        std::optional<Climate> climate;
        for (const town::Planting& planting : town->plantings) {
            const town::Plant& plant = town->charter->profile.plants[planting.plant];
            const glm::dvec3 root = settlement.centre + glm::dvec3(planting.at);
            if (plant.low != low || !area.contains(flat(root))) {
                continue;
            }
            if (!climate) {
                climate = atlas.graded_land().cover_at(flat(settlement.centre)).climate;
            }
            Rng rng(planting.seed);
            if (auto made =
                    plant.model.empty() ? wild.typical(*climate, rng) : specimen_of(plant.model, nursery, rng)) {
                made->position = root - glm::dvec3(0.0, kPlantingDepth, 0.0);
                made->scale = planting.scale;
                placements.push_back(*made);
            }
        }
    }
    return placements;
}

}  // namespace wildseed
