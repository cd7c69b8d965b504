#include <array>

#include "gen/sound/recipes.hpp"

// The Front: cap guns, clockwork, and wooden bricks that tumble.
namespace wildseed::synth {
namespace {

void fire_cap(Track& t, float at, float gain) {
    t.hiss({.at = at, .gain = gain, .hz = 2600.0F, .to_hz = 900.0F, .rise = 0.001F, .fall = 0.07F, .q = 0.5F});
    t.ring({.at = at, .gain = 0.7F * gain, .hz = 620.0F, .to_hz = 170.0F, .rise = 0.001F, .fall = 0.06F});
}

void tumble_bricks(Track& t, float hz, int bricks, float length) {
    for (int brick = 0; brick < bricks; ++brick) {
        const float share = square((static_cast<float>(brick) + t.rng.unit()) / static_cast<float>(bricks));
        t.knock({.at = share * length, .gain = 1.0F - 0.8F * share, .hz = hz * t.rng.range(0.6F, 1.8F), .fall = 0.05F});
    }
}

void boom(Track& t, float hz, float fall) {
    t.ring({.gain = 1.3F, .hz = hz, .to_hz = 0.35F * hz, .rise = 0.003F, .fall = 0.6F * fall});
    t.hiss({.gain = 1.2F, .hz = 5.0F * hz, .to_hz = hz, .fall = fall, .q = 0.5F});
    t.hiss({.gain = 0.6F, .hz = 2400.0F, .rise = 0.001F, .fall = 0.05F, .q = 0.5F});
}

struct BugleNote {
    int pitch;  ///< MIDI.
    float beats;
};

void sound_bugle(Track& t, std::initializer_list<BugleNote> notes, float beat) {
    float at = 0.0F;
    for (const BugleNote& note : notes) {
        for (const int below : {0, 12}) {
            t.cry({.at = at,
                   .gain = below == 0 ? 1.0F : 0.5F,
                   .length = 0.95F * note.beats * beat,
                   .hz = glm::vec3(hertz(static_cast<float>(note.pitch - below))),
                   .formant = 1400.0F,
                   .vibrato = 0.004F});
        }
        t.hiss({.at = at, .gain = 0.3F, .hz = 3200.0F, .fall = 0.1F});
        at += note.beats * beat;
    }
    t.echo(1.4F, 0.25F);
}

void lay_toy_rifle(Track& t) {
    fire_cap(t, 0.0F, 1.0F);
    t.echo(0.5F, 0.15F);
}

void lay_toy_burst(Track& t) {
    for (const float at : {0.0F, 0.065F, 0.13F, 0.195F}) {
        fire_cap(t, at, t.rng.range(0.7F, 1.0F));
    }
    t.echo(0.5F, 0.15F);
}

void lay_toy_gun(Track& t) {
    boom(t, 210.0F, 0.28F);
    t.knock({.stuff = Stuff::metal, .at = 0.14F, .gain = 0.12F, .hz = 1100.0F, .fall = 0.12F});
    t.echo(0.7F, 0.18F);
}

/// A cork leaves the barrel.
void lay_toy_cannon(Track& t) {
    boom(t, 140.0F, 0.55F);
    t.ring({.gain = 0.6F, .hz = 260.0F, .to_hz = 700.0F, .fall = 0.06F});
    t.echo(1.1F, 0.25F);
}

void lay_toy_shell(Track& t) {
    t.cry({.length = 0.85F, .hz = {2100.0F, 1650.0F, 950.0F}, .vibrato = 0.004F, .breath = 0.15F});
}

void lay_toy_blast(Track& t) {
    boom(t, 105.0F, 0.9F);
    t.grains({.at = 0.1F, .gain = 0.25F, .length = 0.8F, .count = 60, .low_hz = 700.0F, .high_hz = 4200.0F});
    t.echo(1.3F, 0.28F);
}

/// A spring that unwinds through a ratchet.
void lay_toy_tracks(Track& t) {
    constexpr int kTeeth = 22;
    for (int tooth = 0; tooth < kTeeth; ++tooth) {
        const float share = (static_cast<float>(tooth) + 0.5F) / kTeeth;
        t.knock({.stuff = Stuff::metal,
                 .at = 1.3F * share,
                 .gain = sine(kPi * share),
                 .hz = tooth % 2 == 0 ? 820.0F : 1130.0F,
                 .fall = 0.025F});
    }
    t.creak({.gain = 0.7F, .length = 1.3F, .hz = 190.0F, .rate = 55.0F, .to_rate = 60.0F});
}

void lay_toy_propeller(Track& t) {
    t.cry({.length = 1.7F,
           .hz = {128.0F, 138.0F, 118.0F},
           .formant = 620.0F,
           .flutter_hz = 31.0F,
           .rasp = 0.7F,
           .breath = 0.2F});
}

void lay_toy_pop(Track& t) {
    t.ring({.hz = 330.0F, .to_hz = 900.0F, .fall = 0.05F});
    tumble_bricks(t, 1500.0F, 7, 0.35F);
}

void lay_toy_shatter(Track& t) {
    tumble_bricks(t, 1000.0F, 26, 0.9F);
    t.knock({.stuff = Stuff::metal, .gain = 0.5F, .hz = 540.0F, .fall = 0.3F});
    t.echo(0.6F, 0.15F);
}

void lay_toy_collapse(Track& t) {
    t.hiss({.gain = 1.6F, .hz = 120.0F, .rise = 0.05F, .fall = 1.6F});
    tumble_bricks(t, 380.0F, 30, 1.5F);
    tumble_bricks(t, 1100.0F, 40, 1.9F);
    t.echo(1.2F, 0.22F);
}

void lay_dial_tick(Track& t) {
    t.knock({.stuff = Stuff::metal, .hz = 2300.0F, .fall = 0.018F});
}

void lay_dial_sector(Track& t) {
    t.knock({.stuff = Stuff::metal, .gain = 0.6F, .hz = 1500.0F, .fall = 0.03F});
    t.knock({.stuff = Stuff::chime, .hz = hertz(82.0F), .fall = 0.25F});
}

/// The key is wound, and a bell rings.
void lay_dial_buy(Track& t) {
    for (const float at : {0.0F, 0.04F, 0.075F, 0.105F}) {
        t.knock({.stuff = Stuff::metal, .at = at, .gain = 0.6F, .hz = 1300.0F + 4000.0F * at, .fall = 0.025F});
    }
    t.knock({.stuff = Stuff::chime, .at = 0.14F, .hz = hertz(89.0F), .fall = 0.5F});
}

void lay_dial_upgrade(Track& t) {
    float at = 0.0F;
    for (const float pitch : {77.0F, 82.0F, 86.0F, 89.0F, 94.0F}) {
        t.knock({.stuff = Stuff::chime, .at = at, .hz = hertz(pitch), .fall = 0.7F});
        at += 0.07F;
    }
    t.echo(1.0F, 0.3F);
}

void lay_victory(Track& t) {
    sound_bugle(t, {{65, 1.0F}, {70, 1.0F}, {74, 1.0F}, {77, 2.0F}, {74, 1.0F}, {77, 1.0F}, {82, 6.0F}}, 0.16F);
}

void lay_defeat(Track& t) {
    sound_bugle(t, {{70, 2.0F}, {69, 2.0F}, {68, 2.0F}, {67, 6.0F}}, 0.2F);
}

}  // namespace

std::span<const Recipe> toy_recipes() {
    static constexpr auto kRecipes = std::to_array<Recipe>({
        {Effect::toy_rifle, -26.0F, lay_toy_rifle, 0.15F},
        {Effect::toy_burst, -25.0F, lay_toy_burst},
        {Effect::toy_gun, -20.0F, lay_toy_gun},
        {Effect::toy_cannon, -17.0F, lay_toy_cannon},
        {Effect::toy_shell, -31.0F, lay_toy_shell},
        {Effect::toy_blast, -16.0F, lay_toy_blast, 0.15F},
        {Effect::toy_tracks, -31.0F, lay_toy_tracks},
        {Effect::toy_propeller, -29.0F, lay_toy_propeller},
        {Effect::toy_pop, -26.0F, lay_toy_pop, 0.15F},
        {Effect::toy_shatter, -21.0F, lay_toy_shatter},
        {Effect::toy_collapse, -17.0F, lay_toy_collapse},
        {Effect::dial_tick, -33.0F, lay_dial_tick, 0.02F},
        {Effect::dial_sector, -25.0F, lay_dial_sector, 0.0F},
        {Effect::dial_buy, -23.0F, lay_dial_buy, 0.0F},
        {Effect::dial_upgrade, -21.0F, lay_dial_upgrade, 0.0F},
        {Effect::victory, -17.0F, lay_victory, 0.0F},
        {Effect::defeat, -19.0F, lay_defeat, 0.0F},
    });
    return kRecipes;
}

}  // namespace wildseed::synth
