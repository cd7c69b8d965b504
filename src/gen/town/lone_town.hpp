#pragma once

#include <string>
#include <vector>

#include "core/prop.hpp"
#include "gen/flora/flora.hpp"
#include "gen/town/town.hpp"

namespace wildseed::town {

/// A town that is shown or exported by itself, with what a world would otherwise give it.
struct LoneTown {
    struct Species {
        std::string name;
        FloraProfile profile;
        Seed seed;
    };

    Town town;
    Prop ground;  ///< With a side of bare earth, down to `ground.low.y`.
    Prop paving;  ///< May be empty.
    std::vector<Species> species;
    std::vector<std::size_t> species_of;  ///< For each of the town's plantings.
};

/// Fails if the profile names a building or a plant that cannot be loaded.
[[nodiscard]] Result<LoneTown> make_lone_town(const TownProfile& profile, Seed seed);

/// Degrees about +Y.
float yaw_of(const Planting& planting);

/// For each lot, the first that has the same model.
std::vector<std::size_t> originals_of(const Town& town);

}  // namespace wildseed::town
