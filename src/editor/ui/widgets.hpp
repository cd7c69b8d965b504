#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/ui/theme.hpp"

// Whatever is a string_view here is shown as it is: neither % nor ## means anything in it.
namespace wildseed::editor::ui {

/// A child window for as long as it lives.
class Pane {
public:
    Pane(const char* id, ImVec2 size, ImU32 colour = 0, ImVec2 padding = {}, bool scrolls = false,
         float rounding = 0.0F);
    Pane(const Pane&) = delete;
    Pane& operator=(const Pane&) = delete;
    ~Pane();
};

/// A row of controls that floats in `area`. `corner` is (0, 0) for its top left and (1, 1) for its bottom right.
class FloatingBar {
public:
    FloatingBar(const char* id, const ImRect& area, ImVec2 corner);
    FloatingBar(const FloatingBar&) = delete;
    FloatingBar& operator=(const FloatingBar&) = delete;
    ~FloatingBar();

private:
    float* width_;  ///< As measured in the last frame.
    std::optional<Pane> pane_;
};

/// What is left of the current window.
ImRect remaining_area();
ImRect last_item();

ImVec2 measure(std::string_view text, Font face = Font::body);

/// Places text in `box` by `align`, shortened with an ellipsis if need be. It takes no part in the layout.
void paint_text(const ImRect& box, std::string_view text, ImU32 colour = kInk, ImVec2 align = {0.0F, 0.5F},
                Font face = Font::body);

/// A caption on dark glass, in a corner of `area` as for `FloatingBar`.
void paint_badge(const ImRect& area, ImVec2 corner, std::string_view text, ImU32 colour = kInk);

void text(std::string_view words, ImU32 colour = kInk, Font face = Font::body);
void wrapped_text(std::string_view words, ImU32 colour = kSoftInk, Font face = Font::body);

/// Text that lines up with the controls beside it.
void label(std::string_view words, ImU32 colour = kSoftInk, Font face = Font::body);

/// Whether the pointer has rested on the last item.
bool lingering();
void tooltip(std::string_view words);

enum class Look : std::uint8_t { plain, quiet, chosen, primary };

/// Its id is its caption. With a lone icon it is square.
bool button(std::string_view caption, Look look = Look::plain, std::string_view tip = {}, bool enabled = true);
float button_width(std::string_view caption);
std::string with_icon(const char* glyph, std::string_view words);

/// Buttons of which one is chosen.
bool segments(const char* id, int& chosen, std::span<const std::string> captions);

bool toggle(const char* id, bool& value);

/// A line of a menu or a list.
bool row(std::string_view caption, std::string_view aside = {}, bool chosen = false, bool enabled = true);

/// A box that shows `value` and drops a list. If true, add rows and call ImGui::EndCombo.
bool begin_combo(const char* id, std::string_view value);
bool combo(const char* id, std::string& value, std::span<const std::string> choices);

/// Changes `value` only when the user has finished typing.
bool text_field(const char* id, std::string& value);

/// Whether one was being typed in as this frame began, so that Enter and Escape are meant for it.
bool text_field_has_keys();

/// Changes `value` with every key. True on Enter.
bool search_field(const char* id, std::string& value, const char* hint);

/// Puts the next item so that `width` ends at the right edge.
void align_right(float width);
void gap(float height);

/// "leaf_dark" as "Leaf dark".
std::string spoken(std::string_view key);

/// 14000 as "14,000".
std::string with_commas(std::uint64_t number);

bool enter_pressed();
bool escape_pressed();

}  // namespace wildseed::editor::ui
