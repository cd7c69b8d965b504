#include "gen/music/composer.hpp"

#include <gtest/gtest.h>

#include <map>

#include "core/profile.hpp"
#include "gen/terrain/terrain_profile.hpp"

namespace wildseed::music {
namespace {

using Bars = std::vector<Bar>;

MusicProfile music_named(std::string_view name) {
    return load_profile<MusicProfile>(name).value();
}

Bars compose(Composer& composer, float seconds, Mood mood = {}) {
    Bars bars;
    while (seconds > 0.0F) {
        bars.push_back(composer.next_bar(mood));
        seconds -= bars.back().seconds;
    }
    return bars;
}

Bars compose(std::string_view name, Seed seed, float seconds, Mood mood = {}) {
    Composer composer(music_named(name), seed);
    return compose(composer, seconds, mood);
}

/// An hour of each place by day, and half as much by night.
const std::vector<std::pair<std::string, Bars>>& repertoire() {
    static const auto kAll = [] {
        std::vector<std::pair<std::string, Bars>> all;
        for (const std::string& name : profile_names("music")) {
            all.emplace_back(name, compose(name, Seed::parse(name), 3600.0F));
            all.emplace_back(name + " by night", compose(name, Seed{7}, 1800.0F, {.hour = 1.0F}));
        }
        return all;
    }();
    return kAll;
}

struct Share {
    int hits = 0;
    int all = 0;

    void count(bool hit) {
        hits += hit ? 1 : 0;
        ++all;
    }
    [[nodiscard]] double value() const { return static_cast<double>(hits) / all; }
};

std::vector<int> tune_of(std::span<const Bar> bars) {
    std::vector<int> pitches;
    for (const Bar& bar : bars) {
        for (const TuneNote& note : bar.plan.tune) {
            pitches.push_back(bar.plan.chord.key.pitch(note.degree));
        }
    }
    return pitches;
}

/// Each playing of a theme.
std::vector<std::span<const Bar>> statements(const Bars& bars) {
    std::vector<std::span<const Bar>> found;
    for (std::size_t first = 0; first + kThemeBars <= bars.size(); ++first) {
        if (bars[first].plan.place == 0 && !bars[first].plan.tune.empty()) {
            found.push_back(std::span(bars).subspan(first, kThemeBars));
        }
    }
    return found;
}

bool is_heard(const Note& note, Mood mood = {}) {
    return note.gain_in(mood) > 0.0F;
}

TEST(Composer, EveryBiomeAndTheTitleHaveMusic) {
    const TerrainProfile wilds = load_profile<TerrainProfile>("wilds").value();
    for (const auto& biome : wilds.biomes) {
        EXPECT_TRUE(load_profile<MusicProfile>(biome.name)) << biome.name;
    }
    EXPECT_TRUE(load_profile<MusicProfile>("title"));
}

TEST(Composer, TunesAreSingable) {
    for (const auto& [name, bars] : repertoire()) {
        Share steps;
        Share repeats;
        Share awkward;
        for (const auto statement : statements(bars)) {
            const std::vector<int> tune = tune_of(statement);
            const auto [lowest, highest] = std::ranges::minmax(tune);
            ASSERT_GE(lowest, kLowestTune) << name;
            ASSERT_LE(highest, kHighestTune) << name;
            for (std::size_t note = 1; note < tune.size(); ++note) {
                const int leap = std::abs(tune[note] - tune[note - 1]);
                steps.count(leap == 1 || leap == 2);
                repeats.count(leap == 0);
                awkward.count(leap == 6 || leap > 9);
            }
        }
        EXPECT_GT(steps.value(), 0.45) << name;
        EXPECT_LT(repeats.value(), 0.12) << name;
        EXPECT_LT(awkward.value(), 0.015) << name;
    }
}

TEST(Composer, WhatIsHeldTogetherNeverClashesBySemitones) {
    for (const auto& [name, bars] : repertoire()) {
        Share clashes;
        for (const Bar& bar : bars) {
            const auto lasts = [&](const Note& note) {
                return note.role != Role::drums && note.seconds > 75.0F / bar.plan.tempo;
            };
            for (const Note& high : bar.notes) {
                clashes.count(lasts(high) && std::ranges::any_of(bar.notes, [&](const Note& low) {
                                  return lasts(low) && (high.pitch - low.pitch == 1 || high.pitch - low.pitch == 13);
                              }));
            }
        }
        EXPECT_LT(clashes.value(), 0.002) << name;
    }
}

TEST(Composer, VoicesMoveLittleAndSeldomInFifths) {
    for (const auto& [name, bars] : repertoire()) {
        Share near;
        Share fifths;
        for (std::size_t bar = 1; bar < bars.size(); ++bar) {
            const Voicing& from = bars[bar - 1].voicing;
            const Voicing& to = bars[bar].voicing;
            ASSERT_TRUE(to.bass >= kLowestBass && to.bass <= kHighestBass && to.bass < to.upper[0]) << name;
            for (std::size_t voice = 0; voice < 3; ++voice) {
                near.count(std::abs(to.upper[voice] - from.upper[voice]) <= 4);
                fifths.count(to.bass != from.bass && (to.upper[voice] - to.bass) % 12 == 7 &&
                             to.upper[voice] - to.bass == from.upper[voice] - from.bass);
            }
        }
        EXPECT_GT(near.value(), 0.88) << name;
        EXPECT_LT(fifths.value(), 0.03) << name;
    }
}

TEST(Composer, ThemesCloseOnTheTonic) {
    for (const auto& [name, bars] : repertoire()) {
        Share closed;
        for (const auto statement : statements(bars)) {
            const PlannedBar& last = statement.back().plan;
            if (last.section == Section::theme) {
                closed.count(last.chord.root == 0 && last.tune.back().degree % 7 == 0);
            }
        }
        EXPECT_GT(closed.value(), 0.95) << name;
    }
}

TEST(Composer, ThemesReturnYetAnHourDoesNotRepeatItself) {
    for (const std::string& name : profile_names("music")) {
        const Bars& bars = std::ranges::find(repertoire(), name, [](const auto& entry) { return entry.first; })->second;
        std::map<std::vector<int>, int> tunes;
        std::map<std::vector<int>, int> outlines;
        for (const auto statement : statements(bars)) {
            ++tunes[tune_of(statement)];
            std::vector<int> outline;
            std::ranges::transform(statement, std::back_inserter(outline),
                                   [](const Bar& bar) { return tune_of({&bar, 1}).front(); });
            ++outlines[outline];
        }
        const auto times = [](const auto& entry) { return entry.second; };
        EXPECT_GE(tunes.size(), 45U) << name;
        EXPECT_LE(std::ranges::max_element(tunes, {}, times)->second, 4) << name;
        EXPECT_GE(std::ranges::count_if(outlines, [](const auto& entry) { return entry.second > 1; }), 15) << name;
    }
}

TEST(Composer, ThereAreRestsAndNoDrumsInSafety) {
    for (const auto& [name, bars] : repertoire()) {
        Share resting;
        for (const Bar& bar : bars) {
            resting.count(bar.plan.section == Section::rest);
            ASSERT_TRUE(std::ranges::none_of(
                bar.notes, [](const Note& note) { return note.role == Role::drums && is_heard(note); }));
        }
        EXPECT_GT(resting.value(), 0.02) << name;
        EXPECT_LT(resting.value(), 0.36) << name;
    }
}

TEST(Composer, NightIsSparserAndInItsOwnMode) {
    const auto notes = [](const Bars& bars) {
        std::ptrdiff_t count = 0;
        for (const Bar& bar : bars) {
            count += std::ranges::count_if(bar.notes, [](const Note& note) { return is_heard(note); });
        }
        return static_cast<double>(count);
    };
    const Bars day = compose("broadleaf", Seed{1}, 1800.0F);
    const Bars night = compose("broadleaf", Seed{1}, 1800.0F, {.hour = 23.0F});
    EXPECT_LT(notes(night), 0.8 * notes(day));
    EXPECT_EQ(day.front().plan.chord.key.mode, Mode::major);
    EXPECT_EQ(night.front().plan.chord.key.mode, Mode::dorian);
}

TEST(Composer, DangerStartsAChaseAtOnceAndSafetyEndsIt) {
    Composer composer(music_named("meadow"), Seed{3});
    const Bar calm = compose(composer, 20.0F).back();
    const Mood hunted{.danger = 0.8F};
    EXPECT_TRUE(std::ranges::any_of(
        calm.notes, [&](const Note& note) { return note.role == Role::drums && is_heard(note, hunted); }));
    for (const Bar& bar : compose(composer, 120.0F, hunted)) {
        ASSERT_EQ(bar.plan.section, Section::chase);
        ASSERT_GT(bar.plan.tempo, 1.25F * calm.plan.tempo);
        ASSERT_EQ(bar.plan.chord.key.tonic, calm.plan.chord.key.tonic);
    }
    const Bars after = compose(composer, 12.0F);
    EXPECT_EQ(after.front().plan.section, Section::chase);
    EXPECT_TRUE(std::ranges::any_of(after, [](const Bar& bar) { return bar.plan.section == Section::ending; }));
}

TEST(Composer, ANewPlaceWaitsForThePhraseAndEntersOnASharedNote) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Composer composer(music_named("meadow"), Seed{seed});
        const Bar playing = compose(composer, 20.0F).back();
        composer.move_to(music_named("desert"));
        Bars bars = compose(composer, 20.0F);
        bars.insert(bars.begin(), playing);
        const auto opening = std::ranges::find(bars, Section::opening, [](const Bar& bar) { return bar.plan.section; });
        ASSERT_LE(opening - bars.begin(), 4);
        const PlannedBar& before = (opening - 1)->plan;
        EXPECT_EQ(before.place % 4, 3);
        EXPECT_EQ(opening->plan.chord.key.mode, Mode::phrygian);
        EXPECT_TRUE(std::ranges::any_of(opening->voicing.upper, [&](int pitch) { return before.chord.holds(pitch); }));
    }
}

TEST(Composer, ATravellerStillGetsRests) {
    Composer composer(music_named("meadow"), Seed{5});
    Share resting;
    for (int border = 0; border < 20; ++border) {
        composer.move_to(music_named(border % 2 == 0 ? "autumn" : "meadow"));
        for (const Bar& bar : compose(composer, 45.0F)) {
            resting.count(bar.plan.section == Section::rest);
        }
    }
    EXPECT_GT(resting.value(), 0.05);
}

}  // namespace
}  // namespace wildseed::music
