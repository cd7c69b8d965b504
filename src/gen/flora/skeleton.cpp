#include "gen/flora/skeleton.hpp"

#include <algorithm>

#include "gen/flora/branching.hpp"
#include "gen/flora/caps.hpp"
#include "gen/flora/foliage.hpp"
#include "gen/flora/fronds.hpp"
#include "gen/flora/tube.hpp"

namespace wildseed::flora {

Skeleton grow_skeleton(const TreeProfile& profile, Seed seed) {
    Skeleton skeleton = grow_wood(profile, seed);

    float extent = 0.0F;
    for (const Ring& ring : skeleton.rings) {
        extent = std::max(extent, glm::length(ring.centre));
    }
    extent += profile.foliage.radius;
    skeleton.sway_per_square_metre = profile.flexibility / square(extent);

    Rng rng{seed.derive("foliage")};
    switch (profile.foliage.style) {
        case FoliageProfile::Style::none:
            break;
        case FoliageProfile::Style::fronds:
            grow_fronds(profile, rng, skeleton);
            break;
        case FoliageProfile::Style::caps:
            grow_caps(profile, rng, skeleton);
            break;
        case FoliageProfile::Style::clumps:
        case FoliageProfile::Style::sprays:
        case FoliageProfile::Style::moss:
            grow_foliage(profile, rng, skeleton);
            break;
    }
    pack_rings(skeleton);
    return skeleton;
}

}  // namespace wildseed::flora
