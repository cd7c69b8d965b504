#include <algorithm>

#include "gen/town/buildings/shell.hpp"

namespace wildseed::town::buildings {
namespace {

constexpr float kWainscot = 0.85F;
constexpr float kJoistDepth = 0.13F;
constexpr int kTreads = 13;

Paint boards_of(const Design& design) {
    return design.timber().as(Finish::planks).tinted({0xe4b478}, 0.72F);
}

Paint lining_of(const Design& design, const Block& block) {
    if (block.walling == Walling::logs) {
        return design.paint_of(Walling::logs).tinted({0xe8b878}, 0.55F);
    }
    if (design.purpose == Purpose::smithy && block.floor == 0.0F) {
        return design.masonry().tinted({0xe0b890}, 0.4F);
    }
    return Paint(Finish::plaster, design.scheme.wall).tinted({0xfcecd0}, 0.5F);
}

Paint flooring_of(const Design& design, const Block& block) {
    if (block.floor == 0.0F && design.purpose == Purpose::smithy) {
        return design.masonry().tinted({0xa08068}, 0.4F);
    }
    if (block.floor == 0.0F && (block.walling == Walling::adobe || design.purpose == Purpose::bakery)) {
        return {Finish::masonry, 0xe0a078};
    }
    return boards_of(design);
}

/// The wall as it is seen from the room: its frame is on its inner face, and it lacks the windows that are hidden.
Wall inner_side_of(const Block& block, const Wall& wall, const Furnishing& furnishing) {
    Wall inner{wall.point(kFront * -kWallThickness), (wall.side + 2) % 4, wall.length - 2 * kWallThickness,
               wall.height};
    for (const Opening& opening : wall.openings) {
        if (opening.is_way() || !furnishing.hides(block, wall, opening)) {
            inner.openings.insert(inner.openings.begin(), opening)->x *= -1.0F;
        }
    }
    return inner;
}

void add_reveal(Kit& kit, const Paint& paint, const Opening& opening) {
    const Rect hole = opening.rect();
    const std::array<glm::vec2, 4> corners{hole.low, {hole.high.x, hole.low.y}, hole.high, {hole.low.x, hole.high.y}};
    for (std::size_t i = opening.is_way() ? 1 : 0; i < corners.size(); ++i) {
        const glm::vec2 next = corners[(i + 1) % corners.size()];
        kit.polygon(paint, {{corners[i], 0.0F}, {next, 0.0F}, {next, -kWallThickness}, {corners[i], -kWallThickness}});
    }
}

void add_curtains(Kit& kit, const Design& design, const Rect& window) {
    const Paint cloth = Paint(Finish::plaster, design.scheme.awning);
    const float head = window.high.y + 0.14F;
    for (const float side : kBothSides) {
        const float edge = window.middle().x + side * (window.size().x / 2 + 0.16F);
        kit.sheet(cloth, {2, 3}, [&](float u, float v) {
            const float inwards = side > 0.0F ? 1 - u : u;
            const float gathered = mix(0.14F, 0.42F, square(std::abs(v - 0.33F) * 1.5F));
            return glm::vec3(edge - side * inwards * gathered, mix(window.low.y - 0.05F, head, v),
                             0.07F + 0.03F * cosine(u * kTau));
        });
    }
    add_pole(kit, design.timber(), {window.low.x - 0.24F, head, 0.08F}, {window.high.x + 0.24F, head, 0.08F}, 0.022F,
             4);
}

void trim_window(Kit& kit, const Design& design, const Block& block, const Opening& window) {
    const Rect hole = window.rect();
    const Paint sash(Finish::plain, 0xf4ecdc);
    const float z = 0.02F - kWallThickness;
    add_patch(kit, sash, {hole.middle(), z + 0.004F}, {0.045F, window.size.y});
    for (const float share : {-1.0F, 1.0F}) {
        add_patch(kit, sash, {window.x, hole.middle().y + share * window.size.y / 6, z}, {window.size.x, 0.03F});
    }
    if (block.walling == Walling::adobe && window.kind == Opening::Kind::window) {
        add_spandrels(kit, lining_of(design, block), hole, z + 0.008F);
    }
    add_boss(kit, design.timber() * 1.2F, {window.x, window.sill - 0.025F}, {window.size.x + 0.16F, 0.06F}, 0.09F,
             0.0F);
    if (window.kind == Opening::Kind::window && design.purpose != Purpose::smithy) {
        add_curtains(kit, design, hole);
    }
}

void trim_doorway(Kit& kit, const Design& design, const Block& block, const Opening& way) {
    const Rect hole = way.rect();
    if (way.kind == Opening::Kind::door && design.is_arched(block.walling)) {
        add_spandrels(kit, design.dressed(), hole, 0.006F - kWallThickness);
    }
    for (const float x : {hole.low.x - 0.06F, hole.high.x + 0.06F}) {
        add_timber(kit, design.timber(), {x, 0.0F}, {x, hole.high.y}, 0.13F, 0.05F);
    }
    add_boss(kit, design.timber(), {way.x, hole.high.y + 0.06F}, {way.size.x + 0.4F, 0.15F}, 0.07F, 0.0F);
}

void line_wall(Kit& kit, const Design& design, const Block& block, const Wall& wall) {
    const auto frame = on_wall(kit, wall);
    const float half = wall.length / 2;
    const Paint lining = lining_of(design, block);
    std::vector<Rect> holes(wall.openings.size());
    std::ranges::transform(wall.openings, holes.begin(), &Opening::rect);
    add_pierced(kit, lining, {{-half, 0.0F}, {half, wall.height}}, holes, {0.75F, 0.62F, 0.74F},
                block.walling == Walling::logs);
    const auto fine = kit.details();
    for (const Opening& opening : wall.openings) {
        add_reveal(kit, lining, opening);
        (opening.is_way() ? trim_doorway : trim_window)(kit, design, block, opening);
    }
    if (lining.finish == Finish::plaster) {
        const Paint dado = block.walling == Walling::adobe
                               ? Paint(Finish::glazed, design.scheme.shutter).tinted({0xffffff}, 0.25F)
                               : Paint(Finish::planks, design.scheme.shutter).tinted({0xf0e4c4}, 0.45F);
        for (const glm::vec2 x : wall.stretches(0.0F, kWainscot)) {
            const auto proud = kit.at({.at = kFront * 0.015F});
            add_pierced(kit, dado, {{x.x, 0.0F}, {x.y, kWainscot}}, {}, {.foot = 0.6F});
            add_timber(kit, design.timber(), {x.x, kWainscot}, {x.y, kWainscot}, 0.07F, 0.02F);
        }
    }
    const float plate = wall.height - kFloorThickness - 0.1F;
    add_timber(kit, design.timber(), {-half, plate}, {half, plate}, 0.2F, 0.035F);
    if (lining.finish == Finish::plaster && block.walling != Walling::adobe) {
        for (const glm::vec2 x : wall.stretches(kWainscot, plate)) {
            const int posts = static_cast<int>((x.y - x.x) / 1.9F + 0.3F);
            for (const glm::vec2 bay : posts > 0 ? parts_of(posts, x.x, x.y) : std::vector<glm::vec2>{}) {
                add_timber(kit, design.timber(), {(bay.x + bay.y) / 2, kWainscot}, {(bay.x + bay.y) / 2, plate}, 0.11F,
                           0.015F);
            }
        }
    }
    for (const float side : kBothSides) {
        add_timber(kit, design.timber(), {side * (half - 0.05F), 0.0F}, {side * (half - 0.05F), plate}, 0.11F, 0.04F);
    }
}

void add_ceiling(Kit& kit, const Design& design, const Block& block) {
    const float y = block.top() - kFloorThickness;
    const Rect room = block.room();
    for (const Rect& piece : block.flight ? room.without(*block.flight) : std::vector{room}) {
        add_level(kit, boards_of(design).tinted({0xf0d8b0}, 0.4F).shaded(0.85F), piece, y, false);
    }
    const auto fine = kit.details();
    const auto overhead = kit.at({.at = kUp * y, .pitch = 90.0F});
    for (const float z : spread(count_in(room.size().y, 0.9F), room.low.y + 0.55F, room.high.y - 0.55F)) {
        glm::vec2 x{room.low.x, room.high.x};
        if (block.flight && z > block.flight->low.y - 0.1F && z < block.flight->high.y + 0.1F) {
            x[design.hand > 0.0F ? 1 : 0] = design.stair_edge();
        }
        add_timber(kit, design.timber(), {x.x, z}, {x.y, z}, 0.15F, kJoistDepth);
    }
}

/// The boards that close in the lowest flight, and the cupboard under its landing.
void panel_stairs(Kit& kit, const Design& design, const Block& block, const Rect& flight) {
    const auto frame = kit.at({.at = kAcross * design.stair_edge(), .yaw = -90.0F * design.hand});
    const float back = block.room().low.y * design.hand;
    const float head = flight.low.y * design.hand;
    const float foot = flight.high.y * design.hand;
    add_shape(kit, boards_of(design) * 0.9F,
              {{back, 0.0F}, {foot, 0.0F}, {head, block.height - 0.1F}, {back, block.height - 0.1F}}, {});
    const auto fine = kit.details();
    add_timber(kit, design.timber(), {head, 0.0F}, {head, block.height - 0.1F}, 0.14F, 0.05F);
    add_boss(kit, design.painted().as(Finish::planks), {(back + head) / 2, 0.95F}, {0.74F, 1.8F}, 0.03F, 0.02F);
    add_disc(kit, kIronwork, {(back + head) / 2 + 0.25F, 1.0F, 0.04F}, {0.04F, 0.04F}, 6);
}

void add_stairs(Kit& kit, const Design& design, const Block& block, const Rect& flight) {
    const Paint wood = boards_of(design).as(Finish::wood);
    const float rise = block.height / kTreads;
    const glm::vec3 foot{design.stair_edge(), block.floor + 0.05F, flight.high.y};
    const glm::vec3 head{foot.x, block.top() - 0.05F, flight.low.y};
    float y = block.floor;
    for (const glm::vec2 z : parts_of(kTreads, flight.high.y, flight.low.y)) {
        const auto step = kit.at({.at = {flight.middle().x, y, z.x}});
        add_patch(kit, wood.shaded(0.8F) * 0.72F, kUp * rise * 0.5F, {flight.size().x, rise});
        add_level(kit, wood * kit.rng.range(0.94F, 1.08F),
                  {{-flight.size().x / 2, z.y - z.x}, {flight.size().x / 2, 0.03F}}, rise);
        y += rise;
        const auto fine = kit.details();
        add_patch(kit, wood * 1.16F, {0.0F, rise - 0.02F, 0.03F}, {flight.size().x, 0.04F});
    }
    kit.beam(design.timber(), foot, head, {0.4F, 0.08F}, kAcross, 0.0F);
    if (block.well) {
        kit.polygon(wood.shaded(0.8F), {{flight.low.x, foot.y - 0.1F, foot.z},
                                        {flight.low.x, head.y - 0.1F, head.z},
                                        {flight.high.x, head.y - 0.1F, head.z},
                                        {flight.high.x, foot.y - 0.1F, foot.z}});
    } else {
        panel_stairs(kit, design, block, flight);
    }
    const auto fine = kit.details();
    add_railing(kit, design.timber(), wood, {foot + kUp * 0.1F, head});
    const float trimmer = block.top() - kFloorThickness * 0.75F;
    kit.box(design.timber(), {foot.x - design.hand * 0.07F, trimmer, flight.middle().y}, {0.15F, 0.31F, kStairRun},
            0.0F);
    kit.box(design.timber(), {flight.middle().x, trimmer + 0.04F, flight.high.y + 0.07F},
            {flight.size().x, 0.23F, 0.15F}, 0.0F);
}

}  // namespace

void model_room(Kit& kit, const Design& design, const Block& block, const Furnishing& furnishing) {
    const Rect floor = block.rect.grown(-0.005F);
    for (const Rect& piece : block.well ? floor.without(*block.well) : std::vector{floor}) {
        add_level(kit, flooring_of(design, block), piece, block.floor);
    }
    for (const Wall& wall : block.walls) {
        line_wall(kit, design, block, inner_side_of(block, wall, furnishing));
    }
    add_ceiling(kit, design, block);
    if (block.flight) {
        add_stairs(kit, design, block, *block.flight);
    }
    const auto fine = kit.details();
    for (const Fence& rail : design.well_rails(block)) {
        add_railing(kit, design.timber(), boards_of(design), rail);
    }
}

}  // namespace wildseed::town::buildings
