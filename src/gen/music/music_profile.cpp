#include "gen/music/music_profile.hpp"

#include <array>

#include "core/heredity.hpp"
#include "core/math.hpp"

namespace wildseed {

float music::Mood::night() const {
    return std::max(ramp(6.0F, 4.5F, hour), ramp(18.5F, 20.5F, hour));
}

void MusicProfile::declare(Fields& fields) {
    static constexpr std::array<Fields::Text, 12> kKeys{"c",      "d-flat", "d",      "e-flat", "e",      "f",
                                                        "g-flat", "g",      "a-flat", "a",      "b-flat", "b"};
    static constexpr std::array<Fields::Text, 6> kModes{"lydian", "major", "mixolydian", "dorian", "minor", "phrygian"};
    static constexpr std::array<Fields::Text, 7> kPlayers{"piano", "harp",  "kalimba", "bells",
                                                          "flute", "glass", "cornet"};
    static constexpr Limits<float> kShare{0.0F, 1.0F};
    fields.choice_index("key", key, kKeys, "The home key; some pieces move to a neighbour of it");
    fields.choice("mode", mode, kModes, "The scale by day, from the brightest to the darkest");
    fields.choice("night_mode", night_mode, kModes, "The scale by night");
    fields.number("tempo", tempo, {40.0F, 130.0F}, "Beats a minute, by day and in safety");
    fields.number("waltz", waltz, kShare, "Share of pieces with three beats to the bar, not four");
    fields.number("busyness", busyness, kShare, "How many notes the tunes and the accompaniment have");
    fields.number("richness", richness, kShare, "Share of chords with a seventh or a ninth");
    fields.number("strangeness", strangeness, kShare,
                  "Chords borrowed from other modes, and notes slightly out of tune");
    fields.number("rest", rest, {0.0F, 300.0F}, "Seconds of near silence between pieces, on average");
    fields.number("march", march, kShare, "Above 0 it is a march, with drums so loud: oom-pah, and dotted tunes");
    keep_fixed(fields, {"march"});
    fields.group("band", "Who plays", [this](Fields& band) {
        band.choice("lead", lead, kPlayers, "Has the tune by day");
        band.choice("answer", answer, kPlayers, "Takes it over, and has it first by night");
        band.choice("accompaniment", accompaniment, kPlayers, "Plays the broken chords");
        band.number("pad", pad, kShare, "Loudness of the held chords");
        band.number("bass", bass, kShare, "Loudness of the bass");
        band.number("sparkle", sparkle, kShare, "How often high bells fill a gap");
    });
    fields.group("reverb", "The room", [this](Fields& room) {
        room.number("seconds", reverb_seconds, {0.3F, 10.0F}, "Time that an echo takes to die away");
        room.number("amount", reverb, kShare, "Loudness of the echo");
    });
    fields.group("scene", "For exports and the editor; the game supplies its own", [this](Fields& inner) {
        inner.number("hour", scene.hour, {0.0F, 24.0F}, "Night is slower, sparser and softer");
        inner.number("danger", scene.danger, kShare, "Brings drums, and from 0.4 the music of a chase");
        keep_fixed(inner, {"hour", "danger"});
    });
}

}  // namespace wildseed
