#pragma once

#include "formats/figure/reading/json_place.hpp"

namespace wildseed::reading {

/// tinygltf takes a value of the wrong type as absent, and trusts offsets and indices. After this, every index of
/// its model is in range, and every buffer view lies within its buffer.
void check_gltf_rules(const JsonPlace& root);

}  // namespace wildseed::reading
