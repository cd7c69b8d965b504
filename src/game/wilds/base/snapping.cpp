#include "game/wilds/base/snapping.hpp"

#include <set>

#include "game/towns/settlements.hpp"
#include "game/wilds/aim.hpp"
#include "game/wilds/base/pieces.hpp"
#include "game/wilds/items/inventory.hpp"

namespace wildseed {
namespace {

struct SnapTuning {
    double reach = 6.5;
    double furniture_reach = 4.5;
    int bays = 2;             ///< To each side of the player, in which places are tried.
    double clearance = 0.25;  ///< Of a first foundation, over the highest ground under it.
    double raise = 0.5;       ///< More, for each turn.
    double buried = 0.3;      ///< How far the hill may come up through a corner before the next foundation steps up.
    double above_water = 0.35;
    double no_deck_below = 2.5;  ///< Metres of aim by which a place over open ground is passed over.
    double on_a_wall = 1.0;      ///< Likewise, a wall above the head of the player.
    double furniture_grid = 0.25;
};
constexpr SnapTuning kSnap;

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
        const auto is_below = [&](const Piece& deck) {
            return same_column(deck.position, middle) && is_deck(deck.part);
        };
        penalty = std::ranges::any_of(near, is_below) ? 0.0 : kSnap.no_deck_below;
    } else if (is_stairs(piece.part)) {
        middle = point_of(
            piece, piece_at(near, middle, is_deck) != nullptr ? glm::dvec3(0.0, 0.5, 0.0) : glm::dvec3(0.0, 2.5, -1.0));
    } else {
        penalty = middle.y > gaze.from.y + 0.5 ? kSnap.on_a_wall : 0.0;
        middle.y = std::clamp(gaze.nearest_to(middle + glm::dvec3(0.0, 1.5, 0.0)).y, middle.y + 0.2, middle.y + 2.2);
    }
    return glm::distance(gaze.nearest_to(middle), middle) + 0.2 * glm::distance(gaze.end(), middle) + penalty;
}

/// The decks and walls that could hold up something on that level.
std::vector<Piece> bearing_on(std::span<const Piece> pieces, double level) {
    std::vector<Piece> bearing;
    std::ranges::copy_if(pieces, std::back_inserter(bearing), [&](const Piece& piece) {
        const double gap = std::abs(piece.position.y - level);
        return (is_deck(piece.part) || is_wall(piece.part)) && (gap < 0.01 || std::abs(gap - kStorey) < 0.01);
    });
    return bearing;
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
        const std::vector<Piece> storeys =
            std::abs(level - player.body.feet.y) < kSnap.reach ? bearing_on(near, level) : std::vector<Piece>{};
        for (int i = 0; i < across * across && !storeys.empty(); ++i) {
            const glm::dvec2 offset = glm::ivec2(i % across, i / across) - kSnap.bays;
            const glm::dvec3 bay = middle_of_bay(centre + offset * kBay, level);
            const glm::dvec3 middle = bay + glm::dvec3(0.0, 1.2, 0.0);
            if (glm::distance(gaze.nearest_to(middle), middle) > least + 2.0) {
                continue;
            }
            for (const Piece& choice : choices_in(bay, part, player, storeys)) {
                const double score = misfit(choice, gaze, near);
                if (score < least && !is_taken(choice, near) && is_supported(realm, choice, storeys)) {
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
        return std::ranges::find_if(
            near, [&](const Piece& piece) { return is_foundation(piece.part) && same_column(piece.position, bay); });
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
        std::ceil(std::max(ground.max + kSnap.clearance, kWaterLevel + kSnap.above_water) / kLevelStep) * kLevelStep +
        kSnap.raise * realm.state.player.quarter_turns;
    for (const glm::dvec3 side : kBaySides) {
        // Beside another it keeps to that level, unless the hill makes it step up.
        if (const auto beside = foundation_in(bay + side * kBay);
            beside != near.end() && beside->position.y >= ground.max - kSnap.buried) {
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

/// Furniture that is aimed at a wall, or near one, comes to stand against it.
void keep_off_walls(Piece& piece, std::span<const Piece> pieces) {
    constexpr double kGap = 0.02;
    const glm::dvec3 bay = middle_of_bay(flat(piece.position), piece.position.y);
    const Obstacle box = solids_of(piece, {}).front();
    const glm::dvec3 along = glm::abs(box.to - box.from) / 2.0;
    for (const glm::dvec3 side : kBaySides) {
        const double lengthwise = glm::dot(along, glm::abs(side));
        const double reach = glm::dot(piece.position - bay, side) + (lengthwise > kGap ? lengthwise : box.radius);
        if (piece_at(pieces, bay + side * (kBay / 2.0), is_on_edge) != nullptr) {
            piece.position -= side * std::max(reach + kHalfWall + kGap - kBay / 2.0, 0.0);
        }
    }
}

Piece furniture_at(const Realm& realm, Part part, glm::dvec3 point) {
    const Player& player = realm.state.player;
    // Rounding must not carry it over an edge, to the far side of a wall.
    const glm::dvec2 bay = flat(middle_of_bay(flat(point), 0.0));
    const double inside = kBay / 2.0 - kSnap.furniture_grid;
    const glm::dvec2 place =
        glm::clamp(glm::round(flat(point) / kSnap.furniture_grid) * kSnap.furniture_grid, bay - inside, bay + inside);
    Piece piece{.part = part, .position = {place.x, realm.surroundings.ground_height(place), place.y}};
    float step = 15.0F;
    for (const Piece& deck : realm.state.pieces) {
        if (is_deck(deck.part) && deck.position.y >= piece.position.y - kSnap.buried &&
            deck.position.y < point.y + 0.5 && same_place(deck.position, middle_of_bay(place, deck.position.y))) {
            piece.position.y = deck.position.y;
            step = 90.0F;
        }
    }
    piece.yaw = step * std::round(player.yaw / step) + 90.0F * static_cast<float>(player.quarter_turns);
    if (step == 90.0F) {
        keep_off_walls(piece, realm.state.pieces);
    }
    return piece;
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
    if (ghost.problem.empty() && is_in_town(realm, flat(ghost.piece.position)) &&
        (!is_furniture(part) || building_round(realm, ghost.piece.position) != "lodging")) {
        ghost.problem = "The townsfolk would rather you built outside the town";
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
