#pragma once

#include <algorithm>
#include <cmath>
#include <string_view>

#include "editor/ui/number_field.hpp"
#include "editor/ui/widgets.hpp"

// The lines of the voxel editor's side panels.
namespace wildseed::editor::rows {

inline void heading(std::string_view words) {
    ui::gap(6.0F);
    ui::text(words, ui::kInk, ui::Font::strong);
}

/// The next item fills the rest of the line.
inline void caption(std::string_view words) {
    const float start = ImGui::GetCursorPosX();
    ui::label(words);
    ImGui::SameLine(start + ui::px(92.0F));
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
}

template <class Number>
bool number(const char* words, Number& value, Limits<double> limits, double usual, std::string_view tip = {}) {
    caption(words);
    constexpr double kSteps = 1000.0;  // A float that is widened as it stands shows a tail of digits.
    double edited = std::round(value * kSteps) / kSteps;
    const bool changed =
        ui::number_field(words, edited, {.limits = limits, .usual = usual, .whole = std::is_integral_v<Number>});
    ui::tooltip(tip);
    value = static_cast<Number>(std::clamp<double>(changed ? edited : value, limits.min, limits.max));
    return changed;
}

}  // namespace wildseed::editor::rows
