#pragma once

#include <span>

#include "client/ui/ui.hpp"
#include "core/fields.hpp"

// The controls of the game's menus. A control's label is also its identity.
namespace wildseed::hud {

constexpr float kRowHeight = 38.0F;

/// A pill, which is inverted while it has the focus. One that is not `enabled` can be focused but not pressed.
bool button(Ui& ui, const Rect& rect, std::string_view label, bool enabled = true);

/// The ground of a row in a list.
Touch row_plate(Ui& ui, std::string id, const Rect& rect);

// Each is a row with its label on the left, and returns true when the value has changed.
bool chooser(Ui& ui, const Rect& rect, std::string_view label, int& index, std::span<const std::string_view> names);
bool slider(Ui& ui, const Rect& rect, std::string_view label, float& value, Limits<float> limits, float step,
            std::string_view shown);
bool toggle(Ui& ui, const Rect& rect, std::string_view label, bool& value);
bool swatches(Ui& ui, const Rect& rect, std::string_view label, Colour& value, std::span<const std::uint32_t> choices);
bool text_field(Ui& ui, const Rect& rect, std::string_view label, std::string& text, std::string_view when_empty);

template <class Enum>
bool chooser(Ui& ui, const Rect& rect, std::string_view label, Enum& value, std::span<const std::string_view> names) {
    int index = static_cast<int>(value);
    const bool changed = chooser(ui, rect, label, index, names);
    value = static_cast<Enum>(index);
    return changed;
}

/// Pills that straddle a panel's top edge. The pointer and the shoulder buttons turn them.
bool tabs(Ui& ui, const Rect& panel, int& index, std::span<const std::string_view> names);

/// A cream pill that straddles a panel's top edge.
void heading(const Canvas& canvas, const Rect& panel, std::string_view title);

/// Darkens all that is behind a menu.
void dim(const Canvas& canvas, float amount = 0.45F);

/// A line of keys and what they do, under a panel.
void legend(const Ui& ui, const Rect& panel, std::string_view with_keys, std::string_view with_pad);

/// Some text and up to three answers. Returns the one that is chosen; going back chooses the last.
std::optional<int> dialog(Ui& ui, std::string_view title, std::string_view text,
                          std::span<const std::string_view> answers);

}  // namespace wildseed::hud
