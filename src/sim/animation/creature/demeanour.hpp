#pragma once

#include <cstdint>

namespace wildseed {

/// What a creature is about.
enum class Demeanour : std::uint8_t {
    roam,  ///< Stands or moves, by its speed.
    graze,
    alert,
    stalk,
    fly,
    glide,
    attack,  ///< Winds up, strikes at `kStrikeSeconds`, and is over by `kAttackSeconds`.
    hurt,
    dead,  ///< Falls on its side and stays.
    sleep,
};

constexpr int kDemeanours = static_cast<int>(Demeanour::sleep) + 1;
constexpr float kStrikeSeconds = 0.5F;
constexpr float kAttackSeconds = 0.9F;
constexpr float kHurtSeconds = 0.35F;

}  // namespace wildseed
