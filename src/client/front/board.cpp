#include "client/front/board.hpp"

#include "client/front/skin_props.hpp"

namespace wildseed::front {
namespace {

constexpr int kTileTexels = 64;
constexpr int kCoarseStride = 4;
constexpr int kLikeEnough = 11;           ///< Texels in a row whose channels differ by less share a quad.
constexpr float kBoardDarkening = 0.92F;  ///< As on the Front itself, the ground is darker than the toys.
constexpr float kTrayWidth = 12.0F;
constexpr float kTrayHeight = 5.0F;

void add_slab(PropMesh& mesh, glm::vec3 low, glm::vec3 high, std::array<std::uint8_t, 3> colour) {
    for (int axis = 0; axis < 3; ++axis) {
        std::array<glm::vec3, 4> face{low, low, low, low};
        face[1][(axis + 2) % 3] = face[2][(axis + 2) % 3] = high[(axis + 2) % 3];
        face[2][(axis + 1) % 3] = face[3][(axis + 1) % 3] = high[(axis + 1) % 3];
        add_plain_quad(mesh, face, colour);
        for (glm::vec3& corner : face) {
            corner[axis] = high[axis];
        }
        std::ranges::reverse(face);
        add_plain_quad(mesh, face, colour);
    }
}

Prop make_tray(glm::vec2 half, float depth) {
    constexpr std::array<std::array<std::uint8_t, 3>, 2> kPlanks{{{0x80, 0x56, 0x3A}, {0x6C, 0x47, 0x32}}};
    constexpr std::array<std::uint8_t, 3> kRail{0xA8, 0x7C, 0x50};
    constexpr float kPlankDepth = 9.0F;
    constexpr int kStrapsEachWay = 2;
    constexpr std::array<std::uint8_t, 3> kBrassCap{0xFF, 0xC2, 0x3D};
    const glm::vec3 outer(half.x + kTrayWidth, kTrayHeight, half.y + kTrayWidth);
    PropMesh mesh;
    add_slab(mesh, {-half.x, -depth, -half.y}, {half.x, -1.5F, half.y}, {0x6C, 0x8C, 0x48});
    for (const float side : {-1.0F, 1.0F}) {
        const auto slab = [&](glm::vec3 from, glm::vec3 to, std::array<std::uint8_t, 3> colour) {
            const glm::vec3 turn(side, 1.0F, side);
            add_slab(mesh, glm::min(from * turn, to * turn), glm::max(from * turn, to * turn), colour);
        };
        const auto course = [&](float foot, float top, float inset, std::array<std::uint8_t, 3> colour) {
            slab({-half.x, foot, half.y}, {half.x, top, outer.z - inset}, colour);
            slab({half.x, foot, -half.y}, {outer.x - inset, top, half.y}, colour);
        };
        course(0.0F, outer.y, 0.0F, kRail);
        for (int plank = 0; static_cast<float>(plank) * kPlankDepth < depth; ++plank) {
            const float top = -kPlankDepth * static_cast<float>(plank);
            course(std::max(top - kPlankDepth, -depth), top, 2.0F + static_cast<float>(plank % 2), kPlanks[plank % 2]);
        }
        for (int strap = -kStrapsEachWay; strap <= kStrapsEachWay; ++strap) {
            const float x = half.x * static_cast<float>(strap) / (kStrapsEachWay + 1);
            slab({x - 4.0F, -depth, half.y - 0.5F}, {x + 4.0F, outer.y + 0.7F, outer.z + 0.7F}, kBrassCap);
        }
        for (const float end : {-1.0F, 1.0F}) {
            slab({half.x - 2.0F, -depth, end * (half.y - 2.0F)}, (outer + 2.0F) * glm::vec3(1.0F, 1.0F, end),
                 kBrassCap);
        }
    }
    return {mesh, mesh, {-outer.x - 2.0F, -depth, -outer.z - 2.0F}, outer + 2.0F};
}

/// The colour and the cover of a mark, at a distance from its middle of 0 to 1.
glm::vec4 mark_at(const GroundMark& mark, float out) {
    using enum GroundMark::Kind;
    if (mark.kind == pond && out < 0.34F) {
        return {0.42F, 0.64F, 0.74F, 1.0F};
    }
    if (mark.kind == crater || mark.kind == pond) {
        return out < 0.54F ? glm::vec4(0.42F, 0.3F, 0.23F, 1.0F)
                           : glm::vec4(0.86F, 0.72F, 0.52F, out < 0.76F ? 1.0F : 0.0F);
    }
    return mark.kind == scorch ? glm::vec4(0.25F, 0.19F, 0.2F, out < 0.6F ? 0.4F : 0.0F)
                               : glm::vec4(0.4F, 0.28F, 0.2F, out < 1.0F ? 0.4F : 0.0F);
}

}  // namespace

Board::Board(VoxelLand land, float depth)
    : land_(std::move(land)),
      texel_(static_cast<float>(land_.area.high.x - land_.area.low.x) / static_cast<float>(land_.ground.width)),
      tiles_((glm::ivec2(land_.ground.width, land_.ground.height) + kTileTexels - 1) / kTileTexels),
      props_(static_cast<std::size_t>(tiles_.x) * tiles_.y) {
    for (const GroundMark& mark : land_.marks) {
        stamp(mark);
    }
    scarred_.clear();
    for (int tile = 0; tile < tiles_.x * tiles_.y; ++tile) {
        make_tile(tile);
    }
    props_.push_back(std::make_shared<Prop>(make_tray(land_.area.high, depth)));
}

void Board::stamp(const GroundMark& mark) {
    if (mark.kind == GroundMark::Kind::speck) {
        return;
    }
    const glm::vec2 middle = (mark.place - glm::vec2(land_.area.low)) / texel_;
    const float radius = mark.half.y / texel_;
    const glm::ivec2 low = glm::max(glm::ivec2(middle - radius), 0);
    const glm::ivec2 high =
        glm::min(glm::ivec2(middle + radius), glm::ivec2(land_.ground.width, land_.ground.height) - 1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec4 paint = mark_at(mark, glm::distance(glm::vec2(x, y) + 0.5F, middle) / radius);
            std::uint8_t* texel = land_.ground.at(x, y);
            for (int channel = 0; channel < 3; ++channel) {
                texel[channel] =
                    to_byte(mix(static_cast<float>(texel[channel]) / 255.0F, paint[channel], paint.a * mark.strength));
            }
            if (const int tile = y / kTileTexels * tiles_.x + x / kTileTexels;
                std::ranges::count(scarred_, tile) == 0) {
                scarred_.push_back(tile);
            }
        }
    }
}

PropMesh Board::mesh_of(glm::ivec2 low, glm::ivec2 high, int stride) const {
    const auto corner = [&](int x, int y) {
        const glm::vec2 place = glm::vec2(land_.area.low) + glm::vec2(glm::min({x, y}, high)) * texel_;
        return glm::vec3(place.x, 0.0F, place.y);
    };
    const auto shade = [](std::uint8_t value) { return to_byte(kBoardDarkening * static_cast<float>(value) / 255.0F); };
    PropMesh mesh;
    for (int y = low.y; y < high.y; y += stride) {
        for (int x = low.x, end = x; x < high.x; x = end) {
            const std::uint8_t* first = land_.ground.at(x, y);
            const auto alike = [](int a, int b) { return std::abs(a - b) < kLikeEnough; };
            while (end < high.x && std::equal(first, first + 3, land_.ground.at(end, y), alike)) {
                end += stride;
            }
            add_plain_quad(mesh, {corner(x, y), corner(x, y + stride), corner(end, y + stride), corner(end, y)},
                           {shade(first[0]), shade(first[1]), shade(first[2])});
        }
    }
    return mesh;
}

void Board::make_tile(int tile) {
    const glm::ivec2 low = glm::ivec2(tile % tiles_.x, tile / tiles_.x) * kTileTexels;
    const glm::ivec2 high = glm::min(low + kTileTexels, {land_.ground.width, land_.ground.height});
    const glm::vec2 from = glm::vec2(land_.area.low) + glm::vec2(low) * texel_;
    const glm::vec2 to = glm::vec2(land_.area.low) + glm::vec2(high) * texel_;
    props_[tile] = std::make_shared<Prop>(
        Prop{mesh_of(low, high, 1), mesh_of(low, high, kCoarseStride), {from.x, 0.0F, from.y}, {to.x, 0.0F, to.y}});
}

void Board::refresh() {
    if (!scarred_.empty()) {
        make_tile(scarred_.front());
        scarred_.erase(scarred_.begin());
    }
}

}  // namespace wildseed::front
