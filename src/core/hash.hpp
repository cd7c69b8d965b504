#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

namespace wildseed {

/// The SplitMix64 finaliser: every input bit reaches every output bit.
constexpr std::uint64_t scramble(std::uint64_t x) {
    x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    x = (x ^ (x >> 27U)) * 0x94d049bb133111ebULL;
    return x ^ (x >> 31U);
}

constexpr std::uint64_t kGoldenStep = 0x9e3779b97f4a7c15ULL;

constexpr std::uint64_t combine_hashes(std::uint64_t hash, std::uint64_t value) {
    return scramble(scramble(hash + kGoldenStep) ^ value);
}

/// A running hash of bytes (FNV-1a, scrambled), the same on every platform we run on.
class Hasher {
public:
    constexpr Hasher& add_text(std::string_view text) {
        for (const char letter : text) {
            add_byte(static_cast<unsigned char>(letter));
        }
        return *this;
    }

    /// `T` must have no padding.
    template <class T>
        requires std::is_trivially_copyable_v<T>
    Hasher& add(const T& value) {
        return add_all(std::span{&value, 1});
    }

    /// Any contiguous range of values with no padding.
    template <class Range>
    Hasher& add_all(const Range& values) {
        for (const std::byte byte : std::as_bytes(std::span{values})) {
            add_byte(static_cast<unsigned char>(byte));
        }
        return *this;
    }

    [[nodiscard]] constexpr std::uint64_t value() const { return scramble(state_); }

private:
    constexpr void add_byte(unsigned char byte) { state_ = (state_ ^ byte) * 0x100000001b3ULL; }

    std::uint64_t state_ = 0xcbf29ce484222325ULL;
};

}  // namespace wildseed
