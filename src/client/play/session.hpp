#pragma once

#include "client/avatar/looks.hpp"
#include "save/world_file.hpp"

namespace wildseed {

/// Short enough to tell a friend.
std::string fresh_seed();

/// Which world to play in, and as whom.
struct SessionPlan {
    std::optional<std::filesystem::path>
        file;          ///< Opened if it is there, or else made. Without one, nothing is stored.
    WorldCard card;    ///< Of a new world. Its avatar also stands in for a saved one's.
    WildsStart start;  ///< Of a new world. Its place also moves a saved player.
    bool must_exist = false;
    bool seed_matters = false;    ///< A saved world of another seed is refused.
    bool start_matters = false;   ///< The player is told if the hour, weather and difficulty come too late to count.
    std::optional<Seed> new_run;  ///< Takes the place of the saved one.

    // Already made, as for a visit from the editor. A dungeon comes as `start.run`, with the seed of the card.
    std::shared_ptr<const World> world;
    std::optional<Looks> looks;
    std::optional<float> yaw;
};

/// One game, with the file that it is kept in.
struct Session {
    std::unique_ptr<WorldFile> file;  ///< Null if nothing is stored.
    WorldCard card;
    Wilds wilds;
    Looks looks;
    std::vector<std::string> notices;  ///< For the player to read before they play.

    /// Returns once it is safely on the disk. Does nothing without a file.
    [[nodiscard]] Result<> save() const { return file ? file->save_now(wilds.state()) : Result<>{}; }
};

[[nodiscard]] Result<Session> open_session(const SessionPlan& plan);

}  // namespace wildseed
