#pragma once

#include "gen/flora/mesh_writer.hpp"
#include "gen/flora/skeleton.hpp"

namespace wildseed::flora {

/// How the tubes of one level of detail are drawn. One tolerance picks their sides, their rings and which are left out.
struct TubePlan {
    float tolerance = 0.0F;  ///< Metres.
    MeshSize size;
};

/// The finest drawing that fits in `triangles`, or else the first trunk at its coarsest.
TubePlan plan_tubes(const Skeleton& skeleton, int triangles);

MeshWriter write_tubes(const Skeleton& skeleton, const TubePlan& plan, MeshWriter writer);

}  // namespace wildseed::flora
