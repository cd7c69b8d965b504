#include "client/sound/place_follower.hpp"

#include <algorithm>

#include "core/profile.hpp"

namespace wildseed {
namespace {

/// Nobody wanders to and fro across the border of these.
bool is_a_screen(std::string_view place) {
    return place == "title" || place == "front";
}

}  // namespace

std::optional<MusicProfile> PlaceFollower::update(float seconds, std::string_view place) {
    playing_for_ += seconds;
    if (playing_ == place) {
        away_for_ = 0.0F;
        return std::nullopt;
    }
    away_for_ += seconds;
    const bool at_once = !playing_ || is_a_screen(*playing_) || is_a_screen(place);
    if (!at_once && (away_for_ < kSettlingSeconds || playing_for_ < kLeastStaySeconds)) {
        return std::nullopt;
    }
    playing_ = place;
    playing_for_ = 0.0F;
    away_for_ = 0.0F;
    // Asked for a name that it lacks, the loader would try a file of that name.
    const bool known = std::ranges::count(profile_names(MusicProfile::kKind), place) > 0;
    return known ? load_profile<MusicProfile>(place).value_or(MusicProfile{}) : MusicProfile{};
}

}  // namespace wildseed
