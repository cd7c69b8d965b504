#pragma once

#include "client/menus/pack/page.hpp"

namespace wildseed::hud {

/// What is carried and worn, beside the recipes or an open chest.
class SlotsPage {
public:
    /// Puts what can be made now at the top of the recipes, those of the opened station first.
    void open(const Realm& realm);
    void draw(const Page& page);

private:
    void draw_slot_at(const Page& page, int slot, const Rect& rect);
    void draw_grid(const Page& page, glm::vec2 corner, int first, int count, int columns);
    void draw_recipes(const Page& page, Rect area);
    void draw_details(const Page& page, Rect area) const;
    void work_slot(const Page& page, int slot, const Touch& touch);

    std::optional<int> carried_;  ///< The slot whose stack is being moved.
    std::vector<const Recipe*> recipes_;
    int first_recipe_ = 0;
    bool starts_at_recipes_ = false;

    // What has the focus in this frame.
    Stack shown_;
    const Recipe* shown_recipe_ = nullptr;
    Rect focus_rect_;
};

}  // namespace wildseed::hud
