#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace wildseed {

std::string_view trim(std::string_view text);

/// Lowers ASCII letters only.
std::string lower_case(std::string_view text);

/// The candidate that the fewest edits turn `word` into; empty when there are none.
std::string nearest_word(std::string_view word, std::span<const std::string> candidates);

/// The whole of `text` as a number, in any locale.
template <class Number>
std::optional<Number> parse_number(std::string_view text, auto... base) {
    Number number{};
    const char* last = text.data() + text.size();
    const auto [end, problem] = std::from_chars(std::to_address(text.begin()), last, number, base...);
    if (problem != std::errc{} || end != last) {
        return std::nullopt;
    }
    return number;
}

}  // namespace wildseed
