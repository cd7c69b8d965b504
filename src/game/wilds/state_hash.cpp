#include "core/hash.hpp"
#include "game/wilds/state_members.hpp"

namespace wildseed {
namespace {

struct StateHasher {
    Hasher hasher;

    template <class T>
    StateHasher& operator()(std::string_view /*name*/, const T& value) {
        if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
            hasher.add(value);
        } else if constexpr (IsOptional<T>) {
            hasher.add(value.has_value());
            if (value) {
                (*this)({}, *value);
            }
        } else if constexpr (IsPair<T>) {
            (*this)({}, value.first)({}, value.second);
        } else if constexpr (std::ranges::range<T>) {
            hasher.add(value.size());
            for (const auto& element : value) {
                (*this)({}, element);
            }
        } else {
            members(value, *this);
        }
        return *this;
    }
};

}  // namespace

std::uint64_t hash_of(const WildsState& state) {
    return StateHasher{}({}, state).hasher.value();
}

}  // namespace wildseed
