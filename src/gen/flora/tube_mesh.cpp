#include "gen/flora/tube_mesh.hpp"

#include <algorithm>

#include "gen/flora/geometry.hpp"

namespace wildseed::flora {
namespace {

constexpr int kMostSides = 64;
constexpr int kMostSmoothSides = 24;

struct Corner {
    float cos;
    float sin;
    float turns;
};

/// Every corner of every polygon; the first corner is repeated at the end.
constexpr auto kPolygons = [] {
    std::array<std::array<Corner, kMostSides + 1>, kMostSides + 1> table{};
    for (int sides = 3; sides <= kMostSides; ++sides) {
        for (int i = 0; i <= sides; ++i) {
            const float angle = kTau * ratio(i % sides, sides);
            table[sides][i] = {cosine(angle), sine(angle), ratio(i, sides)};
        }
    }
    return table;
}();

/// The sides that keep a tube round. Ribs need a whole number of sides each, and vanish when they cannot have two.
int sides_of(const Tube& tube, float tolerance) {
    const auto wanted = static_cast<int>(std::min(2.6F * std::sqrt(tube.girth / tolerance), float{kMostSides}));
    if (tube.ribs == 0 || wanted * 3 < tube.ribs * 4) {
        return std::clamp(wanted, 3, kMostSmoothSides);
    }
    return std::max(wanted / (2 * tube.ribs), 1) * 2 * tube.ribs;
}

MeshSize measure(const Skeleton& skeleton, float tolerance) {
    MeshSize size;
    for (const Tube& tube : skeleton.tubes) {
        if (tube.importance < tolerance) {
            continue;
        }
        const std::span<const Ring> rings = skeleton.rings_of(tube);
        int kept = 0;
        for (const Ring& ring : rings) {
            kept += static_cast<int>(ring.importance >= tolerance);
        }
        const int points =
            static_cast<int>(rings.front().radius == 0.0F) + static_cast<int>(rings.back().radius == 0.0F);
        const int sides = sides_of(tube, tolerance);
        size = size + MeshSize{kept * (sides + 1), (2 * (kept - 1) - points) * sides};
    }
    return size;
}

void write_smooth_ring(const Ring& ring, float radius, int sides, MeshWriter& writer) {
    const glm::vec3 centre = ring.centre;
    const glm::vec3 u = ring.side;
    const glm::vec3 v = glm::cross(ring.direction, u);
    const glm::vec3 tilt = ring.direction * ring.normal.y;
    const float outward = ring.normal.x;
    for (const Corner& corner : std::span{kPolygons[sides]}.first(sides + 1)) {
        const glm::vec3 radial = u * corner.cos + v * corner.sin;
        Vertex& vertex = writer.add(ring.vertex);
        vertex.position = centre + radial * radius;
        vertex.normal = pack_direction(radial * outward + tilt);
        vertex.uv.x = corner.turns;
    }
}

/// A ring with ribs or splinters.
void write_rough_ring(const Ring& ring, float radius, int sides, int ribs, MeshWriter& writer) {
    const glm::vec3 u = ring.side;
    const glm::vec3 v = glm::cross(ring.direction, u);
    const auto& corners = kPolygons[sides];
    for (int i = 0; i <= sides; ++i) {
        const auto [c, s, turns] = corners[i];
        const glm::vec3 radial = u * c + v * s;
        const float crest = ribs > 0 ? corners[i * ribs % sides].cos : 0.0F;
        // Some roots are stronger than others.
        const float depth = ring.ribs * (1.0F + 0.7F * c * s + 0.2F * s);
        const float slope = depth * static_cast<float>(ribs) * corners[i * ribs % sides].sin * 0.7F;
        const float splinter =
            0.3F + 0.35F * c + 0.3F * corners[i * 5 % sides].sin + (i % sides % 2 == 0 ? 0.2F : -0.2F);
        const glm::vec3 outward = radial + (v * c - u * s) * slope;
        Vertex& vertex = writer.add(ring.vertex);
        vertex.position = ring.centre + radial * (radius * (1.0F + depth * crest)) +
                          ring.direction * (ring.jag * std::max(splinter, 0.0F));
        vertex.normal = pack_direction(unit(outward * ring.normal.x + ring.direction * ring.normal.y));
        vertex.uv.x = turns;
        vertex.occlusion = to_byte(ring.occlusion * (1.0F + std::min(depth * 2.0F, 0.3F) * (crest - 1.0F)));
        vertex.leaf_tone = to_byte(ring.paleness + ring.rib_paleness * crest);
    }
}

void write_tube(const Skeleton& skeleton, const Tube& tube, float tolerance, MeshWriter& writer) {
    const int sides = sides_of(tube, tolerance);
    const int ribs = sides >= 2 * tube.ribs ? tube.ribs : 0;
    // A polygon is narrower than its circle; this gives back the mean width.
    const float swell = 1.0F + 1.8F / static_cast<float>(sides * sides);
    const auto row = static_cast<std::uint32_t>(sides + 1);
    const Ring* before = nullptr;
    for (const Ring& ring : skeleton.rings_of(tube)) {
        if (ring.importance < tolerance) {
            continue;
        }
        const std::uint32_t first = writer.next();
        if ((ribs > 0 && ring.ribs > 0.01F) || ring.jag != 0.0F) {
            write_rough_ring(ring, ring.radius * swell, sides, ribs, writer);
        } else {
            write_smooth_ring(ring, ring.radius * swell, sides, writer);
        }
        if (before != nullptr) {
            const bool from_point = before->radius == 0.0F;
            const bool to_point = ring.radius == 0.0F;
            for (std::uint32_t at = first; at + 1 < first + row; ++at) {
                if (!from_point) {
                    writer.triangle(at - row, at - row + 1, at);
                }
                if (!to_point) {
                    writer.triangle(at - row + 1, at + 1, at);
                }
            }
        }
        before = &ring;
    }
}

}  // namespace

TubePlan plan_tubes(const Skeleton& skeleton, int triangles) {
    constexpr int kHalvings = 7;
    const float girth = skeleton.tubes.front().girth;
    float fine = girth / 512.0F;
    TubePlan plan{girth * 4.0F, measure(skeleton, girth * 4.0F)};
    // The search below starts from a drawing that fits. Only a spindly plant on a tiny budget needs this to find one.
    while (plan.size.triangles > triangles && plan.tolerance < 1e4F) {
        fine = plan.tolerance;
        plan.tolerance *= 8.0F;
        plan.size = measure(skeleton, plan.tolerance);
    }
    const int near_enough = triangles - triangles / 16;
    for (int i = 0; i < kHalvings && plan.size.triangles < near_enough; ++i) {
        const float middle = std::sqrt(fine * plan.tolerance);
        if (const MeshSize size = measure(skeleton, middle); size.triangles <= triangles) {
            plan = {middle, size};
        } else {
            fine = middle;
        }
    }
    return plan;
}

MeshWriter write_tubes(const Skeleton& skeleton, const TubePlan& plan, MeshWriter writer) {
    for (const Tube& tube : skeleton.tubes) {
        if (tube.importance >= plan.tolerance) {
            write_tube(skeleton, tube, plan.tolerance, writer);
        }
    }
    return writer;
}

}  // namespace wildseed::flora
