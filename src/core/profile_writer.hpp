#pragma once

#include <string>
#include <string_view>

#include "core/field_tree.hpp"

namespace wildseed {

/// Every field in declared order, except that TOML wants a table's own values before its tables. Help and range go at
/// the end of a line, and notes above it. A list within a list has a line for each element, without the defaults.
std::string write_profile(std::string_view kind, const Field& fields);

}  // namespace wildseed
