#include "gen/music/piece.hpp"

namespace wildseed::music {
namespace {

/// A letter for each eight bars. A is the theme, V its variation, O its outline and R its full return; B is the second
/// theme and W the variation of that; I is an interlude with no tune.
constexpr auto kForms =
    std::to_array<std::string_view>({"AVBR", "ABIR", "AVBWR", "ABVIO", "AIBR", "OABV", "OIAB", "AIO"});
constexpr int kDayForms = 6;
constexpr int kNightForms = 5;  // The last ones.

/// Semitones from the home key.
constexpr std::array kKeyShifts{0, 0, 5, 7, 2, 10};

constexpr float kSignatureBusyness = 0.55F;
constexpr float kNightSlowing = 0.14F;
constexpr float kChaseHaste = 1.45F;
constexpr Limits<float> kChaseTempo{96.0F, 132.0F};

/// Appends bars that share a metre and a tempo.
struct Draft {
    int beats;
    float tempo;
    Plan bars;

    void add(Section section, std::span<const Chord> chords, const Texture& texture) {
        for (int place = 0; const Chord& chord : chords) {
            bars.push_back({section, place++, beats, tempo, chord, {}, texture});
        }
    }

    void add(Section section, const Theme& theme, const Texture& texture) {
        add(section, theme.chords, texture);
        for (std::size_t bar = 0; bar < kThemeBars; ++bar) {
            bars[bars.size() - kThemeBars + bar].tune = theme.tune[bar];
        }
    }

    /// A cadence that slows down, and then the rest.
    void finish(const Harmonist& harmonist, Texture texture, float rest_seconds, Rng& rng) {
        const Chord home = harmonist.home();
        texture.energy = 0.3F;
        texture.descant.reset();
        tempo *= 0.9F;
        add(Section::ending, std::array{harmonist.after(home, Function::subdominant, rng), home}, texture);
        bars.back().tempo *= 0.75F;
        const float rest_bars = rest_seconds * rng.range(0.6F, 1.4F) * tempo / (60.0F * static_cast<float>(beats));
        add(Section::rest, std::vector(static_cast<std::size_t>(rest_bars), home), texture);
    }
};

std::vector<Chord> opening_chords(const Harmonist& harmonist, const Commission& commission, Rng& rng) {
    std::vector<Chord> chords{commission.after ? harmonist.pivot(*commission.after) : harmonist.home()};
    if (commission.after || (!commission.quotes && rng.chance(0.4F))) {
        chords.push_back(harmonist.after(chords.back(), Function::tonic, rng));
        chords.push_back(harmonist.after(chords.back(), Function::subdominant, rng));
    }
    chords.push_back(harmonist.after(chords.back(), Function::dominant, rng));
    return chords;
}

/// Slow changes, with more borrowed chords than a tune would bear.
Progression interlude_chords(Harmonist harmonist, Rng& rng) {
    harmonist.strangeness = saturate(2.0F * harmonist.strangeness + 0.2F);
    harmonist.richness = saturate(harmonist.richness + 0.3F);
    return harmonist.progression(ThemeShape::departure, rng);
}

float rest_seconds(const Commission& commission) {
    return commission.profile.rest * (1.0F + 0.5F * commission.mood.night());
}

}  // namespace

Plan plan_piece(const Commission& commission) {
    const MusicProfile& profile = commission.profile;
    Rng rng(commission.seed);
    const float night = commission.mood.night();
    const bool nocturne = night > 0.5F;
    const int shift = commission.quotes ? 0 : kKeyShifts[rng.below(kKeyShifts.size())];
    const Harmonist harmonist{{(profile.key + shift) % 12, nocturne ? profile.night_mode : profile.mode},
                              profile.richness,
                              saturate(profile.strangeness * (1.0F + 0.5F * night))};
    Draft draft{rng.chance(profile.waltz) ? 3 : 4,
                profile.tempo * rng.range(0.92F, 1.08F) * (1.0F - kNightSlowing * night),
                {}};

    const float busyness = profile.busyness * (1.0F - 0.4F * night);
    const Motif motif = commission.quotes ? invent_motif(draft.beats, kSignatureBusyness, commission.signature)
                                          : invent_motif(draft.beats, busyness, commission.seed.derive("first"));
    const ThemeShape shape = rng.chance(0.55F) ? ThemeShape::period : ThemeShape::sentence;
    const Theme first = develop(motif, shape, harmonist.progression(shape, rng), rng);
    const Progression away = harmonist.progression(ThemeShape::departure, rng);
    const Theme second = develop(invent_motif(draft.beats, busyness, commission.seed.derive("second")),
                                 ThemeShape::departure, away, rng);

    const bool swapped = rng.chance(0.2F) != nocturne;
    const Instrument lead = swapped ? profile.answer : profile.lead;
    const Instrument answer = swapped ? profile.lead : profile.answer;
    const Instrument chords = profile.accompaniment;
    const auto figure = [&] { return 0.5F * busyness + 0.5F * rng.unit(); };
    const float usual = figure();
    const bool padded = rng.chance(0.4F + 0.6F * profile.pad);

    draft.add(Section::opening, opening_chords(harmonist, commission, rng),
              {lead, chords, 0.35F, usual, padded, false});
    const int form = nocturne ? static_cast<int>(kForms.size()) - 1 - rng.below(kNightForms) : rng.below(kDayForms);
    for (const char letter : kForms[form]) {
        switch (letter) {
            case 'A':
                draft.add(Section::theme, first, {lead, chords, 0.5F, usual, padded, rng.chance(0.5F)});
                break;
            case 'V':
                draft.add(Section::theme, ornamented(first), {answer, chords, 0.62F, figure()});
                break;
            case 'O':
                draft.add(Section::theme, outlined(first), {answer, chords, 0.35F, 0.4F * usual, true, false});
                break;
            case 'R':
                draft.add(Section::theme, ornamented(first), {lead, chords, 0.85F, usual, true, true, answer});
                break;
            case 'B':
                draft.add(Section::contrast, second, {rng.chance(0.5F) ? lead : answer, chords, 0.7F, figure()});
                break;
            case 'W':
                draft.add(Section::contrast, ornamented(second), {answer, chords, 0.55F, figure(), false});
                break;
            default:
                draft.add(Section::interlude, interlude_chords(harmonist, rng), {lead, chords, 0.4F, figure()});
        }
    }
    draft.finish(harmonist, {lead, chords, 0.0F, usual}, rest_seconds(commission), rng);
    return draft.bars;
}

Plan plan_ending(const PlannedBar& last, const Commission& commission) {
    Rng rng(commission.seed);
    Draft draft{last.beats, last.tempo, {}};
    draft.finish({last.chord.key}, last.texture, rest_seconds(commission), rng);
    return draft.bars;
}

Plan plan_chase(const Commission& commission) {
    const MusicProfile& profile = commission.profile;
    Rng rng(commission.seed);
    const int tonic = commission.after ? commission.after->key.tonic : profile.key;
    Draft draft{4, std::clamp(profile.tempo * kChaseHaste, kChaseTempo.min, kChaseTempo.max), {}};

    // First the tonic and the chord a semitone above it, circling; then the signature, in the minor.
    const Harmonist dark{{tonic, Mode::phrygian}};
    const Chord home = dark.home();
    const Chord away = dark.after(home, Function::subdominant, rng);
    const Chord threat = dark.after(away, Function::dominant, rng);
    Texture texture{profile.answer, Instrument::harp, 0.75F, rng.unit()};
    draft.add(Section::chase, std::array{home, home, threat, home, home, away, away, threat}, texture);

    const Progression chords = Harmonist{{tonic, Mode::minor}}.progression(ThemeShape::sentence, rng);
    const Motif motif = invent_motif(draft.beats, kSignatureBusyness,
                                     rng.chance(0.5F) ? commission.signature : commission.seed.derive("first"));
    texture.energy = 0.9F;
    texture.figure = rng.unit();
    draft.add(Section::chase, develop(motif, ThemeShape::sentence, chords, rng), texture);
    return draft.bars;
}

}  // namespace wildseed::music
