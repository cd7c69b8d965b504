#include "game/wilds/world_surroundings.hpp"

#include <iterator>
#include <tuple>

namespace wildseed {
namespace {

/// Whether the obstacle may be within a body's reach of some point of the square.
bool within_reach(const Obstacle& obstacle, const Area& square) {
    const double half_diagonal = glm::distance(square.low, square.high) / 2.0;
    return distance_on_ground(obstacle, (square.low + square.high) / 2.0) <=
           half_diagonal + Surroundings::kObstacleReach;
}

}  // namespace

Obstacle place_solid(const Capsule& solid, const Placement& placement) {
    const float sin = sine(placement.yaw * kRadiansPerDegree);
    const float cos = cosine(placement.yaw * kRadiansPerDegree);
    const auto place = [&](glm::vec3 point) {
        const glm::vec3 turned(point.x * cos + point.z * sin, point.y, point.z * cos - point.x * sin);
        return placement.position + glm::dvec3(turned * placement.scale);
    };
    return {place(solid.from), place(solid.to), solid.radius * placement.scale};
}

void WorldSurroundings::prepare(glm::dvec2 place, double reach, std::uint64_t turn) {
    const auto across = static_cast<std::uint64_t>(2.0 * reach / kTileMetres) + 2;
    const glm::dvec2 tiles(turn % across, turn / across % across);
    const glm::dvec2 there = glm::min(place - reach + tiles * static_cast<double>(kTileMetres), place + reach);
    std::ignore = ground_height(there);
    std::ignore = obstacles_near(there);
}

void WorldSurroundings::refresh(glm::dvec2 place, bool landmark, double reach) {
    const auto touched = [place, reach](double size) {
        return [=](Cell cell) { return Area::of(cell, size).distance_to(place) < reach + 2.0 * kObstacleReach; };
    };
    obstacles_.forget_if(touched(kTileMetres));
    if (landmark) {
        landmarks_.forget_if(touched(kLandmarkCellMetres));
    }
}

double WorldSurroundings::ground_height(glm::dvec2 place) {
    const Cell tile = Cell::containing(place, kTileMetres);
    const HeightTile& heights = heights_.get(tile, [this](Cell missing) { return sample_heights(missing); });
    const glm::dvec2 local = place - tile.corner(kTileMetres);
    const glm::dvec2 whole = glm::min(glm::floor(local), kTileMetres - 1.0);
    const glm::dvec2 share = local - whole;
    const auto first = static_cast<std::size_t>(whole.y * kTileSamples + whole.x);
    const auto along_row = [&](std::size_t at) { return glm::mix<double>(heights[at], heights[at + 1], share.x); };
    return glm::mix(along_row(first), along_row(first + kTileSamples), share.y);
}

std::span<const Obstacle> WorldSurroundings::obstacles_near(glm::dvec2 place) {
    return obstacles_.get(Cell::containing(place, kTileMetres), [this](Cell tile) { return gather_obstacles(tile); });
}

WorldSurroundings::HeightTile WorldSurroundings::sample_heights(Cell tile) const {
    const glm::dvec2 corner = tile.corner(kTileMetres);
    std::array<double, kTileSamples> xs{};
    std::array<double, kTileSamples> zs{};
    for (std::size_t i = 0; i < kTileSamples; ++i) {
        xs[i] = corner.x + static_cast<double>(i);
        zs[i] = corner.y + static_cast<double>(i);
    }
    HeightTile heights{};
    world_->terrain().heights(xs, zs, heights);
    return heights;
}

std::vector<Obstacle> WorldSurroundings::gather_obstacles(Cell tile) {
    const Area area = Area::of(tile, kTileMetres);
    const Area roots = area.grown(World::kSolidReach + kObstacleReach);
    std::vector<Obstacle> obstacles;
    add_solids(world_->trees(roots), area, obstacles);
    add_solids(world_->undergrowth(roots), area, obstacles);

    const auto& landmarks = landmarks_.get(Cell::containing(area.low, kLandmarkCellMetres),
                                           [this](Cell cell) { return gather_landmarks(cell); });
    const auto is_near = [&](const Obstacle& obstacle) { return within_reach(obstacle, area); };
    std::ranges::copy_if(landmarks, std::back_inserter(obstacles), is_near);
    if (alterations_ != nullptr) {
        std::ranges::copy_if(alterations_->added(area), std::back_inserter(obstacles), is_near);
    }
    return obstacles;
}

std::vector<Obstacle> WorldSurroundings::gather_landmarks(Cell cell) const {
    const Area area = Area::of(cell, kLandmarkCellMetres);
    std::vector<Obstacle> obstacles;
    add_solids(world_->landmarks(area.grown(World::kLandmarkReach + kObstacleReach)), area, obstacles);
    return obstacles;
}

void WorldSurroundings::add_solids(std::span<const Placement> placements, const Area& area,
                                   std::vector<Obstacle>& out) const {
    for (const Placement& placement : placements) {
        if (alterations_ != nullptr && alterations_->is_gone(placement)) {
            continue;
        }
        for (const Capsule& solid : world_->specimens()[placement.specimen].solids) {
            if (const Obstacle obstacle = place_solid(solid, placement); within_reach(obstacle, area)) {
                out.push_back(obstacle);
            }
        }
    }
}

}  // namespace wildseed
