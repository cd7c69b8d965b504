#include "game/wilds/base/shelter.hpp"

#include "core/math.hpp"
#include "game/wilds/base/pieces.hpp"

namespace wildseed {
namespace {

constexpr double kLargestRoom = 24.0;  // Metres from where one stands.
constexpr float kFireNear = 2.5F;
constexpr float kFireFar = 7.0F;

bool is_cover(const Piece& piece, double level) {
    return (piece.part == Part::roof || piece.part == Part::floor) && piece.position.y > level + 1.0;
}

bool is_shut_wall(const Piece& piece, double level) {
    const double above = level + 1.0 - piece.position.y;
    return is_wall(piece.part) && !piece.open && above > 0.0 && above <= kStorey;
}

bool is_any_at(std::span<const Piece> pieces, glm::dvec3 column) {
    return std::ranges::any_of(pieces, [&](const Piece& piece) { return same_column(piece.position, column); });
}

}  // namespace

float shelter_at(std::span<const Piece> pieces, glm::dvec3 feet) {
    std::vector<glm::dvec3> room{middle_of_bay(flat(feet), feet.y)};
    if (std::ranges::none_of(pieces, [&](const Piece& piece) {
            return is_cover(piece, feet.y) && same_column(piece.position, room[0]);
        })) {
        return 0.0F;
    }
    std::vector<Piece> covers = pieces_near(pieces, feet, kLargestRoom);
    std::vector<Piece> walls = covers;
    std::erase_if(covers, [&](const Piece& piece) { return !is_cover(piece, feet.y); });
    std::erase_if(walls, [&](const Piece& piece) { return !is_shut_wall(piece, feet.y); });
    for (std::size_t i = 0; i < room.size(); ++i) {
        for (const glm::dvec3 side : kBaySides) {
            const glm::dvec3 beyond = room[i] + side * kBay;
            if (std::ranges::find(room, beyond) != room.end() || is_any_at(walls, room[i] + side * (kBay / 2.0))) {
                continue;
            }
            if (!is_any_at(covers, beyond)) {
                return 0.5F;
            }
            room.push_back(beyond);
        }
    }
    return 1.0F;
}

float fire_warmth_at(const WildsState& state, glm::dvec3 point) {
    float warmth = 0.0F;
    for (const Piece& piece : state.pieces) {
        if (is_burning(piece, state.clock)) {
            warmth =
                std::max(warmth, ramp(kFireFar, kFireNear, static_cast<float>(glm::distance(piece.position, point))));
        }
    }
    return warmth;
}

bool is_walled_off(std::span<const Piece> pieces, glm::dvec3 from, glm::dvec3 to, EntityId ignored) {
    constexpr double kStride = 0.15;
    const double length = glm::distance(from, to);
    const int steps = 1 + static_cast<int>(length / kStride);
    const glm::dvec3 low = glm::min(from, to) - glm::dvec3(kBay / 2.0, kStorey, kBay / 2.0);
    const glm::dvec3 high = glm::max(from, to) + glm::dvec3(kBay / 2.0, 0.25, kBay / 2.0);
    for (const Piece& piece : pieces) {
        if (piece.id == ignored || (!is_wall(piece.part) && piece.part != Part::floor) ||
            glm::clamp(piece.position, low, high) != piece.position) {
            continue;
        }
        for (const Obstacle& solid : solids_of(piece, {})) {
            for (int step = 1; step < steps; ++step) {
                if (contact_with(solid, from + (to - from) * (1.0 * step / steps), 0.0, 0.0).depth > 0.0) {
                    return true;
                }
            }
        }
    }
    return false;
}

}  // namespace wildseed
