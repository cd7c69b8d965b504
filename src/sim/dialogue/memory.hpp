#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

// All that a dialogue remembers, as plain data that can be saved.
namespace wildseed::yarn {

enum class Type : std::uint8_t { number, text, flag };
constexpr std::array<std::string_view, 3> kTypeNames{"number", "text", "flag"};

struct Value {
    Type type = Type::number;
    double number = 0.0;  ///< Always finite. For a flag, 0 or 1.
    std::string text;

    static Value of_number(double number) { return {Type::number, number}; }
    static Value of_text(std::string text) { return {Type::text, 0.0, std::move(text)}; }
    static Value of_flag(bool flag) { return {Type::flag, flag ? 1.0 : 0.0}; }

    bool operator==(const Value&) const = default;
};

struct Memory {
    std::map<std::string, Value> variables;  ///< With their $.
    std::map<std::string, int> visits;
    std::uint64_t dice = 0;  ///< The state of `random` and its kin.
};

/// How far a dialogue has come.
struct Cursor {
    std::string node;
    int step = 0;
    std::uint64_t version = 0;  ///< A hash of the node as it was when it was entered.
    int silence = 0;            ///< Work done since the last line or option, by which an endless loop is known.
};

}  // namespace wildseed::yarn
