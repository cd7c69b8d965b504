#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <vector>

#include "core/sight_grid.hpp"

// The inside of a building on a grid of tiles, as plain data. Lengths are metres, and the floor is y = 0.
namespace wildseed {

/// The arched opening that moonlight takes the shape of.
struct MoonPane {
    static constexpr float kHalfWidth = 0.58F;
    static constexpr float kSill = 1.2F;
    static constexpr float kTransom = 1.9F;
    static constexpr float kSpring = 2.6F;  ///< Where the arch starts.
    static constexpr float kLampStandOff = 0.35F;
};

struct InteriorLamp {
    enum class Kind : std::uint8_t {
        bare,
        shaded,  ///< Throws a cone downwards.
        window,  ///< Stands `MoonPane::kLampStandOff` before the middle of a pane, and also throws its moonlight.
    };

    glm::vec3 at{0.0F};
    glm::vec3 colour{1.0F};  ///< Linear, times its power.
    float reach = 6.0F;
    float haze = 1.0F;  ///< How much the air glows round it.
    Kind kind = Kind::bare;
    float flicker = 0.0F;    ///< The share of its power that wavers.
    glm::vec2 inward{0.0F};  ///< Of a window.
    float core = 0.7F;       ///< It fades as 1 / (distance squared + this).
};

/// One use of one of an interior's meshes.
struct Fitting {
    enum class Role : std::uint8_t {
        screen,    ///< Walls and doors, which stop all light.
        window,    ///< A screen whose glass shows the night.
        floor,     ///< Casts no shadow.
        overhead,  ///< Left out of views from above.
        solid,     ///< Casts shadows from the interior's own lamps.
        trifle,    ///< Casts none, and is left out far away.
        adrift,    ///< A trifle that bobs in the air.
    };

    int piece = 0;
    glm::vec3 at{0.0F};
    float yaw = 0.0F;  ///< Degrees about +Y.
    Role role = Role::solid;
    glm::ivec2 low{0};  ///< With `high`, the tiles that it can be seen in, both included.
    glm::ivec2 high{0};
    float scale = 1.0F;
};

struct Interior {
    static constexpr int kAmbientPerTile = 2;

    SightGrid grid;
    float height = 0.0F;  ///< Of the highest ceiling.
    int piece_count = 0;
    std::vector<Fitting> fittings;
    std::vector<InteriorLamp> lamps;
    std::vector<glm::vec3> hazes;    ///< The linear colour of the air in each tile.
    std::vector<glm::vec3> ambient;  ///< The light in the shade, row by row, `kAmbientPerTile` cells along a tile.
};

}  // namespace wildseed
