#include <array>

#include "gen/sound/recipes.hpp"

// What the game itself says: menus, hints and turns of fortune.
namespace wildseed::synth {
namespace {

/// `pitches` are MIDI note numbers.
void chimes(Track& t, std::initializer_list<int> pitches, float gap, float fall) {
    float at = 0.0F;
    for (const int pitch : pitches) {
        t.knock({.stuff = Stuff::chime, .at = at, .hz = hertz(static_cast<float>(pitch)), .fall = fall});
        at += gap;
    }
}

void lay_pick_up(Track& t) {
    t.ring({.hz = 480.0F, .to_hz = 1500.0F, .rise = 0.008F, .fall = 0.13F});
    t.hiss({.gain = 0.12F, .hz = 2200.0F, .rise = 0.015F, .fall = 0.1F});
}

/// Two lines that meet on one note.
void lay_cross_seeds(Track& t) {
    chimes(t, {62, 69, 74, 78, 81}, 0.13F, 1.2F);
    chimes(t, {93, 90, 88, 86, 81}, 0.13F, 0.8F);
    t.echo(2.0F, 0.5F);
}

void lay_death(Track& t) {
    chimes(t, {69, 65, 62, 57, 50}, 0.32F, 2.2F);
    t.ring({.gain = 1.2F, .hz = 95.0F, .to_hz = 40.0F, .rise = 0.008F, .fall = 1.4F});
    t.hiss({.gain = 0.2F, .hz = 900.0F, .to_hz = 120.0F, .rise = 0.3F, .fall = 3.0F});
    t.echo(2.8F, 0.6F);
}

void lay_sleep(Track& t) {
    chimes(t, {81, 78, 74, 69, 62}, 0.38F, 2.4F);
    t.hiss({.gain = 0.06F, .hz = 700.0F, .to_hz = 350.0F, .rise = 0.9F, .fall = 2.2F});
    t.echo(2.8F, 0.6F);
}

void lay_ui_move(Track& t) {
    chimes(t, {81}, 0.0F, 0.07F);
}

void lay_ui_accept(Track& t) {
    chimes(t, {74, 81}, 0.06F, 0.3F);
}

void lay_ui_back(Track& t) {
    chimes(t, {74, 69}, 0.06F, 0.2F);
}

void lay_ui_refuse(Track& t) {
    chimes(t, {57, 56}, 0.11F, 0.18F);
}

void lay_hint(Track& t) {
    chimes(t, {81, 86, 88}, 0.1F, 0.9F);
    t.echo(1.4F, 0.4F);
}

/// One syllable of a line as it is revealed.
void lay_murmur(Track& t) {
    t.ring({.hz = 430.0F, .to_hz = 390.0F, .rise = 0.006F, .fall = 0.07F});
    t.knock({.stuff = Stuff::wood, .gain = 0.25F, .hz = 860.0F, .fall = 0.03F});
}

void lay_quest(Track& t) {
    chimes(t, {69, 74, 76, 81}, 0.11F, 1.1F);
    t.echo(1.6F, 0.45F);
}

void lay_fanfare(Track& t) {
    chimes(t, {74, 78, 81, 86, 81, 86, 90}, 0.12F, 1.5F);
    chimes(t, {50, 57, 62}, 0.36F, 2.0F);
    t.echo(2.2F, 0.5F);
}

void lay_buttons(Track& t) {
    for (int i = 0; i < 5; ++i) {
        const float at = static_cast<float>(i) * 0.045F + t.rng.range(0.0F, 0.02F);
        t.knock({.stuff = Stuff::metal, .at = at, .hz = t.rng.range(2100.0F, 3300.0F), .fall = 0.11F});
    }
}

void lay_waystone(Track& t) {
    t.ring({.gain = 0.7F, .hz = 147.0F, .to_hz = 294.0F, .rise = 0.3F, .fall = 1.6F});
    t.hiss({.gain = 0.12F, .hz = 600.0F, .to_hz = 4200.0F, .rise = 0.5F, .fall = 1.0F});
    chimes(t, {62, 69, 76, 83, 90}, 0.12F, 1.6F);
    t.echo(2.4F, 0.55F);
}

/// A Warden's voice: two low notes that beat against each other.
void lay_hum(Track& t) {
    for (const float hz : {110.0F, 112.5F, 165.0F, 221.0F}) {
        t.ring({.gain = 110.0F / hz, .hz = hz, .rise = 0.6F, .fall = 2.6F});
    }
    t.hiss({.gain = 0.04F, .hz = 880.0F, .rise = 0.8F, .fall = 2.0F, .q = 6.0F});
    t.echo(2.4F, 0.4F);
}

void lay_shutter(Track& t) {
    t.knock({.stuff = Stuff::metal, .hz = 1500.0F, .fall = 0.03F});
    t.hiss({.at = 0.01F, .gain = 0.15F, .hz = 3500.0F, .rise = 0.02F, .fall = 0.08F});
    t.knock({.stuff = Stuff::metal, .at = 0.085F, .gain = 0.8F, .hz = 1050.0F, .fall = 0.045F});
}

}  // namespace

std::span<const Recipe> signal_recipes() {
    static constexpr auto kRecipes = std::to_array<Recipe>({
        {Effect::pick_up, -25.0F, lay_pick_up},
        {Effect::cross_seeds, -21.0F, lay_cross_seeds, 0.0F},
        {Effect::death, -17.0F, lay_death, 0.0F},
        {Effect::sleep, -23.0F, lay_sleep, 0.0F},
        {Effect::ui_move, -31.0F, lay_ui_move, 0.0F},
        {Effect::ui_accept, -24.0F, lay_ui_accept, 0.0F},
        {Effect::ui_back, -26.0F, lay_ui_back, 0.0F},
        {Effect::ui_refuse, -22.0F, lay_ui_refuse, 0.0F},
        {Effect::hint, -26.0F, lay_hint, 0.0F},
        {Effect::murmur, -33.0F, lay_murmur, 0.02F},
        {Effect::quest, -23.0F, lay_quest, 0.0F},
        {Effect::fanfare, -20.0F, lay_fanfare, 0.0F},
        {Effect::buttons, -25.0F, lay_buttons, 0.02F},
        {Effect::waystone, -21.0F, lay_waystone, 0.0F},
        {Effect::hum, -21.0F, lay_hum, 0.0F},
        {Effect::shutter, -24.0F, lay_shutter, 0.02F},
    });
    return kRecipes;
}

}  // namespace wildseed::synth
