#pragma once

#include <functional>

#include "client/front/stand_in.hpp"
#include "core/quality.hpp"
#include "save/match_file.hpp"

namespace wildseed {
class Shell;
class Window;
struct Session;
}  // namespace wildseed

namespace wildseed::front {

/// Where the player came from, and so where leaving leads.
enum class Doorway : std::uint8_t { none, title, editor, wilds };

struct Visit {
    Doorway from = Doorway::none;
    bool lobby = true;  ///< Otherwise the match goes on at once.
    std::vector<StandIn> stand_ins;
    std::function<Result<>()> save;  ///< Now and then, and on quitting. Empty if nothing is stored.
};

enum class Departure : std::uint8_t { back, quit };

/// The lobby, the match and its rematches, until the player leaves. From the Wilds there is only the one match.
[[nodiscard]] Result<Departure> run_front_screen(Shell& shell, Match& match, const Visit& visit);

/// The same in a window that has no shell yet. With `exact_size` even a software renderer draws every pixel.
[[nodiscard]] Result<> play_front(Window& window, Match& match, const Visit& visit, std::optional<Quality> quality,
                                  bool exact_size = false);

/// For the editor's "use in battle": a match against the computer, with these models in place of the usual toys.
[[nodiscard]] Result<> try_in_battle(Window& window, std::vector<StandIn> stand_ins, Seed seed, Quality quality);

/// The match of the session's sortie. On `back` the player is in the Wilds again; on `quit` the match is left in the
/// session, to be saved with it.
[[nodiscard]] Result<Departure> run_sortie(Shell& shell, Session& session);

}  // namespace wildseed::front
