#include "gen/music/harmony.hpp"

#include <limits>

namespace wildseed::music {
namespace {

constexpr int kLowestUpper = 53;
constexpr int kUpperCentre = 61;

constexpr std::array<std::array<int, 7>, 6> kScales{{{0, 2, 4, 6, 7, 9, 11},
                                                     {0, 2, 4, 5, 7, 9, 11},
                                                     {0, 2, 4, 5, 7, 9, 10},
                                                     {0, 2, 3, 5, 7, 9, 10},
                                                     {0, 2, 3, 5, 7, 8, 10},
                                                     {0, 1, 3, 5, 7, 8, 10}}};

/// By mode and function, the roots to draw from. None bears a diminished chord.
constexpr std::array<std::array<std::array<int, 3>, 3>, 6> kRoots{{{{{5, 2, 0}, {1, 5, 6}, {1, 4, 4}}},
                                                                   {{{5, 2, 0}, {3, 3, 1}, {4, 4, 4}}},
                                                                   {{{5, 5, 0}, {3, 3, 1}, {6, 6, 4}}},
                                                                   {{{2, 2, 0}, {3, 3, 1}, {6, 6, 4}}},
                                                                   {{{2, 5, 0}, {3, 5, 5}, {6, 6, 4}}},
                                                                   {{{2, 5, 0}, {3, 5, 3}, {1, 1, 6}}}}};

int pitch_class(int pitch) {
    return static_cast<int>(wrap_index(pitch, 12));
}

int semitones_above_root(const Chord& chord, int degrees) {
    return chord.key.pitch(chord.root + degrees) - chord.key.pitch(chord.root);
}

/// Only extensions that sound soft: no dominant sevenths, and no ninth a semitone from the third or the root.
Chord extended(Chord chord, Rng& rng) {
    const bool minor = semitones_above_root(chord, 2) == 3;
    const bool major_seventh = semitones_above_root(chord, 6) == 11;
    chord.extension =
        minor || (major_seventh && rng.chance(0.55F)) ? Chord::Extension::seventh : Chord::Extension::ninth;
    return chord;
}

/// The chord on the same degree of a mode on the other side of major and minor.
Chord borrowed(const Chord& chord) {
    const Chord other{{chord.key.tonic, chord.key.mode <= Mode::mixolydian ? Mode::minor : Mode::mixolydian},
                      chord.root};
    return chord.root != 0 && semitones_above_root(other, 4) == 7 ? other : chord;
}

/// The lowest pitch of that class from `floor` up.
int placed_from(int floor, int pitch) {
    return floor + pitch_class(pitch - floor);
}

int voicing_cost(const Voicing& from, const Voicing& to) {
    int cost = std::abs(to.upper[1] - kUpperCentre) + std::max(to.upper[2] - to.upper[0] - 12, 0) * 4;
    const std::array before{from.bass, from.upper[0], from.upper[1], from.upper[2]};
    const std::array now{to.bass, to.upper[0], to.upper[1], to.upper[2]};
    for (std::size_t high = 1; high < now.size(); ++high) {
        cost += 2 * std::abs(now[high] - before[high]);
        cost += now[high] - now[high - 1] <= 2 && now[high] < 60 ? 20 : 0;  // Low seconds are muddy.
        for (std::size_t low = 0; low < high; ++low) {
            const bool parallel = now[low] != before[low] && now[high] - now[low] == before[high] - before[low];
            cost += parallel && pitch_class(now[high] - now[low]) == 7 ? 24 : 0;
        }
    }
    return cost;
}

}  // namespace

int Key::pitch(int degree) const {
    const auto step = static_cast<int>(wrap_index(degree, 7));
    return tonic + 12 * ((degree - step) / 7) + kScales[static_cast<std::size_t>(mode)][step];
}

std::array<int, 3> Chord::upper_degrees() const {
    constexpr std::array kAboveRoot{0, 6, 1};
    return {root + kAboveRoot[static_cast<std::size_t>(extension)], root + 2, root + 4};
}

bool Chord::holds(int pitch) const {
    const auto sounds = [&](int degree) { return pitch_class(key.pitch(degree) - pitch) == 0; };
    return sounds(root) || std::ranges::any_of(upper_degrees(), sounds);
}

bool Chord::rubs(int pitch) const {
    return holds(pitch - 1);
}

Chord Harmonist::after(const Chord& previous, Function function, Rng& rng) const {
    const auto& roots = kRoots[static_cast<std::size_t>(key.mode)][static_cast<std::size_t>(function)];
    const int first = rng.below(3);
    Chord chord{key, roots[first]};
    for (int tries = 1; tries < 3 && chord.root == previous.root; ++tries) {
        chord.root = roots[(first + tries) % 3];
    }
    if (function != Function::dominant && rng.chance(0.5F * strangeness)) {
        chord = borrowed(chord);
    }
    return rng.chance(richness) ? extended(chord, rng) : chord;
}

Chord Harmonist::pivot(const Chord& from) const {
    Chord best = home();
    std::ptrdiff_t most = -1;
    for (int root = 0; root < 7; ++root) {
        const Chord chord{key, root};
        const auto shared =
            std::ranges::count_if(chord.upper_degrees(), [&](int degree) { return from.holds(key.pitch(degree)); });
        if (shared > most && semitones_above_root(chord, 4) == 7) {
            best = chord;
            most = shared;
        }
    }
    return best;
}

Progression Harmonist::progression(ThemeShape shape, Rng& rng) const {
    using enum Function;
    Progression bars;
    const auto follow = [&](std::size_t bar, Function function) { bars[bar] = after(bars[bar - 1], function, rng); };
    const auto either = [&](Function usual, Function other) { return rng.chance(0.6F) ? usual : other; };
    if (shape == ThemeShape::departure) {
        bars[0] = after(home(), subdominant, rng);
        follow(1, either(dominant, tonic));
        follow(2, tonic);
        follow(3, either(tonic, subdominant));
        follow(4, subdominant);
        follow(5, tonic);
        follow(6, subdominant);
        follow(7, dominant);
        return bars;
    }
    bars[0] = rng.chance(richness) ? extended(home(), rng) : home();
    follow(1, rng.chance(0.25F) ? dominant : either(tonic, subdominant));
    if (shape == ThemeShape::period) {
        follow(2, subdominant);
        follow(3, dominant);
        bars[4] = bars[0];
        bars[5] = bars[1];
    } else {
        follow(2, either(tonic, subdominant));
        follow(3, either(subdominant, dominant));
        follow(4, tonic);
        follow(5, subdominant);
    }
    follow(6, rng.chance(0.75F) ? dominant : subdominant);
    bars[7] = home();
    return bars;
}

Voicing lead_voices(const Voicing& from, const Chord& chord) {
    const int low_root = placed_from(kLowestBass, chord.key.pitch(chord.root));
    const bool higher = low_root + 12 <= kHighestBass && from.bass > low_root + 6;
    const std::array<int, 3> degrees = chord.upper_degrees();
    Voicing best;
    int least = std::numeric_limits<int>::max();
    for (int octaves = 0; octaves < 8; ++octaves) {
        Voicing voicing{.bass = higher ? low_root + 12 : low_root};
        for (int voice = 0; voice < 3; ++voice) {
            voicing.upper[voice] =
                placed_from(kLowestUpper, chord.key.pitch(degrees[voice])) + 12 * (octaves >> voice & 1);
        }
        std::ranges::sort(voicing.upper);
        if (const int cost = voicing_cost(from, voicing); cost < least) {
            best = voicing;
            least = cost;
        }
    }
    return best;
}

}  // namespace wildseed::music
