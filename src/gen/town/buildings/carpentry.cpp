#include "gen/town/buildings/carpentry.hpp"

#include <algorithm>

namespace wildseed::town::buildings {
namespace {

constexpr float kEdgeLightness = 1.16F;
constexpr std::array<glm::vec2, 4> kQuarters{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

/// Where a face is cut along one axis: at its holes, and near its edges if that is needed to shade them.
std::vector<float> cuts_of(const Rect& face, const std::vector<Rect>& holes, int axis, bool shaded) {
    constexpr float kShadeReach = 0.7F;
    std::vector<float> cuts{face.low[axis], face.high[axis]};
    for (const Rect& hole : holes) {
        cuts.insert(cuts.end(), {hole.low[axis], hole.high[axis]});
    }
    for (const float cut : {face.low[axis] + kShadeReach, face.high[axis] - kShadeReach}) {
        if (shaded &&
            std::ranges::none_of(cuts, [&](float other) { return std::abs(other - cut) < kShadeReach * 0.8F; })) {
            cuts.push_back(cut);
        }
    }
    std::ranges::sort(cuts);
    const auto repeats = std::ranges::unique(cuts);
    cuts.erase(repeats.begin(), repeats.end());
    return cuts;
}

}  // namespace

int count_in(float length, float each) {
    return std::max(1, static_cast<int>(length / each));
}

std::vector<glm::vec2> parts_of(int count, float from, float to) {
    const std::vector<float> edges = spread(count + 1, from, to);
    std::vector<glm::vec2> parts(edges.size() - 1);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        parts[i] = {edges[i], edges[i + 1]};
    }
    return parts;
}

Kit::Scope on_wall(Kit& kit, const Wall& wall) {
    return kit.at({.at = wall.origin, .yaw = wall.yaw()});
}

void add_timber(Kit& kit, const Paint& paint, glm::vec2 from, glm::vec2 to, float width, float proud) {
    constexpr float kLeastChamfered = 0.115F;
    const Paint wood = paint * kit.rng.range(0.93F, 1.07F);
    const float grain = kit.rng.unit();
    const float length = glm::distance(from, to);
    const glm::vec3 across = glm::vec3(to.y - from.y, from.x - to.x, 0.0F) / length;
    const auto strip = [&](const Paint& shade, glm::vec2 a, glm::vec2 b) {
        const glm::vec3 normal = across * (a.y - b.y) + kFront * (b.x - a.x);
        const auto corner = [&](glm::vec2 end, glm::vec2 on, float v) {
            return Kit::Corner{glm::vec3(end, on.y) + across * on.x, normal, {grain + on.x + on.y, grain + v}};
        };
        kit.face(shade, {corner(from, a, 0), corner(from, b, 0), corner(to, b, length), corner(to, a, length)});
    };
    const float half = width / 2;
    {
        const auto coarse = kit.stand_in();
        strip(wood, {-half, proud}, {half, proud});
    }
    const auto fine = kit.details();
    const float bevel = width < kLeastChamfered ? 0.0F : std::min(0.02F, width * 0.13F);
    strip(wood.shaded(0.8F), {-half, 0.0F}, {-half, proud - bevel});
    strip(wood, {bevel - half, proud}, {half - bevel, proud});
    strip(wood.shaded(0.8F), {half, proud - bevel}, {half, 0.0F});
    if (bevel > 0.0F) {
        strip(wood * kEdgeLightness, {-half, proud - bevel}, {bevel - half, proud});
        strip(wood * kEdgeLightness, {half - bevel, proud}, {half, proud - bevel});
    }
}

void add_boss(Kit& kit, const Paint& paint, glm::vec2 centre, glm::vec2 size, float proud, float bevel) {
    const auto fine = kit.details();
    const auto ring = [&](std::size_t i, float inset, float z) {
        return glm::vec3(centre + kQuarters[i % 4] * (size * 0.5F - inset), z);
    };
    add_patch(kit, paint, {centre, proud}, size - 2 * bevel);
    const float shoulder = proud > bevel * 2 ? proud - bevel : 0.0F;
    for (std::size_t i = 0; i < kQuarters.size(); ++i) {
        if (bevel > 0.0F) {
            kit.polygon(paint * 1.1F, {ring(i, 0, shoulder), ring(i + 1, 0, shoulder), ring(i + 1, bevel, proud),
                                       ring(i, bevel, proud)});
        }
        if (shoulder > 0.0F) {
            kit.polygon(paint.shaded(0.85F),
                        {ring(i, 0, 0), ring(i + 1, 0, 0), ring(i + 1, 0, shoulder), ring(i, 0, shoulder)});
        }
    }
}

void add_pole(Kit& kit, const Paint& paint, glm::vec3 from, glm::vec3 to, float radius, int sides) {
    const auto frame = kit.along(from, to);
    const float length = glm::distance(from, to);
    kit.lathe(paint, {}, {{radius, 0}, {radius, length}}, sides);
    const auto fine = kit.details();
    std::vector<glm::vec3> cut;
    for (const float angle : circle(sides)) {
        cut.push_back(around(angle) * radius + kUp * length);
    }
    kit.polygon(paint.tinted(props::kHeartwood, 0.6F).as(Finish::plain), cut);
}

void add_pierced(Kit& kit, const Paint& paint, const Rect& face, const std::vector<Rect>& holes, const EdgeShade& shade,
                 bool lying) {
    const std::vector<float> xs = cuts_of(face, holes, 0, shade.ends < 1.0F);
    const std::vector<float> ys = cuts_of(face, holes, 1, shade.head < 1.0F);
    const auto corner = [&](std::size_t column, std::size_t row) {
        const glm::vec2 at{xs[column], ys[row]};
        const float open = (column == 0 || column + 1 == xs.size() ? shade.ends : 1.0F) *
                           (row == 0 ? shade.foot : 1.0F) * (row + 1 == ys.size() ? shade.head : 1.0F);
        return Kit::Corner{{at, 0.0F}, kFront, lying ? glm::vec2(at.y, at.x) * 0.67F : at, open};
    };
    for (std::size_t row = 0; row + 1 < ys.size(); ++row) {
        for (std::size_t column = 0; column + 1 < xs.size(); ++column) {
            const glm::vec2 middle = glm::vec2(xs[column] + xs[column + 1], ys[row] + ys[row + 1]) * 0.5F;
            if (std::ranges::none_of(holes, [&](const Rect& hole) { return hole.holds(middle); })) {
                kit.face(paint, {corner(column, row), corner(column + 1, row), corner(column + 1, row + 1),
                                 corner(column, row + 1)});
            }
        }
    }
}

void add_spandrels(Kit& kit, const Paint& paint, const Rect& doorway, float z) {
    const float radius = doorway.size().x / 2;
    const glm::vec2 centre{doorway.middle().x, doorway.high.y - radius};
    for (const float side : kBothSides) {
        std::vector<glm::vec2> fan{centre + glm::vec2(side, 1.0F) * radius};
        for (const float angle : spread(5, 0.0F, 90.0F)) {
            fan.push_back(centre + glm::vec2(dial(angle)) * glm::vec2(side, 1.0F) * radius);
        }
        add_shape(kit, paint, fan, kFront * z);
    }
}

void add_level(Kit& kit, const Paint& paint, const Rect& rect, float y, bool upwards) {
    std::vector<Kit::Corner> corners;
    for (const glm::vec2 quarter : kQuarters) {
        const glm::vec2 at{quarter.x < 0.0F ? rect.low.x : rect.high.x, quarter.y < 0.0F ? rect.low.y : rect.high.y};
        corners.push_back({raised(at, y), upwards ? kUp : -kUp, at});
    }
    kit.face(paint, corners);
}

void add_mass(Kit& kit, const Paint& paint, const Rect& rect, float bottom, float top) {
    for (int side = 0; side < 4; ++side) {
        const glm::vec2 middle = rect.middle() + outwards_of(side) * rect.size() * 0.5F;
        const glm::vec2 reach = along_of(side) * rect.size() * 0.5F;
        kit.polygon(paint, {raised(middle - reach, bottom), raised(middle + reach, bottom), raised(middle + reach, top),
                            raised(middle - reach, top)});
    }
    add_level(kit, paint, rect, top);
}

void add_railing(Kit& kit, const Paint& frame, const Paint& balusters, const Fence& fence) {
    const glm::vec3 rise = kUp * (kRailHeight - 0.04F);
    const glm::vec3 run = fence.to - fence.from;
    kit.beam(frame, fence.from + rise, fence.to + rise, {0.1F, 0.08F}, kUp);
    const glm::vec3 along = props::direction_of({run.x, 0.0F, run.z});
    const int count = count_in(glm::length(flat(run)), 0.32F);
    for (const glm::vec2 gap : parts_of(count, 0.0F, 1.0F)) {
        const glm::vec3 foot = fence.from + run * (gap.x + gap.y) * 0.5F;
        {
            const auto coarse = kit.stand_in();
            kit.polygon(balusters.as(Finish::leaf), {foot, foot + rise + along * 0.07F, foot + rise - along * 0.07F});
        }
        const auto fine = kit.details();
        kit.lathe(balusters.as(Finish::plain), foot, {{0.025F, 0.0F}, {0.052F, 0.3F}, {0.022F, rise.y}}, 4);
    }
    const auto fine = kit.details();
    for (const glm::vec3 foot : {fence.from, fence.to}) {
        kit.beam(frame, foot - kUp * 0.15F, foot + rise + kUp * 0.14F, {0.12F, 0.12F}, kFront, 0.0F);
    }
}

}  // namespace wildseed::town::buildings
