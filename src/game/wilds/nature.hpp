#pragma once

#include "game/rules/rules.hpp"
#include "game/wilds/cell_cache.hpp"
#include "gen/world/world.hpp"
#include "sim/obstacle.hpp"

namespace wildseed {

/// A tree, a rock or a wild plant, as the seed made it.
struct Thing {
    const Source* source = nullptr;
    Placement placement{};  ///< For forage, its specimen is an index into the rules' sources.
    bool landmark = false;

    [[nodiscard]] bool is_forage() const { return source->form == Source::Form::forage; }
    [[nodiscard]] Cell spot() const { return spot_of(placement.position); }
};

/// All that a world offers for picking and breaking, whether or not it has been taken.
class Nature {
public:
    static constexpr double kReach = 6.0;

    /// The world and the rules must outlive it.
    Nature(const World& world, const Rules& rules);

    [[nodiscard]] std::vector<Thing> forage(const Area& area) const;
    [[nodiscard]] std::vector<Thing> things(const Area& area);

    /// At least all that is rooted within `kReach`. Valid until the next such call.
    [[nodiscard]] const std::vector<Thing>& near(glm::dvec2 place);

    /// Its solids, or if it has none, a ball of about its size.
    [[nodiscard]] std::vector<Obstacle> shape(const Thing& thing) const;
    [[nodiscard]] bool is_solid(const Thing& thing) const;

    /// As tree/oak, or a forage's own name.
    [[nodiscard]] std::string_view name(const Thing& thing) const;
    [[nodiscard]] std::string title(const Thing& thing) const;

private:
    void add(std::span<const Placement> placements, bool landmarks, std::vector<Thing>& things) const;

    const World* world_;
    const Rules* rules_;
    Scatter forage_;
    std::vector<const Source*> sources_;  ///< Of each specimen.
    CellCache<std::vector<Thing>> near_{8};
    CellCache<std::vector<Thing>> landmarks_{16};
};

/// "tree/snow-fir" becomes "Snow fir".
std::string title_of_model(std::string_view reference);

}  // namespace wildseed
