#include <array>

#include "gen/sound/recipes.hpp"

// Tools, building and fire.
namespace wildseed::synth {
namespace {

void rustle(Track& t, float at, float gain, float length) {
    t.grains({.at = at,
              .gain = gain,
              .length = length,
              .count = static_cast<int>(260.0F * length),
              .low_hz = 1400.0F,
              .high_hz = 6500.0F,
              .fall = 0.035F});
}

/// Pieces that tumble, ever more quietly.
void clatter(Track& t, const Knock& first, int pieces, float length) {
    for (int piece = 0; piece < pieces; ++piece) {
        const float share = (static_cast<float>(piece) + t.rng.range(0.0F, 0.7F)) / static_cast<float>(pieces);
        t.knock({first.stuff, first.at + share * length, first.gain * (1.0F - 0.85F * share),
                 first.hz * t.rng.range(0.7F, 1.6F), first.fall});
    }
}

void lay_chop(Track& t) {
    t.knock({.hz = 270.0F, .fall = 0.16F});
    t.ring({.gain = 0.6F, .hz = 140.0F, .to_hz = 80.0F, .fall = 0.14F});
    t.hiss({.gain = 0.6F, .hz = 2200.0F, .rise = 0.001F, .fall = 0.05F});
    t.grains({.at = 0.01F, .gain = 0.35F, .length = 0.14F, .count = 14, .low_hz = 1200.0F, .high_hz = 4500.0F});
    t.echo(0.8F, 0.2F);
}

void lay_tree_creak(Track& t) {
    t.creak({.length = 1.5F, .hz = 210.0F, .rate = 11.0F, .to_rate = 60.0F});
    t.creak({.at = 0.7F, .gain = 0.35F, .length = 0.9F, .hz = 480.0F, .rate = 50.0F, .to_rate = 120.0F});
    t.grains(
        {.at = 0.5F, .gain = 0.9F, .length = 1.1F, .count = 22, .low_hz = 800.0F, .high_hz = 3200.0F, .steady = true});
    t.echo(1.0F, 0.25F);
}

void lay_tree_crash(Track& t) {
    t.hiss({.gain = 0.25F, .hz = 1800.0F, .to_hz = 3200.0F, .rise = 0.12F, .fall = 1.6F, .q = 0.5F});
    t.ring({.at = 0.08F, .gain = 1.2F, .hz = 80.0F, .to_hz = 36.0F, .rise = 0.006F, .fall = 0.9F});
    t.hiss({.at = 0.08F, .gain = 1.1F, .hz = 150.0F, .rise = 0.008F, .fall = 1.1F});
    clatter(t, {.at = 0.03F, .gain = 0.6F, .hz = 300.0F, .fall = 0.13F}, 12, 0.8F);
    rustle(t, 0.05F, 0.45F, 1.4F);
    t.echo(1.5F, 0.3F);
}

void lay_mine(Track& t) {
    t.knock({.stuff = Stuff::stone, .hz = 950.0F, .fall = 0.07F});
    t.knock({.stuff = Stuff::metal, .gain = 0.3F, .hz = 1750.0F, .fall = 0.3F});
    t.hiss({.gain = 0.7F, .hz = 220.0F, .fall = 0.09F});
    t.grains({.at = 0.03F, .gain = 0.3F, .length = 0.28F, .count = 16, .low_hz = 1800.0F, .high_hz = 6000.0F});
    t.echo(0.7F, 0.18F);
}

void lay_rock_break(Track& t) {
    t.hiss({.gain = 1.2F, .hz = 130.0F, .rise = 0.004F, .fall = 0.55F});
    t.hiss({.gain = 0.8F, .hz = 1500.0F, .to_hz = 600.0F, .fall = 0.25F, .q = 0.5F});
    clatter(t, {.stuff = Stuff::stone, .gain = 0.5F, .hz = 600.0F, .fall = 0.06F}, 13, 0.75F);
    t.grains({.gain = 0.45F, .length = 0.9F, .count = 110, .low_hz = 700.0F, .high_hz = 5000.0F});
}

void lay_pick(Track& t) {
    rustle(t, 0.0F, 0.5F, 0.2F);
    t.knock({.at = t.rng.range(0.08F, 0.12F), .gain = 0.5F, .hz = 820.0F, .fall = 0.035F});
}

void lay_drop(Track& t) {
    t.hiss({.hz = 190.0F, .rise = 0.004F, .fall = 0.13F});
    t.knock({.gain = 0.4F, .hz = 260.0F, .fall = 0.07F});
    t.knock({.at = t.rng.range(0.1F, 0.14F), .gain = 0.17F, .hz = 310.0F, .fall = 0.06F});
}

void lay_craft(Track& t) {
    t.hiss({.gain = 0.25F, .hz = 1400.0F, .to_hz = 2800.0F, .rise = 0.07F, .fall = 0.12F, .q = 1.5F});
    t.knock({.at = 0.16F, .gain = 0.7F, .hz = 430.0F, .fall = 0.09F});
    t.knock({.at = 0.31F, .gain = 0.8F, .hz = 480.0F, .fall = 0.09F});
    t.knock({.stuff = Stuff::chime, .at = 0.47F, .gain = 0.4F, .hz = 1175.0F, .fall = 0.7F});
}

void lay_cook(Track& t) {
    t.hiss({.gain = 0.3F, .hz = 5200.0F, .rise = 0.08F, .fall = 2.0F});
    t.grains({.gain = 0.8F, .length = 1.4F, .count = 260, .low_hz = 2200.0F, .high_hz = 8000.0F, .fall = 0.008F});
    t.bubbles(
        {.at = 0.1F, .gain = 0.2F, .length = 1.1F, .count = 14, .low_hz = 400.0F, .high_hz = 1100.0F, .fall = 0.08F});
}

void lay_build(Track& t) {
    t.ring({.gain = 0.8F, .hz = 115.0F, .to_hz = 70.0F, .rise = 0.004F, .fall = 0.25F});
    t.knock({.gain = 0.8F, .hz = 175.0F, .fall = 0.2F});
    t.knock({.at = 0.17F, .gain = 0.6F, .hz = 360.0F, .fall = 0.1F});
    t.knock({.at = t.rng.range(0.31F, 0.35F), .gain = 0.7F, .hz = 390.0F, .fall = 0.12F});
}

void lay_dismantle(Track& t) {
    t.creak({.gain = 0.4F, .length = 0.22F, .hz = 520.0F, .rate = 60.0F, .to_rate = 150.0F});
    clatter(t, {.at = 0.2F, .hz = 260.0F, .fall = 0.14F}, 6, 0.5F);
}

void lay_door_open(Track& t) {
    t.knock({.stuff = Stuff::metal, .gain = 0.35F, .hz = 900.0F, .fall = 0.07F});
    t.knock({.at = 0.04F, .gain = 0.5F, .hz = 230.0F, .fall = 0.1F});
    t.creak({.at = 0.1F, .gain = 0.35F, .length = 0.55F, .hz = 560.0F, .rate = 55.0F, .to_rate = 190.0F});
}

void lay_door_close(Track& t) {
    t.creak({.gain = 0.14F, .length = 0.2F, .hz = 560.0F, .rate = 170.0F, .to_rate = 80.0F});
    t.knock({.at = 0.2F, .hz = 120.0F, .fall = 0.25F});
    t.knock({.stuff = Stuff::metal, .at = 0.25F, .gain = 0.25F, .hz = 1050.0F, .fall = 0.07F});
}

void lay_chest(Track& t) {
    t.knock({.stuff = Stuff::metal, .gain = 0.35F, .hz = 1300.0F, .fall = 0.1F});
    t.creak({.at = 0.05F, .gain = 0.35F, .length = 0.32F, .hz = 370.0F, .rate = 35.0F, .to_rate = 95.0F});
    t.knock({.at = 0.39F, .gain = 0.7F, .hz = 200.0F, .fall = 0.18F});
}

void lay_ignite(Track& t) {
    for (const float strike : {0.0F, 0.17F}) {
        t.grains({.at = strike, .gain = 0.8F, .length = 0.05F, .count = 16, .low_hz = 2500.0F, .high_hz = 8000.0F});
    }
    t.hiss({.at = 0.22F, .gain = 0.7F, .hz = 160.0F, .to_hz = 700.0F, .rise = 0.2F, .fall = 1.0F});
    t.grains(
        {.at = 0.4F, .gain = 0.7F, .length = 0.8F, .count = 22, .low_hz = 1200.0F, .high_hz = 5000.0F, .fall = 0.012F});
}

void lay_plant(Track& t) {
    t.grains({.gain = 0.6F, .length = 0.22F, .count = 60, .low_hz = 500.0F, .high_hz = 2600.0F});
    for (const float pat : {0.28F, 0.43F}) {
        t.hiss({.at = pat, .gain = 0.7F, .hz = 190.0F, .rise = 0.006F, .fall = 0.11F});
    }
    t.knock({.stuff = Stuff::chime, .at = 0.56F, .gain = 0.2F, .hz = 880.0F, .fall = 0.9F});
}

void lay_tool_break(Track& t) {
    t.grains({.gain = 1.6F, .length = 0.06F, .count = 16, .low_hz = 900.0F, .high_hz = 4500.0F, .fall = 0.03F});
    t.knock({.hz = 560.0F, .fall = 0.09F});
    t.ring({.gain = 0.3F, .hz = 420.0F, .to_hz = 230.0F, .fall = 0.4F});
    clatter(t, {.stuff = Stuff::stone, .at = 0.2F, .gain = 0.3F, .hz = 800.0F, .fall = 0.07F}, 4, 0.3F);
}

/// A crack, and then the roll of it coming back from further and further away.
void lay_thunder(Track& t) {
    t.hiss({.gain = 0.45F, .hz = 900.0F, .to_hz = 200.0F, .rise = 0.03F, .fall = 1.6F, .q = 0.5F});
    t.grains({.gain = 0.8F, .length = 0.9F, .count = 60, .low_hz = 250.0F, .high_hz = 1600.0F, .fall = 0.09F});
    for (int roll = 0; roll < 12; ++roll) {
        const float late = static_cast<float>(roll) / 12.0F;
        t.hiss({.at = 4.0F * late * t.rng.range(0.8F, 1.0F),
                .gain = (1.0F - 0.85F * late) * t.rng.range(0.4F, 1.0F),
                .hz = mix(170.0F, 70.0F, late),
                .to_hz = 50.0F,
                .rise = t.rng.range(0.05F, 0.3F),
                .fall = 2.6F,
                .q = 0.5F});
    }
    t.echo(2.0F, 0.5F);
}

}  // namespace

std::span<const Recipe> work_recipes() {
    static constexpr auto kRecipes = std::to_array<Recipe>({
        {Effect::chop, -16.0F, lay_chop},
        {Effect::tree_creak, -18.0F, lay_tree_creak},
        {Effect::tree_crash, -12.0F, lay_tree_crash},
        {Effect::mine, -18.0F, lay_mine},
        {Effect::rock_break, -15.0F, lay_rock_break},
        {Effect::pick, -26.0F, lay_pick},
        {Effect::drop, -24.0F, lay_drop},
        {Effect::craft, -21.0F, lay_craft},
        {Effect::cook, -27.0F, lay_cook},
        {Effect::build, -17.0F, lay_build},
        {Effect::dismantle, -19.0F, lay_dismantle},
        {Effect::door_open, -23.0F, lay_door_open},
        {Effect::door_close, -19.0F, lay_door_close},
        {Effect::chest, -22.0F, lay_chest},
        {Effect::ignite, -21.0F, lay_ignite},
        {Effect::plant, -24.0F, lay_plant},
        {Effect::tool_break, -17.0F, lay_tool_break},
        {Effect::thunder, -11.0F, lay_thunder, 0.2F},
    });
    return kRecipes;
}

}  // namespace wildseed::synth
