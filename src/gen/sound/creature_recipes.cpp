#include <array>

#include "gen/sound/recipes.hpp"

// The animals that can be seen.
namespace wildseed::synth {
namespace {

void lay_call_grazer(Track& t) {
    t.cry({.length = t.rng.range(0.55F, 0.85F),
           .hz = {235.0F, 300.0F, 215.0F},
           .formant = 950.0F,
           .flutter_hz = 11.0F,
           .vibrato = 0.025F,
           .rasp = 0.4F,
           .breath = 0.12F});
    t.echo(1.0F, 0.2F);
}

void lay_call_small(Track& t) {
    const int squeaks = 2 + t.rng.below(3);
    for (int squeak = 0; squeak < squeaks; ++squeak) {
        t.cry({.at = 0.13F * static_cast<float>(squeak),
               .length = t.rng.range(0.06F, 0.1F),
               .hz = glm::vec3(1300.0F, 1900.0F, 1550.0F) * t.rng.range(0.92F, 1.08F),
               .formant = 2600.0F,
               .breath = 0.08F});
    }
}

void lay_wings(Track& t) {
    float at = 0.0F;
    for (int beat = 0; beat < 8; ++beat) {
        const float gain = 1.0F - 0.11F * static_cast<float>(beat);
        t.hiss({.at = at, .gain = gain, .hz = 330.0F, .to_hz = 650.0F, .rise = 0.025F, .fall = 0.09F});
        t.hiss({.at = at + 0.015F, .gain = 0.3F * gain, .hz = 2200.0F, .rise = 0.012F, .fall = 0.07F});
        at += t.rng.range(0.085F, 0.11F);
    }
}

void lay_growl(Track& t) {
    const float length = t.rng.range(0.9F, 1.3F);
    t.cry({.length = length,
           .hz = {68.0F, 88.0F, 62.0F},
           .formant = 430.0F,
           .flutter_hz = 27.0F,
           .vibrato = 0.09F,
           .rasp = 0.8F,
           .breath = 0.45F});
    t.hiss({.gain = 0.1F, .hz = 1700.0F, .rise = 0.5F * length, .fall = length, .q = 1.5F});
}

void lay_howl(Track& t) {
    const float length = t.rng.range(1.7F, 2.3F);
    t.cry({.length = length,
           .hz = {290.0F, 470.0F, 430.0F},
           .formant = 560.0F,
           .flutter_hz = 5.0F,
           .vibrato = 0.006F,
           .breath = 0.03F});
    t.cry({.at = 0.78F * length,
           .gain = 0.6F,
           .length = 1.1F,
           .hz = {395.0F, 370.0F, 280.0F},
           .formant = 480.0F,
           .breath = 0.03F});
    t.echo(2.4F, 0.45F);
}

void lay_bite(Track& t) {
    t.cry({.gain = 0.7F,
           .length = 0.2F,
           .hz = {110.0F, 165.0F, 125.0F},
           .formant = 720.0F,
           .flutter_hz = 38.0F,
           .vibrato = 0.1F,
           .rasp = 0.7F,
           .breath = 0.6F});
    t.knock({.stuff = Stuff::stone, .at = 0.16F, .hz = 1050.0F, .fall = 0.035F});
    t.hiss({.at = 0.16F, .gain = 0.9F, .hz = 240.0F, .fall = 0.12F});
}

}  // namespace

std::span<const Recipe> creature_recipes() {
    static constexpr auto kRecipes = std::to_array<Recipe>({
        {Effect::call_grazer, -19.0F, lay_call_grazer, 0.15F},
        {Effect::call_small, -24.0F, lay_call_small, 0.15F},
        {Effect::call_bird, -22.0F, lay_birdsong},
        {Effect::wings, -23.0F, lay_wings},
        {Effect::growl, -16.0F, lay_growl},
        {Effect::howl, -17.0F, lay_howl, 0.12F},
        {Effect::bite, -16.0F, lay_bite},
    });
    return kRecipes;
}

}  // namespace wildseed::synth
