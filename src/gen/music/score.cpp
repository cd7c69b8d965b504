#include "gen/music/score.hpp"

#include <span>

namespace wildseed::music {
namespace {

using Figures = std::span<const std::string_view>;

// Broken chords, from the sparsest. A digit is a rung of the chord, counted from the bass; `r` rolls the upper voices.
constexpr auto kFourFigures =
    std::to_array<std::string_view>({"r.......", "0...r...", "0.2.4...", "0.r...3.", "0.2.3.4.", "012.4...", "0..2..4.",
                                     "0123.4..", "01234...", "0.3243.2", "01234.3.", "01324232", "01234321"});
constexpr auto kThreeFigures = std::to_array<std::string_view>(
    {"r.....", "0.r...", "0.2.4.", "0.r.3.", "012.4.", "0123..", "0.324.", "01234.", "012432"});
constexpr auto kChaseFigures = std::to_array<std::string_view>({"00100102", "01010121", "00200101", "01021012"});

struct DrumStroke {
    int slot;
    Instrument instrument;
    int pitch;  ///< In C; the drums are tuned to the key.
    float force;
    float danger;
};

/// A heartbeat first; more joins it as the danger grows.
constexpr auto kDrumStrokes = std::to_array<DrumStroke>({
    {0, Instrument::drum, 36, 0.9F, 0.08F},
    {1, Instrument::drum, 36, 0.5F, 0.08F},
    {4, Instrument::drum, 36, 0.75F, 0.08F},
    {5, Instrument::drum, 36, 0.45F, 0.08F},
    {3, Instrument::drum, 48, 0.55F, 0.45F},
    {6, Instrument::drum, 43, 0.65F, 0.45F},
    {7, Instrument::drum, 48, 0.45F, 0.7F},
    {2, Instrument::shaker, 108, 0.8F, 0.3F},
    {6, Instrument::shaker, 108, 0.8F, 0.3F},
    {1, Instrument::shaker, 110, 0.45F, 0.6F},
    {3, Instrument::shaker, 110, 0.45F, 0.6F},
    {5, Instrument::shaker, 110, 0.45F, 0.6F},
    {7, Instrument::shaker, 110, 0.55F, 0.6F},
});

// The snare's part in sixteenths, by the bar's place in its phrase: `X` is an accent and `r` two grace notes.
constexpr auto kSnareParts =
    std::to_array<std::string_view>({"X..xX...X..xX...", "X..xX..xX.xxX...", "X..xX...X..xX.rr", "X.xxX.xxrrrrX..."});
constexpr float kDotting = 0.33F;  ///< In a march, an off-beat note comes late by this share of a slot.

constexpr float kRollSeconds = 0.055F;
constexpr float kLooseSeconds = 0.014F;
constexpr float kStrangestCents = 9.0F;

bool is_sustained(Instrument instrument) {
    return instrument == Instrument::flute || instrument == Instrument::glass || instrument == Instrument::cornet;
}

class Arranger {
public:
    Arranger(Bar& bar, const MusicProfile& profile, const Mood& mood, Seed seed)
        : bar_(bar), plan_(bar.plan), profile_(profile), rng_(seed), night_(mood.night()), slot_(30.0F / plan_.tempo) {
        // A phrase leans towards its third bar, and the last bar of a section is held a little.
        constexpr std::array kSwell{-0.03F, 0.02F, 0.06F, -0.05F};
        force_ = 0.38F + 0.4F * plan_.texture.energy + kSwell[plan_.place % 4] - 0.08F * night_;
        slot_ *= plan_.place == kThemeBars - 1 && plan_.section != Section::chase ? 1.06F : 1.0F;
        bar_.seconds = slot_ * static_cast<float>(2 * plan_.beats);
    }

    void play_tune() {
        const Instrument lead = plan_.texture.lead;
        for (const TuneNote& note : plan_.tune) {
            const int pitch = plan_.chord.key.pitch(note.degree);
            const float accent = (note.slot == 0 ? 0.05F : 0.0F) - (note.slots == 1 ? 0.07F : 0.0F);
            add({.role = Role::tune,
                 .instrument = lead,
                 .pitch = pitch,
                 .start = time_of(note.slot) + lateness(note.slot),
                 .seconds = marches() ? 0.8F * (time_of(note.slots) - lateness(note.slot))
                                      : time_of(note.slots) * (is_sustained(lead) ? 0.96F : 1.05F),
                 .force = force_ + 0.1F + accent + 0.008F * static_cast<float>(pitch - 76),
                 .pan = 0.12F});
        }
    }

    /// A note of the chord a third or a sixth below where the tune dwells longest.
    void play_descant() {
        if (!plan_.texture.descant || plan_.tune.empty()) {
            return;
        }
        const TuneNote& held = *std::ranges::max_element(plan_.tune, {}, &TuneNote::slots);
        for (const int below : {2, 5, 3}) {
            const int pitch = plan_.chord.key.pitch(held.degree - below);
            if (plan_.chord.supports(pitch) && pitch >= 60) {
                add({.role = Role::descant,
                     .instrument = *plan_.texture.descant,
                     .pitch = pitch,
                     .start = time_of(held.slot),
                     .seconds = time_of(held.slots),
                     .force = force_ - 0.1F,
                     .gain = 0.65F,
                     .pan = -0.35F});
                return;
            }
        }
    }

    void play_accompaniment() {
        const std::string_view figure = chosen_figure();
        const Voicing& voicing = bar_.voicing;
        const int root = voicing.bass < 41 ? voicing.bass + 12 : voicing.bass;
        std::array rungs{root, root + 7, voicing.upper[0], voicing.upper[1], voicing.upper[2]};
        if (rungs[1] > rungs[2] - 2) {
            rungs = {root, voicing.upper[0], voicing.upper[1], voicing.upper[2], voicing.upper[0] + 12};
        }
        for (int slot = 0; slot < 2 * plan_.beats; ++slot) {
            const char letter = figure[slot];
            const bool dropped = slot % 2 == 1 && plan_.section != Section::chase && rng_.chance(0.06F + 0.3F * night_);
            if (letter == 'r') {
                for (int rung = slot == 0 ? 0 : 2; rung < 5; ++rung) {
                    pluck(rungs[rung], time_of(slot) + kRollSeconds * static_cast<float>(rung), -0.08F);
                }
            } else if (letter != '.' && !dropped) {
                pluck(rungs[letter - '0'], time_of(slot), slot % 2 == 0 ? 0.0F : -0.07F);
            }
        }
    }

    void play_held_notes() {
        const float seconds = bar_.seconds * (is_last_chord() ? 1.2F : 1.0F);
        if (plan_.texture.pad && profile_.pad > 0.0F) {
            for (int voice = 0; voice < 3; ++voice) {
                add({.role = Role::pad,
                     .instrument = Instrument::pad,
                     .pitch = bar_.voicing.upper[voice],
                     .seconds = seconds,
                     .force = force_,
                     .gain = profile_.pad,
                     .pan = 0.65F * static_cast<float>(voice - 1)});
            }
        }
        if (plan_.texture.bass && profile_.bass > 0.0F) {
            add({.role = Role::bass,
                 .instrument = Instrument::bass,
                 .pitch = bar_.voicing.bass,
                 .seconds = 0.97F * seconds,
                 .force = force_,
                 .gain = profile_.bass});
        }
    }

    /// A few high notes of the chord, where the tune is still or absent.
    void play_sparkle() {
        const bool resting = plan_.section == Section::rest;
        const float chance = profile_.sparkle * (resting ? 0.35F : 0.9F + 0.4F * night_);
        if (plan_.tune.size() > 1 || plan_.section == Section::chase || !rng_.chance(chance)) {
            return;
        }
        std::vector<int> pitches;
        for (int pitch = 79; pitch <= 96; ++pitch) {
            if (plan_.chord.supports(pitch)) {
                pitches.push_back(pitch);
            }
        }
        if (rng_.chance(0.5F)) {
            std::ranges::reverse(pitches);
        }
        const int count = std::min(1 + rng_.below(3), static_cast<int>(pitches.size()));
        const int first = rng_.below(static_cast<int>(pitches.size()) - count + 1);
        const float side = rng_.sign();
        for (int index = 0; index < count; ++index) {
            const auto later = static_cast<float>(index);
            add({.role = Role::sparkle,
                 .instrument = Instrument::bells,
                 .pitch = pitches[first + index],
                 .start = time_of(2 + index),
                 .seconds = time_of(2 * plan_.beats - 2 - index),
                 .force = 0.45F - 0.05F * later,
                 .gain = 0.5F,
                 .pan = side * (0.7F - 0.5F * later)});
        }
    }

    /// The bass on the strong beats, by root and fifth, and a short chord on the weak ones.
    void play_oom_pah() {
        for (int beat = 0; beat < plan_.beats; ++beat) {
            if (beat % 2 == 0) {
                const int fifth = bar_.voicing.bass + (bar_.voicing.bass > 42 ? -5 : 7);
                add({.role = Role::bass,
                     .instrument = Instrument::bass,
                     .pitch = beat > 0 && plan_.chord.supports(fifth) ? fifth : bar_.voicing.bass,
                     .start = time_of(2 * beat),
                     .seconds = slot_,
                     .force = force_ + 0.2F,
                     .gain = profile_.bass});
                continue;
            }
            for (const int pitch : bar_.voicing.upper) {
                add({.role = Role::accompaniment,
                     .instrument = plan_.texture.accompaniment,
                     .pitch = pitch,
                     .start = time_of(2 * beat),
                     .seconds = 0.5F * slot_,
                     .force = force_,
                     .gain = 0.5F,
                     .pan = -0.25F});
            }
        }
    }

    /// These drums belong to the accompaniment, so they play whatever the danger.
    void play_march_drums() {
        const auto strike = [&](Instrument instrument, int pitch, float start, float force) {
            add({.role = Role::accompaniment,
                 .instrument = instrument,
                 .pitch = pitch,
                 .start = start,
                 .seconds = slot_,
                 .force = force,
                 .gain = profile_.march,
                 .pan = instrument == Instrument::snare ? 0.25F : 0.0F});
        };
        for (int step = 0; step < 4 * plan_.beats; ++step) {
            const char stroke = kSnareParts[plan_.place % 4][step];
            const float start = 0.5F * time_of(step);
            if (stroke != '.') {
                strike(Instrument::snare, 57, start, stroke == 'X' ? 0.75F : 0.4F);
            }
            if (stroke == 'r') {
                strike(Instrument::snare, 57, start + 0.25F * slot_, 0.35F);
            }
            if (step % 8 == 0) {
                strike(Instrument::drum, 36 + (plan_.chord.key.tonic + 2) % 12 - 2, start, 0.6F);
            }
        }
    }

    [[nodiscard]] bool marches() const { return profile_.march > 0.0F; }

    void play_drums() {
        for (const DrumStroke& stroke : kDrumStrokes) {
            const bool left_out = stroke.danger > 0.4F && plan_.place % 4 != 3 && rng_.chance(0.2F);
            if (stroke.slot < 2 * plan_.beats && !left_out) {
                add({.role = Role::drums,
                     .instrument = stroke.instrument,
                     .pitch = stroke.pitch + (plan_.chord.key.tonic + 2) % 12 - 2,
                     .start = time_of(stroke.slot),
                     .seconds = slot_,
                     .force = stroke.force,
                     .pan = stroke.pitch > 40 ? 0.4F * rng_.sign() : 0.0F,
                     .danger = stroke.danger});
            }
        }
    }

private:
    [[nodiscard]] float time_of(int slots) const { return slot_ * static_cast<float>(slots); }
    [[nodiscard]] float lateness(int slot) const { return marches() && slot % 2 == 1 ? kDotting * slot_ : 0.0F; }
    [[nodiscard]] bool is_last_chord() const { return plan_.section == Section::ending && plan_.place == 1; }

    [[nodiscard]] std::string_view chosen_figure() const {
        Figures figures = plan_.beats == 3 ? Figures(kThreeFigures) : Figures(kFourFigures);
        if (is_last_chord()) {
            return figures.front();
        }
        float place = plan_.texture.figure;
        if (plan_.section == Section::chase) {
            figures = kChaseFigures;
        } else if (plan_.place % 4 == 3) {
            place += plan_.place == 3 ? 0.2F : -0.25F;  // It fills the tune's first pause, and shares its last.
        }
        return figures[std::min(static_cast<std::size_t>(saturate(place) * static_cast<float>(figures.size())),
                                figures.size() - 1)];
    }

    /// It rings until the chord changes, as under a piano's pedal.
    void pluck(int pitch, float start, float accent) {
        const bool chase = plan_.section == Section::chase;
        const bool short_note = chase || is_sustained(plan_.texture.accompaniment);
        add({.role = Role::accompaniment,
             .instrument = plan_.texture.accompaniment,
             .pitch = pitch,
             .start = start,
             .seconds = short_note ? slot_ : bar_.seconds * (is_last_chord() ? 1.5F : 1.0F) - start,
             .force = force_ - 0.05F + accent,
             .gain = chase ? 0.8F : 0.6F,
             .pan = -0.2F + 0.025F * static_cast<float>(pitch - 58)});
    }

    /// No player is exact.
    void add(Note note) {
        note.start = std::min(note.start + rng_.range(0.0F, kLooseSeconds), 0.98F * bar_.seconds);
        note.force = std::clamp(note.force + rng_.range(-0.04F, 0.04F), 0.1F, 1.0F);
        note.cents = rng_.range(-1.0F, 1.0F) * (1.0F + kStrangestCents * profile_.strangeness);
        bar_.notes.push_back(note);
    }

    Bar& bar_;
    const PlannedBar& plan_;
    const MusicProfile& profile_;
    Rng rng_;
    float night_;
    float slot_;  ///< Seconds.
    float force_ = 0.0F;
};

}  // namespace

Bar arrange(const PlannedBar& plan, const Voicing& voicing, const MusicProfile& profile, const Mood& mood, Seed seed) {
    Bar bar{plan, voicing, 0.0F, {}};
    Arranger arranger(bar, profile, mood, seed);
    if (plan.section != Section::rest) {
        arranger.play_tune();
        arranger.play_descant();
        if (arranger.marches()) {
            arranger.play_oom_pah();
            arranger.play_march_drums();
        } else {
            arranger.play_accompaniment();
            arranger.play_held_notes();
        }
    }
    arranger.play_sparkle();
    arranger.play_drums();
    std::ranges::stable_sort(bar.notes, {}, &Note::start);
    return bar;
}

}  // namespace wildseed::music
