#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wildseed {

enum class Difficulty : std::uint8_t { peaceful, normal, harsh, dreamer };
constexpr std::array<std::string_view, 4> kDifficultyNames{"peaceful", "normal", "harsh", "dreamer"};

/// What a difficulty means.
struct Hardship {
    std::string_view title;
    std::string_view about;
    float needs;   ///< How fast food, water and warmth run out.
    float harm;    ///< Scales all that hurts.
    int hunters;   ///< The most that are about on a night.
    bool starves;  ///< An empty need costs health.
    bool dreams;   ///< The player can fly, wind the clock, and build and make things from nothing.

    static constexpr Hardship of(Difficulty difficulty) {
        constexpr std::array<Hardship, 4> kAll{{
            {"Peaceful", "Nothing hunts you. Hunger and cold only tire you.", 0.5F, 0.5F, 0, false, false},
            {"Normal", "Eat, drink, keep warm, and be near a fire after dark.", 1.0F, 1.0F, 2, true, false},
            {"Harsh", "Needs bite sooner, and prowlers come in packs.", 1.4F, 1.5F, 4, true, false},
            {"Dreamer", "No needs and no harm. Fly, wind the clock, build for free.", 0.0F, 0.0F, 0, false, true},
        }};
        return kAll[static_cast<std::size_t>(difficulty)];
    }
};

}  // namespace wildseed
