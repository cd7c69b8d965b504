#include "game/wilds/base/fitting.hpp"

#include "game/wilds/base/pieces.hpp"
#include "game/wilds/seeds/orchard.hpp"

namespace wildseed {
namespace {

constexpr double kLongestSpan = 2.0 * kBay;  // How far a floor or a roof carries from a wall.

/// Whether a solid cuts into a box, which is tried at points a hand apart.
bool cuts_into(const Obstacle& solid, const Obstacle& box, double from_height, double to_height) {
    constexpr double kGrain = 0.2;
    constexpr double kSlack = 0.03;
    const glm::dvec3 along = box.to - box.from;
    const double run = glm::length(flat(along));
    if (distance_on_ground(solid, flat(box.from + along / 2.0)) > run / 2.0 + box.radius) {
        return false;
    }
    const glm::dvec3 across = glm::dvec3(along.z, 0.0, -along.x) / run * box.radius;
    const glm::ivec2 steps = glm::ceil(glm::dvec2(run, 2.0 * box.radius) / kGrain);
    for (int i = 0; i < (steps.x + 1) * (steps.y + 1); ++i) {
        const glm::dvec2 share = glm::dvec2(glm::ivec2(i % (steps.x + 1), i / (steps.x + 1))) / glm::dvec2(steps);
        const glm::dvec3 point = box.from + along * share.x + across * (2.0 * share.y - 1.0);
        if (contact_with(solid, {point.x, from_height, point.z}, 0.0, to_height - from_height).depth > kSlack) {
            return true;
        }
    }
    return false;
}

bool collides(const Piece& piece, std::span<const Obstacle> solids) {
    const double base = piece.position.y + (is_foundation(piece.part) ? -1.0 : 0.05);
    return std::ranges::any_of(solids_of(piece, {}), [&](const Obstacle& box) {
        const double top = std::max({box.from.y, box.to.y, piece.position.y + (is_foundation(piece.part) ? 2.0 : 0.1)});
        return std::ranges::any_of(solids, [&](const Obstacle& solid) { return cuts_into(solid, box, base, top); });
    });
}

/// Decks and walls are made to meet; furniture must keep clear of all but what it stands on.
bool clashes(const Piece& piece, Piece other, std::span<const Piece> near) {
    other.open = false;
    if (is_furniture(piece.part)) {
        return (!is_span(other.part) || other.position.y > piece.position.y) && collides(piece, solids_of(other, near));
    }
    if (is_furniture(other.part)) {
        return collides(other, solids_of(piece, near));
    }
    return is_foundation(piece.part) && is_stairs(other.part) && same_column(piece.position, other.position);
}

}  // namespace

bool is_supported(const Realm& realm, const Piece& piece, std::span<const Piece> others) {
    const glm::dvec3 at = piece.position;
    const glm::dvec3 down(0.0, -kStorey, 0.0);
    const auto deck_at = [&](glm::dvec3 bay) { return piece_at(others, bay, is_deck) != nullptr; };
    if (is_foundation(piece.part)) {
        return true;
    }
    if (is_span(piece.part)) {
        return std::ranges::any_of(others, [&](const Piece& wall) {
            const glm::dvec3 gap = glm::abs(wall.position - (at + down));
            return is_wall(wall.part) && gap.y < 0.01 && gap.x + gap.z < kLongestSpan;
        });
    }
    if (is_stairs(piece.part)) {
        return deck_at(at) || piece_at(others, point_of(piece, {0.0, kStorey, -kBay}), is_foundation) != nullptr;
    }
    if (!is_wall(piece.part) && std::abs(at.y - realm.surroundings.ground_height(flat(at))) < 0.01) {
        return true;
    }
    if (is_furniture(piece.part)) {
        return deck_at(middle_of_bay(flat(at), at.y));
    }
    return deck_at(point_of(piece, {0.0, 0.0, kBay / 2.0})) || deck_at(point_of(piece, {0.0, 0.0, -kBay / 2.0})) ||
           (is_wall(piece.part) && piece_at(others, at + down, is_wall) != nullptr);
}

bool is_taken(const Piece& piece, std::span<const Piece> others) {
    constexpr double kSlack = 0.05;
    return std::ranges::any_of(others, [&](const Piece& other) {
        if (!same_column(other.position, piece.position)) {
            return false;
        }
        // Foundations step up a hill, so two that would cut into each other need not be on one level.
        const double above = other.position.y - piece.position.y;
        const bool overlap = std::abs(above) < kStorey - kSlack;
        if (is_on_edge(piece.part)) {
            return is_on_edge(other.part) && overlap;
        }
        if (is_stairs(piece.part)) {
            return is_stairs(other.part) ? overlap : is_span(other.part) && above > kSlack && above < kStorey + kSlack;
        }
        return is_stairs(other.part) ? above < -kSlack && above > -kStorey - kSlack : is_span(other.part) && overlap;
    });
}

std::string hindrance(const Realm& realm, const Piece& piece, std::span<const Piece> near) {
    for (const Thing& thing : realm.nature.near(flat(piece.position))) {
        if (realm.nature.is_solid(thing) && realm.shows(thing) && collides(piece, realm.nature.shape(thing))) {
            return fmt::format("{} is in the way", realm.nature.title(thing));
        }
    }
    for (const Planting& planting : realm.state.plantings) {
        if (glm::distance(planting.position, piece.position) < 2.0 * kBay &&
            collides(piece, std::array{trunk_room(planting)})) {
            return "A planted tree is in the way";
        }
    }
    for (const Piece& other : near) {
        if (clashes(piece, other, near)) {
            return fmt::format("The {} {} in the way", name_of(other.part), is_stairs(other.part) ? "are" : "is");
        }
    }
    const bool traps = std::ranges::any_of(solids_of(piece, near), [&](const Obstacle& solid) {
        const glm::dvec3 knees = realm.state.player.body.feet + glm::dvec3(0.0, kPlayerTuning.step_height, 0.0);
        return contact_with(solid, knees, 0.2, kPlayerTuning.height - kPlayerTuning.step_height).depth > 0.0;
    });
    return traps ? "You are standing in the way" : "";
}

}  // namespace wildseed
