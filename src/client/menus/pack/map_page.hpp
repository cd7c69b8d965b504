#pragma once

#include "client/menus/pack/map_sheets.hpp"
#include "client/menus/pack/page.hpp"

namespace wildseed::hud {

class MapPage {
public:
    /// On the player. The scale changes only if they have entered or left a town since the last time.
    void open(const Realm& realm);
    void draw(const Page& page, bool wait);

private:
    static constexpr double kUsualMetres = 1.0;

    [[nodiscard]] glm::vec2 point_of(const Rect& view, glm::dvec2 place) const;
    void steer(const Page& page, const Rect& view);
    void draw_land(const Page& page, const Rect& view, bool wait);
    void draw_houses(const Page& page, const Rect& view) const;
    void draw_signs(const Page& page, const Rect& view);

    MapSheets sheets_;
    glm::dvec2 centre_{0.0};
    double metres_ = kUsualMetres;  ///< To a point.
    bool opened_in_town_ = false;
    Sign sign_ = Sign::flag;
    std::optional<glm::vec2> grip_;  ///< Where the pointer was, while it drags.
    float dragged_ = 0.0F;
    float last_seconds_ = 0.0F;
};

}  // namespace wildseed::hud
