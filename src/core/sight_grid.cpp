#include "core/sight_grid.hpp"

#include "core/math.hpp"

namespace wildseed {
namespace {

constexpr std::uint8_t kOpenCell = 1;

/// A door is noted in the tile on its lower side.
std::uint8_t door_bit(glm::ivec2 step) {
    return step.x != 0 ? 2 : 4;
}

/// The lines of sight that reach a tile. A line along (x, y) is measured as y / (x + y).
struct SightWedge {
    glm::ivec2 steps;
    float low;
    float high;
};

/// Wedges come in order, so two that reach one tile are neighbours.
void add_wedge(std::vector<SightWedge>& wave, const SightWedge& wedge) {
    if (!wave.empty() && wave.back().steps == wedge.steps) {
        wave.back().high = wedge.high;
    } else {
        wave.push_back(wedge);
    }
}

}  // namespace

SightGrid::SightGrid(glm::ivec2 size, float side)
    : size_(size), side_(side), cells_(static_cast<std::size_t>(size.x) * size.y) {}

void SightGrid::open(glm::ivec2 tile) {
    cells_[index(tile)] |= kOpenCell;
}

void SightGrid::set_shut(glm::ivec2 tile, glm::ivec2 step, bool shut) {
    std::uint8_t& cell = cells_[index(glm::min(tile, tile + step))];
    cell = static_cast<std::uint8_t>(shut ? cell | door_bit(step) : cell & ~door_bit(step));
}

bool SightGrid::is_open(glm::ivec2 tile) const {
    return tile.x >= 0 && tile.y >= 0 && tile.x < size_.x && tile.y < size_.y && (cells_[index(tile)] & kOpenCell) != 0;
}

glm::ivec2 SightGrid::tile_at(glm::vec2 place) const {
    return glm::floor(glm::clamp(place / side_, glm::vec2(-1.0F), glm::vec2(size_)));
}

bool SightGrid::lets_through(glm::ivec2 tile, glm::ivec2 step, Doors doors) const {
    return is_open(tile + step) &&
           (doors == Doors::ignored || (cells_[index(glm::min(tile, tile + step))] & door_bit(step)) == 0);
}

void SightGrid::scan_quarter(glm::vec2 eye, glm::ivec2 way, float range, Doors doors,
                             std::vector<glm::ivec2>& seen) const {
    const glm::ivec2 home = tile_at(eye);
    const glm::vec2 to_edges = glm::abs(glm::vec2(home + glm::max(way, 0)) - eye / side_) + 1e-5F;
    std::vector<SightWedge> wave{{{0, 0}, 0.0F, 1.0F}};
    std::vector<SightWedge> next;
    while (!wave.empty()) {
        for (const SightWedge& wedge : wave) {
            const glm::vec2 far = to_edges + glm::vec2(wedge.steps);
            if (glm::length(glm::max(far - 1.0F, 0.0F)) * side_ > range) {
                continue;
            }
            const glm::ivec2 tile = home + wedge.steps * way;
            // The eye's own row and column lie in two quarters.
            if ((wedge.steps.x > 0 || way.x > 0) && (wedge.steps.y > 0 || way.y > 0)) {
                seen.push_back(tile);
            }
            const float corner = far.y / (far.x + far.y);
            if (wedge.low <= corner && lets_through(tile, {way.x, 0}, doors)) {
                add_wedge(next, {wedge.steps + glm::ivec2(1, 0), wedge.low, std::min(wedge.high, corner)});
            }
            if (wedge.high >= corner && lets_through(tile, {0, way.y}, doors)) {
                add_wedge(next, {wedge.steps + glm::ivec2(0, 1), std::max(wedge.low, corner), wedge.high});
            }
        }
        wave.swap(next);
        next.clear();
    }
}

std::vector<glm::ivec2> SightGrid::seen_from(glm::vec2 eye, float range, Doors doors) const {
    std::vector<glm::ivec2> seen;
    if (is_open(tile_at(eye))) {
        for (const glm::ivec2 way : {glm::ivec2(1, 1), glm::ivec2(-1, 1), glm::ivec2(1, -1), glm::ivec2(-1, -1)}) {
            scan_quarter(eye, way, range, doors, seen);
        }
    }
    return seen;
}

std::vector<glm::ivec2> SightGrid::around(glm::vec2 place, float range) const {
    const glm::ivec2 low = tile_at(place - range);
    const glm::ivec2 high = tile_at(place + range);
    std::vector<glm::ivec2> tiles;
    for (int z = low.y; z <= high.y; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            if (is_open({x, z}) && glm::distance((glm::vec2(x, z) + 0.5F) * side_, place) <= range) {
                tiles.emplace_back(x, z);
            }
        }
    }
    return tiles;
}

}  // namespace wildseed
