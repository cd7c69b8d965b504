#pragma once

#include <array>
#include <memory>
#include <vector>

#include "game/wilds/cell_cache.hpp"
#include "gen/world/world.hpp"
#include "sim/surroundings.hpp"

namespace wildseed {

/// Where one of a specimen's solids lies once the specimen is placed.
Obstacle place_solid(const Capsule& solid, const Placement& placement);

/// What has been taken from a world, and added to it.
class Alterations {
public:
    virtual ~Alterations() = default;

    [[nodiscard]] virtual bool is_gone(const Placement& placement) const = 0;

    /// At least all that come within `Surroundings::kObstacleReach` of the area.
    [[nodiscard]] virtual std::vector<Obstacle> added(const Area& area) const = 0;
};

/// The world as bodies feel it. It asks the generators directly, a few metres at a time, so it never waits for a mesh
/// or a worker, and it keeps only the cells used last.
class WorldSurroundings final : public Surroundings {
public:
    /// `alterations` must outlive it.
    explicit WorldSurroundings(std::shared_ptr<const World> world, const Alterations* alterations = nullptr)
        : world_(std::move(world)), alterations_(alterations) {}

    /// Call when something rooted at `place` has been altered, whose solids lie within `reach` of there.
    void refresh(glm::dvec2 place, bool landmark = false, double reach = World::kSolidReach);

    /// Gathers one of the tiles within `reach`, another for each `turn`, so that no later question waits for them all.
    void prepare(glm::dvec2 place, double reach, std::uint64_t turn);

    [[nodiscard]] double ground_height(glm::dvec2 place) override;
    [[nodiscard]] double water_level() const override { return kWaterLevel; }
    [[nodiscard]] std::span<const Obstacle> obstacles_near(glm::dvec2 place) override;

private:
    static constexpr std::size_t kTileMetres = 8;
    static constexpr std::size_t kTileSamples = kTileMetres + 1;
    static constexpr double kLandmarkCellMetres = 64.0;
    using HeightTile = std::array<float, kTileSamples * kTileSamples>;

    [[nodiscard]] HeightTile sample_heights(Cell tile) const;
    [[nodiscard]] std::vector<Obstacle> gather_obstacles(Cell tile);
    [[nodiscard]] std::vector<Obstacle> gather_landmarks(Cell cell) const;
    void add_solids(std::span<const Placement> placements, const Area& area, std::vector<Obstacle>& out) const;

    std::shared_ptr<const World> world_;
    const Alterations* alterations_;
    CellCache<HeightTile> heights_{128};
    CellCache<std::vector<Obstacle>> obstacles_{96};
    CellCache<std::vector<Obstacle>> landmarks_{32};
};

}  // namespace wildseed
