#pragma once

#include "sim/animation/animator.hpp"

namespace wildseed::bake {

/// Other programs know nothing of guards. This widens loose cloth, by a few centimetres at most, until it clears the
/// limbs as the figure's own puppet stands and walks.
void let_out_cloth(Figure& figure, const std::shared_ptr<const Puppet>& puppet);

}  // namespace wildseed::bake
