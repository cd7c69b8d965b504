#pragma once

#include <glm/common.hpp>
#include <memory>

#include "game/depths/descent.hpp"
#include "gen/dungeon/dungeon.hpp"
#include "sim/navigation/local_routes.hpp"

namespace wildseed {

inline glm::ivec2 tile_at(glm::dvec2 place) {
    return glm::floor(glm::clamp(place / double{kTileSide}, -1.0, 1e6));
}

inline glm::dvec3 on_floor(glm::dvec2 place, double height = 0.0) {
    return {place.x, height, place.y};
}

/// A dungeon as bodies, blows and eyes meet it. Furniture cannot be climbed, but can be seen and struck over.
class DungeonFloor final : public Surroundings {
public:
    explicit DungeonFloor(Dungeon dungeon);

    [[nodiscard]] const std::shared_ptr<const Dungeon>& dungeon() const { return dungeon_; }

    /// Of all that a `Storey` depends on.
    [[nodiscard]] std::uint64_t layout_hash() const;

    void set_doors(const Storey& storey);

    /// These also stand in the way, until the next call.
    void set_bodies(std::vector<Obstacle> bodies) { bodies_ = std::move(bodies); }

    [[nodiscard]] double ground_height(glm::dvec2 /*place*/) override { return 0.0; }
    [[nodiscard]] double water_level() const override;
    [[nodiscard]] std::span<const Obstacle> obstacles_near(glm::dvec2 place) override;

    /// Metres along a unit `direction` to a wall, a shut door, furniture, the floor or the ceiling; at most `length`.
    [[nodiscard]] double clear_distance(glm::dvec3 from, glm::dvec3 direction, double length) const;
    [[nodiscard]] bool in_sight(glm::dvec3 from, glm::dvec3 to) const;

    /// Whether a walker could go straight there, were the doors open. The ends may touch things.
    [[nodiscard]] bool is_straight_walk(glm::dvec2 from, glm::dvec2 to) const;

    /// The ways to `goal` from within `reach`, through every door but one that is locked.
    [[nodiscard]] LocalRoutes routes_to(glm::dvec2 goal, double reach) const;

    /// As `routes_to`, but kept until the goal or the lock changes.
    [[nodiscard]] const LocalRoutes& kept_routes_to(glm::dvec2 goal, double reach);

private:
    struct Solid {
        glm::dvec2 min;
        glm::dvec2 max;
        double height;
        int doorway = -1;  ///< Whose leaf it is.
    };

    void add(const Solid& solid);
    void add_doorway(int index);
    void add_walls_round(glm::ivec2 tile);
    [[nodiscard]] bool stands(const Solid& solid) const { return solid.doorway < 0 || shut_[solid.doorway]; }
    [[nodiscard]] CostGrid survey() const;

    std::shared_ptr<const Dungeon> dungeon_;
    std::vector<Solid> solids_;
    std::vector<std::vector<int>> solids_of_tile_;
    std::vector<bool> shut_;
    bool locked_ = true;
    CostGrid footing_;
    std::vector<Obstacle> bodies_;
    std::vector<Obstacle> near_;
    std::optional<std::pair<glm::dvec2, LocalRoutes>> routes_;
};

/// A body that nobody can pass or get on top of.
Obstacle pillar_of(glm::dvec3 feet, double radius);

}  // namespace wildseed
