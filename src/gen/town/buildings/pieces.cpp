#include "gen/town/buildings/pieces.hpp"

#include "gen/town/buildings/design.hpp"

namespace wildseed::town::buildings {
namespace {

using Liking = PieceShape::Liking;

constexpr float kAisle = 1.0F;
constexpr float kElbowRoom = 0.5F;  // From a piece to the feet of whoever uses it.

PieceShape plain_shape(glm::vec2 size, float height, Liking liking = Liking::anywhere,
                       std::vector<PieceUse> uses = {}) {
    return {size, {{{{-size.x / 2, 0.0F}, {size.x / 2, size.y}}, height}}, std::move(uses), liking};
}

/// `back` and `front` are widths, heights and depths.
PieceShape station_shape(glm::vec3 back, glm::vec3 front) {
    const float depth = back.z + kAisle + front.z;
    return {{std::max(back.x, front.x), depth},
            {{{{-back.x / 2, 0.0F}, {back.x / 2, back.z}}, back.y},
             {{{-front.x / 2, depth - front.z}, {front.x / 2, depth}}, front.y}},
            {{Spot::Kind::work, {0.0F, back.z + kAisle / 2}, 0.0F, {0.0F, front.y, depth - front.z / 2}},
             {Spot::Kind::stand, {0.0F, depth + kElbowRoom}, 180.0F}},
            Liking::corner};
}

PieceShape seat_shape(glm::vec2 size, float height, float seat) {
    return plain_shape(size, height, Liking::fireside,
                       {{Spot::Kind::seat, {0.0F, size.y + kElbowRoom}, 0.0F, {0.0F, seat, size.y * 0.55F}}});
}

/// With a stool at each end.
PieceShape table_shape(glm::vec2 top, Liking liking) {
    const float stool = top.x / 2 + 0.27F;
    PieceShape shape{{top.x + 1.0F, top.y}, {{{{-top.x / 2, 0.0F}, {top.x / 2, top.y}}, 0.76F}}, {}, liking};
    for (const float side : props::kBothSides) {
        shape.uses.push_back({Spot::Kind::seat,
                              {side * stool, top.y + kElbowRoom},
                              180.0F,
                              {side * stool, 0.46F, top.y / 2},
                              side * -90.0F});
    }
    return shape;
}

/// The game stands its own prop in a space, whose spot gives that prop's origin and turn.
PieceShape space_shape(glm::vec2 size, PieceUse use, Liking liking) {
    use.thing = {0.0F, 0.0F, size.y / 2};
    use.thing_yaw = 180.0F;
    return {size, {}, {use}, liking};
}

PieceShape make_shape(PieceKind kind) {
    constexpr glm::vec2 kBedSize{1.15F, 2.15F};
    constexpr PieceUse kBedside{Spot::Kind::bed, {kBedSize.x / 2 + kElbowRoom, 1.5F}, -90.0F, {0.0F, 0.5F, 1.075F}};
    using enum PieceKind;
    switch (kind) {
        case bar:
        case counter:
            return station_shape({2.0F, 2.2F, 0.4F}, {2.0F, 0.95F, 0.55F});
        case reading_desk:
            return station_shape({2.0F, 2.2F, 0.4F}, {1.7F, 0.85F, 0.55F});
        case forge:
            return station_shape({1.9F, 2.6F, 0.75F}, {0.8F, 0.86F, 0.5F});
        case oven:
            return station_shape({1.9F, 2.6F, 0.75F}, {1.9F, 0.9F, 0.5F});
        case bed:
            return plain_shape(kBedSize, 0.6F, Liking::corner, {kBedside});
        case bed_space:
            return space_shape(kBedSize, kBedside, Liking::corner);
        case chest_space:
            return space_shape({1.1F, 0.7F}, {Spot::Kind::chest, {0.0F, 0.7F + kElbowRoom}, 180.0F}, Liking::anywhere);
        case hearth:
            return plain_shape({1.7F, 0.65F}, 2.6F, Liking::middle, {{Spot::Kind::stand, {0.0F, 1.35F}, 180.0F}});
        case table:
            return table_shape({1.2F, 0.9F}, Liking::anywhere);
        case round_table:
            return table_shape({1.0F, 1.0F}, Liking::island);
        case display:
            return plain_shape({1.2F, 0.9F}, 0.76F, Liking::island);
        case armchair:
            return seat_shape({0.9F, 0.88F}, 1.0F, 0.5F);
        case stool:
            return seat_shape({0.5F, 0.5F}, 0.46F, 0.46F);
        case chest:
            return plain_shape({1.05F, 0.65F}, 0.6F);
        case dresser:
            return plain_shape({1.5F, 0.55F}, 2.2F);
        case wardrobe:
            return plain_shape({1.3F, 0.64F}, 2.2F, Liking::corner);
        case shelves:
            return plain_shape({1.3F, 0.4F}, 2.2F);
        case weapon_rack:
            return plain_shape({1.3F, 0.3F}, 1.8F);
        case workbench:
            return plain_shape({1.85F, 0.85F}, 0.9F);
        case globe:
        case barrel:
            return plain_shape({0.7F, 0.7F}, 0.9F, Liking::corner);
        case sacks:
        case crates:
            return plain_shape({1.0F, 0.6F}, 0.65F, Liking::corner);
        case firewood:
        case anvil:
            return plain_shape({0.9F, 0.58F}, 0.7F, Liking::fireside);
        case plant:
            return plain_shape({0.6F, 0.6F}, 0.8F, Liking::corner);
        case bench:
            return plain_shape({1.5F, 0.5F}, 0.45F, Liking::fireside,
                               {{Spot::Kind::seat, {-0.38F, 1.0F}, 0.0F, {-0.38F, 0.45F, 0.27F}},
                                {Spot::Kind::seat, {0.38F, 1.0F}, 0.0F, {0.38F, 0.45F, 0.27F}}});
        case stall:
            return plain_shape({1.9F, 0.7F}, 0.75F);
        default:
            return {};
    }
}

}  // namespace

const PieceShape& shape_of(PieceKind kind) {
    static const auto kShapes = [] {
        std::array<PieceShape, static_cast<std::size_t>(PieceKind::chandelier) + 1> shapes;
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            shapes[i] = make_shape(static_cast<PieceKind>(i));
        }
        return shapes;
    }();
    return kShapes[static_cast<std::size_t>(kind)];
}

glm::vec2 Piece::point(glm::vec2 own) const {
    return flat(at) + along_of(facing) * own.x + outwards_of(facing) * own.y;
}

Rect Piece::footprint() const {
    const glm::vec2 size = shape_of(kind).size;
    return rect({{-size.x / 2, 0.0F}, {size.x / 2, size.y}});
}

}  // namespace wildseed::town::buildings
