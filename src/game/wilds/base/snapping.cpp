#include "game/wilds/base/snapping.hpp"

#include <set>

#include "game/wilds/aim.hpp"
#include "game/wilds/base/pieces.hpp"
#include "game/wilds/items/inventory.hpp"
#include "game/wilds/seeds/orchard.hpp"

namespace wildseed {
namespace {

struct SnapTuning {
    double reach = 6.5;
    double furniture_reach = 4.5;
    int bays = 2;              ///< To each side of the player, in which places are tried.
    double span = 2.0 * kBay;  ///< How far a floor or a roof carries from a wall.
    double clearance = 0.15;   ///< Of a first foundation, over the highest ground under it.
    double above_water = 0.35;
    double no_deck_below = 2.5;  ///< Metres of aim by which a place over open ground is passed over.
    double on_a_wall = 1.0;      ///< Likewise, a wall on top of another.
    double furniture_grid = 0.25;
};
constexpr SnapTuning kSnap;

bool is_foundation(Part part) {
    return part == Part::foundation;
}

bool is_span(Part part) {
    return is_deck(part) || part == Part::roof;
}

bool is_on_edge(Part part) {
    return is_wall(part) || part == Part::fence;
}

bool is_stairs(Part part) {
    return part == Part::stairs;
}

/// The lowest and the highest ground under a bay.
Limits<double> ground_under(const Realm& realm, glm::dvec3 bay) {
    Limits<double> range{1e9, -1e9};
    for (int i = 0; i < 16; ++i) {
        const glm::dvec2 offset = glm::dvec2(glm::ivec2(i % 4, i / 4)) - kBay / 2.0;
        const double height = realm.surroundings.ground_height(flat(bay) + offset);
        range = {std::min(range.min, height), std::max(range.max, height)};
    }
    return range;
}

bool is_taken(const Piece& piece, std::span<const Piece> near) {
    const glm::dvec3 up(0.0, kStorey, 0.0);
    if (is_on_edge(piece.part)) {
        return piece_at(near, piece.position, is_on_edge) != nullptr;
    }
    if (is_stairs(piece.part)) {
        return piece_at(near, piece.position, is_stairs) != nullptr ||
               piece_at(near, piece.position + up, is_span) != nullptr;
    }
    return piece_at(near, piece.position, is_span) != nullptr ||
           (piece.part == Part::floor && piece_at(near, piece.position - up, is_stairs) != nullptr);
}

/// Every piece of that part in one bay and on one level.
std::vector<Piece> choices_in(glm::dvec3 bay, Part part, const Player& player, std::span<const Piece> near) {
    std::vector<Piece> choices;
    const bool on_deck = piece_at(near, bay, is_deck) != nullptr;
    if (is_span(part) || (is_stairs(part) && on_deck)) {
        const float facing = 90.0F * (std::round(player.yaw / 90.0F) + static_cast<float>(player.quarter_turns));
        return {{.part = part, .position = bay, .yaw = is_stairs(part) ? facing : 0.0F}};
    }
    for (int side = 0; side < 4; ++side) {
        const glm::dvec3 edge = bay + kBaySides[side] * (kBay / 2.0);
        const float yaw = 90.0F * static_cast<float>(side);
        if (is_stairs(part)) {
            choices.push_back({.part = part, .position = bay, .yaw = yaw});
        } else if (on_deck || piece_at(near, bay + kBaySides[side] * kBay, is_deck) == nullptr) {
            // It faces out of its deck, or as the wall beneath it does.
            const Piece* beneath = on_deck ? nullptr : piece_at(near, edge - glm::dvec3(0.0, kStorey, 0.0), is_wall);
            const float flip = player.quarter_turns % 2 == 1 ? 180.0F : 0.0F;
            choices.push_back(
                {.part = part, .position = edge, .yaw = (beneath != nullptr ? beneath->yaw : yaw) + flip});
        }
    }
    return choices;
}

/// Lower is better.
double misfit(const Piece& piece, const Sightline& gaze, std::span<const Piece> near) {
    glm::dvec3 middle = piece.position;
    double penalty = 0.0;
    if (is_span(piece.part)) {
        penalty =
            piece_at(near, middle - glm::dvec3(0.0, kStorey, 0.0), is_deck) == nullptr ? kSnap.no_deck_below : 0.0;
    } else if (is_stairs(piece.part)) {
        middle = point_of(
            piece, piece_at(near, middle, is_deck) != nullptr ? glm::dvec3(0.0, 0.5, 0.0) : glm::dvec3(0.0, 2.5, -1.0));
    } else {
        penalty = piece_at(near, middle - glm::dvec3(0.0, kStorey, 0.0), is_wall) != nullptr ? kSnap.on_a_wall : 0.0;
        middle.y = std::clamp(gaze.nearest_to(middle + glm::dvec3(0.0, 1.5, 0.0)).y, middle.y + 0.2, middle.y + 2.2);
    }
    return glm::distance(gaze.nearest_to(middle), middle) + 0.2 * glm::distance(gaze.end(), middle) + penalty;
}

std::optional<Piece> nearest_choice(const Realm& realm, Part part, const Sightline& gaze, std::span<const Piece> near) {
    const Player& player = realm.state.player;
    std::set<double> levels;
    for (const Piece& piece : near) {
        if (is_deck(piece.part) || is_wall(piece.part)) {
            levels.insert({piece.position.y, piece.position.y + (is_wall(piece.part) ? kStorey : -kStorey)});
        }
    }
    std::optional<Piece> best;
    double least = kSnap.reach / 2.0;
    const glm::dvec2 centre = flat(player.body.feet + gaze.end()) / 2.0;
    const int across = 2 * kSnap.bays + 1;
    for (const double level : levels) {
        for (int i = 0; i < across * across && std::abs(level - player.body.feet.y) < kSnap.reach; ++i) {
            const glm::dvec2 offset = glm::ivec2(i % across, i / across) - kSnap.bays;
            for (const Piece& choice : choices_in(middle_of_bay(centre + offset * kBay, level), part, player, near)) {
                if (const double score = misfit(choice, gaze, near);
                    score < least && !is_taken(choice, near) && is_supported(realm, choice, near)) {
                    least = score;
                    best = choice;
                }
            }
        }
    }
    return best;
}

Ghost foundation_ghost(const Realm& realm, const Sightline& gaze, std::span<const Piece> near) {
    const auto foundation_in = [&](glm::dvec3 bay) {
        return std::ranges::find_if(near, [&](const Piece& piece) {
            return is_foundation(piece.part) && same_place({piece.position.x, bay.y, piece.position.z}, bay);
        });
    };
    // Looking at a foundation means the bay beyond its nearest edge.
    glm::dvec3 bay = middle_of_bay(flat(gaze.end()), 0.0);
    if (foundation_in(bay) != near.end()) {
        bay +=
            kBay * std::ranges::max(kBaySides, {}, [&](glm::dvec3 side) {
                return glm::dot(side, gaze.end() - bay) - (foundation_in(bay + side * kBay) != near.end() ? kBay : 0.0);
            });
    }
    const Limits<double> ground = ground_under(realm, bay);
    constexpr double kLevelStep = 1.0 / 16.0;
    bay.y =
        std::ceil(std::max(ground.max + kSnap.clearance, kWaterLevel + kSnap.above_water) / kLevelStep) * kLevelStep;
    for (const glm::dvec3 side : kBaySides) {
        // Beside another it keeps to that level, unless the hill makes it step up.
        if (const auto beside = foundation_in(bay + side * kBay);
            beside != near.end() && beside->position.y >= ground.max) {
            bay.y = beside->position.y;
            break;
        }
    }
    Ghost ghost{{.part = Part::foundation, .position = bay}};
    if (foundation_in(bay) != near.end()) {
        ghost.problem = "There is one here already";
    } else if (bay.y - ground.min > kStorey) {
        ghost.problem = ground.min < kWaterLevel ? "The water is too deep here" : "The ground falls away too steeply";
    }
    return ghost;
}

Piece furniture_at(const Realm& realm, Part part, glm::dvec3 point) {
    const Player& player = realm.state.player;
    const glm::dvec2 place = glm::round(flat(point) / kSnap.furniture_grid) * kSnap.furniture_grid;
    Piece piece{.part = part, .position = {place.x, realm.surroundings.ground_height(place), place.y}};
    float step = 15.0F;
    for (const Piece& deck : realm.state.pieces) {
        if (is_deck(deck.part) && deck.position.y >= piece.position.y && deck.position.y < point.y + 0.5 &&
            same_place(deck.position, middle_of_bay(place, deck.position.y))) {
            piece.position.y = deck.position.y;
            step = 90.0F;
        }
    }
    piece.yaw = step * std::round(player.yaw / step) + 90.0F * static_cast<float>(player.quarter_turns);
    return piece;
}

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
        // Decks and walls are made to meet; furniture must keep clear of all but what it stands on.
        const bool matters = is_furniture(piece.part) ? !is_span(other.part) || other.position.y > piece.position.y
                                                      : is_furniture(other.part);
        Piece shut = other;
        shut.open = false;
        if (matters && collides(is_furniture(piece.part) ? piece : other,
                                solids_of(is_furniture(piece.part) ? shut : piece, near))) {
            return fmt::format("The {} is in the way", name_of(other.part));
        }
    }
    const bool traps = std::ranges::any_of(solids_of(piece, near), [&](const Obstacle& solid) {
        const glm::dvec3 knees = realm.state.player.body.feet + glm::dvec3(0.0, kPlayerTuning.step_height, 0.0);
        return contact_with(solid, knees, 0.2, kPlayerTuning.height - kPlayerTuning.step_height).depth > 0.0;
    });
    return traps ? "You are standing in the way" : "";
}

Ghost loose_ghost(const Realm& realm, Part part, const Sightline& gaze) {
    const Player& player = realm.state.player;
    if (is_furniture(part)) {
        const Piece piece = furniture_at(realm, part, gaze.end());
        return {piece, piece.position.y < kWaterLevel ? "It cannot stand in water" : ""};
    }
    const glm::dvec3 bay = middle_of_bay(flat(gaze.end()), realm.floor_under(gaze.end()));
    const float facing = 90.0F * std::round(player.yaw / 90.0F);
    if (part != Part::fence) {
        return {{.part = part,
                 .position = bay + glm::dvec3(0.0, is_span(part) ? kStorey : 0.0, 0.0),
                 .yaw = is_span(part) ? 0.0F : facing},
                is_span(part) ? "It needs a wall to rest on" : "It needs a foundation or a floor"};
    }
    const glm::dvec3 side =
        std::ranges::max(kBaySides, {}, [&](glm::dvec3 way) { return glm::dot(way, gaze.end() - bay); });
    const glm::dvec2 edge = flat(bay + side * (kBay / 2.0));
    const Piece fence{.part = part,
                      .position = {edge.x, realm.surroundings.ground_height(edge), edge.y},
                      .yaw = side.x != 0.0 ? 90.0F : 0.0F};
    return {fence, is_taken(fence, realm.state.pieces) ? "There is one here already" : ""};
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
            return is_wall(wall.part) && gap.y < 0.01 && gap.x + gap.z < kSnap.span;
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

Ghost ghost_of(const Realm& realm, Part part) {
    const Sightline gaze = gaze_of(realm, is_furniture(part) ? kSnap.furniture_reach : kSnap.reach);
    const std::vector<Piece> near = pieces_near(realm.state.pieces, gaze.end(), 2.0 * kSnap.reach + kBay);
    Ghost ghost;
    if (is_foundation(part)) {
        ghost = foundation_ghost(realm, gaze, near);
    } else if (const auto choice = is_furniture(part) ? std::nullopt : nearest_choice(realm, part, gaze, near);
               choice && (part != Part::fence || glm::distance(choice->position, gaze.end()) < 2.0)) {
        ghost.piece = *choice;
    } else {
        ghost = loose_ghost(realm, part, gaze);
    }
    if (ghost.problem.empty()) {
        ghost.problem = hindrance(realm, ghost.piece, pieces_near(near, ghost.piece.position, kBay + 0.1));
    }
    if (const Result<> affordable = check_needs(realm, realm.rules->plan(part).needs);
        !affordable && ghost.problem.empty()) {
        ghost.problem = affordable.error().message;
    }
    return ghost;
}

}  // namespace wildseed
