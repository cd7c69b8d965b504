#include "exports/floor_plan/plan_picture.hpp"

#include "exports/floor_plan/plan_ground.hpp"

namespace wildseed {
namespace {

constexpr Colour kPlanInk{0x1e2438};
constexpr Colour kPlanCream{0xf0e2c0};
constexpr Colour kPlanGold{0xffd27c};
constexpr Colour kPlanRed{0xe2483c};
constexpr Colour kPlanMint{0x8fe0b4};
constexpr Colour kPlanSky{0x70d8ff};
constexpr Colour kPlanOak{0x8a4f26};

constexpr float kBadgeRadius = 1.15F;
constexpr float kLeastBadgePixels = 4.5F;

struct PropMark {
    Colour body;
    Colour top;
    bool round = false;
};

PropMark mark_of(Furniture kind) {
    using enum Furniture;
    switch (kind) {
        case crate:
        case crate_stack:
        case sacks:
            return {{0xb98a4e}, {0xdcb476}};
        case barrel:
            return {{0x8a5430}, {0xb97c48}, true};
        case armchair:
        case sofa:
        case chair:
            return {{0x8c3444}, {0xb8505c}};
        case cot:
        case bunk:
            return {{0x4a6aa8}, {0xe4e0d8}};
        case lockers:
        case rack:
        case lathe:
        case anvil:
        case mangle:
            return {{0x3c5c5c}, {0x5e8a80}};
        case boiler:
        case globe:
            return {{0xb45a30}, {0xe48c50}, true};
        case valves:
        case stove:
            return {{0x3c3c4c}, {0xd07444}};
        case washstand:
        case bathtub:
            return {{0xf0f0ec}, {0x7cc0dc}};
        case urn:
        case statue:
            return {{0xa8a8b0}, {0xe0e0e0}, true};
        case tomb:
            return {{0x8c8c98}, {0xc4c4c8}};
        case coffer:
            return {{0xa86c20}, kPlanGold};
        default:
            return {{0x5c3824}, {0x845434}};
    }
}

glm::vec2 middle_of_room(const Room& room) {
    return (glm::vec2(room.low) + glm::vec2(room.size) / 2.0F) * kTileSide;
}

void draw_prop(PlanCanvas& canvas, const Furnishing& prop) {
    const PropMark mark = mark_of(prop.kind);
    const glm::vec2 half = (prop.max - prop.min) / 2.0F;
    const glm::vec2 centre = prop.min + half;
    const float rounding = mark.round ? std::min(half.x, half.y) : 0.08F;
    canvas.box(centre, half + 0.04F, rounding + 0.04F, kPlanInk, 0.75F);
    canvas.box(centre, half - 0.03F, rounding - 0.03F, mark.body);
    canvas.box(centre, half - 0.13F, std::max(rounding - 0.13F, 0.03F), mark.top);
}

void draw_doorway(PlanCanvas& canvas, const Doorway& doorway) {
    const glm::vec2 through = glm::abs(glm::vec2(doorway.inward));
    const glm::vec2 along(through.y, through.x);
    const float jamb = (kTileSide - kDoorwayWidth) / 2.0F;
    for (const float side : {-1.0F, 1.0F}) {
        canvas.box(doorway.middle() + along * side * kTileSide / 2.0F, glm::vec2(jamb), 0.04F, kPlanCream);
    }
    if (doorway.gate != Gate::arch) {
        const glm::vec2 half = along * kDoorwayWidth / 2.0F + through * kJambDepth / 2.0F;
        canvas.box(doorway.middle(), half + through * 0.08F, 0.0F, kPlanInk);
        canvas.box(doorway.middle(), half, 0.0F, doorway.gate == Gate::door ? kPlanOak : kPlanGold);
    }
}

/// Draws a ringed disc that stays legible from afar, and returns its radius.
float draw_badge(PlanCanvas& canvas, glm::vec2 place, Colour ring, Colour face = kPlanInk) {
    const float radius = std::max(kBadgeRadius, kLeastBadgePixels * canvas.spacing());
    canvas.disc(place, radius * 1.14F, kPlanInk, 0.8F);
    canvas.disc(place, radius, ring);
    canvas.disc(place, radius * 0.86F, face);
    return radius;
}

void draw_lock(PlanCanvas& canvas, glm::vec2 place) {
    const float unit = draw_badge(canvas, place, kPlanGold, kPlanGold);
    canvas.disc(place - glm::vec2(0.0F, 0.22F) * unit, 0.3F * unit, kPlanInk);
    canvas.box(place + glm::vec2(0.0F, 0.22F) * unit, glm::vec2(0.15F, 0.36F) * unit, 0.0F, kPlanInk);
}

void draw_key(PlanCanvas& canvas, glm::vec2 place) {
    const float unit = draw_badge(canvas, place, kPlanGold);
    const auto at = [&](float x, float z) { return place + glm::vec2(x, z) * unit; };
    canvas.line(at(-0.3F, 0.0F), at(0.6F, 0.0F), 0.09F * unit, kPlanGold);
    canvas.line(at(0.54F, 0.0F), at(0.54F, 0.28F), 0.08F * unit, kPlanGold);
    canvas.line(at(0.26F, 0.0F), at(0.26F, 0.22F), 0.08F * unit, kPlanGold);
    canvas.disc(at(-0.36F, 0.0F), 0.32F * unit, kPlanGold);
    canvas.disc(at(-0.36F, 0.0F), 0.14F * unit, kPlanInk);
}

/// An arrow that points away from the start's door, or into the exit's.
void draw_portal(PlanCanvas& canvas, const Portal& portal, float sense, Colour colour) {
    const glm::vec2 ahead = glm::vec2(portal.facing) * sense;
    const glm::vec2 aside(-ahead.y, ahead.x);
    canvas.box(portal.door(), glm::abs(aside) * kDoorwayWidth / 2.0F + glm::abs(ahead) * 0.42F, 0.0F, colour);
    const float unit = draw_badge(canvas, portal.place, colour, colour);
    const glm::vec2 tip = portal.place + ahead * 0.5F * unit;
    for (const glm::vec2 tail : {-ahead, (aside - ahead) * 0.45F, (-aside - ahead) * 0.45F}) {
        canvas.line(tip, tip + tail * unit, 0.13F * unit, kPlanInk);
    }
}

void draw_sleeper(PlanCanvas& canvas, glm::vec2 place, float radius) {
    canvas.disc(place, radius + 0.1F, kPlanInk);
    canvas.disc(place, radius, kPlanRed);
    for (const float side : {-1.0F, 1.0F}) {
        canvas.disc(place + glm::vec2(0.38F * side, -0.12F) * radius, 0.24F * radius, kPlanCream);
    }
}

void draw_spawn(PlanCanvas& canvas, const Spawn& spawn) {
    switch (spawn.kind) {
        case Spawn::Kind::sleeper:
            draw_sleeper(canvas, spawn.place, 0.52F);
            break;
        case Spawn::Kind::boss:
            draw_sleeper(canvas, spawn.place, 0.8F * draw_badge(canvas, spawn.place, kPlanRed));
            break;
        case Spawn::Kind::key:
            draw_key(canvas, spawn.place);
            break;
        case Spawn::Kind::treasure:
            canvas.diamond(spawn.place, 0.8F, kPlanInk);
            canvas.diamond(spawn.place, 0.64F, kPlanGold);
            break;
        case Spawn::Kind::supply:
            canvas.box(spawn.place, glm::vec2(0.46F), 0.16F, kPlanInk);
            canvas.box(spawn.place, {0.34F, 0.11F}, 0.0F, kPlanMint);
            canvas.box(spawn.place, {0.11F, 0.34F}, 0.0F, kPlanMint);
            break;
    }
}

void draw_graph(PlanCanvas& canvas, const Dungeon& dungeon) {
    const float width = std::max(0.12F, canvas.spacing());
    const auto colour_of = [](const Room& room) { return room.locked ? kPlanGold : Colour{0xffffff}; };
    for (const RoomLink link : dungeon.links) {
        const Room& to = dungeon.rooms[link.to];
        canvas.line(middle_of_room(dungeon.rooms[link.from]), middle_of_room(to), 2.0F * width, kPlanInk, 0.6F);
        canvas.line(middle_of_room(dungeon.rooms[link.from]), middle_of_room(to), width, colour_of(to));
    }
    for (const Room& room : dungeon.rooms) {
        canvas.disc(middle_of_room(room), 4.5F * width, kPlanInk);
        canvas.disc(middle_of_room(room), 3.5F * width, colour_of(room));
    }
}

}  // namespace

PlanFrame frame_of_grid(const Dungeon& dungeon, int tile_pixels) {
    return {.spacing = kTileSide / static_cast<float>(tile_pixels), .size = dungeon.size * tile_pixels};
}

PlanFrame frame_of_rooms(const Dungeon& dungeon, int side) {
    glm::ivec2 low = dungeon.size;
    glm::ivec2 high(0);
    for (const Room& room : dungeon.rooms) {
        low = glm::min(low, room.low);
        high = glm::max(high, room.low + room.size);
    }
    const float width = static_cast<float>(std::max(high.x - low.x, high.y - low.y) + 4) * kTileSide;
    return {(glm::vec2(low + high) * kTileSide - width) / 2.0F, width / static_cast<float>(side), glm::ivec2(side)};
}

Image draw_floor_plan(const Dungeon& dungeon, const PlanFrame& frame, PlanLayers layers) {
    PlanCanvas canvas(frame);
    canvas.flood([&](glm::vec2 place) { return plan_ground_colour(dungeon, place, frame.spacing); });
    if (layers.props) {
        for (const Furnishing& prop : dungeon.furnishings) {
            draw_prop(canvas, prop);
        }
    }
    for (const Doorway& doorway : dungeon.doorways) {
        draw_doorway(canvas, doorway);
    }
    if (layers.graph) {
        draw_graph(canvas, dungeon);
    }
    for (const Spawn& spawn : dungeon.spawns) {
        if (layers.spawns || spawn.kind == Spawn::Kind::key) {
            draw_spawn(canvas, spawn);
        }
    }
    for (const Doorway& doorway : dungeon.doorways) {
        if (doorway.gate == Gate::locked) {
            draw_lock(canvas, doorway.middle());
        }
    }
    draw_portal(canvas, dungeon.start, 1.0F, kPlanMint);
    draw_portal(canvas, dungeon.exit, -1.0F, kPlanSky);
    return canvas.take();
}

}  // namespace wildseed
