#pragma once

#include "core/prop.hpp"
#include "core/seed.hpp"
#include "gen/props/prop_profile.hpp"

namespace wildseed {

/// docs/props.md gives the origin and the size of each shape. The seed varies its details.
Prop make_prop(const PropProfile& profile, Seed seed);

}  // namespace wildseed
