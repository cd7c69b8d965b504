#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

/// In third person the line of sight runs over the right shoulder, as the camera's does.
constexpr double kShoulderOffset = 0.6;
constexpr double kShoulderHeight = 1.5;

/// The player's line of sight, as far as the first solid thing or the water.
struct Sightline {
    glm::dvec3 from;
    glm::dvec3 direction;
    double length;

    [[nodiscard]] glm::dvec3 end() const { return from + direction * length; }
    [[nodiscard]] glm::dvec3 nearest_to(glm::dvec3 point) const {
        return from + direction * std::clamp(glm::dot(point - from, direction), std::min(length, 0.6), length);
    }
};

Sightline gaze_of(const Realm& realm, double reach);

/// What the player's hands would reach.
struct Target {
    enum class Kind : std::uint8_t {
        none,
        thing,
        planting,
        piece,
        drop,
        creature,
        water,
        lone_door,
        toy_front,
        gate,
        coffer,
        way_in,
        way_out,
        person,
        loot,
        waystone,
        memory
    };

    Kind kind = Kind::none;
    glm::dvec3 point{0.0};  ///< On it.
    EntityId id = 0;        ///< For a gate or a coffer, its index in the dungeon.
    Thing thing;
    std::string person;    ///< An `Inhabitant`'s id.
    glm::dvec3 foot{0.0};  ///< Of loot, a waystone or a memory.
};

/// In the Wilds. It is forgiving: small things need only be in front of the player, not under the crosshair.
Target target_of(const Realm& realm);

}  // namespace wildseed
