#include "gen/music/composer.hpp"

#include <utility>

namespace wildseed::music {
namespace {

constexpr float kChaseStarts = 0.4F;
constexpr float kChaseEnds = 0.2F;
constexpr int kCalmBars = 2;
constexpr int kPiecesBetweenQuotes = 4;

/// A traveller who keeps crossing borders still gets a rest after so many bars.
constexpr int kMostBarsWithoutRest = 48;

bool ends_phrase(const PlannedBar& bar) {
    return bar.section != Section::ending && bar.place % 4 == 3;
}

}  // namespace

Commission Composer::commission(const Mood& mood) {
    const bool silent = last_.section == Section::rest;
    return {profile_,
            mood,
            seed_.derive("piece").at(bars_),
            seed_.derive("signature"),
            pieces_ % kPiecesBetweenQuotes == 0,
            silent ? std::nullopt : std::optional(last_.chord)};
}

void Composer::start_piece(const Mood& mood) {
    profile_ = awaited_.value_or(profile_);
    awaited_.reset();
    plan_ = plan_piece(commission(mood));
    ++pieces_;
}

void Composer::follow_danger(const Mood& mood) {
    calm_bars_ = mood.danger < kChaseEnds ? calm_bars_ + 1 : 0;
    if (last_.section != Section::chase) {
        if (mood.danger >= kChaseStarts) {
            profile_ = std::exchange(awaited_, std::nullopt).value_or(profile_);
            plan_ = plan_chase(commission(mood));
        }
    } else if (calm_bars_ >= kCalmBars && last_.place % 2 == 1) {
        plan_ = plan_ending(last_, commission(mood));
    } else if (plan_.empty()) {
        plan_ = plan_chase(commission(mood));
    }
}

void Composer::follow_place(const Mood& mood) {
    if (!awaited_ || plan_.empty() || plan_.front().section >= Section::ending || !ends_phrase(last_)) {
        return;
    }
    if (bars_since_rest_ > kMostBarsWithoutRest) {
        plan_ = plan_ending(last_, commission(mood));
    } else {
        start_piece(mood);
    }
}

Bar Composer::next_bar(const Mood& mood) {
    follow_danger(mood);
    follow_place(mood);
    if (plan_.empty()) {
        start_piece(mood);
    }
    last_ = std::move(plan_.front());
    plan_.pop_front();
    bars_since_rest_ = last_.section == Section::rest || last_.section == Section::ending ? 0 : bars_since_rest_ + 1;
    voicing_ = lead_voices(voicing_, last_.chord);
    return arrange(last_, voicing_, profile_, mood, seed_.derive("playing").at(bars_++));
}

}  // namespace wildseed::music
