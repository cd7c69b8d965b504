#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "client/ui/canvas.hpp"

namespace wildseed::hud {

/// Bytes of a text.
struct TextRow {
    std::size_t from = 0;
    std::size_t to = 0;

    [[nodiscard]] std::string_view of(std::string_view text) const { return text.substr(from, to - from); }
};

/// The width of the letter that starts at a byte.
using LetterWidth = std::function<float(std::size_t at, std::string_view letter)>;

/// Breaks at spaces, and inside a word only if it is wider than a row. It stops after `most` rows.
std::vector<TextRow> break_into_rows(std::string_view text, std::size_t from, float width, std::size_t most,
                                     const LetterWidth& width_of);

/// For text of one style.
std::vector<TextRow> break_into_rows(const Canvas& canvas, std::string_view text, float width, std::size_t most,
                                     const TextStyle& style);

}  // namespace wildseed::hud
