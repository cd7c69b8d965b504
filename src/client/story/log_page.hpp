#pragma once

#include <span>

#include "client/ui/ui.hpp"
#include "game/story/story_state.hpp"

namespace wildseed::hud {

/// What has been said lately, scrolled to its end at first.
class LogPage {
public:
    /// Returns true while it is to stay open.
    bool draw(Ui& ui, std::span<const LoggedLine> log);

    /// Only the rows, in an area of some other panel.
    void draw_rows(Ui& ui, Rect area, std::span<const LoggedLine> log);

private:
    std::vector<LoggedLine> rows_;  ///< Only the first of each line has its name.
    int first_ = 0;
};

}  // namespace wildseed::hud
