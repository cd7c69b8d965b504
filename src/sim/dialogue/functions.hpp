#pragma once

#include <span>
#include <string_view>

#include "sim/dialogue/program.hpp"

namespace wildseed::yarn {

/// A function that every script has.
struct BuiltIn {
    std::string_view name;
    std::size_t arity;
    std::optional<Type> takes;  ///< For every argument; empty for any type.
    Type gives;
    Value (*answer)(std::span<const Value> arguments, Memory& memory);
};

std::span<const BuiltIn> built_ins();
const BuiltIn* find_built_in(std::string_view name);

/// Objects if it is not finite.
Value checked_number(double number);

/// As it stands in a line.
std::string text_of(const Value& value);

}  // namespace wildseed::yarn
