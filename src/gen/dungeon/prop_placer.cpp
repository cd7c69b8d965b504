#include "gen/dungeon/prop_placer.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "gen/dungeon/tile_steps.hpp"

namespace wildseed {
namespace {

using tiling::is_wall;

constexpr float kThousand = 1000.0F;
constexpr float kHalfTile = kTileSide / 2.0F;
constexpr float kSideBySideGap = 0.04F;
constexpr float kCornerGap = 0.25F;  // So that no prop hides the front of another.
/// With anchors this deep in their walls, edges that continue each other are at most a tile apart, and others more.
constexpr float kAnchorDepth = 0.25F;
constexpr float kSameEdge = 0.1F;
constexpr float kNextEdge = kTileSide + 0.1F;
constexpr float kNowhere = -1e6F;

int thousandths(float value) {
    return static_cast<int>(value * kThousand) + 1;
}

/// Unlike `std::max`, this takes no references, and so leaves a loop free of branches.
float larger(float first, float second) {
    return first > second ? first : second;
}

}  // namespace

PropPlacer::PropPlacer(Dungeon& dungeon)
    : dungeon_(dungeon), lane_(2.0F * dungeon.agent_radius + kLaneSlack), loads_(dungeon.tiles.size()) {
    for (const Doorway& doorway : dungeon.doorways) {
        close(doorway.tile);
        close(doorway.tile + doorway.inward);
    }
    for (const Portal& portal : {dungeon.start, dungeon.exit}) {
        close(glm::ivec2(portal.place / kTileSide));
    }
}

void PropPlacer::begin(int room, float share) {
    room_ = room;
    most_area_ = static_cast<int>(share * kTileSide * kTileSide * kThousand);
    middle_ = glm::vec2(kNowhere);
    if (room >= 0) {
        const glm::vec2 size = glm::vec2(dungeon_.rooms[room].size) * kTileSide;
        middle_ = glm::vec2(dungeon_.rooms[room].low) * kTileSide + size / 2.0F;
        middle_half_ = size / 4.0F;
    }
    boxes_.clear();
    count_ = 0;
    for (const Furnishing& prop : dungeon_.furnishings) {
        if (prop.room == room) {
            const glm::vec2 centre = (prop.min + prop.max) / 2.0F;
            const glm::vec2 middle = tiling::middle_of(glm::ivec2(centre / kTileSide));
            remember(centre, prop.max - centre, middle - glm::vec2(prop.facing) * (kHalfTile + kAnchorDepth));
        }
    }
}

bool PropPlacer::place(Furniture kind, const WallBay& bay, float slide) {
    const glm::vec3 size = box_of(kind).size;
    const float reach = kTrimReach + size.z;
    Load& load = loads_[dungeon_.index(bay.tile)];
    const int area = load.area + thousandths(size.x * size.z);
    const int reaches = load.reach + thousandths(reach);
    if (area > most_area_ || (room_ < 0 && reaches > static_cast<int>(kHalfTile * kThousand))) {
        return false;
    }
    const float along = slide * (kBayWidth - size.x) / 2.0F;
    const glm::vec2 facing(bay.facing);
    const glm::vec2 aside(-facing.y, facing.x);
    const glm::vec2 edge = tiling::middle_of(bay.tile) - facing * kHalfTile;
    const glm::vec2 centre = edge + aside * along + facing * (kTrimReach + size.z / 2.0F);
    const glm::vec2 half = (aside * aside * size.x + facing * facing * size.z) / 2.0F;
    const glm::vec2 anchor = edge - facing * kAnchorDepth;
    const bool in_middle = larger(std::abs(centre.x - middle_.x) - half.x - middle_half_.x,
                                  std::abs(centre.y - middle_.y) - half.y - middle_half_.y) < 0.0F;
    if (in_middle || !clear_of_walls(bay, along, size.x / 2.0F, reach) || !clear_of_props(centre, half, anchor)) {
        return false;
    }
    load = {static_cast<std::uint16_t>(area), static_cast<std::uint16_t>(reaches)};
    remember(centre, half, anchor);
    dungeon_.furnishings.push_back({kind, centre - half, centre + half, bay.facing, room_});
    return true;
}

bool PropPlacer::clear_of_walls(const WallBay& bay, float along, float half_width, float reach) const {
    if (reach + lane_ <= kTileSide - kPillarReach) {
        return true;
    }
    const glm::ivec2 ahead = bay.tile + bay.facing;
    const glm::ivec2 aside = tiling::across(bay.facing);
    const auto pinched = [&](glm::ivec2 side, float end) {
        return is_wall(dungeon_, ahead + side) && !is_wall(dungeon_, bay.tile + side) && end + lane_ > kBayWidth / 2.0F;
    };
    return !is_wall(dungeon_, ahead) && !pinched(aside, half_width + along) && !pinched(-aside, half_width - along);
}

bool PropPlacer::clear_of_props(glm::vec2 centre, glm::vec2 half, glm::vec2 anchor) const {
    const float lane = lane_;
    std::array<int, kLanes> faults{};
    for (const Boxes& boxes : boxes_) {
#pragma GCC unroll 1  // Unrolled first, it would not be vectorised.
        for (std::size_t i = 0; i < kLanes; ++i) {
            const float gap = larger(std::abs(boxes.x[i] - centre.x) - boxes.half_x[i] - half.x,
                                     std::abs(boxes.z[i] - centre.y) - boxes.half_z[i] - half.y);
            const float apart = larger(std::abs(boxes.anchor_x[i] - anchor.x), std::abs(boxes.anchor_z[i] - anchor.y));
            const float nearby = apart > kSameEdge ? kCornerGap : kSideBySideGap;
            faults[i] |= gap < (apart > kNextEdge ? lane : nearby) ? 1 : 0;
        }
    }
    return faults == std::array<int, kLanes>{};
}

void PropPlacer::remember(glm::vec2 centre, glm::vec2 half, glm::vec2 anchor) {
    const std::size_t i = count_++ % kLanes;
    if (i == 0) {
        boxes_.emplace_back().x.fill(kNowhere);
    }
    Boxes& boxes = boxes_.back();
    boxes.x[i] = centre.x;
    boxes.z[i] = centre.y;
    boxes.half_x[i] = half.x;
    boxes.half_z[i] = half.y;
    boxes.anchor_x[i] = anchor.x;
    boxes.anchor_z[i] = anchor.y;
}

}  // namespace wildseed
