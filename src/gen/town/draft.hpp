#pragma once

#include <optional>
#include <vector>

#include "core/random.hpp"
#include "gen/town/plat.hpp"
#include "gen/town/town.hpp"

// The stages of laying out a town, in their order.
namespace wildseed::town {

/// Steps, pots and awnings stand this far before a house.
constexpr float kDoorstep = 1.4F;

struct Street {
    std::vector<glm::vec2> points;  ///< From the square outwards.
    float built = 0.0F;             ///< Metres along it that houses reach.
};

/// A line that houses front on.
struct Row {
    std::vector<glm::vec2> points;
    float side = 1.0F;  ///< 1 if they face the `across_of` its direction, and -1 the other way.
    float setback = 0.0F;
    std::optional<std::size_t> street;  ///< None on the square.
    float filled = 0.0F;                ///< Metres along it.
    std::vector<std::size_t> lots;
};

/// A town that is being laid out.
struct Draft {
    Town town;
    const TownProfile& profile;
    Seed seed;
    Plat plat;
    float yaw = 0.0F;        ///< From the square to the landmark.
    glm::vec2 middle{0.0F};  ///< Where the well or the fire is.
    std::vector<Street> streets;
    std::vector<Row> rows;    ///< In pairs that face each other.
    std::vector<Plot> plots;  ///< One for each lot.

    [[nodiscard]] const BuildingProfile& style() const { return town.charter->styles[town.style]; }
    [[nodiscard]] bool has_houses() const { return profile.housing.most > 0; }

    /// A point of the square's edge, so many degrees to the right of the landmark.
    [[nodiscard]] glm::vec2 edge(float degrees) const;

    /// Adds a lot, with the walk to it if it has one. Without one it has no spots.
    void add(std::string_view role, const Plot& plot, Blueprint blueprint, const Design& design,
             const std::optional<Plat::Approach>& approach);

    /// In the town's colours. `number` counts those of its kind.
    [[nodiscard]] Feature feature(FeatureKind kind, int number) const;
};

/// The square, the streets, and the pieces that they are drawn round: the one in the middle and the landmark.
void draw_streets(Draft& draft);

void raise_houses(Draft& draft);
void hang_bunting(Draft& draft);
void place_pieces(Draft& draft);
void dig_gardens(Draft& draft);

/// Those with `places`, which come before the pieces, or the rest.
void plant(Draft& draft, bool placed);

}  // namespace wildseed::town
