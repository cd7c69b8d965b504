#pragma once

#include "client/menus/pack/page.hpp"

namespace wildseed::hud {

/// The wildseeds that are carried, and the crossing of two.
class SeedsPage {
public:
    void draw(const Page& page);

private:
    void draw_list(const Page& page, Rect area);
    void draw_crossing(const Page& page, Rect area);

    std::array<int, 2> parents_{kNoStrain, kNoStrain};
    int child_ = kNoStrain;
    int first_ = 0;
};

}  // namespace wildseed::hud
