#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gen/dungeon/dungeon.hpp"

namespace wildseed {

/// One wall edge of a floor tile: the stretch between two pillars.
struct WallBay {
    glm::ivec2 tile;
    glm::ivec2 facing;  ///< Away from the wall.
};

/// Stands props against walls, by their boxes alone.
///
/// A prop may come near only to its own wall edge, the edges that continue it, and the props on those; from all else it
/// keeps a lane's width. So props can thicken a wall but never bridge two, and whatever a disc reached, it still does.
class PropPlacer {
public:
    static constexpr float kPillarReach = 0.2F;
    static constexpr float kTrimReach = 0.08F;
    static constexpr float kBayWidth = kTileSide - 2.0F * kPillarReach;
    /// By how much a lane is wider than the agent. Someone who walks on a grid needs more than a cell of it.
    static constexpr float kLaneSlack = 0.4F;

    /// Keeps the tiles at doorways and portals clear.
    explicit PropPlacer(Dungeon& dungeon);

    /// Props go into one space at a time: a room, or -1 for all hallways. They may cover `share` of each tile.
    void begin(int room, float share);

    /// Lets no more props into a tile.
    void close(glm::ivec2 tile) { loads_[dungeon_.index(tile)].area = kClosed; }
    [[nodiscard]] bool is_empty(glm::ivec2 tile) const { return loads_[dungeon_.index(tile)].area == 0; }

    /// Adds a furnishing if every rule allows. `slide` runs from -1, against one pillar, to 1, against the other.
    bool place(Furniture kind, const WallBay& bay, float slide);

private:
    static constexpr std::size_t kLanes = 8;
    static constexpr std::uint16_t kClosed = 0xffff;

    /// What stands in a tile already, rounded up.
    struct Load {
        std::uint16_t area = 0;   ///< In thousandths of a square metre.
        std::uint16_t reach = 0;  ///< From their walls, summed, in millimetres.
    };

    /// Boxes by their centres and half sizes, with a point just inside the wall edge of each.
    struct Boxes {
        using Lanes = std::array<float, kLanes>;
        Lanes x;
        Lanes z;
        Lanes half_x;
        Lanes half_z;
        Lanes anchor_x;
        Lanes anchor_z;
    };

    [[nodiscard]] bool clear_of_walls(const WallBay& bay, float along, float half_width, float reach) const;
    [[nodiscard]] bool clear_of_props(glm::vec2 centre, glm::vec2 half, glm::vec2 anchor) const;
    void remember(glm::vec2 centre, glm::vec2 half, glm::vec2 anchor);

    Dungeon& dungeon_;
    float lane_;
    std::vector<Load> loads_;

    int room_ = -1;
    int most_area_ = 0;
    glm::vec2 middle_{0.0F};
    glm::vec2 middle_half_{0.0F};
    std::vector<Boxes> boxes_;
    std::size_t count_ = 0;
};

}  // namespace wildseed
