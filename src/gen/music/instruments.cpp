#include "gen/music/instruments.hpp"

#include "gen/sound/signal.hpp"

namespace wildseed::music {
namespace {

/// The share of a partial that a soft hammer or finger leaves.
float softened(float hz, float corner) {
    return 1.0F / (1.0F + square(hz / corner));
}

/// Two stiff strings, a hair apart, under felt: one gives the prompt sound and the other the long after-sound.
Timbre piano(float hz, float force) {
    Timbre timbre{.air = {0.05F, 260.0F, 0.8F, 0.07F}, .attack = 0.006F, .release = 0.55F};
    const float fall = 9.0F * power(220.0F / hz, 0.55F);
    const float corner = (350.0F + 1500.0F * force * force) * power(hz / 262.0F, 0.5F);
    for (int harmonic = 1; harmonic <= 10; ++harmonic) {
        const auto order = static_cast<float>(harmonic);
        const float partial = hz * order * std::sqrt(1.0F + 0.0003F * (order * order - 1.0F));
        const float gain =
            std::abs(sine(kPi * order * 0.13F)) * 2.5F / order * softened(partial, corner) / softened(hz, corner);
        const float life = fall / (0.75F + 0.25F * order);
        timbre.partials.push_back({partial, 0.62F * gain, 0.3F * life});
        timbre.partials.push_back({partial * 1.0006F, 0.4F * gain, life});
    }
    return timbre;
}

/// Plucked a third of the way along.
Timbre harp(float hz, float force) {
    Timbre timbre{.air = {0.03F, 900.0F, 0.8F, 0.03F}, .attack = 0.004F, .release = 0.9F};
    const float fall = 5.0F * power(220.0F / hz, 0.5F);
    for (int harmonic = 1; harmonic <= 11; ++harmonic) {
        const auto order = static_cast<float>(harmonic);
        const float gain = std::abs(sine(kPi * order * 0.29F)) * 1.3F / power(order, 1.3F);
        timbre.partials.push_back(
            {hz * order, gain * softened(hz * (order - 1.0F), 900.0F + 2600.0F * force), fall / power(order, 0.8F)});
    }
    return timbre;
}

/// A tine's overtones are far from harmonic, and brief; its box adds the octave.
Timbre kalimba(float hz, float force) {
    const float fall = 3.0F * power(330.0F / hz, 0.4F);
    return {.partials = {{hz, 1.15F, fall},
                         {2.0F * hz, 0.16F, 0.5F * fall},
                         {3.0F * hz, 0.05F, 0.3F * fall},
                         {5.95F * hz, 0.3F * force * softened(5.95F * hz, 7000.0F), 0.22F},
                         {8.9F * hz, 0.07F * force * softened(8.9F * hz, 4000.0F), 0.08F}},
            .air = {0.09F, 420.0F, 1.5F, 0.05F},
            .attack = 0.003F,
            .release = 0.9F};
}

Timbre bells(float hz, float force) {
    const float fall = 5.0F * power(660.0F / hz, 0.4F);
    return {.partials = {{hz, 0.65F, fall},
                         {hz + 1.1F, 0.2F, fall},
                         {2.0F * hz, 0.16F, 0.55F * fall},
                         {2.76F * hz, 0.12F * force, 0.15F * fall},
                         {4.01F * hz, 0.14F * force, 0.25F * fall},
                         {5.4F * hz, 0.05F * force, 0.08F * fall}},
            .attack = 0.003F,
            .release = 1.6F};
}

Timbre flute(float hz, float force) {
    const float edge = force * std::min(600.0F / hz, 1.3F);
    return {.partials = {{hz, 0.46F},
                         {2.0F * hz, 0.2F * edge},
                         {3.0F * hz, 0.1F * edge},
                         {4.0F * hz, 0.03F * edge},
                         {5.0F * hz, 0.012F * edge}},
            .air = {0.04F, 2.0F * hz, 1.4F, 0.3F, 0.35F},
            .attack = 0.075F,
            .release = 0.3F,
            .vibrato = 0.0045F};
}

/// The rim of a wet glass, which beats slowly.
Timbre glass(float hz, float force) {
    return {.partials = {{hz, 0.46F, 16.0F},
                         {hz + 2.3F, 0.11F, 16.0F},
                         {2.0F * hz, 0.09F * force, 9.0F},
                         {3.0F * hz + 1.0F, 0.05F * force, 6.0F}},
            .air = {0.008F, hz, 9.0F, 0.6F, 0.4F},
            .attack = 0.14F,
            .release = 0.9F};
}

/// A tin toy's: nasal, and brighter the harder it is blown.
Timbre cornet(float hz, float force) {
    Timbre timbre{.air = {0.025F, 3.0F * hz, 1.2F, 0.06F}, .attack = 0.022F, .release = 0.1F, .vibrato = 0.002F};
    for (int harmonic = 1; harmonic <= 7; ++harmonic) {
        const auto order = static_cast<float>(harmonic);
        timbre.partials.push_back(
            {hz * order, 0.36F / std::sqrt(order) * softened(hz * order, 900.0F + 1500.0F * force)});
    }
    return timbre;
}

/// Three muted saws, a few cents apart.
Timbre pad(float hz, float force) {
    Timbre timbre{.attack = 0.9F, .release = 1.8F};
    for (int harmonic = 1; harmonic <= 7; ++harmonic) {
        const auto order = static_cast<float>(harmonic);
        const float gain = 0.22F / order * softened(hz * order, 450.0F + 900.0F * force);
        timbre.partials.push_back({hz * order, gain});
        timbre.partials.push_back({hz * order * 1.0031F, 0.4F * gain});
        timbre.partials.push_back({hz * order * 0.9977F, 0.4F * gain});
    }
    return timbre;
}

/// With enough overtones to be heard on small speakers.
Timbre bass(float hz, float force) {
    return {.partials = {{hz, 0.62F, 11.0F},
                         {2.0F * hz, 0.27F, 7.0F},
                         {3.0F * hz, 0.16F * force, 4.0F},
                         {4.0F * hz, 0.06F * force, 2.5F}},
            .attack = 0.03F,
            .release = 0.45F};
}

/// The modes of a round skin, under a soft beater.
Timbre drum(float hz, float force) {
    return {.partials = {{hz, 1.2F, 0.55F},
                         {1.59F * hz, 0.65F, 0.3F},
                         {2.14F * hz, 0.45F * force, 0.22F},
                         {2.65F * hz, 0.3F * force, 0.16F},
                         {3.5F * hz, 0.2F * force, 0.1F}},
            .air = {0.3F * force, 5.0F * hz, 0.7F, 0.09F},
            .attack = 0.003F,
            .release = 0.5F};
}

Timbre shaker(float hz, float /*force*/) {
    return {.air = {0.3F, 1.3F * hz, 1.2F, 0.16F}, .attack = 0.015F, .release = 0.1F};
}

/// A small, tight skin over rattling wires.
Timbre snare(float hz, float force) {
    return {.partials = {{hz, 0.4F, 0.09F}, {1.62F * hz, 0.22F, 0.06F}},
            .air = {0.1F + 0.17F * force, 1800.0F, 1.5F, 0.14F},
            .attack = 0.004F,
            .release = 0.1F};
}

}  // namespace

Timbre timbre_of(const Note& note) {
    constexpr std::array kMakers{piano, harp, kalimba, bells, flute, glass, cornet, pad, bass, drum, shaker, snare};
    const float hz = synth::hertz(static_cast<float>(note.pitch) + note.cents / 100.0F);
    return kMakers[static_cast<std::size_t>(note.instrument)](hz, note.force);
}

}  // namespace wildseed::music
