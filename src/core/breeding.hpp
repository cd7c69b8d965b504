#pragma once

#include "core/any_profile.hpp"
#include "core/seed.hpp"

// Pure functions of the declared fields: the same parents and seed give the same child on every machine. A child is
// always valid; a change that would break one of the profile's rules is left out.
namespace wildseed {

/// A relative of `parent`. `strength` runs from 0, a twin, to 1, a distant cousin. Numbers stray in proportion to
/// their size, and a table's colours shift together. What the thing *is* stays: choices, flags, text, fixed fields, and
/// numbers that are 0 or at a limit, which usually switch something off.
AnyProfile mutate(const AnyProfile& parent, float strength, Seed seed);

/// A child that takes after one parent, drawn towards the other table by table. A table in which they make different
/// choices comes whole from one of them, since its numbers mean different things. Fails if the kinds differ.
[[nodiscard]] Result<AnyProfile> cross(const AnyProfile& first, const AnyProfile& second, Seed seed);

}  // namespace wildseed
