#pragma once

#include "core/fields.hpp"
#include "core/result.hpp"

namespace wildseed {

[[nodiscard]] Result<> check_fields(const Fields::Declare& declare);

/// Holds a profile that was built in code to the limits and rules that one read from a file obeys.
template <class Profile>
[[nodiscard]] Result<> check_limits(Profile profile) {
    return check_fields([&](Fields& fields) { profile.declare(fields); });
}

}  // namespace wildseed
