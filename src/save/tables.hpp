#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "core/result.hpp"

// The SQLite database. It is built and read in memory, so SQLite never sees a user's path or touches a user's file.
namespace wildseed::save {

/// Goes up when a release changes what a stored value means. Every earlier format must still be read.
constexpr int kFormatVersion = 1;

using Rows = std::map<std::string, std::string, std::less<>>;

struct Tables {
    Rows meta;
    Rows profiles;
    Rows state;

    bool operator==(const Tables&) const = default;
};

/// The bytes of a whole file, with a checksum of the rows.
[[nodiscard]] Result<std::string> pack(const Tables& tables);
[[nodiscard]] Result<Tables> unpack(std::string_view bytes);

}  // namespace wildseed::save
