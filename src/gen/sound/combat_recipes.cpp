#include <array>

#include "gen/sound/recipes.hpp"

// Weapons, and what they meet.
namespace wildseed::synth {
namespace {

/// A blow that lands in bedclothes: a thump, and a huff of down.
void pillow(Track& t, float gain, float hz) {
    t.ring({.gain = gain, .hz = hz, .to_hz = 0.32F * hz, .fall = 0.24F});
    t.hiss({.gain = 0.7F * gain, .hz = 2.4F * hz, .fall = 0.15F});
    t.hiss({.at = 0.01F, .gain = 0.2F * gain, .hz = 1900.0F, .to_hz = 900.0F, .rise = 0.02F, .fall = 0.3F});
}

/// Two pieces of a mechanism meeting.
void click(Track& t, float at, float gain, float hz) {
    t.knock({.stuff = Stuff::metal, .at = at, .gain = gain, .hz = hz, .fall = 0.045F});
    t.knock({.at = at, .gain = 0.5F * gain, .hz = 0.3F * hz, .fall = 0.04F});
}

/// Flattens the peaks, as a blast does to whatever hears it. That makes it loud without making it clip.
void overdrive(Track& t, float drive) {
    for (float& sample : t.samples) {
        sample = drive * sample / (1.0F + drive * std::abs(sample));
    }
}

void lay_swing_light(Track& t) {
    t.hiss({.hz = 900.0F, .to_hz = 4200.0F, .rise = 0.055F, .fall = 0.11F, .q = 2.4F});
    t.hiss({.at = 0.04F, .gain = 0.5F, .hz = 2600.0F, .to_hz = 900.0F, .rise = 0.03F, .fall = 0.15F, .q = 3.5F});
}

void lay_swing_heavy(Track& t) {
    t.hiss({.hz = 110.0F, .to_hz = 620.0F, .rise = 0.17F, .fall = 0.26F, .q = 1.6F});
    t.hiss({.at = 0.1F, .gain = 0.7F, .hz = 480.0F, .to_hz = 120.0F, .rise = 0.09F, .fall = 0.4F, .q = 2.0F});
}

void lay_hit_pipe(Track& t) {
    pillow(t, 1.0F, 175.0F);
    t.hiss({.gain = 0.7F, .hz = 2100.0F, .rise = 0.001F, .fall = 0.05F});
    // The modes of a free bar.
    for (const auto& [ratio, gain] : {std::pair{1.0F, 0.42F}, {2.76F, 0.3F}, {5.4F, 0.14F}, {8.93F, 0.05F}}) {
        t.ring({.gain = gain, .hz = 415.0F * ratio, .rise = 0.001F, .fall = 0.5F / std::sqrt(ratio)});
    }
}

/// Each mode of the dish is split in two, and the pairs beat: that is the wobble of the bong.
void lay_hit_pan(Track& t) {
    pillow(t, 0.6F, 160.0F);
    t.hiss({.gain = 0.5F, .hz = 2600.0F, .rise = 0.001F, .fall = 0.04F});
    for (const auto& [ratio, gain] :
         {std::pair{1.0F, 0.6F}, {1.72F, 0.3F}, {2.33F, 0.3F}, {3.9F, 0.16F}, {6.3F, 0.07F}}) {
        const float hz = 294.0F * ratio;
        const float fall = 1.7F / std::sqrt(ratio);
        t.ring({.gain = gain, .hz = hz, .to_hz = 0.96F * hz, .rise = 0.001F, .fall = fall});
        t.ring({.gain = 0.7F * gain, .hz = hz + 7.0F, .to_hz = 0.96F * hz + 7.0F, .rise = 0.001F, .fall = fall});
    }
}

/// Ticking that tears.
void lay_hit_blade(Track& t) {
    pillow(t, 0.55F, 210.0F);
    t.hiss({.gain = 0.6F, .hz = 5200.0F, .to_hz = 2000.0F, .rise = 0.004F, .fall = 0.17F, .q = 1.5F});
    t.grains({.gain = 0.9F, .length = 0.13F, .count = 60, .low_hz = 1400.0F, .high_hz = 5200.0F, .fall = 0.008F});
    t.ring({.gain = 0.08F, .hz = 3300.0F, .fall = 0.4F});
}

void lay_hit_heavy(Track& t) {
    pillow(t, 1.0F, 125.0F);
    t.ring({.gain = 0.9F, .hz = 72.0F, .to_hz = 34.0F, .rise = 0.004F, .fall = 0.55F});
    t.knock({.gain = 0.7F, .hz = 190.0F, .fall = 0.14F});
    t.hiss({.gain = 0.6F, .hz = 1300.0F, .rise = 0.001F, .fall = 0.07F});
    overdrive(t, 1.0F);
}

void lay_clang(Track& t) {
    t.knock({.stuff = Stuff::stone, .hz = 520.0F, .fall = 0.07F});
    t.knock({.stuff = Stuff::metal, .gain = 0.8F, .hz = 880.0F, .fall = 0.42F});
    t.ring({.gain = 0.6F, .hz = 150.0F, .to_hz = 70.0F, .fall = 0.1F});
    t.grains({.at = 0.02F, .gain = 0.25F, .length = 0.25F, .count = 22, .low_hz = 2500.0F, .high_hz = 7000.0F});
}

/// Bright and in tune, so that it is never taken for a wall.
void lay_parry(Track& t) {
    t.hiss({.hz = 4200.0F, .rise = 0.001F, .fall = 0.06F});
    t.ring({.gain = 0.9F, .hz = 210.0F, .to_hz = 60.0F, .fall = 0.2F});
    t.knock({.stuff = Stuff::metal, .gain = 0.7F, .hz = 1320.0F, .fall = 0.35F});
    t.knock({.stuff = Stuff::chime, .gain = 0.7F, .hz = hertz(88.0F), .fall = 1.3F});
    t.knock({.stuff = Stuff::chime, .at = 0.055F, .gain = 0.6F, .hz = hertz(95.0F), .fall = 1.5F});
    t.hiss({.gain = 0.2F, .hz = 3000.0F, .to_hz = 9000.0F, .rise = 0.06F, .fall = 0.5F, .q = 5.0F});
}

/// A wallop, a slide whistle on the way up, and the alarm clock that they have been waiting for.
void lay_critical(Track& t) {
    constexpr int kStrokes = 19;
    constexpr float kHammerSeconds = 0.043F;
    lay_hit_heavy(t);
    t.cry({.at = 0.07F,
           .gain = 0.36F,
           .length = 0.62F,
           .hz = {480.0F, 1150.0F, 2300.0F},
           .flutter_hz = 9.0F,
           .vibrato = 0.025F,
           .breath = 0.12F});
    for (int stroke = 0; stroke < kStrokes; ++stroke) {
        t.knock({.stuff = Stuff::metal,
                 .at = 0.3F + kHammerSeconds * static_cast<float>(stroke),
                 .gain = 0.2F,
                 .hz = stroke % 2 == 0 ? 2093.0F : 2490.0F,
                 .fall = stroke + 2 < kStrokes ? 0.22F : 0.9F});
    }
}

/// A cork, a party blower, and a fall of glitter.
void lay_feather_burst(Track& t) {
    t.ring({.hz = 240.0F, .to_hz = 900.0F, .fall = 0.09F});
    pillow(t, 0.9F, 140.0F);
    t.cry({.at = 0.05F,
           .gain = 0.3F,
           .length = 0.4F,
           .hz = {400.0F, 466.0F, 470.0F},
           .formant = 1900.0F,
           .flutter_hz = 45.0F,
           .rasp = 0.4F});
    for (int glint = 0; glint < 7; ++glint) {
        const auto step = static_cast<float>(glint);
        t.knock({.stuff = Stuff::chime,
                 .at = 0.15F + 0.07F * step,
                 .gain = 0.13F,
                 .hz = 4200.0F - 330.0F * step,
                 .fall = 0.4F});
    }
}

void lay_pistol(Track& t) {
    t.hiss({.gain = 1.2F, .hz = 2400.0F, .rise = 0.0004F, .fall = 0.09F, .q = 0.4F});
    t.hiss({.hz = 700.0F, .to_hz = 250.0F, .rise = 0.001F, .fall = 0.26F, .q = 0.5F});
    t.ring({.gain = 1.2F, .hz = 230.0F, .to_hz = 50.0F, .rise = 0.001F, .fall = 0.18F});
    overdrive(t, 2.0F);
    t.echo(0.7F, 0.25F);
}

void lay_shotgun(Track& t) {
    t.hiss({.gain = 1.1F, .hz = 1700.0F, .to_hz = 700.0F, .rise = 0.0005F, .fall = 0.2F, .q = 0.35F});
    t.hiss({.gain = 1.3F, .hz = 380.0F, .to_hz = 90.0F, .rise = 0.002F, .fall = 0.7F, .q = 0.5F});
    t.ring({.gain = 1.6F, .hz = 125.0F, .to_hz = 30.0F, .rise = 0.001F, .fall = 0.5F});
    overdrive(t, 2.6F);
    t.echo(1.1F, 0.3F);
}

void lay_dry_click(Track& t) {
    click(t, 0.0F, 0.4F, 1500.0F);
    click(t, 0.05F, 1.0F, 2300.0F);
}

/// Broken open, fed, and snapped shut.
void lay_reload(Track& t) {
    click(t, 0.0F, 0.7F, 1250.0F);
    t.hiss({.at = 0.02F, .gain = 0.12F, .hz = 2500.0F, .to_hz = 4200.0F, .rise = 0.05F, .fall = 0.08F, .q = 3.0F});
    for (const float at : {0.2F, 0.32F}) {
        t.ring({.at = at, .gain = 0.35F, .hz = 520.0F, .to_hz = 840.0F, .fall = 0.06F});
        click(t, at + 0.02F, 0.3F, 2600.0F);
    }
    click(t, 0.48F, 0.6F, 1700.0F);
    click(t, 0.51F, 1.0F, 950.0F);
}

/// One breath, out and in, with no voice: the player may be anyone.
void lay_pant(Track& t) {
    t.hiss({.hz = 820.0F, .to_hz = 620.0F, .rise = 0.05F, .fall = 0.4F, .q = 3.0F});
    t.hiss({.gain = 0.55F, .hz = 1400.0F, .to_hz = 1150.0F, .rise = 0.05F, .fall = 0.35F, .q = 4.0F});
    t.hiss({.at = 0.3F, .gain = 0.35F, .hz = 1300.0F, .to_hz = 2100.0F, .rise = 0.17F, .fall = 0.16F, .q = 2.5F});
}

}  // namespace

std::span<const Recipe> combat_recipes() {
    static constexpr auto kRecipes = std::to_array<Recipe>({
        {Effect::swing_light, -24.0F, lay_swing_light},
        {Effect::swing_heavy, -19.0F, lay_swing_heavy},
        {Effect::hit_pipe, -13.0F, lay_hit_pipe},
        {Effect::hit_pan, -12.0F, lay_hit_pan},
        {Effect::hit_blade, -16.0F, lay_hit_blade},
        {Effect::hit_heavy, -10.0F, lay_hit_heavy},
        {Effect::clang, -16.0F, lay_clang},
        {Effect::parry, -12.0F, lay_parry, 0.0F},
        {Effect::critical, -9.0F, lay_critical, 0.04F},
        {Effect::feather_burst, -14.0F, lay_feather_burst},
        {Effect::pistol, -8.0F, lay_pistol},
        {Effect::shotgun, -6.0F, lay_shotgun},
        {Effect::dry_click, -25.0F, lay_dry_click, 0.03F},
        {Effect::reload, -24.0F, lay_reload, 0.03F},
        {Effect::pant, -27.0F, lay_pant},
    });
    return kRecipes;
}

}  // namespace wildseed::synth
