#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "sim/character.hpp"

// How anything that lives is hurt, in every place of the game.
namespace wildseed {

enum class Cause : std::uint8_t { blow, fall, burn, hunger, thirst, cold, drowning };
constexpr std::array<std::string_view, 7> kCauseNames{"blow", "fall", "burn", "hunger", "thirst", "cold", "drowning"};

struct Health {
    float points = 100.0F;
    float most = 100.0F;
    int grace = 0;  ///< Ticks for which no further blow or burn lands.

    [[nodiscard]] bool dead() const { return points <= 0.0F; }
    void heal(float amount);
    void tick() { grace -= grace > 0 ? 1 : 0; }
};

struct Blow {
    float amount = 0.0F;
    Cause cause = Cause::blow;
    glm::dvec3 push{0.0};  ///< Metres a second.
    int grace = 0;         ///< Ticks that it grants.
};

/// Returns the points lost. `armour`, 0 to 1, is the share of a blow that is turned aside; it is no help against the
/// other causes.
float strike(Health& health, Character& body, const Blow& blow, float armour = 0.0F);

/// The push of a blow from `from` on a body at `to`: level and away, with a little hop.
glm::dvec3 knock_back(glm::dvec3 from, glm::dvec3 to, double speed);

struct FallTuning {
    double safe_speed = 12.5;  ///< A drop of about 4 m.
    double points_per_speed = 5.5;
};

/// For meeting the ground at so many metres a second.
float fall_damage(double speed, const FallTuning& tuning = {});

}  // namespace wildseed
