#pragma once

#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/output.hpp"

namespace wildseed::cli {

using OrderedJson = nlohmann::ordered_json;

/// To four decimals, so that 0.1F prints as 0.1. Never minus zero.
inline double rounded(double value) {
    return std::round(value * 1e4) / 1e4 + 0.0;
}

/// On one line. Bytes that are not UTF-8, as a file's name may hold, are replaced.
[[nodiscard]] inline Result<> print_json(const OrderedJson& value) {
    return print(value.dump(-1, ' ', false, OrderedJson::error_handler_t::replace) + "\n");
}

}  // namespace wildseed::cli
