#pragma once

#include <cstddef>
#include <cstdint>

namespace wildseed {

enum class Effect : std::uint8_t {
    step_grass,
    step_earth,
    step_sand,
    step_snow,
    step_stone,
    step_wood,
    step_water,
    jump,
    land,
    splash,
    swim,
    swing,
    chop,
    tree_creak,
    tree_crash,
    mine,
    rock_break,
    pick,
    pick_up,
    drop,
    eat,
    drink,
    craft,
    cook,
    build,
    dismantle,
    door_open,
    door_close,
    chest,
    ignite,
    plant,
    cross_seeds,
    equip,
    tool_break,
    hit,
    hurt,
    death,
    sleep,
    call_grazer,
    call_small,
    call_bird,
    wings,
    growl,
    howl,
    bite,
    thunder,
    ui_move,
    ui_accept,
    ui_back,
    ui_refuse,
    hint,
    shutter
};

constexpr std::size_t kEffectCount = static_cast<std::size_t>(Effect::shutter) + 1;

}  // namespace wildseed
