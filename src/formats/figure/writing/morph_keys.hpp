#pragma once

#include <vector>

#include "core/figure/figure.hpp"

namespace wildseed::writing {

/// glTF animates all the morphs of a mesh with one sampler. These are for a linear one.
struct MorphKeys {
    std::vector<float> times;
    std::vector<float> weights;  ///< For each time, those of all morphs.
};

/// A clip's morph and expression tracks together, by VRM's rules for binary expressions and overrides. Empty if it
/// has none.
MorphKeys morph_keys(const Figure& figure, const Clip& clip);

}  // namespace wildseed::writing
