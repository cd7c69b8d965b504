#pragma once

#include "core/image.hpp"
#include "core/seed.hpp"
#include "gen/flora/tree_profile.hpp"

namespace wildseed::flora {

/// The picture on a model's cards (see `Model::card`), drawn from the profile's leaf. Its border is always empty.
Image draw_card(const TreeProfile& profile, Seed seed);

}  // namespace wildseed::flora
