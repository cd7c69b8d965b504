#include "cli/values.hpp"

#include <fmt/format.h>

#include <optional>

#include "core/text.hpp"
#include "game/wilds/wilds.hpp"

namespace wildseed::cli {
namespace {

template <class Number>
std::optional<Number> number_within(std::string_view text, Number least, Number most) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    const auto number = parse_number<Number>(text);
    return number && *number >= least && *number <= most ? number : std::nullopt;  // NaN fails both tests.
}

template <class Number>
std::optional<glm::vec<2, Number>> pair_within(std::string_view text, std::string_view separators, Number least,
                                               Number most) {
    const std::size_t split = text.find_first_of(separators);
    if (split == std::string_view::npos) {
        return std::nullopt;
    }
    const auto first = number_within(text.substr(0, split), least, most);
    const auto second = number_within(text.substr(split + 1), least, most);
    if (!first || !second) {
        return std::nullopt;
    }
    return glm::vec<2, Number>(*first, *second);
}

}  // namespace

Result<double> parse_real(std::string_view text, double least, double most) {
    if (const auto number = number_within(text, least, most)) {
        return *number;
    }
    return fail(ErrorCode::bad_value, "expected a number from {} to {}", least, most);
}

Result<int> parse_whole(std::string_view text, int least, int most) {
    if (const auto number = number_within(text, least, most)) {
        return *number;
    }
    return fail(ErrorCode::bad_value, "expected a whole number from {} to {}", least, most);
}

Result<glm::ivec2> parse_size(std::string_view text) {
    if (const auto size = pair_within(text, "xX", kLeastPictureSide, kMostPictureSide)) {
        return *size;
    }
    return fail(ErrorCode::bad_value, "expected WxH such as 1280x720, each from {} to {}", kLeastPictureSide,
                kMostPictureSide);
}

Result<glm::dvec2> parse_place(std::string_view text) {
    if (const auto place = pair_within(text, ",", -kPlayerLimit, kPlayerLimit)) {
        return *place;
    }
    return fail(ErrorCode::bad_value, "expected X,Z in metres such as 120,-35.5, each from {:g} to {:g}", -kPlayerLimit,
                kPlayerLimit);
}

Result<ValueRange> parse_range(std::string_view text) {
    if (const auto range = pair_within(text, ",", -kMostRangeValue, kMostRangeValue); range && range->x < range->y) {
        return ValueRange{range->x, range->y};
    }
    return fail(ErrorCode::bad_value, "expected MIN,MAX such as -50,400, the smaller first, each from {:g} to {:g}",
                -kMostRangeValue, kMostRangeValue);
}

Result<DayClock> parse_time(std::string_view text) {
    if (const auto time = pair_within(text, ":", 0, 59); time && time->x * 60 + time->y <= 24 * 60) {
        return DayClock(time->x, time->y);
    }
    return fail(ErrorCode::bad_value, "expected HH:MM, from 00:00 to 24:00");
}

Result<std::size_t> parse_choice(std::string_view text, std::span<const std::string_view> names) {
    if (const auto name = std::ranges::find(names, lower_case(trim(text))); name != names.end()) {
        return name - names.begin();
    }
    return fail(ErrorCode::bad_value, "expected one of {}", fmt::join(names, ", "));
}

}  // namespace wildseed::cli
