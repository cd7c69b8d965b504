#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace wildseed {

enum class ErrorCode : std::uint8_t {
    not_found,
    io,
    syntax,
    unknown_key,
    bad_value,
    out_of_range,
    too_large,
    unsupported
};

struct Error {
    ErrorCode code;
    std::string message;  ///< One line that names the file, the place and the cause.
};

template <class T = void>
using Result = tl::expected<T, Error>;

template <class... Args>
[[nodiscard]] tl::unexpected<Error> fail(ErrorCode code, fmt::format_string<Args...> format, Args&&... args) {
    return tl::unexpected<Error>(Error{code, fmt::format(format, std::forward<Args>(args)...)});
}

/// Passes on the error of a failed result.
template <class T>
[[nodiscard]] tl::unexpected<Error> fail(const Result<T>& failed) {
    return tl::unexpected<Error>(failed.error());
}

}  // namespace wildseed
