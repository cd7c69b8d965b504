#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "gen/battlefield/battlefield.hpp"

// The Front's tuning. Lengths are voxels, and times seconds.
namespace wildseed::front {

/// In order of price.
enum class UnitKind : std::uint8_t { soldier, tank, plane, cannon };
constexpr std::array<UnitKind, 4> kUnitKinds{UnitKind::soldier, UnitKind::tank, UnitKind::plane, UnitKind::cannon};
constexpr std::array<std::string_view, 4> kUnitNames{"soldier", "tank", "plane", "cannon"};

/// Soldiers bring down planes, planes bomb cannons, cannons break tanks, and tanks scatter soldiers.
constexpr UnitKind prey_of(UnitKind kind) {
    constexpr std::array kPrey{UnitKind::plane, UnitKind::soldier, UnitKind::cannon, UnitKind::tank};
    return kPrey[ordinal(kind)];
}
constexpr UnitKind counter_to(UnitKind kind) {
    return prey_of(prey_of(prey_of(kind)));
}

/// The dial's sectors. The first four are the units.
enum class Purchase : std::uint8_t { soldiers, tank, plane, cannon, upgrade };
constexpr std::size_t kSectors = 5;
constexpr std::array<std::string_view, kSectors> kPurchaseNames{"soldiers", "tank", "plane", "cannon", "upgrade"};

enum class ShotKind : std::uint8_t {
    bullet,  ///< Flies straight, and hurts only what it was aimed at.
    shell,   ///< A tank's: flat, and bursts on the first building in its way.
    lob,     ///< A cannon's, or the barrage's: a high arc.
    bomb
};

struct Weapon {
    ShotKind shot = ShotKind::bullet;
    std::array<float, 4> damage{};  ///< By the kind of unit hit; it is never aimed at those with 0.
    float siege = 0.0F;             ///< Damage to scenery.
    float range = 0.0F;             ///< To the target's edge. 0 means no weapon.
    float least_range = 0.0F;
    float reload = 1.0F;
    float speed = 300.0F;  ///< Over the ground.
    float scatter = 0.0F;  ///< The widest miss, as a share of the distance.
    float blast = 0.0F;    ///< Radius.
};

struct UnitRules {
    int squad = 1;  ///< How many one purchase brings.
    float health = 1.0F;
    float radius = 1.0F;
    float height = 1.0F;
    float speed = 1.0F;      ///< On a meadow.
    float turn_rate = 1.0F;  ///< Degrees a second.
    float sight = 1.0F;
    float waits_behind = 0.0F;  ///< Its own trench, for the whistle.
    glm::vec2 muzzle{0.0F};     ///< Ahead of its middle, and above its feet.
    Weapon gun;
    Weapon bombs;
};

struct Rules {
    std::array<float, kSectors> prices{50.0F, 130.0F, 230.0F, 360.0F, 1080.0F};
    float income = 45.0F;
    float upgrade_income = 20.0F;
    int most_upgrades = 3;
    float first_supplies = 130.0F;
    float most_supplies = 1300.0F;
    float sweep = 4.0F;       ///< The needle's speed, in incomes.
    float step_pause = 0.8F;  ///< Tap to step: so long without a tap settles the choice.

    std::array<UnitRules, 4> units;
    std::array<float, kSceneryNames.size()> scenery_health{};
    Weapon keep_gun;              ///< The headquarters' own.
    Weapon keep_mortar;           ///< Likewise.
    float trench_cover = 0.5F;    ///< The share of damage that reaches a soldier in a trench.
    float whistle_every = 18.0F;  ///< An army gathers along its trench, and goes over the top together.

    /// So that an early slip can be made good, masons shore a headquarters up, less and less, until this time.
    float shored_until = 180.0F;

    /// So that no match drags on, heavy guns behind the lines open fire on whichever side has given more ground.
    float barrage_from = 360.0F;
    float barrage_span = 105.0F;  ///< By its end they have fired enough to level both headquarters.
    Weapon barrage;

    [[nodiscard]] const UnitRules& of(UnitKind kind) const { return units[ordinal(kind)]; }
    [[nodiscard]] float price(Purchase purchase) const { return prices[ordinal(purchase)]; }

    /// The share of a headquarters' health that the masons keep standing after so many ticks.
    [[nodiscard]] float shored_share(int tick) const;

    /// The price of one, where a purchase brings several.
    [[nodiscard]] float worth(UnitKind kind) const {
        return prices[ordinal(kind)] / static_cast<float>(of(kind).squad);
    }
};

const Rules& usual_rules();

}  // namespace wildseed::front
