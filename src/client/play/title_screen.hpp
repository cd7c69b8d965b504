#pragma once

#include "client/play/session.hpp"
#include "client/play/shell.hpp"

namespace wildseed {

struct TitleOutcome {
    std::optional<Session> session;  ///< To play; without one, the program is to quit, unless one of these is set.
    bool editor = false;
    bool battle = false;
};

/// The title's menus over a living world, until the player leaves them.
[[nodiscard]] Result<TitleOutcome> run_title_screen(Shell& shell);

}  // namespace wildseed
