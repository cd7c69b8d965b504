#include <array>

#include "gen/sound/recipes.hpp"

// Feet, water, food and blows.
namespace wildseed::synth {
namespace {

/// The weight of a heel and then of a toe. Returns when the toe lands.
float footfall(Track& t, float gain, float hz) {
    const float toe = t.rng.range(0.055F, 0.095F);
    t.hiss({.gain = gain, .hz = hz, .rise = 0.006F, .fall = 0.13F});
    t.ring({.gain = 0.7F * gain, .hz = 0.8F * hz, .to_hz = 0.45F * hz, .rise = 0.004F, .fall = 0.12F});
    t.hiss({.at = toe, .gain = 0.45F * gain, .hz = 1.5F * hz, .rise = 0.008F, .fall = 0.1F});
    return toe;
}

void lay_step_grass(Track& t) {
    const float toe = footfall(t, 0.8F, 120.0F);
    t.hiss({.gain = 0.2F, .hz = 2400.0F, .to_hz = 3600.0F, .rise = 0.035F, .fall = 0.25F});
    t.grains({.at = 0.5F * toe, .gain = 0.4F, .length = 0.18F, .count = 45, .low_hz = 1600.0F, .high_hz = 6000.0F});
}

void lay_step_earth(Track& t) {
    const float toe = footfall(t, 1.0F, 140.0F);
    t.hiss({.gain = 0.35F, .hz = 550.0F, .rise = 0.006F, .fall = 0.12F});
    t.grains({.gain = 0.4F, .length = toe + 0.08F, .count = 26, .low_hz = 700.0F, .high_hz = 3000.0F});
}

void lay_step_sand(Track& t) {
    footfall(t, 0.5F, 110.0F);
    t.hiss({.gain = 0.3F, .hz = 1500.0F, .to_hz = 800.0F, .rise = 0.06F, .fall = 0.3F, .q = 0.5F});
    t.grains({.at = 0.02F,
              .gain = 0.16F,
              .length = 0.26F,
              .count = 160,
              .low_hz = 2000.0F,
              .high_hz = 7000.0F,
              .fall = 0.008F});
}

void lay_step_snow(Track& t) {
    const float toe = footfall(t, 0.5F, 105.0F);
    t.grains({.at = 0.01F,
              .gain = 0.9F,
              .length = 0.24F,
              .count = 110,
              .low_hz = 500.0F,
              .high_hz = 2600.0F,
              .fall = 0.014F});
    t.creak({.at = toe, .gain = 0.13F, .length = 0.13F, .hz = 760.0F, .rate = 130.0F, .to_rate = 70.0F});
}

void lay_step_stone(Track& t) {
    const float toe = footfall(t, 0.6F, 170.0F);
    t.knock({.stuff = Stuff::stone, .gain = 0.45F, .hz = 720.0F, .fall = 0.04F});
    t.hiss({.at = toe, .gain = 0.3F, .hz = 2300.0F, .fall = 0.06F});
    t.grains(
        {.at = toe, .gain = 0.15F, .length = 0.07F, .count = 9, .low_hz = 2500.0F, .high_hz = 6000.0F, .fall = 0.01F});
}

void lay_step_wood(Track& t) {
    const float toe = footfall(t, 0.5F, 130.0F);
    t.knock({.gain = 0.8F, .hz = 165.0F, .fall = 0.17F});
    t.knock({.at = toe, .gain = 0.35F, .hz = 240.0F, .fall = 0.11F});
}

void lay_step_water(Track& t) {
    t.hiss({.gain = 0.4F, .hz = 700.0F, .to_hz = 2400.0F, .rise = 0.04F, .fall = 0.35F});
    t.bubbles(
        {.at = 0.02F, .gain = 0.7F, .length = 0.36F, .count = 30, .low_hz = 400.0F, .high_hz = 2600.0F, .fall = 0.09F});
}

void lay_jump(Track& t) {
    t.hiss({.gain = 0.7F, .hz = 170.0F, .rise = 0.008F, .fall = 0.1F});
    t.hiss({.at = 0.01F, .gain = 0.35F, .hz = 600.0F, .to_hz = 1900.0F, .rise = 0.07F, .fall = 0.22F});
}

void lay_land(Track& t) {
    footfall(t, 1.0F, 105.0F);
    t.hiss({.gain = 0.45F, .hz = 420.0F, .rise = 0.005F, .fall = 0.2F});
    t.grains({.at = 0.01F, .gain = 0.3F, .length = 0.2F, .count = 30, .low_hz = 800.0F, .high_hz = 3500.0F});
}

void lay_splash(Track& t) {
    t.ring({.gain = 0.7F, .hz = 110.0F, .to_hz = 260.0F, .rise = 0.01F, .fall = 0.3F});
    t.hiss({.gain = 0.8F, .hz = 1100.0F, .to_hz = 3000.0F, .rise = 0.02F, .fall = 0.8F, .q = 0.5F});
    t.bubbles(
        {.at = 0.05F, .gain = 0.7F, .length = 1.0F, .count = 110, .low_hz = 300.0F, .high_hz = 3500.0F, .fall = 0.12F});
}

void lay_swim(Track& t) {
    t.hiss({.gain = 0.35F, .hz = 450.0F, .to_hz = 1500.0F, .rise = 0.22F, .fall = 0.6F});
    t.bubbles(
        {.at = 0.12F, .gain = 0.6F, .length = 0.6F, .count = 36, .low_hz = 280.0F, .high_hz = 1800.0F, .fall = 0.12F});
}

void lay_swing(Track& t) {
    t.hiss({.hz = 300.0F, .to_hz = 2200.0F, .rise = 0.11F, .fall = 0.16F, .q = 1.8F});
    t.hiss({.at = 0.06F, .gain = 0.6F, .hz = 1100.0F, .to_hz = 300.0F, .rise = 0.06F, .fall = 0.22F, .q = 1.5F});
}

void lay_eat(Track& t) {
    for (const float bite : {0.0F, 0.26F, 0.5F}) {
        const float gain = 1.0F - bite;
        t.grains({.at = bite, .gain = gain, .length = 0.11F, .count = 34, .low_hz = 700.0F, .high_hz = 4200.0F * gain});
        t.hiss({.at = bite, .gain = 0.35F, .hz = 230.0F, .rise = 0.015F, .fall = 0.14F});
    }
}

void lay_drink(Track& t) {
    for (const float gulp : {0.0F, 0.33F, 0.68F}) {
        t.ring({.at = gulp, .hz = 190.0F + 50.0F * gulp, .to_hz = 620.0F, .rise = 0.02F, .fall = 0.16F});
        t.bubbles({.at = gulp,
                   .gain = 0.35F,
                   .length = 0.16F,
                   .count = 7,
                   .low_hz = 500.0F,
                   .high_hz = 1500.0F,
                   .fall = 0.07F});
    }
}

void lay_equip(Track& t) {
    t.hiss({.gain = 0.4F, .hz = 1200.0F, .to_hz = 2800.0F, .rise = 0.06F, .fall = 0.16F});
    t.knock({.at = 0.11F, .gain = 0.6F, .hz = 380.0F, .fall = 0.07F});
    t.knock({.stuff = Stuff::metal, .at = 0.13F, .gain = 0.12F, .hz = 2100.0F, .fall = 0.15F});
}

void lay_hit(Track& t) {
    t.ring({.hz = 170.0F, .to_hz = 55.0F, .fall = 0.22F});
    t.hiss({.gain = 0.8F, .hz = 380.0F, .fall = 0.16F});
    t.hiss({.gain = 0.6F, .hz = 1700.0F, .rise = 0.001F, .fall = 0.06F});
}

/// A blow and a lost breath, with no voice: the player may be anyone.
void lay_hurt(Track& t) {
    t.ring({.hz = 130.0F, .to_hz = 45.0F, .fall = 0.35F});
    t.hiss({.gain = 0.7F, .hz = 600.0F, .to_hz = 250.0F, .fall = 0.2F});
    t.hiss({.at = 0.04F, .gain = 0.25F, .hz = 850.0F, .to_hz = 600.0F, .rise = 0.03F, .fall = 0.35F, .q = 4.0F});
    t.hiss({.at = 0.04F, .gain = 0.14F, .hz = 1450.0F, .to_hz = 1150.0F, .rise = 0.03F, .fall = 0.3F, .q = 5.0F});
}

}  // namespace

std::span<const Recipe> body_recipes() {
    static constexpr auto kRecipes = std::to_array<Recipe>({
        {Effect::step_grass, -27.0F, lay_step_grass},
        {Effect::step_earth, -26.0F, lay_step_earth},
        {Effect::step_sand, -28.0F, lay_step_sand},
        {Effect::step_snow, -26.0F, lay_step_snow},
        {Effect::step_stone, -26.0F, lay_step_stone},
        {Effect::step_wood, -24.0F, lay_step_wood},
        {Effect::step_water, -25.0F, lay_step_water},
        {Effect::jump, -27.0F, lay_jump},
        {Effect::land, -20.0F, lay_land},
        {Effect::splash, -17.0F, lay_splash},
        {Effect::swim, -26.0F, lay_swim},
        {Effect::swing, -23.0F, lay_swing},
        {Effect::eat, -24.0F, lay_eat},
        {Effect::drink, -23.0F, lay_drink},
        {Effect::equip, -26.0F, lay_equip},
        {Effect::hit, -15.0F, lay_hit},
        {Effect::hurt, -14.0F, lay_hurt},
    });
    return kRecipes;
}

}  // namespace wildseed::synth
