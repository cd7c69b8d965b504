#include "gen/flora/frond_mesh.hpp"

#include <algorithm>

#include "gen/flora/geometry.hpp"
#include "gen/flora/leaf_mesh.hpp"

namespace wildseed::flora {
namespace {

constexpr MeshSize kRibbonSize{2 * (Frond::kSegments + 1), 2 * Frond::kSegments};
constexpr int kFewestTeeth = 5;
constexpr int kTrianglesPerBladeRow = 4;

int pairs_in_frond(const Skeleton& skeleton) {
    return static_cast<int>(skeleton.leaflets.size() / skeleton.fronds.size() / 2);
}

/// The right and left leaflets nearest to `u`, from 0 at the lowest pair to 1 at the tip.
std::span<const Leaf> pair_at(std::span<const Leaf> leaflets, float u) {
    const auto last = static_cast<int>(leaflets.size() / 2 - 1);
    const int halves = static_cast<int>(u * static_cast<float>(2 * last));
    return leaflets.subspan(static_cast<std::size_t>((halves + 1) / 2) * 2, 2);
}

void write_ribbon(const Frond& frond, MeshWriter& writer) {
    for (int i = 0; i <= Frond::kSegments; ++i) {
        const float t = ratio(i, Frond::kSegments);
        const std::uint32_t at = writer.next();
        for (const float hand : {1.0F, -1.0F}) {
            Vertex& vertex = writer.add(frond.spine[i]);
            vertex.position = frond.spine[i].position + frond.side * (hand * mix(1.0F, 0.2F, t));
            vertex.uv = {0.0F, t};
        }
        if (i > 0) {
            writer.triangle(at - 2, at, at - 1);
            writer.triangle(at - 1, at, at + 1);
        }
    }
}

/// Teeth and blades have the same vertices: a point on the spine, then a leaflet's tip on each side, and so on.
void write_outline(const Frond& frond, std::span<const Leaf> leaflets, const FrondPlan& plan, MeshWriter& writer) {
    const bool blade = plan.shape == FrondPlan::Shape::blade;
    const float step = blade ? 0.85F * ratio(1, plan.pairs + 1) : ratio(1, plan.pairs);
    // A blade has no gaps, so it is narrower.
    const float reach = blade ? 0.72F : 1.0F;
    std::uint32_t before = writer.next();
    writer.add(frond.spine.front());
    for (int i = 0; i < plan.pairs; ++i) {
        const float u = std::min(static_cast<float>(i + 1) * step, 1.0F);
        const std::span<const Leaf> pair = pair_at(leaflets, u);
        const std::uint32_t at = writer.next();
        writer.add(pair.front().stalk).uv = {0.0F, u};
        for (const Leaf& leaflet : pair) {
            Vertex& tip = writer.add(leaflet.stalk);
            tip.position = leaflet.stalk.position + leaflet.along * reach;
            tip.uv = {1.0F, u};
        }
        writer.triangle(before, at + 1, at);
        writer.triangle(before, at, at + 2);
        if (blade && i > 0) {
            writer.triangle(before, before + 1, at + 1);
            writer.triangle(before, at + 2, before + 2);
        }
        before = at;
    }
    if (blade) {
        const std::uint32_t tip = writer.next();
        writer.add(frond.spine.back()).uv = {0.0F, 1.0F};
        writer.triangle(before, before + 1, tip);
        writer.triangle(before, tip, before + 2);
    }
}

}  // namespace

FrondPlan plan_fronds(const LeafProfile& profile, const Skeleton& skeleton, int triangles) {
    const int fronds = std::min(static_cast<int>(skeleton.fronds.size()), triangles / kTrianglesPerBladeRow);
    if (fronds <= 0) {
        return {};
    }
    const int each = triangles / fronds;
    const int pairs = pairs_in_frond(skeleton);
    // Whole leaflets only if there is room for them all, since a missing one shows as a gap.
    const int segments = std::min((each - kRibbonSize.triangles) / (4 * pairs), profile.segments);
    if (segments > 0) {
        const MeshSize size = kRibbonSize + leaf_size(segments) * (2 * pairs);
        return {FrondPlan::Shape::leaflets, fronds, pairs, segments, size * fronds};
    }
    if (each >= 2 * kFewestTeeth) {
        const int teeth = std::min(pairs - 1, each / 2);
        return {FrondPlan::Shape::teeth, fronds, teeth, 0, MeshSize{1 + 3 * teeth, 2 * teeth} * fronds};
    }
    const int rows = each / kTrianglesPerBladeRow;
    return {FrondPlan::Shape::blade, fronds, rows, 0, MeshSize{2 + 3 * rows, kTrianglesPerBladeRow * rows} * fronds};
}

MeshWriter write_fronds(const LeafProfile& profile, const Skeleton& skeleton, const FrondPlan& plan,
                        MeshWriter writer) {
    if (plan.fronds == 0) {
        return writer;
    }
    const LeafOutline outline = tessellate_leaf(profile.outline, plan.segments);
    const std::size_t count = skeleton.leaflets.size() / skeleton.fronds.size();
    for (int i = 0; i < plan.fronds; ++i) {
        const auto leaflets = std::span{skeleton.leaflets}.subspan(i * count, count);
        if (plan.shape == FrondPlan::Shape::leaflets) {
            write_ribbon(skeleton.fronds[i], writer);
            for (const Leaf& leaflet : leaflets) {
                write_leaf(leaflet, outline, glm::vec3(0.0F), writer);
            }
        } else {
            write_outline(skeleton.fronds[i], leaflets, plan, writer);
        }
    }
    return writer;
}

}  // namespace wildseed::flora
