#pragma once

#include <optional>

#include "gen/music/score.hpp"

namespace wildseed::music {

/// Writes music without end, a bar at a time. The same calls give the same notes.
class Composer {
public:
    Composer(const MusicProfile& profile, Seed seed) : profile_(profile), seed_(seed) {}

    /// The phrase in hand is finished first, and a chord that both keys share leads into the new music.
    void move_to(const MusicProfile& profile) { awaited_ = profile; }

    /// The profile that is being played.
    [[nodiscard]] const MusicProfile& profile() const { return profile_; }

    Bar next_bar(const Mood& mood);

private:
    void follow_danger(const Mood& mood);
    void follow_place(const Mood& mood);
    void start_piece(const Mood& mood);
    Commission commission(const Mood& mood);

    MusicProfile profile_;
    std::optional<MusicProfile> awaited_;
    Seed seed_;
    Plan plan_;
    PlannedBar last_;
    Voicing voicing_;
    std::int64_t bars_ = 0;
    int pieces_ = 0;
    int bars_since_rest_ = 0;
    int calm_bars_ = 0;
};

}  // namespace wildseed::music
