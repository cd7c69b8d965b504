#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#define WILDSEED_API __attribute__((visibility("default")))

namespace wildseed::v1 {

struct Error {
    std::string message;  ///< One line that names the file, the place and the cause.
};

/// A value, or why there is none. Asking for the one that is not there throws `std::bad_variant_access`.
template <class T = std::monostate>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::move(value)) {}
    Result(Error error) : state_(std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }
    const T& operator*() const& { return std::get<0>(state_); }
    T& operator*() & { return std::get<0>(state_); }
    T operator*() && { return std::get<0>(std::move(state_)); }
    const T* operator->() const { return &std::get<0>(state_); }
    T* operator->() { return &std::get<0>(state_); }
    [[nodiscard]] const Error& error() const { return std::get<1>(state_); }

private:
    std::variant<T, Error> state_;
};

using Seed = std::uint64_t;

/// A point of the ground plane. The world reaches 9e9 m from the origin along each axis.
struct Place {
    double x = 0.0;
    double z = 0.0;
};

/// A point of the world, or a direction in it.
struct Point {
    double x = 0.0;
    double y = 0.0;
    double z = 0.0;
};

/// Places in rows: value `row * columns + column` belongs to (corner.x + column * spacing, corner.z + row * spacing).
struct Grid {
    Place corner;
    double spacing = 1.0;
    int columns = 1;  ///< 1 to 8193, as for `rows`.
    int rows = 1;
};

/// As `--seed` reads it: a whole number is itself, and any other text is hashed.
WILDSEED_API Seed seed_from(std::string_view text);

/// Limits the threads that generators use, for the whole process; 0, the default, is one for each core.
WILDSEED_API void set_threads(int count);

/// From now on FOLDER/KIND/NAME.toml replaces or adds to the built-in profiles; empty means no folder. Call it while no
/// other thread is in the library.
WILDSEED_API Result<> set_content(const std::string& folder);

/// Such as "0.1.0".
WILDSEED_API std::string_view version();

}  // namespace wildseed::v1

// Not an inline namespace, since the library's own code has other types of the same names.
#ifndef WILDSEED_INTERNAL
namespace wildseed {
using namespace v1;
}
#endif
