#include "game/wilds/base/pieces.hpp"

#include "core/math.hpp"

namespace wildseed {
namespace {

constexpr double kHalfBay = kBay / 2.0;
constexpr double kDoorHeight = 2.3;

/// In the piece's own space.
Obstacle level_slab(double from_x, double to_x, double half_depth, double top, double bottom = 0.0) {
    return {{from_x, top, 0.0}, {to_x, top, 0.0}, half_depth, top - bottom};
}

Obstacle upright_box(double width, double depth, double height) {
    return level_slab(-width / 2.0, width / 2.0, depth / 2.0, height);
}

/// One for each quarter, sloping the way that it mostly does.
std::vector<Obstacle> roof_slabs(const RoofCell& cell) {
    constexpr double kThickness = 0.25;
    std::vector<Obstacle> slabs;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const glm::ivec2 first(quarter % 2, quarter / 2);
        const auto rise = [&](int x, int z) { return double{kRoofRise} * cell.rises[(first.y + z) * 3 + first.x + x]; };
        const double mean = (rise(0, 0) + rise(1, 0) + rise(0, 1) + rise(1, 1)) / 4.0;
        const glm::dvec2 slope(rise(1, 0) + rise(1, 1) - 2.0 * mean, rise(0, 1) + rise(1, 1) - 2.0 * mean);
        const glm::dvec3 middle((first.x - 0.5) * kHalfBay, mean + kThickness, (first.y - 0.5) * kHalfBay);
        const glm::dvec3 half = std::abs(slope.x) > std::abs(slope.y) ? glm::dvec3(kHalfBay, slope.x, 0.0) / 2.0
                                                                      : glm::dvec3(0.0, slope.y, kHalfBay) / 2.0;
        slabs.push_back({middle - half, middle + half, kHalfBay / 2.0, kThickness});
    }
    return slabs;
}

std::vector<Obstacle> own_solids(const Piece& piece, std::span<const Piece> pieces) {
    switch (piece.part) {
        case Part::foundation:
            return {level_slab(-kHalfBay, kHalfBay, kHalfBay, 0.0, -kStorey)};
        case Part::floor:
            return {level_slab(-kHalfBay, kHalfBay, kHalfBay, 0.0, -0.2)};
        case Part::door:
            return {level_slab(-kHalfBay, -kDoorHalfWidth, kHalfWall, kStorey),
                    level_slab(kDoorHalfWidth, kHalfBay, kHalfWall, kStorey),
                    level_slab(-kDoorHalfWidth, kDoorHalfWidth, kHalfWall, kStorey, piece.open ? kDoorHeight : 0.0)};
        case Part::wall:
        case Part::window:
            return {level_slab(-kHalfBay, kHalfBay, kHalfWall, kStorey)};
        case Part::fence:
            return {level_slab(-kHalfBay, kHalfBay, kHalfWall, 1.1, -1.0)};
        case Part::roof:
            return roof_slabs(roof_cell(piece, pieces));
        case Part::stairs:
            // The second is a ledge beside its foot, by which it is mounted from the side when it starts at a wall.
            return {{{0.0, 0.0, kHalfBay}, {0.0, kStorey, -kHalfBay}, 0.9, 0.3},
                    {{0.0, -0.3, kHalfBay}, {0.0, 0.7, 0.5}, 1.15, 0.3}};
        case Part::campfire:
            return {upright_box(0.9, 0.9, 0.2)};
        case Part::bed:
            return {upright_box(1.1, 2.1, 0.5)};
        case Part::workbench:
            return {upright_box(1.8, 0.8, 0.9)};
        case Part::chest:
            return {upright_box(1.0, 0.6, 0.6)};
        case Part::lamp:
            return {upright_box(0.2, 0.2, 2.0)};
        case Part::kiln:
            return {upright_box(1.2, 1.2, 1.5)};
        case Part::table:
            return {upright_box(1.3, 0.8, 0.75)};
        case Part::stool:
            break;
    }
    return {upright_box(0.4, 0.4, 0.45)};
}

}  // namespace

glm::dvec3 middle_of_bay(glm::dvec2 place, double level) {
    const glm::dvec2 middle = Cell::containing(place, kBay).corner(kBay) + kHalfBay;
    return {middle.x, level, middle.y};
}

glm::dvec3 point_of(const Piece& piece, glm::dvec3 local) {
    const glm::dvec3 turned_x = turned({1.0F, 0.0F, 0.0F}, piece.yaw);
    const glm::dvec3 x = std::fmod(piece.yaw, 90.0F) == 0.0F ? glm::round(turned_x) : turned_x;
    return piece.position + x * local.x + glm::dvec3(-x.z * local.z, local.y, x.x * local.z);
}

std::vector<Piece> pieces_near(std::span<const Piece> pieces, glm::dvec3 point, double reach) {
    const Area area = Area::around(flat(point), reach);
    std::vector<Piece> near;
    for (const Piece& piece : pieces) {
        if (area.contains(flat(piece.position))) {
            near.push_back({piece.id, piece.part, piece.position, piece.yaw, piece.open, piece.burns_until});
        }
    }
    return near;
}

RoofCell roof_cell(const Piece& roof, std::span<const Piece> pieces) {
    constexpr int kSeen = 2;  // Bays to each side; nothing further off lowers it.
    std::array<std::array<bool, 2 * kSeen + 1>, 2 * kSeen + 1> roofed{};
    roofed[kSeen][kSeen] = true;
    for (const Piece& other : pieces) {
        const glm::dvec3 bays = (other.position - roof.position) / kBay;
        if (other.part == Part::roof && std::abs(bays.y) < 0.01 &&
            std::max(std::abs(bays.x), std::abs(bays.z)) < kSeen + 0.5) {
            roofed[std::lround(bays.z) + kSeen][std::lround(bays.x) + kSeen] = true;
        }
    }
    return roof_cell_at({0, 0}, [&](glm::ivec2 bay) { return roofed[bay.y + kSeen][bay.x + kSeen]; });
}

std::vector<Obstacle> solids_of(const Piece& piece, std::span<const Piece> pieces) {
    std::vector<Obstacle> solids = own_solids(piece, pieces);
    for (Obstacle& solid : solids) {
        solid.from = point_of(piece, solid.from);
        solid.to = point_of(piece, solid.to);
    }
    return solids;
}

Station station_of(Part part) {
    switch (part) {
        case Part::campfire:
            return Station::fire;
        case Part::workbench:
            return Station::workbench;
        case Part::kiln:
            return Station::kiln;
        default:
            return Station::none;
    }
}

bool is_burning(const Piece& piece, const DayClock& clock) {
    return piece.part == Part::kiln || (piece.part == Part::campfire && piece.burns_until > clock.seconds);
}

}  // namespace wildseed
