#pragma once

#include <span>

#include "sim/animation/human_pose.hpp"

// How the Sleepless move. The clips fit any humanoid, but are no part of a person's export.
namespace wildseed {

enum class Manner : std::uint8_t { shambler, skitter, lumberer, matron };
constexpr std::array<std::string_view, 4> kMannerNames{"shambler", "skitter", "lumberer", "matron"};

/// That of a character profile whose name ends in a manner's; any other shambles.
Manner manner_of(std::string_view look);

/// A lunge ends poised to strike, however soon that is, and `recover` opens with the blow. `tumble` is for the air.
enum class SleeplessClip : std::uint8_t {
    doze,
    wake,
    stand,
    shamble,
    run,
    wind_up,
    lunge,
    recover,
    stagger,
    reel,
    death,
    tumble
};
constexpr std::array<std::string_view, 12> kSleeplessClipNames{
    "doze", "wake", "stand", "shamble", "run", "wind-up", "lunge", "recover", "stagger", "reel", "death", "tumble"};

/// Manner by manner, and named as "skitter-lunge". They are made when first asked for, by any thread.
std::span<const Motion> sleepless_motions();

const Motion& sleepless_motion(Manner manner, SleeplessClip clip);

}  // namespace wildseed
