#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gen/music/music_profile.hpp"

namespace wildseed {

/// Decides when the music should change, so that walking along a border does not unsettle it.
class PlaceFollower {
public:
    static constexpr float kSettlingSeconds = 6.0F;
    static constexpr float kLeastStaySeconds = 45.0F;

    /// The music to change to, if it is time. It always is at first, and to or from the title or the Front. A place
    /// with no valid profile has the default one.
    std::optional<MusicProfile> update(float seconds, std::string_view place);

private:
    std::optional<std::string> playing_;
    float playing_for_ = 0.0F;
    float away_for_ = 0.0F;
};

}  // namespace wildseed
