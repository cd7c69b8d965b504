#include "sim/dialogue/functions.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/random.hpp"
#include "core/text.hpp"

namespace wildseed::yarn {
namespace {

using Given = std::span<const Value>;

/// Whole numbers up to this are held exactly.
constexpr double kLargestWhole = 1e15;

/// In [0, 1).
double roll(Memory& memory) {
    memory.dice += kGoldenStep;
    return static_cast<double>(Rng(Seed{memory.dice}).bits() >> 11U) * 0x1p-53;
}

Value whole_between(double low, double high, Memory& memory) {
    const double first = std::ceil(low);
    const double last = std::floor(high);
    if (first > last) {
        object(ErrorCode::out_of_range, "there is no whole number from {} to {} to choose", low, high);
    }
    return checked_number(std::min(last, first + std::floor(roll(memory) * (last - first + 1.0))));
}

double visits_of(Given given, const Memory& memory) {
    const auto found = memory.visits.find(given[0].text);
    return found == memory.visits.end() ? 0.0 : found->second;
}

Value round_to_places(Given given, Memory& /*memory*/) {
    constexpr int kMostPlaces = 15;
    if (given[1].number < 0.0 || given[1].number > kMostPlaces) {
        object(ErrorCode::out_of_range, "round_places takes 0 to {} places, not {}", kMostPlaces, given[1].number);
    }
    double scale = 1.0;
    for (auto places = static_cast<int>(given[1].number); places > 0; --places) {
        scale *= 10.0;
    }
    return checked_number(std::round(given[0].number * scale) / scale);
}

Value to_number(Given given, Memory& /*memory*/) {
    const auto number = given[0].type == Type::text ? parse_number<double>(trim(given[0].text)) : given[0].number;
    if (!number) {
        object(ErrorCode::bad_value, "\"{}\" is not a number", given[0].text);
    }
    return checked_number(*number);
}

Value to_flag(Given given, Memory& /*memory*/) {
    const std::string word = lower_case(trim(given[0].text));
    if (given[0].type == Type::text && word != "true" && word != "false") {
        object(ErrorCode::bad_value, "\"{}\" is neither true nor false", given[0].text);
    }
    return Value::of_flag(given[0].number != 0.0 || word == "true");
}

Value to_text(Given given, Memory& /*memory*/) {
    return Value::of_text(text_of(given[0]));
}

template <auto Rule>
Value of_one(Given given, Memory& /*memory*/) {
    return checked_number(Rule(given[0].number));
}

constexpr auto kBuiltIns = [] {
    using enum Type;
    return std::to_array<BuiltIn>({
        {"visited", 1, text, flag, [](Given a, Memory& m) { return Value::of_flag(visits_of(a, m) > 0.0); }},
        {"visited_count", 1, text, number, [](Given a, Memory& m) { return Value::of_number(visits_of(a, m)); }},
        {"random", 0, number, number, [](Given, Memory& m) { return Value::of_number(roll(m)); }},
        {"random_range", 2, number, number,
         [](Given a, Memory& m) { return whole_between(a[0].number, a[1].number, m); }},
        {"random_range_float", 2, number, number,
         [](Given a, Memory& m) { return checked_number(a[0].number + roll(m) * (a[1].number - a[0].number)); }},
        {"dice", 1, number, number, [](Given a, Memory& m) { return whole_between(1.0, a[0].number, m); }},
        {"min", 2, number, number, [](Given a, Memory&) { return a[a[1].number < a[0].number ? 1 : 0]; }},
        {"max", 2, number, number, [](Given a, Memory&) { return a[a[1].number > a[0].number ? 1 : 0]; }},
        {"round", 1, number, number, of_one<[](double n) { return std::round(n); }>},
        {"round_places", 2, number, number, round_to_places},
        {"floor", 1, number, number, of_one<[](double n) { return std::floor(n); }>},
        {"ceil", 1, number, number, of_one<[](double n) { return std::ceil(n); }>},
        {"inc", 1, number, number, of_one<[](double n) { return std::floor(n) + 1.0; }>},
        {"dec", 1, number, number, of_one<[](double n) { return std::ceil(n) - 1.0; }>},
        {"decimal", 1, number, number, of_one<[](double n) { return std::abs(n - std::trunc(n)); }>},
        {"int", 1, number, number, of_one<[](double n) { return std::trunc(n); }>},
        {"format_invariant", 1, number, text, to_text},
        {"string", 1, std::nullopt, text, to_text},
        {"number", 1, std::nullopt, number, to_number},
        {"bool", 1, std::nullopt, flag, to_flag},
    });
}();

}  // namespace

std::span<const BuiltIn> built_ins() {
    return kBuiltIns;
}

const BuiltIn* find_built_in(std::string_view name) {
    const auto* found = std::ranges::find(kBuiltIns, name, &BuiltIn::name);
    return found == kBuiltIns.end() ? nullptr : found;
}

Value checked_number(double number) {
    if (!std::isfinite(number)) {
        object(ErrorCode::out_of_range, "a number has grown too large to hold");
    }
    return Value::of_number(number + 0.0);  // Never minus zero.
}

std::string text_of(const Value& value) {
    if (value.type == Type::text) {
        return value.text;
    }
    if (value.type == Type::flag) {
        return value.number != 0.0 ? "True" : "False";
    }
    if (std::abs(value.number) <= kLargestWhole && value.number == std::trunc(value.number)) {
        return std::to_string(static_cast<std::int64_t>(value.number));
    }
    return fmt::format("{:.12g}", value.number);
}

}  // namespace wildseed::yarn
