#include "game/front/rules.hpp"

#include "game/front/state.hpp"
#include "sim/tick.hpp"

namespace wildseed::front {
namespace {

// Damage is listed against soldiers, tanks, planes and cannons.
Rules make_usual_rules() {
    Rules rules;
    rules.units[ordinal(UnitKind::soldier)] = {.squad = 3,
                                               .health = 60.0F,
                                               .radius = 5.5F,
                                               .height = 18.0F,
                                               .speed = 29.0F,
                                               .turn_rate = 400.0F,
                                               .sight = 115.0F,
                                               .muzzle = {11.0F, 9.5F},
                                               .gun = {.shot = ShotKind::bullet,
                                                       .damage = {7.0F, 3.0F, 7.0F, 7.0F},
                                                       .siege = 2.0F,
                                                       .range = 85.0F,
                                                       .reload = 1.0F,
                                                       .speed = 330.0F,
                                                       .scatter = 0.12F}};
    rules.units[ordinal(UnitKind::tank)] = {.squad = 1,
                                            .health = 600.0F,
                                            .radius = 19.0F,
                                            .height = 24.0F,
                                            .speed = 29.0F,
                                            .turn_rate = 75.0F,
                                            .sight = 135.0F,
                                            .waits_behind = 38.0F,
                                            .muzzle = {22.0F, 14.0F},
                                            .gun = {.shot = ShotKind::shell,
                                                    .damage = {40.0F, 55.0F, 0.0F, 23.0F},
                                                    .siege = 26.0F,
                                                    .range = 100.0F,
                                                    .reload = 1.8F,
                                                    .speed = 260.0F,
                                                    .scatter = 0.07F,
                                                    .blast = 13.0F}};
    rules.units[ordinal(UnitKind::plane)] = {.squad = 1,
                                             .health = 520.0F,
                                             .radius = 20.0F,
                                             .height = 18.0F,
                                             .speed = 88.0F,
                                             .turn_rate = 105.0F,
                                             .sight = 260.0F,
                                             .muzzle = {18.0F, 12.0F},
                                             .gun = {.shot = ShotKind::bullet,
                                                     .damage = {7.0F, 2.0F, 17.0F, 6.0F},
                                                     .siege = 2.0F,
                                                     .range = 115.0F,
                                                     .least_range = 12.0F,
                                                     .reload = 0.13F,
                                                     .speed = 420.0F,
                                                     .scatter = 0.1F},
                                             .bombs = {.shot = ShotKind::bomb,
                                                       .damage = {18.0F, 130.0F, 0.0F, 260.0F},
                                                       .siege = 80.0F,
                                                       .range = 20.0F,
                                                       .reload = 3.2F,
                                                       .scatter = 0.1F,
                                                       .blast = 19.0F}};
    rules.units[ordinal(UnitKind::cannon)] = {.squad = 1,
                                              .health = 520.0F,
                                              .radius = 18.0F,
                                              .height = 24.0F,
                                              .speed = 20.0F,
                                              .turn_rate = 60.0F,
                                              .sight = 270.0F,
                                              .waits_behind = 72.0F,
                                              .muzzle = {22.0F, 24.0F},
                                              .gun = {.shot = ShotKind::lob,
                                                      .damage = {12.0F, 330.0F, 0.0F, 130.0F},
                                                      .siege = 190.0F,
                                                      .range = 245.0F,
                                                      .least_range = 30.0F,
                                                      .reload = 3.2F,
                                                      .speed = 170.0F,
                                                      .scatter = 0.07F,
                                                      .blast = 27.0F}};

    // In the order of `SceneryKind`.
    rules.scenery_health = {7000.0F, 750.0F, 400.0F, 240.0F, 30.0F, 20.0F, 8.0F,
                            8.0F,    50.0F,  16.0F,  10.0F,  10.0F, 8.0F};
    rules.keep_gun = {.shot = ShotKind::bullet,
                      .damage = {8.0F, 0.0F, 8.0F, 0.0F},
                      .siege = 1.0F,
                      .range = 150.0F,
                      .reload = 0.2F,
                      .speed = 420.0F,
                      .scatter = 0.06F};
    rules.keep_mortar = {.shot = ShotKind::lob,
                         .damage = {24.0F, 120.0F, 0.0F, 120.0F},
                         .siege = 60.0F,
                         .range = 190.0F,
                         .least_range = 20.0F,
                         .reload = 2.4F,
                         .speed = 150.0F,
                         .scatter = 0.07F,
                         .blast = 22.0F};
    rules.barrage = {.shot = ShotKind::lob,
                     .damage = {30.0F, 120.0F, 0.0F, 120.0F},
                     .siege = 300.0F,
                     .speed = 220.0F,
                     .blast = 24.0F};
    return rules;
}

}  // namespace

float Rules::shored_share(int tick) const {
    return saturate(1.0F - square(static_cast<float>(tick) * static_cast<float>(kTickSeconds) / shored_until));
}

const Rules& usual_rules() {
    static const Rules rules = make_usual_rules();
    return rules;
}

const Weapon& weapon_of(Arm arm, const Rules& rules) {
    switch (arm) {
        case Arm::bombs:
            return rules.of(UnitKind::plane).bombs;
        case Arm::keep_gun:
            return rules.keep_gun;
        case Arm::keep_mortar:
            return rules.keep_mortar;
        case Arm::barrage:
            return rules.barrage;
        default:
            return rules.units[ordinal(arm)].gun;
    }
}

}  // namespace wildseed::front
