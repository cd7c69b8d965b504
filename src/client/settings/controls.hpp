#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "game/action.hpp"
#include "platform/input.hpp"

namespace wildseed {

/// All that a button can be bound to: the game's actions, and what works its menus and the program.
enum class Control : std::uint8_t {
    forward,
    back,
    left,
    right,
    jump,
    sprint,
    sneak,
    attack,
    use,
    pack,
    build,
    turn,
    remove,
    map,
    journal,
    drop,
    next,
    previous,
    slot_1,
    slot_2,
    slot_3,
    slot_4,
    slot_5,
    slot_6,
    slot_7,
    slot_8,
    view,
    export_tree,
    wave,
    laugh,
    dance,
    outfit,
    fly,
    earlier,
    later,
    red_button,
    flow,
    pause,
    screenshot,
    statistics,
    fullscreen,
};
constexpr std::size_t kControlCount = static_cast<std::size_t>(Control::fullscreen) + 1;

/// A key or a button of the mouse, another, and one of a gamepad.
using Binding = std::array<Button, 3>;
constexpr std::size_t kPadColumn = 2;

struct ControlFacts {
    std::string_view name;
    std::string_view title;
    Binding usual;
    std::optional<Action> action;
};

const ControlFacts& facts_of(Control control);

class Bindings {
public:
    Bindings();

    [[nodiscard]] const Binding& operator[](Control control) const { return all_[static_cast<std::size_t>(control)]; }
    [[nodiscard]] Binding& operator[](Control control) { return all_[static_cast<std::size_t>(control)]; }

    /// Whichever control had the button takes the one that it replaces, so none is ever bound twice.
    void bind(Control control, std::size_t column, Button button);

    [[nodiscard]] bool any_of(Control control, const Buttons& buttons) const;

    /// Turns each control's name in braces, as {use}, into its button's label in braces. {move}, {look} and {slots}
    /// stand for several.
    [[nodiscard]] std::string spell(std::string_view text, bool pad) const;

    bool operator==(const Bindings&) const = default;

private:
    [[nodiscard]] std::string label(Control control, bool pad) const;

    std::array<Binding, kControlCount> all_{};
};

}  // namespace wildseed
