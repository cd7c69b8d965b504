#pragma once

#include "core/model.hpp"

namespace wildseed::flora {

/// Draws the middle level of `model` from all round, each view `size` texels square. The model's card texture and
/// bounding sphere must be set.
Impostor bake_impostor(const Model& model, int size);

}  // namespace wildseed::flora
