#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <string_view>
#include <vector>

#include "core/prop.hpp"

// What buildings and the other things of a settlement have in common. Each is in its own frame: metres, the origin in
// the middle of its ground floor, and its front towards +Z.
namespace wildseed::town {

/// As an `Obstacle`: a capsule, or with a `thickness` a slab whose top has that middle line.
struct Solid {
    glm::vec3 from{0.0F};
    glm::vec3 to{0.0F};
    float radius = 0.0F;
    float thickness = 0.0F;
};

/// Somewhere to be, or something to use.
struct Spot {
    enum class Kind : std::uint8_t { stand, work, seat, bed, chest, loot, waystone };

    Kind kind = Kind::stand;
    glm::vec3 feet{0.0F};        ///< Where a body fits, standing.
    float yaw = 0.0F;            ///< The way that it then faces, as for `heading`.
    glm::vec3 thing{0.0F};       ///< The middle of a seat's or a mattress's top, or the foot of a chest or a stone.
    float thing_yaw = 0.0F;      ///< The way that a sitter faces, a sleeper's feet point, or a chest opens.
    std::vector<glm::vec3> way;  ///< Corners of a clear walk from the entrance to `feet`, both left out.
};
constexpr std::array<std::string_view, 7> kSpotNames{"stand", "work", "seat", "bed", "chest", "loot", "waystone"};

struct Light {
    glm::vec3 at{0.0F};
    float radius = 5.0F;
    glm::vec3 colour{1.0F};  ///< Linear.
    bool indoors = false;
};

/// A box of air under a roof.
struct Room {
    glm::vec3 low{0.0F};
    glm::vec3 high{0.0F};
};

/// All that the rules need of a structure. It is quick to make, having no triangles.
struct Blueprint {
    glm::vec2 half{0.0F};  ///< Of the ground that it takes, in x and z.
    float height = 0.0F;
    glm::vec3 entrance{0.0F};  ///< On open ground in front of it.
    std::vector<Solid> solids;
    std::vector<Spot> spots;
    std::vector<Room> rooms;
    std::vector<Light> lights;
    std::vector<glm::vec3> smokes;
};

/// A part that turns about `axis` through `pivot`, which is its prop's origin.
struct MovingPart {
    enum class Motion : std::uint8_t {
        spins,   ///< `degrees` a second.
        sways,   ///< `degrees` either way.
        admits,  ///< A door, which opens by `degrees` for whoever comes near.
    };

    Prop prop;
    glm::vec3 pivot{0.0F};
    glm::vec3 axis{0.0F, 1.0F, 0.0F};
    Motion motion = Motion::spins;
    float degrees = 0.0F;
};

struct StructureModel {
    Prop outside;
    PropMesh far;  ///< Its silhouette and colours in as few triangles as can be, moving parts included.
    Prop inside;   ///< Empty if it has none.
    std::vector<MovingPart> parts;
};

}  // namespace wildseed::town
