#include "game/wilds/base/building.hpp"

#include <numbers>

#include "game/wilds/base/pieces.hpp"
#include "game/wilds/base/snapping.hpp"
#include "game/wilds/items/drops.hpp"
#include "game/wilds/items/inventory.hpp"
#include "game/wilds/vitals.hpp"

namespace wildseed {
namespace {

constexpr float kFirstFireHours = 5.0F;
constexpr float kLowFireHours = 2.0F;
constexpr int kBuildTicks = 14;
constexpr float kBedtime = 18.5F;

/// The slot of what is in the hand if it burns, or else of the best fuel carried.
std::optional<int> fuel_slot(const Realm& realm) {
    const Player& player = realm.state.player;
    const auto fuel_in = [&](int slot) { return realm.rules->item(player.slots[slot].item).fuel; };
    int best = player.selected;
    for (int slot = 0; slot < kPackSlots && fuel_in(player.selected) <= 0.0F; ++slot) {
        best = fuel_in(slot) > fuel_in(best) ? slot : best;
    }
    return fuel_in(best) > 0.0F ? std::optional(best) : std::nullopt;
}

bool wants_fuel(const Realm& realm, const Piece& fire) {
    const float left = realm.state.clock.hours_until(fire.burns_until);
    const std::optional<int> slot = fuel_slot(realm);
    return left <= 0.0F ||
           (slot && left < (*slot == realm.state.player.selected ? kMostFireHours - 1.0F : kLowFireHours));
}

void feed_fire(Realm& realm, Piece& fire) {
    const DayClock& clock = realm.state.clock;
    const std::optional<int> slot = fuel_slot(realm);
    if (!slot && !realm.hardship().dreams) {
        realm.refuse("You have nothing to burn");
        return;
    }
    const float hours =
        slot ? realm.rules->item(split_off(realm.state.player.slots[*slot], 1).item).fuel : kMostFireHours;
    fire.burns_until =
        clock.after(std::min(std::max(clock.hours_until(fire.burns_until), 0.0F) + hours, kMostFireHours));
    realm.count("fed fire");
    survey_exposure(realm);
    realm.tell({Event::Kind::fed_fire, fire.position});
}

bool is_bedtime(const DayClock& clock) {
    return clock.hour() >= kBedtime || clock.is_night();
}

void use_bed(Realm& realm, const Piece& bed) {
    constexpr double kTooNear = 6.0;
    Player& player = realm.state.player;
    player.bed = bed.id;
    if (!is_bedtime(realm.state.clock)) {
        realm.tell({Event::Kind::notice, {}, "You will wake here. Come back after dusk to sleep"});
    } else if (is_wasting(realm)) {
        realm.refuse("You cannot sleep while you are starving, parched or frozen");
    } else if (player.exposure.shelter < 1.0F &&
               std::ranges::any_of(
                   realm.state.creatures,
                   [&](const Creature& creature) {
                       return creature.provoked && glm::distance(creature.body.feet, bed.position) < kTooNear;
                   })) {
        realm.refuse("Something is too close for sleep");
    } else {
        take_posture(realm, Posture::asleep, bed.id);
        realm.count("slept");
        realm.tell({Event::Kind::slept, bed.position});
    }
}

void refresh_round(Realm& realm, const Piece& piece) {
    const double reach = kWidestPiece + (piece.part == Part::roof ? std::numbers::sqrt2 * 2.0 * kBay : 0.0);
    realm.surroundings.refresh(flat(piece.position), false, reach);
    settle_drops(realm, piece.position, kBay / 2.0 + kHalfWall);
    survey_exposure(realm);
}

}  // namespace

void keep_ground(Realm& realm, glm::dvec2 place) {
    Area::around(place, kBay).for_each_cell(kKeptChunkMetres, [&](Cell chunk) {
        if (!realm.state.ground.contains(chunk)) {
            realm.state.ground[chunk] = realm.world->terrain().heights(kept_chunk_samples(chunk));
        }
    });
}

void clear_growth_under(Realm& realm, const Piece& piece) {
    constexpr double kMargin = 0.5;
    const std::vector<Obstacle> solids = solids_of(piece, {});
    const auto covers = [&](glm::dvec3 root, double margin) {
        return root.y > piece.position.y - kStorey + 0.5 && root.y < piece.position.y + kStorey &&
               std::ranges::any_of(
                   solids, [&](const Obstacle& solid) { return distance_on_ground(solid, flat(root)) < margin; });
    };
    for (const Thing& thing : realm.nature.near(flat(piece.position))) {
        const bool standing = realm.nature.is_solid(thing) && !realm.is_gone(thing.placement);
        if (covers(thing.placement.position, standing ? 0.0 : kMargin)) {
            realm.state.gone[thing.spot()] = {thing.placement.position};
            if (standing) {
                realm.surroundings.refresh(flat(thing.placement.position), thing.landmark);
            }
        }
    }
}

void build(Realm& realm, Part part) {
    Ghost ghost = ghost_of(realm, part);
    if (!ghost.problem.empty()) {
        realm.refuse(std::move(ghost.problem));
        return;
    }
    pay(realm, realm.rules->plan(part).needs);
    Piece& piece = realm.state.pieces.emplace_back(std::move(ghost.piece));
    piece.id = realm.new_id();
    piece.contents.resize(part == Part::chest ? kChestSlots : 0);
    piece.burns_until = part == Part::campfire ? realm.state.clock.after(kFirstFireHours) : 0;
    Player& player = realm.state.player;
    player.bed = part == Part::bed && find_entity(realm.state.pieces, player.bed) == nullptr ? piece.id : player.bed;
    if (is_furniture(part) && !realm.hardship().dreams) {
        player.building.reset();
    }
    keep_ground(realm, flat(piece.position));
    clear_growth_under(realm, piece);
    refresh_round(realm, piece);
    realm.count(fmt::format("built {}", name_of(part)));
    realm.perform(Gesture::craft, kBuildTicks);
    realm.tell({Event::Kind::built, piece.position});
}

void dismantle(Realm& realm, EntityId id) {
    const Piece piece = *find_entity(realm.state.pieces, id);
    const auto is_it = [id](const Piece& other) { return other.id == id; };
    std::vector<Piece> rest = pieces_near(realm.state.pieces, piece.position, 5.0 * kBay);
    std::erase_if(rest, is_it);
    for (const Piece& other : pieces_near(rest, piece.position, 2.5 * kBay)) {
        if (!is_supported(realm, other, rest) && is_supported(realm, other, realm.state.pieces)) {
            realm.refuse(fmt::format("Take down the {} first", name_of(other.part)));
            return;
        }
    }
    std::erase_if(realm.state.pieces, is_it);
    refresh_round(realm, piece);
    for (const Amount& need : realm.rules->plan(piece.part).needs) {
        const bool burnt = piece.part == Part::campfire && realm.rules->item(need.item).fuel > 0.0F;
        if (!realm.hardship().dreams && !burnt) {
            give(realm, {need.item, need.count});
        }
    }
    for (const Stack& stack : piece.contents) {
        if (!stack.empty()) {
            give(realm, stack);
        }
    }
    realm.count("dismantled");
    realm.perform(Gesture::craft, kBuildTicks);
    realm.tell({Event::Kind::dismantled, piece.position});
}

std::string_view use_of(const Realm& realm, const Piece& piece) {
    switch (piece.part) {
        case Part::door:
            return piece.open ? "Close" : "Open";
        case Part::campfire:
            return wants_fuel(realm, piece) ? "Add fuel" : "Cook";
        case Part::bed:
            return is_bedtime(realm.state.clock) ? "Sleep" : "Wake here";
        case Part::workbench:
        case Part::kiln:
            return "Craft";
        case Part::chest:
            return "Open";
        case Part::stool:
            return "Sit";
        default:
            return {};
    }
}

void use_piece(Realm& realm, EntityId id) {
    Piece& piece = *find_entity(realm.state.pieces, id);
    if (piece.part == Part::door) {
        piece.open = !piece.open;
        refresh_round(realm, piece);
        realm.tell({piece.open ? Event::Kind::door_opened : Event::Kind::door_closed, piece.position});
    } else if (piece.part == Part::campfire && wants_fuel(realm, piece)) {
        feed_fire(realm, piece);
    } else if (piece.part == Part::bed) {
        use_bed(realm, piece);
    } else if (piece.part == Part::stool) {
        take_posture(realm, Posture::seated, id);
    } else if (!use_of(realm, piece).empty()) {
        realm.state.player.opened = id;
        if (piece.part == Part::chest) {
            realm.tell({Event::Kind::chest_opened, piece.position});
        }
    }
}

}  // namespace wildseed
