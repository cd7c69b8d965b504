#pragma once

#include <optional>
#include <vector>

#include "gen/props/kit.hpp"
#include "gen/town/buildings/building.hpp"
#include "gen/town/buildings/rect.hpp"

// The drawings of one building, from which both its blueprint and its model are made.
namespace wildseed::town::buildings {

using props::Kit;
using props::Paint;

constexpr float kWallThickness = 0.25F;
constexpr float kFloorThickness = 0.2F;
constexpr glm::vec2 kDoorway{1.2F, 2.3F};
constexpr float kStairWidth = 1.15F;
constexpr float kStairRun = 3.0F;
constexpr float kLandingDepth = 1.1F;
constexpr float kStoopDepth = 0.95F;
constexpr float kStoopTop = -0.04F;
constexpr float kRailHeight = 0.95F;
constexpr float kParapetHeight = 0.7F;

struct Opening {
    enum class Kind : std::uint8_t { window, shop_window, door, passage };

    Kind kind = Kind::window;
    float x = 0.0F;  ///< Of its middle, along the wall.
    float sill = 0.0F;
    glm::vec2 size{0.0F};
    bool lit = false;
    bool planter = false;

    [[nodiscard]] bool is_way() const { return kind == Kind::door || kind == Kind::passage; }
    [[nodiscard]] Rect rect() const { return {{x - size.x / 2, sill}, {x + size.x / 2, sill + size.y}}; }
};

/// The sides of a block, each a quarter turn from the last.
enum Side : std::uint8_t { kFrontSide, kRightSide, kBackSide, kLeftSide };

/// Its own frame has the origin in the middle of the foot of its outer face, which looks along +Z.
struct Wall {
    glm::vec3 origin{0.0F};
    int side = kFrontSide;
    float length = 0.0F;
    float height = 0.0F;
    int bays = 3;
    bool hidden = false;  ///< It stands against another block.
    std::vector<Opening> openings;

    [[nodiscard]] float yaw() const { return static_cast<float>(side) * 90.0F; }
    [[nodiscard]] glm::vec3 point(glm::vec3 own) const;

    /// The stretches of x, each `from` and `to`, that no opening cuts between two heights.
    [[nodiscard]] std::vector<glm::vec2> stretches(float low, float high, bool ways_only = false) const;
};

/// The way that a side looks, on the ground.
glm::vec2 outwards_of(int side);

/// The way that a side's x runs.
glm::vec2 along_of(int side);

/// One storey, or the wing: four walls round one room.
struct Block {
    Rect rect;
    float floor = 0.0F;
    float height = 0.0F;
    Walling walling = Walling::masonry;
    std::array<Wall, 4> walls;
    std::optional<Rect> flight;  ///< Stairs that rise from its floor, towards the back.
    std::optional<Rect> well;    ///< The hole that those from below come through.

    [[nodiscard]] Rect room() const { return rect.grown(-kWallThickness); }
    [[nodiscard]] float top() const { return floor + height; }
};

/// In its own frame the ridge runs along Z, over the origin, which is level with the tops of the walls.
struct Roof {
    enum class Role : std::uint8_t { main, wing, porch, dormer, tier, spire };

    Role role = Role::main;
    glm::vec3 origin{0.0F};
    float yaw = 0.0F;
    float span = 0.0F;
    float length = 0.0F;
    float rise = 0.0F;
    float eave = 0.0F;
    float flare = 0.0F;
    float hip = 0.0F;          ///< Share of the way down that its ends slope.
    float hip_run = 0.0F;      ///< How far that shortens the ridge, at each end.
    float valley_from = 0.0F;  ///< Above this height an abutting end runs on into the roof behind it,
    float valley_run = 0.0F;   ///< by so much for each metre.
    float stand = 0.0F;        ///< Height of its own walls, beneath the origin.

    /// Whether its -Z end stands against something.
    [[nodiscard]] bool abuts() const { return role == Role::wing || role == Role::porch || role == Role::dormer; }
    [[nodiscard]] float half() const { return span / 2 + eave; }
    [[nodiscard]] float end() const { return length / 2 + eave; }

    // `down` is 0 at the ridge and 1 at the eaves.
    [[nodiscard]] float height_at(float down) const;
    [[nodiscard]] glm::vec2 ends_at(float down) const;

    /// The height up to which its gable walls show.
    [[nodiscard]] float gable_top() const;
};

/// A parapet or a railing, by the middle line of its foot.
struct Fence {
    glm::vec3 from{0.0F};
    glm::vec3 to{0.0F};
};

/// Level ground outdoors.
struct Deck {
    Rect rect;
    float y = 0.0F;
};

/// A chimney or a dome.
struct Stack {
    glm::vec3 foot{0.0F};
    glm::vec3 size{0.0F};
};

struct Design {
    Seed seed;
    Purpose purpose = Purpose::home;
    Scheme scheme;
    Colour bloom;
    Roofing covering = Roofing::tiles;
    Walling gables = Walling::half_timber;
    float hand = 1.0F;  ///< The sign of x on the side of the door and the stairs.
    int bracing = 0;    ///< Under the rail: none, crosses or vees.
    bool arched_doors = true;
    bool shutters = true;
    bool ivy = false;
    bool lit_attic = false;
    glm::vec2 lean{0.0F};  ///< Of all above the ground storey, for each metre of height.

    Rect ground;  ///< All that it takes, about the origin.
    float door_x = 0.0F;
    std::vector<Block> storeys;
    std::optional<Block> wing;
    std::optional<Rect> porch;
    std::optional<Deck> balcony;
    std::vector<Roof> roofs;
    std::vector<Deck> terraces;
    std::vector<Fence> parapets;
    Stack chimney;
    std::optional<Stack> dome;

    [[nodiscard]] bool has_shop_front() const { return purpose == Purpose::shop || purpose == Purpose::bakery; }
    [[nodiscard]] bool is_arched(Walling walling) const {
        return arched_doors && (walling == Walling::masonry || walling == Walling::adobe);
    }
    [[nodiscard]] float front() const { return storeys.front().rect.high.y; }
    [[nodiscard]] glm::vec3 door_lantern() const { return {door_x - hand * 1.08F, 2.05F, front() + 0.38F}; }

    /// The storeys, and then the wing.
    [[nodiscard]] std::vector<const Block*> blocks() const;

    /// The paved strip along the front, and the floor of the porch.
    [[nodiscard]] std::vector<Rect> stoops() const;
    [[nodiscard]] std::vector<glm::vec2> porch_posts() const;
    [[nodiscard]] std::vector<Fence> balcony_rails() const;

    /// Round the hole in a storey's floor.
    [[nodiscard]] std::vector<Fence> well_rails(const Block& storey) const;

    /// The x of the stairs' open side.
    [[nodiscard]] float stair_edge() const;

    [[nodiscard]] Paint timber() const { return Paint(Finish::wood, scheme.timber) * 1.14F; }
    [[nodiscard]] Paint painted() const { return {Finish::wood, scheme.shutter}; }
    [[nodiscard]] Paint masonry() const { return {Finish::masonry, scheme.stone}; }
    [[nodiscard]] Paint dressed() const { return Paint(Finish::plaster, scheme.stone) * 1.09F; }
    [[nodiscard]] Paint paint_of(Walling walling) const;
    [[nodiscard]] Paint roofing() const;
};

Design design_building(const BuildingProfile& profile, Seed seed, const Commission& commission);

/// The step of `design_building` that adds all above the walls.
void design_roofs(Design& design, const RoofStyle& style, std::optional<bool> gable_to_street);

/// And the step that cuts doors and windows.
void design_openings(Design& design, const Dressing& dressing);

}  // namespace wildseed::town::buildings
