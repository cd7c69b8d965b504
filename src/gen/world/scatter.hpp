#pragma once

#include <optional>
#include <vector>

#include "gen/terrain/terrain.hpp"
#include "gen/world/nursery.hpp"
#include "gen/world/placement.hpp"
#include "gen/world/world_profile.hpp"

namespace wildseed {

/// One layer of growth. Each cell of a lattice has one jittered spot, which the biome and habitat there fill or not.
class Scatter {
public:
    struct Rules {
        Seed seed;
        double spacing;
        double stand_size;
        float trail_margin;  ///< Metres kept free to either side of a path's middle.
        bool blocks_views;   ///< Tall enough that it must keep out of clearings and sight lines.
    };

    Scatter(Terrain terrain, const Rules& rules);

    void add(std::size_t biome, const Growth& growth, Species species);

    [[nodiscard]] std::vector<Placement> within(const Area& area, Ranks ranks = {}) const;

    /// Something that would grow at a wood's edge here, for planting by design.
    [[nodiscard]] std::optional<Placement> typical(const Climate& climate, Rng& rng) const;

private:
    struct Entry {
        Growth growth;
        Species species;

        [[nodiscard]] Placement plant(glm::dvec3 position, Rng& rng) const;
    };

    struct Habitat {
        float woods;
        float open;
        float edge;
        float shore;

        [[nodiscard]] float chance(const Growth& growth) const {
            return growth.woods * woods + growth.open * open + growth.edge * edge + growth.shore * shore;
        }
    };

    [[nodiscard]] Habitat habitat_of(const Cover& cover) const;

    /// `fill` decides whether the spot is taken, and `kind` by what; both are 0 to 1.
    [[nodiscard]] const Entry* choose(std::size_t biome, const Habitat& habitat, float fill, float kind) const;

    [[nodiscard]] std::vector<Placement> rooted(const std::vector<Placement>& placements) const;

    Terrain terrain_;
    Rules rules_;
    std::vector<std::vector<Entry>> by_biome_;
};

}  // namespace wildseed
