#pragma once

#include <optional>

#include "core/seed.hpp"
#include "gen/town/buildings/building_profile.hpp"
#include "gen/town/structure.hpp"

namespace wildseed::town {

/// The least ground that a building can be fitted on, across its front and from front to back.
constexpr glm::vec2 kLeastPlot{6.4F, 6.8F};

/// How far a plinth reaches below the floor.
constexpr float kPlinthDepth = 2.2F;

/// What is asked of one building. All that is left out is up to its profile and its seed.
struct Commission {
    Purpose purpose = Purpose::home;
    std::optional<glm::vec2> plot = std::nullopt;  ///< The most ground that it may take; at least kLeastPlot.
    std::optional<int> storeys = std::nullopt;     ///< Is kept within the profile's range.
    std::optional<bool> gable_to_street = std::nullopt;
    std::optional<int> colours = std::nullopt;  ///< Neighbours with consecutive numbers differ in colour.
    bool in_row = false;                        ///< Neighbours may touch `half`, so it keeps its sides within it.
};

/// For a building that stands alone: the profile's purpose, or one picked by the seed.
Commission usual_commission(const BuildingProfile& profile, Seed seed);

/// `half` covers the walls and any wing or porch. Upper storeys and eaves may overhang it by a metre, and steps, pots
/// and awnings stand up to 1.4 m before it. The ground at the entrance should be about 0.15 m below the floor.
Blueprint plan_building(const BuildingProfile& profile, Seed seed, const Commission& commission);

StructureModel model_building(const BuildingProfile& profile, Seed seed, const Commission& commission);

/// Only the model's `far`, which is quick to make.
PropMesh far_building(const BuildingProfile& profile, Seed seed, const Commission& commission);

}  // namespace wildseed::town
