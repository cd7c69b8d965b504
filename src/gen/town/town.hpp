#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "core/result.hpp"
#include "gen/town/buildings/building.hpp"
#include "gen/town/grounds.hpp"
#include "gen/town/town_profile.hpp"

namespace wildseed::town {

/// A town profile with the building profiles that it names.
struct Charter {
    TownProfile profile;
    std::vector<BuildingProfile> styles;  ///< One for each of the profile's.
};

[[nodiscard]] Result<std::shared_ptr<const Charter>> draw_up(const TownProfile& profile);

struct Dwelling {
    Seed seed;
    Commission commission;
};

/// What a lot's models are made from.
using Design = std::variant<Dwelling, Feature>;

struct Planting {
    std::size_t plant = 0;  ///< Which of the profile's.
    glm::vec3 at{0.0F};
    float scale = 1.0F;
    Seed seed;
};

/// A settlement in full, but for its triangles. Places are metres from its centre, along the world's axes.
struct Town {
    std::shared_ptr<const Charter> charter;
    std::size_t style = 0;
    Layout layout;
    std::vector<Design> designs;  ///< One for each lot.
    std::vector<Planting> plantings;
    Grounds grounds;

    /// In the lot's own frame.
    [[nodiscard]] StructureModel model(std::size_t lot) const;
    [[nodiscard]] PropMesh far_model(std::size_t lot) const;
};

/// No lot comes nearer than this to a settlement's rim.
constexpr float kRimMargin = 3.0F;

/// An empty `biome` suits every style.
Town lay_out(const std::shared_ptr<const Charter>& charter, Seed seed, const Lie& lie, std::string_view biome);

/// On a hillside of its own, in no world.
Town lay_out_alone(const std::shared_ptr<const Charter>& charter, Seed seed);

}  // namespace wildseed::town
