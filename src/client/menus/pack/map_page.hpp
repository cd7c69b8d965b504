#pragma once

#include "client/menus/pack/map_sheets.hpp"
#include "client/menus/pack/page.hpp"

namespace wildseed::hud {

class MapPage {
public:
    void open(const Player& player) { centre_ = flat(player.body.feet); }
    void draw(const Page& page, bool wait);

private:
    [[nodiscard]] glm::vec2 point_of(const Rect& view, glm::dvec2 place) const;
    void steer(const Page& page, const Rect& view);
    void draw_land(const Page& page, const Rect& view, bool wait);
    void draw_signs(const Page& page, const Rect& view);

    MapSheets sheets_;
    glm::dvec2 centre_{0.0};
    double metres_ = 1.0;  ///< To a point.
    Sign sign_ = Sign::flag;
    std::optional<glm::vec2> grip_;  ///< Where the pointer was, while it drags.
    float dragged_ = 0.0F;
    float last_seconds_ = 0.0F;
};

}  // namespace wildseed::hud
