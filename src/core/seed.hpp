#pragma once

#include <cstdint>
#include <string_view>

#include "core/hash.hpp"

namespace wildseed {

/// The root of all randomness. Derive one for each purpose and place, so that adding flowers never moves a boulder.
struct Seed {
    std::uint64_t value = 0;

    /// A whole number is itself (a negative one wraps); any other text is hashed. Outer spaces do not count.
    static Seed parse(std::string_view text);

    [[nodiscard]] constexpr Seed derive(std::string_view purpose) const {
        return {combine_hashes(value, Hasher{}.add_text(purpose).value())};
    }
    [[nodiscard]] constexpr Seed at(std::int64_t index) const {
        return {combine_hashes(value, static_cast<std::uint64_t>(index))};
    }
    [[nodiscard]] constexpr Seed at(std::int64_t x, std::int64_t z) const { return at(x).at(z); }

    bool operator==(const Seed&) const = default;
};

}  // namespace wildseed
