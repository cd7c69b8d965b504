#include "core/text.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace wildseed {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 0; i < to.size(); ++i) {
            const std::size_t best = std::min({row[i] + 1, row[i + 1] + 1, diagonal + (letter == to[i] ? 0 : 1)});
            diagonal = std::exchange(row[i + 1], best);
        }
    }
    return row.back();
}

}  // namespace

std::string_view trim(std::string_view text) {
    constexpr std::string_view kSpaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(kSpaces);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(kSpaces) - first + 1);
}

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lowered;
}

std::string nearest_word(std::string_view word, std::span<const std::string> candidates) {
    constexpr std::size_t kLettersCompared = 64;
    const std::string wanted = lower_case(word.substr(0, kLettersCompared));
    const auto best = std::ranges::min_element(candidates, {}, [&](std::string_view candidate) {
        return edit_distance(wanted, candidate.substr(0, kLettersCompared));
    });
    return best == candidates.end() ? std::string{} : *best;
}

}  // namespace wildseed
