#include "gen/town/buildings/furnishing.hpp"

#include <algorithm>

#include "gen/town/buildings/room_plan.hpp"

namespace wildseed::town::buildings {
namespace {

constexpr float kHalfLane = 0.56F;
constexpr int kMostAttempts = 100;  // A small room may need a few, before all that it needs fits.

/// What goes into a building, the most needed first.
struct Inventory {
    std::vector<PieceKind> needs;  ///< The bed comes after these, if there is an upstairs for it to go to instead.
    std::vector<PieceKind> comforts;
    std::vector<PieceKind> upstairs;
    std::array<PieceKind, 2> street;  ///< At the far corner of the front, and under its windows.
};

Inventory inventory_of(Purpose purpose) {
    using enum PieceKind;
    const std::vector bedroom{bed, wardrobe, table, plant, barrel};
    switch (purpose) {
        case Purpose::lodging:
            return {{bed_space, chest_space, hearth, round_table},
                    {dresser, armchair, firewood, shelves, plant, barrel},
                    {table, shelves, plant, crates, bench},
                    {firewood, bench}};
        case Purpose::inn:
            return {{bar, round_table, hearth, table, round_table, bench, table},
                    {table, barrel, firewood, stool, barrel, plant},
                    {bed, bed, bench, plant},
                    {barrel, bench}};
        case Purpose::shop:
            return {{counter, shelves, display, stool},
                    {shelves, stall, crates, barrel, sacks, shelves, plant},
                    bedroom,
                    {barrel, stall}};
        case Purpose::smithy:
            return {{forge, weapon_rack, stool},
                    {workbench, firewood, display, barrel, weapon_rack, crates, sacks},
                    bedroom,
                    {barrel, anvil}};
        case Purpose::bakery:
            return {{oven, shelves, round_table},
                    {firewood, sacks, shelves, stall, barrel, sacks, plant},
                    bedroom,
                    {sacks, stall}};
        case Purpose::library:
            return {{reading_desk, shelves, shelves, round_table},
                    {shelves, armchair, globe, shelves, shelves, plant},
                    {bed, shelves, shelves, table, plant},
                    {plant, bench}};
        default:
            return {{bed, hearth, round_table},
                    {dresser, armchair, firewood, chest, shelves, plant, barrel},
                    bedroom,
                    {barrel, bench}};
    }
}

bool has_spot(const Furnishing& furnishing, Spot::Kind kind) {
    return std::ranges::count(furnishing.spots, kind, &Spot::kind) > 0;
}

bool has_its_needs(const Design& design, const Furnishing& furnishing) {
    using enum Spot::Kind;
    const bool dwelling = design.purpose == Purpose::home || design.purpose == Purpose::lodging;
    const auto downstairs = [&](Spot::Kind kind) {
        return std::ranges::count_if(furnishing.spots,
                                     [&](const Spot& spot) { return spot.kind == kind && spot.feet.y == 0.0F; });
    };
    return has_spot(furnishing, bed) && downstairs(dwelling ? bed : work) > 0 &&
           (design.purpose != Purpose::lodging || downstairs(chest) > 0) &&
           downstairs(seat) >= (design.purpose == Purpose::inn ? 4 : 1);
}

/// Gives a room a rug, a light, and a lane to a place to stand. Returns that point.
int lay_middle(RoomPlan& plan, int from, const Block& block, glm::vec2 at, Furnishing& furnishing) {
    const int middle = plan.extend(from, at);
    furnishing.inside.push_back({PieceKind::rug, raised(plan.middle(), block.floor)});
    furnishing.inside.push_back({PieceKind::chandelier, raised(plan.middle(), block.top() - kFloorThickness)});
    Spot spot{
        .feet = raised(at, block.floor), .yaw = 180.0F, .thing = raised(at, block.floor), .way = plan.way_to(middle)};
    spot.way.pop_back();
    furnishing.spots.push_back(std::move(spot));
    return middle;
}

/// Lays the lane to the foot of the stairs, and returns the way to the landing above.
std::vector<glm::vec3> lay_stairs(const Design& design, RoomPlan& plan, int from, const Block& block,
                                  const Rect& flight) {
    const float x = design.stair_edge() + design.hand * kStairWidth / 2;
    const float foot = flight.high.y + kHalfLane;
    if (block.well) {
        from = plan.extend(from, {design.stair_edge() - design.hand * (kHalfLane + 0.05F), foot});
    }
    std::vector<glm::vec3> way = plan.way_to(plan.extend(from, {x, foot}));
    way.insert(way.end(), {{x, block.floor, flight.high.y + 0.05F},
                           {x, block.top(), flight.low.y},
                           {x, block.top(), flight.low.y - kLandingDepth / 2}});
    return way;
}

void hang_things(RoomPlan& plan, const std::vector<PieceKind>& kinds, Furnishing& furnishing) {
    for (const PieceKind kind : kinds) {
        plan.hang(kind, furnishing);
    }
}

/// The wing is a bedroom.
void furnish_wing(const Design& design, const Block& wing, RoomPlan& main, int from, Furnishing& furnishing) {
    const float wall = design.hand > 0.0F ? wing.rect.high.x : wing.rect.low.x;
    const glm::vec2 passage{wall, wing.rect.middle().y};
    const glm::vec2 step{design.hand * (kWallThickness + kHalfLane), 0.0F};
    std::vector<glm::vec3> way = main.way_to(main.extend(from, passage + step));
    way.push_back(raised(passage - step, 0.0F));
    RoomPlan plan(design, wing, std::move(way));
    lay_middle(plan, 0, wing, passage - step * 1.3F, furnishing);
    using enum PieceKind;
    const bool lodging = design.purpose == Purpose::lodging;
    for (const PieceKind kind : {lodging ? bed_space : bed, lodging ? wardrobe : chest, plant, sacks}) {
        plan.place(kind, furnishing);
    }
    hang_things(plan, {picture}, furnishing);
}

/// Returns the way up the stairs, if there are any.
std::vector<glm::vec3> furnish_ground(const Design& design, const Inventory& inventory, int attempt,
                                      Furnishing& furnishing) {
    const Block& block = design.storeys.front();
    const float threshold = block.room().high.y - 0.9F;
    RoomPlan plan(design, block, {{design.door_x, 0.0F, threshold}}, attempt);
    // Near the door, so as to leave the middle for a table.
    const int middle = lay_middle(plan, 0, block, {plan.middle().x, threshold - 0.45F}, furnishing);
    std::vector<glm::vec3> way_up;
    if (block.flight) {
        way_up = lay_stairs(design, plan, 0, block, *block.flight);
    }
    if (design.wing) {
        furnish_wing(design, *design.wing, plan, middle, furnishing);
    }
    std::vector<PieceKind> kinds = inventory.needs;
    if (shape_of(kinds.front()).has_aisle()) {
        kinds.insert(block.flight && attempt == 0 ? kinds.end() : kinds.begin() + 1, PieceKind::bed);
    }
    kinds.insert(kinds.end(), inventory.comforts.begin(), inventory.comforts.end());
    for (const PieceKind kind : kinds) {
        const bool is_bed = kind == PieceKind::bed || kind == PieceKind::bed_space;
        const bool placed = (is_bed && has_spot(furnishing, Spot::Kind::bed)) || plan.place(kind, furnishing);
        if (!placed && kind == PieceKind::round_table && !has_spot(furnishing, Spot::Kind::seat) &&
            !plan.place(PieceKind::table, furnishing)) {
            plan.place(PieceKind::stool, furnishing);
        }
    }
    using enum PieceKind;
    if (design.purpose == Purpose::smithy) {  // Sparks would burn it.
        furnishing.inside.erase(std::ranges::find(furnishing.inside, rug, &Piece::kind));
    }
    hang_things(plan, {wall_shelf, picture, herbs, wall_shelf, herbs}, furnishing);
    return way_up;
}

std::vector<glm::vec3> furnish_upstairs(const Design& design, const Block& block, const std::vector<PieceKind>& kinds,
                                        std::vector<glm::vec3> way, Furnishing& furnishing) {
    const glm::vec2 off_landing{design.stair_edge() - design.hand * (kHalfLane + 0.05F), way.back().z};
    RoomPlan plan(design, block, std::move(way));
    const int middle = lay_middle(plan, plan.extend(0, off_landing), block, plan.middle(), furnishing);
    std::vector<glm::vec3> way_up;
    if (block.flight) {
        way_up = lay_stairs(design, plan, middle, block, *block.flight);
    }
    const Wall& front = block.walls[kFrontSide];
    for (const Opening& door : front.openings) {
        if (door.is_way()) {
            const int inside = plan.extend(middle, flat(front.point({door.x, 0.0F, -kWallThickness - kHalfLane})));
            const glm::vec3 outside = front.point({door.x, 0.0F, 0.5F});
            furnishing.spots.push_back({.feet = outside, .yaw = 180.0F, .thing = outside, .way = plan.way_to(inside)});
        }
    }
    for (const PieceKind kind : kinds) {
        plan.place(kind, furnishing);
    }
    hang_things(plan, {PieceKind::herbs, PieceKind::wall_shelf}, furnishing);
    return way_up;
}

void set_out_street(const Design& design, const Inventory& inventory, Furnishing& furnishing) {
    const Wall& front = design.storeys.front().walls[kFrontSide];
    const auto stand = [&](PieceKind kind, float x) {
        const Piece piece{kind, {x, kStoopTop, design.front() + 0.16F}};
        const auto in_the_way = [&](const Piece& other) { return other.footprint().overlaps(piece.footprint()); };
        if (std::abs(x - design.door_x) > shape_of(kind).size.x / 2 + 0.72F &&
            std::ranges::none_of(furnishing.outside, in_the_way)) {
            furnishing.outside.push_back(piece);
        }
    };
    const float corner = front.origin.x - design.hand * front.length / 2;
    stand(PieceKind::plant, design.door_x + design.hand * 1.1F);
    stand(inventory.street[0], corner + design.hand * shape_of(inventory.street[0]).size.x / 2);
    stand(inventory.street[1], (corner + design.door_x) / 2);
    for (const Deck& terrace : design.terraces) {
        if (terrace.y < design.storeys.back().top() && terrace.rect.size().x > 3.0F && terrace.rect.size().y > 1.3F) {
            const float x = design.hand > 0.0F ? terrace.rect.high.x - 0.7F : terrace.rect.low.x + 0.7F;
            furnishing.outside.push_back({PieceKind::plant, {x, terrace.y, terrace.rect.high.y - 0.95F}});
        }
    }
}

}  // namespace

bool Furnishing::hides(const Block& block, const Wall& wall, const Opening& window) const {
    const Rect behind = Rect::between(flat(wall.point({window.rect().low.x, 0.0F, 0.0F})),
                                      flat(wall.point({window.rect().high.x, 0.0F, -kWallThickness - 0.2F})));
    if (block.flight &&
        block.flight->with({block.flight->low - glm::vec2(0.0F, kLandingDepth), block.flight->low}).overlaps(behind)) {
        return true;
    }
    return std::ranges::any_of(inside, [&](const Piece& piece) {
        const PieceShape& shape = shape_of(piece.kind);
        return piece.at.y == block.floor && piece.facing == (wall.side + 2) % 4 && shape.is_tall() &&
               piece.rect(shape.bulks.front().rect).overlaps(behind);
    });
}

Furnishing furnish(const Design& design) {
    const Inventory inventory = inventory_of(design.purpose);
    Furnishing furnishing;
    for (int attempt = 0; attempt < kMostAttempts && !has_its_needs(design, furnishing); ++attempt) {
        furnishing = {};
        std::vector<glm::vec3> way = furnish_ground(design, inventory, attempt, furnishing);
        for (std::size_t storey = 1; storey < design.storeys.size(); ++storey) {
            using enum PieceKind;
            const std::vector loft{bench, barrel, sacks, firewood, barrel, sacks};
            way = furnish_upstairs(design, design.storeys[storey],
                                   storey == 1 || design.purpose == Purpose::inn ? inventory.upstairs : loft,
                                   std::move(way), furnishing);
        }
    }
    set_out_street(design, inventory, furnishing);
    return furnishing;
}

}  // namespace wildseed::town::buildings
