#include "gen/music/melody.hpp"

#include <optional>
#include <span>

namespace wildseed::music {
namespace {

using Rhythms = std::span<const std::string_view>;

// Each from the sparsest to the busiest.
constexpr auto kMovingFours = std::to_array<std::string_view>(
    {"x.....x.", "x...x...", "x...x.x.", "x.x.x...", "--x.x.x.", "x..xx...", "x.....xx", "x..x..x.", "x.xxx...",
     "x...xxx.", "-xxxx...", "x..xx.x.", "--xxx.x.", "xxx.x.x.", "x.xxx.xx"});
constexpr auto kSettlingFours = std::to_array<std::string_view>(
    {"x.....--", "x.......", "x...x...", "x.x.....", "x.....x.", "x..x....", "xxx.....", "x.x.x..."});
constexpr auto kMovingThrees = std::to_array<std::string_view>(
    {"x...x.", "x.x...", "--x.x.", "x.x.x.", "x..xx.", "x...xx", "xxx...", "x.xxx.", "-xxxx.", "xxx.x."});
constexpr auto kSettlingThrees = std::to_array<std::string_view>({"x...--", "x.....", "x...x.", "x.x...", "xxx..."});

constexpr float kForbidden = 100.0F;
constexpr int kLowestDegree = 30;
constexpr int kDegrees = 22;

/// What is asked of one note.
struct Wish {
    int bar = 0;
    TuneNote note;
    int step = 0;
    float insistence = 1.0F;  ///< On that step.
    float height = 0.0F;      ///< The pitch that the line should be near.
    bool dwells = false;
    bool closes = false;
    std::optional<int> degree;
};

std::string_view pick_rhythm(Rhythms rhythms, float busyness, Rng& rng) {
    const float place = 0.45F * busyness + 0.55F * rng.unit();
    return rhythms[std::min(static_cast<std::size_t>(place * static_cast<float>(rhythms.size())), rhythms.size() - 1)];
}

/// Mostly steps that keep their direction, with leaps that are answered by a step back.
Gesture invent_gesture(std::string_view rhythm, Rng& rng) {
    Gesture gesture{rhythm, {}};
    int direction = rng.chance(0.5F) ? 1 : -1;
    bool leapt = false;
    for (auto notes = std::ranges::count(rhythm, 'x'); notes > 0; --notes) {
        direction = leapt || rng.chance(0.25F) ? -direction : direction;
        int size = rng.chance(0.08F) ? 0 : 1;
        if (!leapt && rng.chance(0.36F)) {
            size = rng.chance(0.6F) ? 2 : 3 + rng.below(2);
        }
        leapt = size > 2;
        gesture.steps.push_back(direction * size);
    }
    return gesture;
}

Gesture moving_gesture(int beats, float busyness, Rng& rng) {
    return invent_gesture(pick_rhythm(beats == 3 ? Rhythms(kMovingThrees) : Rhythms(kMovingFours), busyness, rng), rng);
}

Gesture inverted(Gesture gesture) {
    for (int& step : gesture.steps) {
        step = -step;
    }
    return gesture;
}

std::array<Gesture, kThemeBars> lay_out(const Motif& motif, ThemeShape shape, Rng& rng) {
    const auto& [call, reply] = motif.bars;
    const Gesture close{motif.beats == 3 ? kSettlingThrees[0] : kSettlingFours[0], {-1}};
    const Gesture fresh = moving_gesture(motif.beats, motif.busyness, rng);
    const Gesture drive = moving_gesture(motif.beats, saturate(motif.busyness + 0.25F), rng);
    const Gesture turned = rng.chance(0.5F) ? inverted(call) : fresh;
    if (shape == ThemeShape::period) {
        return {call, reply, turned, close, call, reply, drive, close};
    }
    return {call, reply, call, reply, turned, turned, drive, close};
}

std::vector<Wish> wishes_for(const std::array<Gesture, kThemeBars>& gestures, ThemeShape shape, float centre) {
    // One arch, which peaks late.
    constexpr std::array<float, kThemeBars> kArch{-1.0F, 0.0F, 2.0F, 0.5F, 2.0F, 4.5F, 2.0F, -2.0F};
    std::vector<Wish> wishes;
    for (int bar = 0; bar < kThemeBars; ++bar) {
        const Gesture& gesture = gestures[bar];
        const auto slots = static_cast<int>(gesture.rhythm.size());
        std::size_t index = 0;
        for (int slot = 0; slot < slots; ++slot) {
            if (gesture.rhythm[slot] != 'x') {
                continue;
            }
            const auto end = std::min(gesture.rhythm.find_first_not_of('.', slot + 1), gesture.rhythm.size());
            const int length = static_cast<int>(end) - slot;
            wishes.push_back({.bar = bar,
                              .note = {slot, length},
                              .step = gesture.steps[index],
                              .insistence = index == 0 && bar % 2 == 0 ? 0.3F : 1.5F,
                              .height = centre + kArch[bar],
                              .dwells = index == 0 || length >= 3 || (slots == 8 && slot == 4 && length >= 2)});
            ++index;
        }
    }
    wishes.back().closes = shape != ThemeShape::departure;
    return wishes;
}

bool in_tune_range(int pitch) {
    return pitch >= kLowestTune && pitch <= kHighestTune;
}

float note_cost(const Wish& wish, const Chord& chord, int degree) {
    const int pitch = chord.key.pitch(degree);
    if (!in_tune_range(pitch) || wish.degree.value_or(degree) != degree) {
        return 10.0F * kForbidden;
    }
    float cost = 0.035F * square(static_cast<float>(pitch) - wish.height);
    if (!chord.supports(pitch)) {
        cost += wish.dwells ? kForbidden : 0.2F;
        cost += chord.rubs(pitch) && wish.note.slots > 1 ? 4.0F : 0.0F;
    }
    return cost + (wish.closes && degree % 7 != 0 ? 20.0F : 0.0F);
}

float move_cost(const Wish& wish, const Chord& before, int from, const Chord& chord, int to) {
    const int step = to - from;
    const int from_pitch = before.key.pitch(from);
    const int to_pitch = chord.key.pitch(to);
    const int semitones = std::abs(to_pitch - from_pitch);
    const bool passing = !before.supports(from_pitch) || !chord.supports(to_pitch);
    const bool awkward =
        semitones == 6 || semitones > 9 || (std::abs(step) == 1 && semitones > 2) || (step == 0 && semitones > 0);
    float cost =
        wish.insistence * (static_cast<float>(std::abs(step - wish.step)) + (step * wish.step < 0 ? 0.5F : 0.0F));
    cost += step == 0 && wish.step != 0 ? 3.0F : 0.0F;
    return cost + (awkward || (passing && std::abs(step) != 1) ? kForbidden : 0.0F);
}

/// Gives each wish the degree that it has on the cheapest line through them all (the Viterbi algorithm).
void grant(std::vector<Wish>& wishes, const Progression& chords) {
    std::vector<std::array<int, kDegrees>> came_from(wishes.size());
    std::array<float, kDegrees> costs{};
    for (std::size_t index = 0; index < wishes.size(); ++index) {
        const Wish& wish = wishes[index];
        std::array<float, kDegrees> next{};
        for (int to = 0; to < kDegrees; ++to) {
            std::array<float, kDegrees> ways = costs;
            for (int from = 0; index > 0 && from < kDegrees; ++from) {
                ways[from] += move_cost(wish, chords[wishes[index - 1].bar], kLowestDegree + from, chords[wish.bar],
                                        kLowestDegree + to);
            }
            const int way = static_cast<int>(std::ranges::min_element(ways) - ways.begin());
            came_from[index][to] = way;
            next[to] = ways[way] + note_cost(wish, chords[wish.bar], kLowestDegree + to);
        }
        costs = next;
    }
    int choice = static_cast<int>(std::ranges::min_element(costs) - costs.begin());
    for (std::size_t index = wishes.size(); index-- > 0;) {
        wishes[index].note.degree = kLowestDegree + choice;
        choice = came_from[index][choice];
    }
}

/// Holds a period's answer to the very notes with which its question began.
void bind_answer(std::vector<Wish>& wishes) {
    const auto answer = static_cast<std::size_t>(std::ranges::find(wishes, 4, &Wish::bar) - wishes.begin());
    for (std::size_t index = 0; wishes[index].bar < 2; ++index) {
        wishes[index].degree = wishes[index].note.degree;
        wishes[answer + index].degree = wishes[index].note.degree;
    }
}

/// The degrees that lead from the end of `note` to `next`, a slot each; none if there is no room.
std::vector<int> joining_degrees(const TuneNote& note, const Chord& chord, int next) {
    const int from = note.degree;
    const int gap = std::abs(next - from);
    const int way = next > from ? 1 : -1;
    std::vector<int> degrees;
    if (gap == 0 || gap == 2) {
        degrees = {from + way};
    } else if (gap == 1 && note.slots >= 4) {
        degrees = {from - way, from};
    } else if (gap == 3) {
        degrees = {from + way, from + 2 * way};
    } else if (gap == 4 && chord.supports(chord.key.pitch(from + 2 * way))) {
        degrees = {from + 2 * way};
    }
    const bool fits = std::ssize(degrees) < note.slots &&
                      std::ranges::all_of(degrees, [&](int degree) { return in_tune_range(chord.key.pitch(degree)); });
    return fits ? degrees : std::vector<int>{};
}

}  // namespace

Motif invent_motif(int beats, float busyness, Seed seed) {
    Rng rng(seed);
    const Gesture call = moving_gesture(beats, busyness, rng);
    const auto rhythm = pick_rhythm(beats == 3 ? Rhythms(kSettlingThrees) : Rhythms(kSettlingFours), busyness, rng);
    return {beats, busyness, {call, invent_gesture(rhythm, rng)}};
}

Theme develop(const Motif& motif, ThemeShape shape, const Progression& chords, Rng& rng) {
    const float centre = rng.range(72.0F, 76.0F) + (shape == ThemeShape::departure ? 2.5F : 0.0F);
    std::vector<Wish> wishes = wishes_for(lay_out(motif, shape, rng), shape, centre);
    grant(wishes, chords);
    if (shape == ThemeShape::period) {
        bind_answer(wishes);
        grant(wishes, chords);
    }
    Theme theme{chords, {}};
    for (const Wish& wish : wishes) {
        theme.tune[wish.bar].push_back(wish.note);
    }
    return theme;
}

Theme ornamented(Theme theme) {
    for (int bar = 0; bar + 1 < kThemeBars; ++bar) {
        const Chord& chord = theme.chords[bar];
        const TuneBar plain = theme.tune[bar];
        theme.tune[bar].clear();
        for (std::size_t index = 0; index < plain.size(); ++index) {
            const bool last = index + 1 == plain.size();
            const TuneNote& next = last ? theme.tune[bar + 1].front() : plain[index + 1];
            TuneNote note = plain[index];
            // The end of a phrase is left to breathe.
            const bool joined = !last || (bar != 3 && next.slot == 0 && chord.key == theme.chords[bar + 1].key);
            const std::vector<int> between = joined ? joining_degrees(note, chord, next.degree) : std::vector<int>{};
            note.slots -= static_cast<int>(between.size());
            theme.tune[bar].push_back(note);
            for (int slot = note.slot + note.slots; const int degree : between) {
                theme.tune[bar].push_back({slot++, 1, degree});
            }
        }
    }
    return theme;
}

Theme outlined(Theme theme) {
    for (int bar = 0; bar < kThemeBars; ++bar) {
        const Chord& chord = theme.chords[bar];
        TuneBar kept;
        for (const TuneNote& note : theme.tune[bar]) {
            const bool worth = note.slots >= 2 && chord.supports(chord.key.pitch(note.degree));
            if (kept.empty() || (worth && note.slot >= kept.back().slot + 4)) {
                kept.push_back(note);
            } else {
                kept.back().slots = note.slot + note.slots - kept.back().slot;
            }
        }
        theme.tune[bar] = kept;
    }
    return theme;
}

}  // namespace wildseed::music
