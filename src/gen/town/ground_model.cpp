#include "gen/town/ground_model.hpp"

#include <array>

#include "gen/props/kit.hpp"

namespace wildseed::town {
namespace {

constexpr props::Paint kTurfPaint{Finish::plaster, 0x7db83eU};
constexpr props::Paint kEarthPaint{Finish::plaster, 0xc2a678U};
constexpr props::Paint kCobblePaint{Finish::cobble, 0xcabaaaU};
constexpr float kEarthEdge = 0.8F;
constexpr float kPavingLift = 0.03F;

struct GroundCorner {
    glm::vec3 point;
    float trail;
    float out;  ///< From the centre.
};
using GroundFace = std::vector<GroundCorner>;

/// The part of a convex face where `excess` is not above 0.
template <class Excess>
GroundFace clipped(const GroundFace& face, const Excess& excess) {
    GroundFace kept;
    for (std::size_t i = 0; i < face.size(); ++i) {
        const GroundCorner& from = face[i];
        const GroundCorner& to = face[(i + 1) % face.size()];
        if (excess(from) <= 0.0F) {
            kept.push_back(from);
        }
        if (excess(from) * excess(to) < 0.0F) {
            const float share = excess(from) / (excess(from) - excess(to));
            kept.push_back({glm::mix(from.point, to.point, share), mix(from.trail, to.trail, share),
                            mix(from.out, to.out, share)});
        }
    }
    return kept;
}

/// Visits the ground's triangles, cut off at its rim.
template <class Visit>
void each_ground_face(const Town& town, const Visit& visit) {
    const float rim = town.charter->profile.radius + Grounds::kPadFade;
    const int reach = static_cast<int>(rim) + 1;
    const auto inside = [&](const GroundCorner& corner) { return corner.out - rim; };
    GroundFace above;
    for (int z = -reach; z <= reach; ++z) {
        GroundFace row;
        for (int x = -reach; x <= reach; ++x) {
            const glm::vec2 place(x, z);
            row.push_back(
                {{place.x, town.grounds.height(place), place.y}, town.grounds.trail(place), glm::length(place)});
        }
        for (std::size_t i = 1; i < above.size(); ++i) {
            visit(clipped({above[i - 1], row[i - 1], row[i]}, inside));
            visit(clipped({above[i - 1], row[i], above[i]}, inside));
        }
        above = std::move(row);
    }
}

void lay(props::Kit& kit, const props::Paint& paint, const GroundFace& face, const Lie& lie, float lift) {
    std::vector<props::Kit::Corner> corners;
    for (const GroundCorner& corner : face) {
        corners.push_back({corner.point + kUp * lift, glm::normalize(glm::vec3(-lie.slope.x, 1.0F, -lie.slope.y)),
                           flat(corner.point)});
    }
    if (corners.size() >= 3) {
        kit.face(paint, corners);
    }
}

}  // namespace

Prop model_ground(const Town& town) {
    props::Kit kit({});
    each_ground_face(town, [&](const GroundFace& face) {
        const auto grassy = [](const GroundCorner& corner) { return corner.trail - kEarthEdge; };
        const auto earthy = [](const GroundCorner& corner) { return kEarthEdge - corner.trail; };
        lay(kit, kEarthPaint, clipped(face, grassy), town.grounds.lie, 0.0F);
        lay(kit, kTurfPaint, clipped(face, earthy), town.grounds.lie, 0.0F);
    });
    return std::move(kit).finish();
}

Prop model_paving(const Town& town) {
    props::Kit kit({});
    each_ground_face(town, [&](const GroundFace& face) {
        const auto unpaved = [](const GroundCorner& corner) { return corner.trail - Grounds::kPavingEdge; };
        lay(kit, kCobblePaint, clipped(face, unpaved), town.grounds.lie, kPavingLift);
    });
    return std::move(kit).finish();
}

}  // namespace wildseed::town
