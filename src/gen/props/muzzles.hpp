#pragma once

#include <glm/vec3.hpp>

namespace wildseed {

// Where a shot leaves each gun, from the middle of its grip. Barrels point along +Z.
constexpr glm::vec3 kPistolMuzzlePlace{0.0F, 0.082F, 0.25F};
constexpr glm::vec3 kShotgunMuzzlePlace{0.0F, 0.062F, 0.7F};  ///< Between its two barrels.

/// The middle of the shotgun's fore-end, for the other hand.
constexpr glm::vec3 kShotgunForeEndPlace{0.0F, 0.034F, 0.3F};

}  // namespace wildseed
