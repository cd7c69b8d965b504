#include <algorithm>

#include "gen/town/buildings/building.hpp"
#include "gen/town/buildings/furnishing.hpp"

namespace wildseed::town {
namespace buildings {
namespace {

constexpr float kEntranceDrop = 0.15F;
constexpr glm::vec3 kFireColour{1.0F, 0.4F, 0.12F};
constexpr glm::vec3 kCandleColour{1.0F, 0.6F, 0.28F};

Solid solid_box(const Rect& rect, float bottom, float top) {
    const float z = rect.middle().y;
    return {{rect.low.x, top, z}, {rect.high.x, top, z}, rect.size().y / 2, top - bottom};
}

Solid solid_fence(const Fence& fence, float height, float thickness) {
    return {fence.from + kUp * height, fence.to + kUp * height, thickness / 2, height};
}

void add_wall_solids(std::vector<Solid>& solids, const Wall& wall) {
    const auto add = [&](glm::vec2 x, float bottom) {
        solids.push_back({wall.point({x.x, wall.height, -kWallThickness / 2}),
                          wall.point({x.y, wall.height, -kWallThickness / 2}), kWallThickness / 2,
                          wall.height - bottom});
    };
    for (const glm::vec2 stretch : wall.stretches(0.0F, wall.height, true)) {
        add(stretch, 0.0F);
    }
    for (const Opening& opening : wall.openings) {
        if (opening.is_way()) {
            add({opening.rect().low.x, opening.rect().high.x}, opening.size.y);
        }
    }
}

void add_stair_solids(std::vector<Solid>& solids, const Design& design, const Block& block, const Rect& flight) {
    constexpr float kFirstTread = 0.15F;
    const glm::vec3 foot{flight.middle().x, block.floor + kFirstTread, flight.high.y};
    const glm::vec3 head{foot.x, block.top(), flight.low.y};
    solids.push_back({foot, head, flight.size().x / 2, block.well ? 0.3F : block.height});
    const glm::vec3 aside{design.stair_edge() - foot.x, 0.0F, 0.0F};
    solids.push_back(solid_fence({foot + aside, head + aside}, kRailHeight, 0.06F));
    if (!block.well) {  // The cupboard under the landing.
        solids.push_back(
            solid_box({{flight.low.x, block.room().low.y}, {flight.high.x, flight.low.y}}, 0.0F, block.top()));
    }
}

/// Beside the stairs, the top of each storey's wall is a ledge that would carry a body past them. One smooth face
/// covers them all.
void add_stairwell_lining(std::vector<Solid>& solids, const Design& design) {
    constexpr float kProud = 0.03F;
    const Block& top = design.storeys.back();
    if (const std::optional<Rect>& flight = design.storeys.front().flight) {
        const float face = design.hand > 0.0F ? flight->high.x - kProud : flight->low.x + kProud;
        const Rect lining = Rect::between({face, flight->low.y}, {face + design.hand * kWallThickness, flight->high.y});
        solids.push_back(solid_box(lining, 0.0F, top.top()));
    }
}

void add_block_solids(std::vector<Solid>& solids, const Design& design, const Block& block) {
    for (const Wall& wall : block.walls) {
        add_wall_solids(solids, wall);
    }
    if (block.well) {
        for (const Rect& floor : block.rect.without(*block.well)) {
            solids.push_back(solid_box(floor, block.floor - kFloorThickness, block.floor));
        }
    } else {
        solids.push_back(solid_box(block.rect, -kPlinthDepth, 0.0F));
    }
    if (block.flight) {
        add_stair_solids(solids, design, block, *block.flight);
    } else if (design.covering != Roofing::terrace) {
        solids.push_back(solid_box(block.rect, block.top() - kFloorThickness, block.top()));
    }
    for (const Fence& rail : design.well_rails(block)) {
        solids.push_back(solid_fence(rail, kRailHeight, 0.08F));
    }
}

/// Two slopes to land on, over steps that fill the attic.
void add_roof_solids(std::vector<Solid>& solids, const Roof& roof) {
    const auto point = [&](glm::vec3 own) { return roof.origin + turned(own, roof.yaw); };
    const float reach = roof.length / 2 - roof.hip_run * roof.hip / 2;
    for (const float side : props::kBothSides) {
        solids.push_back(
            {point({side * roof.span / 2, 0.3F, 0.0F}), point({0.0F, roof.rise + 0.2F, 0.0F}), reach, 0.3F});
    }
    for (const float share : {0.33F, 0.66F}) {
        const float end = std::min(roof.ends_at(1 - share).y, roof.length / 2);
        solids.push_back({point({0.0F, roof.rise * share, -end}), point({0.0F, roof.rise * share, end}),
                          roof.span / 2 * (1 - share), roof.rise * share});
    }
}

void add_outdoor_solids(std::vector<Solid>& solids, const Design& design) {
    for (const Rect& stoop : design.stoops()) {
        solids.push_back(solid_box(stoop, -kPlinthDepth, kStoopTop));
    }
    for (const glm::vec2 post : design.porch_posts()) {
        solids.push_back({raised(post, 0.0F), raised(post, 2.4F), 0.1F});
    }
    if (design.balcony) {
        solids.push_back(solid_box(design.balcony->rect, design.balcony->y - 0.15F, design.balcony->y));
    }
    for (const Fence& rail : design.balcony_rails()) {
        solids.push_back(solid_fence(rail, kRailHeight, 0.08F));
    }
    for (const Deck& terrace : design.terraces) {
        solids.push_back(solid_box(terrace.rect, terrace.y - kFloorThickness, terrace.y));
    }
    for (const Fence& parapet : design.parapets) {
        solids.push_back(solid_fence(parapet, kParapetHeight, kWallThickness));
    }
    for (const Roof& roof : design.roofs) {
        if (roof.role == Roof::Role::main || roof.role == Roof::Role::wing) {
            add_roof_solids(solids, roof);
        }
    }
    for (const std::optional<Stack>& stack : {std::optional(design.chimney), design.dome}) {
        if (stack) {
            const glm::vec2 at = flat(stack->foot);
            solids.push_back(solid_box(Rect{at, at}.grown(stack->size.x * 0.42F), stack->foot.y,
                                       stack->foot.y + stack->size.y * 0.8F));
        }
    }
}

void add_piece(Blueprint& blueprint, const Piece& piece) {
    for (const PieceShape::Bulk& bulk : shape_of(piece.kind).bulks) {
        blueprint.solids.push_back(solid_box(piece.rect(bulk.rect), piece.at.y, piece.at.y + bulk.height));
    }
    if (has_fire(piece.kind)) {
        const float height = piece.kind == PieceKind::hearth ? 0.6F : 1.2F;
        blueprint.lights.push_back({raised(piece.point({0.0F, 0.9F}), piece.at.y + height), 2.6F, kFireColour, true});
    } else if (piece.kind == PieceKind::chandelier) {
        blueprint.lights.push_back({piece.at - kUp * 1.0F, 4.6F, kCandleColour, true});
    }
}

float height_of(const Design& design) {
    float height = design.chimney.foot.y + design.chimney.size.y;
    for (const Roof& roof : design.roofs) {
        height = std::max(height, roof.origin.y + roof.height_at(0.0F));
    }
    return std::max(height, design.dome ? design.dome->foot.y + design.dome->size.y : 0.0F);
}

}  // namespace
}  // namespace buildings

Blueprint plan_building(const BuildingProfile& profile, Seed seed, const Commission& commission) {
    using namespace buildings;
    const Design design = design_building(profile, seed, commission);
    Furnishing furnishing = furnish(design);
    Blueprint blueprint{.half = design.ground.high,
                        .height = height_of(design),
                        .entrance = {design.door_x, -kEntranceDrop, design.stoops().back().high.y + 0.55F},
                        .spots = std::move(furnishing.spots),
                        .lights = {{design.door_lantern() + props::kFront * 0.3F, 3.2F, kCandleColour * 1.3F}},
                        .smokes = {design.chimney.foot + kUp * (design.chimney.size.y + 0.5F)}};
    for (const Block* block : design.blocks()) {
        add_block_solids(blueprint.solids, design, *block);
        blueprint.rooms.push_back({raised(block->room().low, block->floor), raised(block->room().high, block->top())});
    }
    add_stairwell_lining(blueprint.solids, design);
    add_outdoor_solids(blueprint.solids, design);
    for (const std::vector<Piece>* pieces : {&furnishing.inside, &furnishing.outside}) {
        for (const Piece& piece : *pieces) {
            add_piece(blueprint, piece);
        }
    }
    return blueprint;
}

}  // namespace wildseed::town
