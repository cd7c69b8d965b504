#include <array>

#include "gen/sound/recipes.hpp"

// The Sleepless, and the house that they walk. The game plays a voice lower or higher to suit its owner.
namespace wildseed::synth {
namespace {

/// In through a rattling palate, and out in a whistle.
void lay_snore(Track& t) {
    const float length = t.rng.range(0.85F, 1.1F);
    t.cry({.length = length,
           .hz = {52.0F, 66.0F, 78.0F},
           .formant = 520.0F,
           .flutter_hz = 24.0F,
           .vibrato = 0.12F,
           .rasp = 0.95F,
           .breath = 0.5F});
    t.hiss({.at = length + 0.15F, .gain = 0.2F, .hz = 1100.0F, .to_hz = 600.0F, .rise = 0.2F, .fall = 1.2F, .q = 2.0F});
    t.cry({.at = length + 0.2F, .gain = 0.035F, .length = 0.7F, .hz = {1500.0F, 1300.0F, 900.0F}, .breath = 0.3F});
}

/// A snort, and a long breath drawn in.
void lay_gasp(Track& t) {
    t.cry({.length = 0.17F,
           .hz = {70.0F, 95.0F, 110.0F},
           .formant = 600.0F,
           .flutter_hz = 31.0F,
           .rasp = 0.9F,
           .breath = 0.6F});
    t.cry({.at = 0.2F,
           .gain = 0.55F,
           .length = 0.55F,
           .hz = {150.0F, 230.0F, 340.0F},
           .formant = 1150.0F,
           .flutter_hz = 47.0F,
           .vibrato = 0.06F,
           .rasp = 0.6F,
           .breath = 1.3F});
}

/// A yawn that never ends well, in two voices that do not agree.
void lay_groan(Track& t) {
    const float length = t.rng.range(1.1F, 1.6F);
    const glm::vec3 hz{t.rng.range(95.0F, 120.0F), t.rng.range(125.0F, 160.0F), t.rng.range(70.0F, 88.0F)};
    t.cry({.length = length,
           .hz = hz,
           .formant = 620.0F,
           .flutter_hz = 19.0F,
           .vibrato = 0.04F,
           .rasp = 0.5F,
           .breath = 0.3F});
    t.cry({.at = 0.1F,
           .gain = 0.4F,
           .length = length,
           .hz = hz * 1.43F,
           .formant = 450.0F,
           .vibrato = 0.02F,
           .breath = 0.2F});
}

/// It climbs, so that the ear can tell when the blow will come.
void lay_rasp(Track& t) {
    t.cry({.length = 0.55F,
           .hz = {105.0F, 170.0F, 330.0F},
           .formant = 1300.0F,
           .flutter_hz = 52.0F,
           .vibrato = 0.1F,
           .rasp = 0.85F,
           .breath = 0.9F});
    t.hiss({.gain = 0.55F, .hz = 900.0F, .to_hz = 5200.0F, .rise = 0.46F, .fall = 0.12F, .q = 3.0F});
}

void lay_lunge(Track& t) {
    t.cry({.length = 0.32F,
           .hz = {230.0F, 205.0F, 115.0F},
           .formant = 900.0F,
           .flutter_hz = 41.0F,
           .vibrato = 0.13F,
           .rasp = 0.7F,
           .breath = 0.7F});
    t.hiss({.gain = 0.6F, .hz = 350.0F, .to_hz = 1700.0F, .rise = 0.12F, .fall = 0.22F, .q = 1.4F});
}

/// Something heavy and soft meets the floor, and the crockery feels it.
void lay_slam(Track& t) {
    t.ring({.gain = 1.2F, .hz = 88.0F, .to_hz = 32.0F, .rise = 0.004F, .fall = 0.6F});
    t.hiss({.hz = 210.0F, .rise = 0.004F, .fall = 0.35F});
    t.knock({.gain = 0.6F, .hz = 130.0F, .fall = 0.25F});
    t.grains({.at = 0.05F,
              .gain = 0.22F,
              .length = 0.45F,
              .count = 26,
              .low_hz = 1200.0F,
              .high_hz = 4500.0F,
              .fall = 0.04F});
}

void lay_yelp(Track& t) {
    t.cry({.at = 0.03F,
           .length = t.rng.range(0.18F, 0.26F),
           .hz = {190.0F, 165.0F, 100.0F},
           .formant = t.rng.range(520.0F, 760.0F),
           .flutter_hz = 33.0F,
           .rasp = 0.4F,
           .breath = 0.5F});
}

/// Asleep at last: a sigh, three notes of a lullaby, and wings.
void lay_last_sigh(Track& t) {
    t.cry({.length = 0.9F, .hz = {185.0F, 130.0F, 78.0F}, .formant = 640.0F, .vibrato = 0.015F, .breath = 0.8F});
    t.hiss({.at = 0.6F, .gain = 0.7F, .hz = 150.0F, .rise = 0.01F, .fall = 0.25F});
    for (const auto& [at, pitch] : {std::pair{1.0F, 88.0F}, {1.22F, 84.0F}, {1.5F, 81.0F}}) {
        t.knock({.stuff = Stuff::chime, .at = at, .gain = 0.16F, .hz = hertz(pitch), .fall = 1.0F});
    }
    t.grains(
        {.at = 1.2F, .gain = 0.12F, .length = 1.0F, .count = 60, .low_hz = 500.0F, .high_hz = 2200.0F, .fall = 0.05F});
}

/// "Shhh", and a hummed falling third.
void lay_matron_hush(Track& t) {
    t.hiss({.gain = 0.7F, .hz = 2700.0F, .to_hz = 2200.0F, .rise = 0.35F, .fall = 1.8F, .q = 2.2F});
    t.hiss({.gain = 0.3F, .hz = 4800.0F, .rise = 0.3F, .fall = 1.5F, .q = 2.0F});
    for (const auto& [at, pitch] : {std::pair{0.8F, 60.0F}, {1.4F, 57.0F}}) {
        for (const float octave : {1.0F, 0.497F}) {
            t.cry({.at = at,
                   .gain = 0.5F,
                   .length = 0.85F,
                   .hz = glm::vec3(hertz(pitch) * octave),
                   .formant = 300.0F,
                   .vibrato = 0.014F});
        }
    }
    t.echo(1.8F, 0.5F);
}

/// A cracked handbell, rung for lights out.
void lay_matron_bell(Track& t) {
    for (const float at : {0.0F, 0.19F, 0.38F}) {
        for (const auto& [ratio, gain] :
             {std::pair{0.5F, 0.4F}, {1.0F, 1.0F}, {1.19F, 0.6F}, {1.41F, 0.4F}, {2.51F, 0.35F}}) {
            t.ring({.at = at, .gain = gain * (0.6F + at), .hz = 740.0F * ratio, .rise = 0.001F, .fall = 1.4F / ratio});
        }
        t.knock({.stuff = Stuff::metal, .at = at, .gain = 0.3F, .hz = 2300.0F, .fall = 0.08F});
    }
}

void lay_matron_wail(Track& t) {
    for (const float ratio : {0.25F, 1.0F, 1.06F, 1.41F}) {
        t.cry({.length = t.rng.range(1.7F, 2.0F),
               .hz = glm::vec3(290.0F, 440.0F, 190.0F) * ratio,
               .formant = 1050.0F,
               .flutter_hz = t.rng.range(5.0F, 8.0F),
               .vibrato = 0.03F,
               .rasp = 0.2F,
               .breath = 0.35F});
    }
    t.echo(2.2F, 0.5F);
}

/// A slipper that is put down, and another that is dragged.
void lay_shuffle(Track& t) {
    t.hiss({.hz = 170.0F, .rise = 0.006F, .fall = 0.12F});
    t.hiss({.at = 0.04F, .gain = 0.3F, .hz = 800.0F, .to_hz = 1700.0F, .rise = 0.16F, .fall = 0.2F});
}

void lay_patter(Track& t) {
    t.hiss({.hz = 420.0F, .fall = 0.06F});
    t.hiss({.gain = 0.5F, .hz = 1900.0F, .rise = 0.001F, .fall = 0.03F});
    t.grains(
        {.at = 0.02F, .gain = 0.4F, .length = 0.05F, .count = 4, .low_hz = 3000.0F, .high_hz = 5500.0F, .fall = 0.01F});
}

void lay_stomp(Track& t) {
    t.ring({.hz = 82.0F, .to_hz = 40.0F, .rise = 0.005F, .fall = 0.32F});
    t.hiss({.gain = 0.7F, .hz = 160.0F, .rise = 0.005F, .fall = 0.2F});
    t.creak({.at = 0.05F, .gain = 0.1F, .length = 0.2F, .hz = 330.0F, .rate = 70.0F, .to_rate = 40.0F});
}

void lay_step_tile(Track& t) {
    t.hiss({.gain = 0.45F, .hz = 190.0F, .rise = 0.004F, .fall = 0.08F});
    t.knock({.stuff = Stuff::stone, .gain = 0.7F, .hz = 1250.0F, .fall = 0.05F});
    t.knock({.stuff = Stuff::stone, .at = t.rng.range(0.06F, 0.09F), .gain = 0.3F, .hz = 1650.0F, .fall = 0.035F});
}

void lay_step_metal(Track& t) {
    t.hiss({.gain = 0.6F, .hz = 150.0F, .rise = 0.004F, .fall = 0.1F});
    t.knock({.stuff = Stuff::metal, .gain = 0.6F, .hz = 215.0F, .fall = 0.36F});
    t.knock({.stuff = Stuff::metal, .at = t.rng.range(0.06F, 0.09F), .gain = 0.22F, .hz = 640.0F, .fall = 0.2F});
}

void lay_lock_rattle(Track& t) {
    for (const float at : {0.0F, 0.11F, 0.2F, 0.34F}) {
        t.knock({.at = at, .gain = t.rng.range(0.5F, 1.0F), .hz = 150.0F, .fall = 0.1F});
        t.knock({.stuff = Stuff::metal,
                 .at = at + 0.01F,
                 .gain = 0.45F,
                 .hz = t.rng.range(850.0F, 1200.0F),
                 .fall = 0.09F});
    }
}

/// The key goes in and grinds round, and the bolt is thrown.
void lay_unlock(Track& t) {
    t.grains({.gain = 0.5F, .length = 0.12F, .count = 14, .low_hz = 2500.0F, .high_hz = 6000.0F, .steady = true});
    t.creak({.at = 0.18F, .gain = 0.25F, .length = 0.25F, .hz = 1300.0F, .rate = 25.0F, .to_rate = 55.0F});
    t.knock({.stuff = Stuff::metal, .at = 0.46F, .hz = 410.0F, .fall = 0.3F});
    t.knock({.at = 0.46F, .hz = 120.0F, .fall = 0.2F});
}

void lay_key(Track& t) {
    for (int jingle = 0; jingle < 6; ++jingle) {
        const float at = t.rng.range(0.0F, 0.2F);
        t.knock({.stuff = Stuff::metal, .at = at, .gain = 0.3F, .hz = t.rng.range(2400.0F, 4200.0F), .fall = 0.2F});
    }
    for (const auto& [at, pitch] : {std::pair{0.15F, 76.0F}, {0.27F, 81.0F}, {0.39F, 88.0F}}) {
        t.knock({.stuff = Stuff::chime, .at = at, .gain = 0.6F, .hz = hertz(pitch), .fall = 1.1F});
    }
}

/// A hasp, a hinge, and a music box inside.
void lay_coffer(Track& t) {
    t.knock({.stuff = Stuff::metal, .gain = 0.7F, .hz = 900.0F, .fall = 0.08F});
    t.creak({.at = 0.08F, .gain = 0.4F, .length = 0.45F, .hz = 420.0F, .rate = 35.0F, .to_rate = 110.0F});
    float at = 0.4F;
    for (const float pitch : {81.0F, 85.0F, 88.0F, 93.0F, 97.0F}) {
        t.knock({.stuff = Stuff::chime, .at = at, .gain = 0.4F, .hz = hertz(pitch), .fall = 1.0F});
        at += 0.085F;
    }
}

/// A door shuts, feet go down a stair, and a clock strikes far below.
void lay_descend(Track& t) {
    t.knock({.hz = 95.0F, .fall = 0.35F});
    for (int stair = 0; stair < 6; ++stair) {
        const auto down = static_cast<float>(stair);
        t.knock({.at = 0.35F + 0.2F * down, .gain = 0.55F - 0.07F * down, .hz = 240.0F - 20.0F * down, .fall = 0.14F});
    }
    t.hiss({.gain = 0.14F, .hz = 900.0F, .to_hz = 70.0F, .rise = 0.7F, .fall = 2.4F, .q = 2.0F});
    for (const float pitch : {45.0F, 57.0F, 60.0F}) {
        t.knock({.stuff = Stuff::chime, .at = 1.6F, .gain = 0.35F, .hz = hertz(pitch), .fall = 2.8F});
    }
    t.echo(2.2F, 0.5F);
}

}  // namespace

std::span<const Recipe> sleepless_recipes() {
    static constexpr auto kRecipes = std::to_array<Recipe>({
        {Effect::snore, -23.0F, lay_snore, 0.12F},
        {Effect::gasp, -18.0F, lay_gasp},
        {Effect::groan, -20.0F, lay_groan, 0.12F},
        {Effect::rasp, -15.0F, lay_rasp, 0.04F},
        {Effect::lunge, -15.0F, lay_lunge},
        {Effect::slam, -11.0F, lay_slam},
        {Effect::yelp, -20.0F, lay_yelp, 0.14F},
        {Effect::last_sigh, -19.0F, lay_last_sigh, 0.0F},
        {Effect::matron_hush, -18.0F, lay_matron_hush, 0.03F},
        {Effect::matron_bell, -15.0F, lay_matron_bell, 0.0F},
        {Effect::matron_wail, -13.0F, lay_matron_wail},
        {Effect::shuffle, -26.0F, lay_shuffle},
        {Effect::patter, -28.0F, lay_patter},
        {Effect::stomp, -18.0F, lay_stomp},
        {Effect::step_tile, -28.0F, lay_step_tile},
        {Effect::step_metal, -25.0F, lay_step_metal},
        {Effect::lock_rattle, -20.0F, lay_lock_rattle},
        {Effect::unlock, -18.0F, lay_unlock},
        {Effect::key, -21.0F, lay_key, 0.0F},
        {Effect::coffer, -21.0F, lay_coffer, 0.0F},
        {Effect::descend, -18.0F, lay_descend, 0.0F},
    });
    return kRecipes;
}

}  // namespace wildseed::synth
