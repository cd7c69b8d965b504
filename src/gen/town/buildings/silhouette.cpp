#include "gen/town/buildings/coverings.hpp"
#include "gen/town/buildings/shell.hpp"

namespace wildseed::town::buildings {
namespace {

constexpr float kFarRelief = 0.08F;

void sketch_wall(Kit& kit, const Design& design, const Block& block, const Wall& wall) {
    const auto frame = on_wall(kit, wall);
    const Paint paint = design.paint_of(block.walling);
    const bool framed = block.walling == Walling::half_timber;
    const float foot = block.floor == 0.0F ? -kPlinthDepth : 0.0F;
    const float top = wall.height + (design.covering == Roofing::terrace && !block.flight ? kParapetHeight : 0.25F);
    add_patch(kit, framed ? paint.tinted(design.scheme.timber, 0.16F) : paint, kUp * (foot + top) * 0.5F,
              {wall.length, top - foot});
    if (framed) {
        add_patch(kit, design.timber(), {0.0F, 0.15F, kFarRelief}, {wall.length, 0.34F});
    }
    const bool front = wall.side == kFrontSide;
    if (framed && front) {
        for (const float side : kBothSides) {
            add_stroke(kit, design.timber(), {side * (wall.length / 2 - 0.9F), 0.3F, kFarRelief},
                       {side * (wall.length / 2 - 0.1F), wall.height, kFarRelief}, 0.22F);
        }
    }
    // Neighbours mostly hide the sides, and the foot of the back.
    const bool shown = front || (block.well ? block.floor < 5.0F || wall.side == kBackSide : !block.flight);
    for (const Opening& opening : wall.openings) {
        if (shown && opening.kind != Opening::Kind::passage) {
            add_patch(kit, opening.is_way() ? design.painted() : pane_paint(opening.lit),
                      {opening.rect().middle(), kFarRelief}, opening.size);
        }
    }
}

void sketch_roof(Kit& kit, const Design& design, const Roof& roof) {
    const auto frame = kit.at({.at = roof.origin, .yaw = roof.yaw});
    const float lift = design.covering == Roofing::thatch ? 0.3F : 0.1F;
    for (const Pitch& pitch : pitches_of(roof)) {
        const float bend = roof.hip > 0.0F ? roof.hip : 0.7F;
        for (const glm::vec2 down : {glm::vec2(0.0F, bend), glm::vec2(bend, pitch.foot())}) {
            kit.face(design.roofing() * 0.95F, {pitch.corner(0.0F, down.x, lift), pitch.corner(1.0F, down.x, lift),
                                                pitch.corner(1.0F, down.y, lift), pitch.corner(0.0F, down.y, lift)});
        }
    }
    const float top = roof.gable_top();
    const float shoulder = roof.span / 2 * (1 - saturate((top - 0.2F) / roof.rise));
    for (const float yaw : circle(roof.abuts() ? 1 : 2)) {
        const auto turn = kit.at({.yaw = yaw});
        add_shape(kit, design.paint_of(design.gables) * 0.92F,
                  {{-roof.span / 2, 0.25F}, {roof.span / 2, 0.25F}, {shoulder, top}, {-shoulder, top}},
                  kFront * roof.length * 0.5F);
        if (design.gables == Walling::half_timber && roof.hip < 1.0F) {
            const float z = roof.length / 2 + kFarRelief;
            add_patch(kit, design.timber(), {0.0F, 0.25F, z}, {roof.span, 0.26F});
            add_patch(kit, design.timber(), {0.0F, top / 2, z}, {0.24F, top - 0.3F});
        }
    }
}

}  // namespace

PropMesh model_silhouette(const Design& design) {
    Kit kit(design.seed);
    {
        const auto only = kit.details();
        for (const Block* block : design.blocks()) {
            for (const Wall& wall : block->walls) {
                if (!wall.hidden) {
                    sketch_wall(kit, design, *block, wall);
                }
            }
        }
        for (const Roof& roof : design.roofs) {
            if (roof.role == Roof::Role::main || roof.role == Roof::Role::wing) {
                sketch_roof(kit, design, roof);
            } else if (roof.role == Roof::Role::spire) {
                kit.lathe(design.roofing(), roof.origin, {{1.0F, -2.5F}, {0.0F, roof.rise + 0.6F}}, 4);
            }
        }
        for (const Deck& terrace : design.terraces) {
            add_level(kit, design.paint_of(Walling::adobe) * 0.92F, terrace.rect, terrace.y + 0.25F);
        }
        if (design.dome) {
            const glm::vec2 size{design.dome->size.x / 2, design.dome->size.y};
            kit.lathe({Finish::plain, design.scheme.roof}, design.dome->foot,
                      {{size.x, 0.0F}, size * glm::vec2(1.05F, 0.5F), size * glm::vec2(0.6F, 0.82F), {0.0F, size.y}},
                      6);
        } else {
            const Stack& chimney = design.chimney;
            kit.lathe(design.masonry(), chimney.foot,
                      {{chimney.size.x * 0.65F, 0.0F}, {chimney.size.x * 0.6F, chimney.size.y + 0.2F}}, 4);
        }
    }
    return std::move(kit).finish().fine;
}

}  // namespace wildseed::town::buildings
