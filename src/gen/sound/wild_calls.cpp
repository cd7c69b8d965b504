#include <array>

#include "gen/sound/recipes.hpp"
#include "gen/sound/sounds.hpp"

namespace wildseed {
namespace synth {
namespace {

void lay_songbird(Track& t) {
    lay_birdsong(t);
    t.echo(1.1F, 0.3F);
}

void lay_dove(Track& t) {
    t.cry({.length = 0.55F, .hz = {440.0F, 620.0F, 520.0F}, .breath = 0.03F});
    const int coos = 2 + t.rng.below(2);
    for (int coo = 0; coo < coos; ++coo) {
        t.cry({.at = 0.85F + 0.55F * static_cast<float>(coo),
               .gain = 0.7F,
               .length = 0.38F,
               .hz = {470.0F, 505.0F, 465.0F},
               .breath = 0.03F});
    }
    t.echo(1.2F, 0.35F);
}

void lay_woodpecker(Track& t) {
    const int blows = 11 + t.rng.below(7);
    for (int blow = 0; blow < blows; ++blow) {
        const float share = static_cast<float>(blow) / static_cast<float>(blows);
        t.knock({.at = 0.055F * static_cast<float>(blow) * (1.0F - 0.12F * share),
                 .gain = 1.0F - 0.7F * share,
                 .hz = 680.0F,
                 .fall = 0.04F});
    }
    t.echo(1.4F, 0.45F);
}

void lay_owl(Track& t) {
    const float pause = t.rng.range(0.9F, 1.4F);
    t.cry({.length = 0.5F, .hz = {370.0F, 425.0F, 380.0F}, .breath = 0.04F});
    t.cry({.at = pause, .gain = 0.6F, .length = 0.13F, .hz = {350.0F, 400.0F, 370.0F}, .breath = 0.04F});
    t.cry({.at = pause + 0.3F,
           .length = 0.9F,
           .hz = {385.0F, 420.0F, 350.0F},
           .flutter_hz = 13.0F,
           .vibrato = 0.012F,
           .rasp = 0.35F,
           .breath = 0.04F});
    t.echo(1.8F, 0.45F);
}

void lay_frog(Track& t) {
    const int croaks = 2 + t.rng.below(3);
    const float hz = t.rng.range(130.0F, 260.0F);
    for (int croak = 0; croak < croaks; ++croak) {
        t.cry({.at = 0.36F * static_cast<float>(croak),
               .length = t.rng.range(0.17F, 0.25F),
               .hz = glm::vec3(0.9F, 1.0F, 1.12F) * hz,
               .formant = 4.5F * hz,
               .flutter_hz = 34.0F,
               .rasp = 1.0F});
    }
    t.echo(0.8F, 0.2F);
}

void lay_loon(Track& t) {
    t.cry({.gain = 0.7F, .length = 0.8F, .hz = {520.0F, 590.0F, 610.0F}});
    t.cry({.at = 0.55F, .length = t.rng.range(1.2F, 1.8F), .hz = {850.0F, 885.0F, 800.0F}, .vibrato = 0.004F});
    t.echo(3.2F, 0.8F);
}

void lay_drip(Track& t) {
    t.bubbles({.length = 0.7F, .count = 2, .low_hz = 800.0F, .high_hz = 1700.0F, .fall = 0.1F, .steady = true});
    t.echo(1.2F, 0.35F);
}

/// Spores and floating stones, touching.
void lay_glimmer(Track& t) {
    for (int touch = 0; touch < 6; ++touch) {
        t.ring({.at = t.rng.range(0.0F, 1.2F),
                .gain = t.rng.range(0.3F, 1.0F),
                .hz = t.rng.range(2200.0F, 5200.0F),
                .rise = 0.03F,
                .fall = 0.9F});
    }
    t.echo(2.4F, 0.8F);
}

/// A joist that settles.
void lay_timber(Track& t) {
    t.creak({.length = t.rng.range(0.35F, 0.9F), .hz = t.rng.range(190.0F, 340.0F), .rate = 14.0F, .to_rate = 48.0F});
}

/// Air in the plumbing: knocks that quicken and die.
void lay_pipes(Track& t) {
    const float hz = t.rng.range(170.0F, 290.0F);
    float at = 0.0F;
    for (int left = 3 + t.rng.below(4); left > 0; --left) {
        t.knock({.stuff = Stuff::metal, .at = at, .gain = static_cast<float>(left), .hz = hz, .fall = 0.4F});
        at += t.rng.range(0.05F, 0.08F) * static_cast<float>(left + 1);
    }
}

struct WildRecipe {
    void (*lay)(Track&);
    float decibels;
};

/// In the order of `WildCall`.
constexpr std::array<WildRecipe, kWildCallCount> kWildRecipes{{
    {lay_songbird, -21.0F},
    {lay_dove, -22.0F},
    {lay_woodpecker, -24.0F},
    {lay_owl, -19.0F},
    {lay_frog, -23.0F},
    {lay_loon, -22.0F},
    {lay_drip, -28.0F},
    {lay_glimmer, -30.0F},
    {lay_timber, -28.0F},
    {lay_pipes, -27.0F},
}};

}  // namespace

void lay_birdsong(Track& track) {
    Rng& rng = track.rng;
    const float voice = rng.range(2300.0F, 3900.0F);
    const int figures = 2 + rng.below(3);
    float at = 0.0F;
    // A song is a few figures, each one syllable said again and again: slow whistles seldom, quick ones as a trill.
    for (int figure = 0; figure < figures; ++figure) {
        const float length = 0.035F * power(8.0F, rng.unit());
        const int repeats = 1 + static_cast<int>(rng.range(0.15F, 0.4F) / length);
        const glm::vec3 shape{rng.range(0.72F, 1.35F), rng.range(0.85F, 1.2F), rng.range(0.72F, 1.35F)};
        const float slide = rng.range(-0.035F, 0.02F);
        const float warble = length > 0.12F && rng.chance(0.5F) ? 0.05F : 0.0F;
        const float gain = rng.range(0.55F, 1.0F);
        for (int repeat = 0; repeat < repeats; ++repeat) {
            track.cry({.at = at,
                       .gain = gain * rng.range(0.75F, 1.0F),
                       .length = length,
                       .hz = shape * voice * (1.0F + slide * static_cast<float>(repeat)),
                       .flutter_hz = 42.0F,
                       .vibrato = warble});
            at += 1.3F * length + 0.018F;
        }
        at += rng.range(0.02F, 0.14F);
    }
}

}  // namespace synth

Sound synthesise(WildCall call, Seed seed) {
    const Seed take = seed.derive("wild call").at(static_cast<int>(call));
    const synth::WildRecipe& recipe = synth::kWildRecipes[static_cast<std::size_t>(call)];
    synth::Track track(take, Rng(take.derive("tuning")).range(0.9F, 1.1F));
    recipe.lay(track);
    return track.finished(recipe.decibels);
}

}  // namespace wildseed
