#pragma once

#include <stdexcept>
#include <string_view>

#include "core/result.hpp"

namespace wildseed::reading {

/// Nearly every line of the reader can meet a fault, so it throws, and `read_figure` turns that into a result.
class Refusal : public std::runtime_error {
public:
    Refusal(ErrorCode why, const std::string& message) : std::runtime_error(message), code(why) {}

    ErrorCode code;
};

template <class... Args>
[[noreturn]] void refuse(ErrorCode code, std::string_view place, fmt::format_string<Args...> cause, Args&&... args) {
    throw Refusal(code, fmt::format("{}: {}", place, fmt::format(cause, std::forward<Args>(args)...)));
}

}  // namespace wildseed::reading
