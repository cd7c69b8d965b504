#pragma once

#include <string_view>

#include "core/fields.hpp"

namespace wildseed::editor::ui {

struct NumberStyle {
    Limits<double> limits;
    double usual = 0.0;  ///< Decides how the range is spread.
    bool whole = false;
    std::string_view shown;  ///< In place of the number.
    bool start_typing = false;
};

/// A slider of the next item's width: drag it (slowly with Shift), or click it to type. What is typed is not held to
/// the limits, so that the caller can say what is wrong with it.
bool number_field(const char* id, double& value, const NumberStyle& style);

}  // namespace wildseed::editor::ui
