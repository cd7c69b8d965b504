#pragma once

#include <vector>

#include "core/random.hpp"
#include "gen/flora/skeleton.hpp"

namespace wildseed::flora {

/// Where and how one length of wood starts to grow.
struct Shoot {
    glm::vec3 position{0.0F};
    glm::vec3 direction{0.0F, 1.0F, 0.0F};
    float length = 0.0F;
    float radius = 0.0F;
    float along = 0.0F;
    int generation = 0;  ///< 0 is the trunk.
    bool last = false;   ///< Nothing continues it.
};

/// Appends the rings of a trunk, starting under the ground. Returns the direction in which it was growing.
glm::vec3 extend_trunk(const TreeProfile& profile, const Shoot& shoot, Rng& rng, std::vector<Ring>& rings);

/// Appends the rings of a branch after its first, which is already there. Returns the same.
glm::vec3 extend_branch(const TreeProfile& profile, const Shoot& shoot, Rng& rng, std::vector<Ring>& rings);

/// Ends a tube in a point, a dome or splinters.
void close_tip(TrunkProfile::Tip tip, std::vector<Ring>& rings);

/// Ends a fallen trunk's foot in splinters.
void break_foot(std::vector<Ring>& rings);

}  // namespace wildseed::flora
