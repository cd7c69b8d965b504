#pragma once

#include <functional>

#include "client/ui/canvas.hpp"
#include "client/ui/menu_input.hpp"
#include "gen/sound/effect.hpp"

namespace wildseed::hud {

/// Every menu fits in so many points.
constexpr glm::vec2 kMenuPoints{1040.0F, 620.0F};

/// What has been done to one control in this frame.
struct Touch {
    bool focused = false;
    bool activated = false;
    bool second = false;
    bool third = false;
    bool dragged = false;   ///< The pointer went down on it, and is still down.
    bool released = false;  ///< The pointer went down on another control, and came up on this one.
};

/// What menus remember from frame to frame.
struct UiMemory {
    std::string focus;
    std::string grabbed;
    bool by_pointer = false;  ///< The pointer, not a key, moved the focus last.
    bool typing = false;
    float seconds = 0.0F;
    std::vector<Effect> sounds;  ///< For the owner to play and clear.
};

/// One frame of a menu. Controls are drawn and answered in one call. One has the focus, which follows the pointer, or
/// moves to the nearest control in the direction that is pressed.
class Ui {
public:
    Ui(const Canvas& surface, MenuInput heard, UiMemory& memory);
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;

    /// Moves the focus.
    ~Ui();

    Touch touch(std::string id, const Rect& rect);

    /// Left or right, for a focused control that uses them itself.
    int take_sideways();

    /// Whether the player has asked to go back. Only the first to ask hears it.
    bool take_back();

    void focus(std::string id);
    [[nodiscard]] bool is_focused(std::string_view id) const { return memory_.focus == id; }
    [[nodiscard]] bool by_pointer() const { return memory_.by_pointer; }
    [[nodiscard]] glm::vec2 pointer() const { return canvas.to_points(input.raw.pointer); }
    [[nodiscard]] float seconds() const { return memory_.seconds; }
    void sound(Effect effect) { memory_.sounds.push_back(effect); }
    void want_text() { memory_.typing = true; }

    /// Shows as many of `count` rows as fit, from `first`, which follows the wheel and the focus.
    void list(Rect area, float pitch, int count, int& first, const std::function<void(int, Rect)>& row);

    Canvas canvas;
    MenuInput input;

private:
    struct Place {
        std::string id;
        Rect rect;
    };

    void step_focus(const Place& from);

    UiMemory& memory_;
    std::vector<Place> places_;
    bool hidden_ = false;
};

}  // namespace wildseed::hud
