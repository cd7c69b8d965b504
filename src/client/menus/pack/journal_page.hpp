#pragma once

#include "client/menus/pack/page.hpp"
#include "client/story/log_page.hpp"

namespace wildseed::hud {

/// The quests, beside the one that has the focus; and what has been said.
class JournalPage {
public:
    void draw(const Page& page);

private:
    int shown_ = -1;  ///< A quest's index.
    int first_ = 0;
    std::optional<LogPage> log_;
};

}  // namespace wildseed::hud
