#pragma once

#include "gen/flora/mesh_writer.hpp"
#include "gen/flora/skeleton.hpp"

namespace wildseed::flora {

/// How the fronds of one level of detail are drawn.
struct FrondPlan {
    enum class Shape : std::uint8_t {
        leaflets,  ///< Bezier leaflets on a ribbon of stalk.
        teeth,     ///< One triangle for each leaflet.
        blade,     ///< The whole frond as one leaf.
    };

    Shape shape = Shape::blade;
    int fronds = 0;
    int pairs = 0;
    int segments = 0;  ///< In half a leaflet.
    MeshSize size;
};

/// The finest drawing that fits in `triangles`.
FrondPlan plan_fronds(const LeafProfile& profile, const Skeleton& skeleton, int triangles);

MeshWriter write_fronds(const LeafProfile& profile, const Skeleton& skeleton, const FrondPlan& plan, MeshWriter writer);

}  // namespace wildseed::flora
