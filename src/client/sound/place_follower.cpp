#include "client/sound/place_follower.hpp"

#include <algorithm>

#include "core/profile.hpp"

namespace wildseed {

std::optional<MusicProfile> PlaceFollower::update(float seconds, std::string_view place) {
    playing_for_ += seconds;
    if (playing_ == place) {
        away_for_ = 0.0F;
        return std::nullopt;
    }
    away_for_ += seconds;
    const bool at_once = !playing_ || playing_ == "title" || place == "title";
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
