#include "game/wilds/nature.hpp"

#include "game/wilds/world_surroundings.hpp"

namespace wildseed {
namespace {

constexpr double kForageSpacing = 5.0;
constexpr double kForageStand = 9.0;
constexpr double kNearTile = 8.0;
constexpr double kLandmarkTile = 64.0;
constexpr float kLargestWorked = 2.6F;  // Scale; giant trees and isles are beyond any tool.

}  // namespace

Nature::Nature(const World& world, const Rules& rules)
    : world_(&world),
      rules_(&rules),
      forage_(world.terrain(), {world.seed().derive("forage"), kForageSpacing, kForageStand, 0.9F, false}) {
    for (const Specimen& specimen : world.specimens()) {
        sources_.push_back(rules.source_of(specimen.reference));
    }
    const std::vector<Biome>& biomes = world.terrain().profile().biomes;
    for (std::uint32_t i = 0; i < rules.sources.size(); ++i) {
        const Source& source = rules.sources[i];
        for (std::size_t biome = 0; source.form == Source::Form::forage && biome < biomes.size(); ++biome) {
            if (lists_biome(source.biomes, biomes[biome].name)) {
                forage_.add(biome, source.growth, {i, 1});
            }
        }
    }
}

std::vector<Thing> Nature::forage(const Area& area) const {
    std::vector<Thing> things;
    for (const Placement& placement : forage_.within(area)) {
        things.push_back({&rules_->sources[placement.specimen], placement});
    }
    return things;
}

void Nature::add(std::span<const Placement> placements, bool landmarks, std::vector<Thing>& things) const {
    for (const Placement& placement : placements) {
        if (sources_[placement.specimen] != nullptr && !world_->is_isle(placement.specimen) &&
            (!landmarks || placement.scale < kLargestWorked)) {
            things.push_back({sources_[placement.specimen], placement, landmarks});
        }
    }
}

std::vector<Thing> Nature::things(const Area& area) {
    std::vector<Thing> things = forage(area);
    add(world_->trees(area), false, things);
    add(world_->undergrowth(area), false, things);
    area.for_each_cell(kLandmarkTile, [&](Cell cell) {
        const auto& landmarks = landmarks_.get(cell, [this](Cell missing) {
            std::vector<Thing> found;
            add(world_->landmarks(Area::of(missing, kLandmarkTile)), true, found);
            return found;
        });
        std::ranges::copy_if(landmarks, std::back_inserter(things),
                             [&](const Thing& thing) { return area.contains(flat(thing.placement.position)); });
    });
    return things;
}

const std::vector<Thing>& Nature::near(glm::dvec2 place) {
    return near_.get(Cell::containing(place, kNearTile),
                     [this](Cell tile) { return things(Area::of(tile, kNearTile).grown(kReach)); });
}

bool Nature::is_solid(const Thing& thing) const {
    return thing.is_forage() ? thing.source->radius > 0.0F
                             : !world_->specimens()[thing.placement.specimen].solids.empty();
}

std::vector<Obstacle> Nature::shape(const Thing& thing) const {
    constexpr double kPlantRadius = 0.35;
    const Placement& placement = thing.placement;
    if (thing.is_forage() || !is_solid(thing)) {
        const double radius = std::max<double>(thing.source->radius, kPlantRadius) * placement.scale;
        const glm::dvec3 centre = placement.position + glm::dvec3(0.0, radius * 0.5, 0.0);
        return {{centre, centre, radius}};
    }
    std::vector<Obstacle> solids;
    for (const Capsule& solid : world_->specimens()[placement.specimen].solids) {
        solids.push_back(place_solid(solid, placement));
    }
    return solids;
}

std::string_view Nature::name(const Thing& thing) const {
    return thing.is_forage() ? thing.source->name : world_->specimens()[thing.placement.specimen].reference;
}

std::string Nature::title(const Thing& thing) const {
    return thing.source->title.empty() ? title_of_model(name(thing)) : thing.source->title;
}

std::string title_of_model(std::string_view reference) {
    std::string title(reference.substr(reference.find('/') + 1));
    std::ranges::replace(title, '-', ' ');
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') {
        title[0] = static_cast<char>(title[0] - 'a' + 'A');
    }
    return title;
}

}  // namespace wildseed
