#pragma once

#include <vector>

#include "render/scene.hpp"

namespace wildseed {

/// The lamps that matter most to a camera, as many as a frame holds, the great ones first. Neither sort can crowd out
/// the other, and a small lamp dims before it gives way to another.
std::vector<Lamp> choose_lamps(std::vector<Lamp> lamps, const Camera& camera);

}  // namespace wildseed
