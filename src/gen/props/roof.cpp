#include "gen/props/roof.hpp"

#include "gen/props/catalogue.hpp"

namespace wildseed {
namespace props {
namespace {

constexpr float kHalfCell = 1.5F;
constexpr int kCoursesPerRise = 6;
constexpr float kCourseRise = kRoofRise / kCoursesPerRise;
constexpr float kTileLength = 0.3F;  // As in the finish.
constexpr float kCourseStep = 0.075F;
constexpr float kTilesAbove = 0.17F;  // Of the boards, which pass through the rises.
constexpr float kOverhang = 0.5F;
constexpr float kCapRadius = 0.125F;

using Facet = std::array<glm::vec3, 3>;

struct Roofing {
    Paint tiles;
    Paint boards;
    Paint timber;
};

/// The part of a convex outline where `measure` is not negative.
template <class Measure>
std::vector<glm::vec3> clipped(const std::vector<glm::vec3>& outline, const Measure& measure) {
    std::vector<glm::vec3> kept;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const glm::vec3 a = outline[i];
        const glm::vec3 b = outline[(i + 1) % outline.size()];
        if (measure(a) >= 0.0F) {
            kept.push_back(a);
        }
        if (measure(a) * measure(b) < 0.0F) {
            kept.push_back(glm::mix(a, b, measure(a) / (measure(a) - measure(b))));
        }
    }
    return kept;
}

glm::vec3 upwards_from(const Facet& facet) {
    const glm::vec3 normal = direction_of(glm::cross(facet[1] - facet[0], facet[2] - facet[0]));
    return normal.y < 0.0F ? -normal : normal;
}

/// Each quarter of the cell is folded along its hip or its valley.
std::vector<Facet> facets_of(const RoofCell& cell) {
    const auto point = [&](int x, int z) {
        return glm::vec3(x - 1, cell.rises[z * 3 + x], z - 1) * glm::vec3(kHalfCell, kRoofRise, kHalfCell);
    };
    const auto claim = [](glm::vec3 a, glm::vec3 b) { return std::abs(a.y - b.y) * 100.0F + a.y + b.y; };
    std::vector<Facet> facets;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const int x = quarter % 2;
        const int z = quarter / 2;
        std::array p{point(x, z), point(x + 1, z), point(x + 1, z + 1), point(x, z + 1)};
        if (claim(p[1], p[3]) > claim(p[0], p[2])) {
            std::ranges::rotate(p, p.begin() + 1);
        }
        facets.insert(facets.end(), {{p[0], p[1], p[2]}, {p[0], p[2], p[3]}});
    }
    return facets;
}

/// One course of tiles, and the dark step below it. `down` runs from 0 at its head to 1 at its lip.
template <class Down>
void lay_course(Kit& kit, const Roofing& roofing, const std::vector<glm::vec3>& outline, glm::vec3 normal, int course,
                const Down& down) {
    const glm::vec3 fall = direction_of({normal.x, 0, normal.z});
    const glm::vec3 level = glm::cross(kUp, fall);
    std::vector<Kit::Corner> top;
    std::vector<glm::vec3> lip;
    for (const glm::vec3& point : outline) {
        const glm::vec3 lifted = point + kUp * (kTilesAbove + down(point) * kCourseStep);
        top.push_back({lifted,
                       normal + kUp * 0.15F,
                       {glm::dot(point, level), (down(point) - static_cast<float>(course)) * kTileLength},
                       mix(0.72F, 1.0F, down(point))});
        if (down(point) > 0.999F) {
            lip.push_back(lifted);
        }
    }
    kit.face(roofing.tiles, top);
    std::ranges::sort(lip, {}, [&](glm::vec3 point) { return glm::dot(point, level); });
    if (lip.size() >= 2) {
        const glm::vec3 drop = kUp * (kCourseStep + 0.005F);
        kit.face(roofing.tiles.as(Finish::plain) * 0.62F, {{lip.front(), fall},
                                                           {lip.back(), fall},
                                                           {lip.back() - drop, fall, {}, 0.5F},
                                                           {lip.front() - drop, fall, {}, 0.5F}});
    }
}

void board_under(Kit& kit, const Roofing& roofing, const std::vector<glm::vec3>& outline, glm::vec3 normal) {
    const bool along_x = std::abs(normal.z) >= std::abs(normal.x);
    std::vector<Kit::Corner> corners;
    corners.reserve(outline.size());
    for (const glm::vec3& p : outline) {
        corners.push_back({p - kUp * 0.01F, -normal, along_x ? glm::vec2(p.z, p.x) : flat(p)});
    }
    kit.face(roofing.boards, corners);
}

void lay_rafters(Kit& kit, const Roofing& roofing, const Facet& facet, glm::vec3 normal) {
    const auto fine = kit.details();
    const int axis = std::abs(normal.z) >= std::abs(normal.x) ? 0 : 2;
    for (const float at : spread(4, -1.125F, 1.125F)) {
        std::vector<glm::vec3> ends = clipped({facet.begin(), facet.end()}, [&](glm::vec3 p) { return p[axis] - at; });
        std::erase_if(ends, [&](glm::vec3 p) { return std::abs(p[axis] - at) > 1e-3F; });
        if (ends.size() == 2) {
            kit.beam(roofing.timber, ends[0] - kUp * 0.05F, ends[1] - kUp * 0.05F, {0.1F, 0.12F}, normal, 0.0F);
        }
    }
}

void tile_facet(Kit& kit, const Roofing& roofing, const Facet& facet) {
    const glm::vec3 normal = upwards_from(facet);
    const std::vector<glm::vec3> whole(facet.begin(), facet.end());
    board_under(kit, roofing, whole, normal);
    lay_rafters(kit, roofing, facet, normal);
    const auto [low, high] = std::minmax({facet[0].y, facet[1].y, facet[2].y});
    if (high - low < 1e-3F) {
        const glm::vec3 lift = kUp * kTilesAbove;
        kit.face(roofing.tiles, {{facet[0] + lift, kUp, flat(facet[0])},
                                 {facet[1] + lift, kUp, flat(facet[1])},
                                 {facet[2] + lift, kUp, flat(facet[2])}});
        return;
    }
    const auto first = static_cast<int>(floor_to_int(low / kCourseRise + 0.01F));
    const auto end = static_cast<int>(floor_to_int(high / kCourseRise + 0.01F));
    for (int course = first; course < end; ++course) {
        const float head = static_cast<float>(course + 1) * kCourseRise;
        const auto down = [&](glm::vec3 p) { return (head - p.y) / kCourseRise; };
        lay_course(kit, roofing, clipped(clipped(whole, down), [&](glm::vec3 p) { return 1.0F - down(p); }), normal,
                   course, down);
    }
}

/// Overlapping half-round tiles, from the lower end up.
void cap_edge(Kit& kit, const Roofing& roofing, glm::vec3 from, glm::vec3 to) {
    const glm::vec3 lift = kUp * (kTilesAbove + 0.04F);
    const Paint clay = roofing.tiles.as(Finish::plain);
    const int count = std::max(static_cast<int>(glm::distance(from, to) / 0.48F), 1);
    const glm::vec3 step = (to - from) / static_cast<float>(count);
    for (int i = 0; i < count; ++i) {
        const auto fine = kit.details();
        const glm::vec3 foot = from + lift + step * static_cast<float>(i);
        kit.tube(clay * kit.rng.range(0.82F, 1.0F), {{foot, kCapRadius}, {foot + step, kCapRadius * 0.82F}},
                 {.sides = 5});
    }
    const auto coarse = kit.stand_in();
    kit.rod(clay * 0.9F, from + lift, to + lift, kCapRadius, 8);
}

/// The next cell may fall away from this edge or go on rising; each side lays half of a roll, which suits both.
void cap_boundary(Kit& kit, const Roofing& roofing, glm::vec3 from, glm::vec3 to, glm::vec3 inwards) {
    const Paint clay = roofing.tiles.as(Finish::plain);
    const auto section = [&](float v) {
        return (inwards * cosine(v * 2.1F - 0.529F) + kUp * sine(v * 2.1F - 0.529F)) * kCapRadius;
    };
    const glm::vec3 lift = kUp * (kTilesAbove + 0.02F);
    if (glm::dot(glm::cross(to - from, kUp), inwards) < 0.0F) {
        std::swap(from, to);
    }
    for (const float start : spread(4, 0.0F, 0.75F)) {
        const glm::vec3 a = glm::mix(from, to, start) + lift;
        const glm::vec3 b = glm::mix(from, to, start + 0.25F) + lift;
        // The tone depends on the place along the edge alone, so the two halves of a tile match.
        const float along = std::abs(glm::dot(a + b, direction_of(to - from)));
        kit.sheet(clay * (0.91F + 0.08F * sine(along * 4.0F)), {1, 3},
                  [&](float u, float v) { return glm::mix(a, b, u) + section(v); });
    }
    kit.face(clay * 0.8F, {{from + lift, -inwards},
                           {to + lift, -inwards},
                           {to + lift + section(1.0F), -inwards},
                           {from + lift + section(1.0F), -inwards}});
}

/// Caps an edge of a facet if the roof bends down over it, and hangs a beam under any bend.
void finish_edge(Kit& kit, const Roofing& roofing, const std::vector<Facet>& facets, std::size_t index,
                 std::size_t edge) {
    const Facet& facet = facets[index];
    const glm::vec3 a = facet[edge];
    const glm::vec3 b = facet[(edge + 1) % 3];
    const auto beside = std::ranges::find_if(facets, [&](const Facet& other) {
        return &other != &facet && std::ranges::count(other, a) + std::ranges::count(other, b) == 2;
    });
    if (beside == facets.end()) {
        if (a.y == b.y && a.y > facet[(edge + 2) % 3].y) {
            cap_boundary(kit, roofing, a, b, direction_of(upwards_from(facet) * glm::vec3(1, 0, 1)));
        }
        return;
    }
    const float bend = glm::dot((*beside)[0] + (*beside)[1] + (*beside)[2] - a * 3.0F, upwards_from(facet));
    if (&*beside < &facet || std::abs(bend) < 0.01F) {
        return;
    }
    if (bend < 0.0F) {
        cap_edge(kit, roofing, a.y < b.y ? a : b, a.y < b.y ? b : a);
    }
    const auto fine = kit.details();
    kit.beam(roofing.timber, a - kUp * 0.09F, b - kUp * 0.09F, {0.14F, std::abs(a.x - b.x) > 0.0F ? 0.2F : 0.19F}, kUp,
             0.0F);
}

/// A point of the boards, so far out from the wall on +Z. The eaves flare.
glm::vec3 eave_point(float x, float out) {
    return {x, out * (out * 0.42F - kRoofRise / kHalfCell), kHalfCell + out};
}

/// The overhang on +Z. An end that meets another overhang is mitred.
void build_eave(Kit& kit, const Roofing& roofing, bool mitred_left, bool mitred_right) {
    const auto left = [&](float out) { return eave_point(-kHalfCell - (mitred_left ? out : 0.0F), out); };
    const auto right = [&](float out) { return eave_point(kHalfCell + (mitred_right ? out : 0.0F), out); };
    constexpr float kWidth = kOverhang / 2;
    for (const int course : {0, 1}) {
        const float in = static_cast<float>(course) * kWidth;
        const std::vector outline{left(in), left(in + kWidth), right(in + kWidth), right(in)};
        const glm::vec3 normal = upwards_from({outline[0], outline[1], outline[2]});
        lay_course(kit, roofing, outline, normal, -1 - course,
                   [&](glm::vec3 p) { return (p.z - kHalfCell - in) / kWidth; });
        board_under(kit, roofing, outline, normal);
    }
    const glm::vec3 middle{0, kTilesAbove / 2 - 0.03F, -0.035F};
    kit.beam(roofing.timber, left(kOverhang - 0.01F) + middle, right(kOverhang - 0.01F) + middle, {0.22F, 0.06F},
             {0, -0.06F, 1});
    if (mitred_right) {
        cap_edge(kit, roofing, right(kOverhang + 0.02F), right(0.0F));
    }
    const auto fine = kit.details();
    for (const float x : spread(4, -1.125F, 1.125F)) {
        kit.beam(roofing.timber, eave_point(x, 0.0F) - kUp * 0.07F, eave_point(x, kOverhang - 0.06F) - kUp * 0.06F,
                 {0.1F, 0.11F}, kUp, 0.0F);
    }
}

}  // namespace

void build_roof(Kit& kit, const RoofCell& cell, const PropColours& colours) {
    const Roofing roofing{
        {Finish::roof_tile, colours.main}, Paint(Finish::planks, colours.accent), {Finish::wood, colours.trim}};
    const std::vector<Facet> facets = facets_of(cell);
    for (std::size_t i = 0; i < facets.size(); ++i) {
        tile_facet(kit, roofing, facets[i]);
        for (std::size_t edge = 0; edge < 3; ++edge) {
            finish_edge(kit, roofing, facets, i, edge);
        }
    }
    // The rises along +Z, +X, -Z and -X.
    constexpr std::array<std::array<int, 3>, 4> kSides{{{6, 7, 8}, {2, 5, 8}, {0, 1, 2}, {0, 3, 6}}};
    const auto is_eave = [&](int side) {
        return std::ranges::all_of(kSides[side % 4], [&](int i) { return cell.rises[i] == 0; });
    };
    for (int side = 0; side < 4; ++side) {
        if (is_eave(side)) {
            const auto facing = kit.at({.yaw = 90.0F * static_cast<float>(side)});
            build_eave(kit, roofing, is_eave(side + 3), is_eave(side + 1));
        }
    }
    // A finial stands where hips meet.
    const std::uint8_t middle = cell.rises[4];
    if (std::ranges::count_if(cell.rises, [&](std::uint8_t rise) { return rise < middle; }) >= 7) {
        kit.lathe(roofing.timber, kUp * (static_cast<float>(middle) * kRoofRise + kTilesAbove),
                  {{0.2F, 0}, {0.13F, 0.17F}, {0.06F, 0.26F}, {0.11F, 0.37F}, {0, 0.72F}}, 6);
    }
}

}  // namespace props

RoofCell roof_cell_at(glm::ivec2 cell, const std::function<bool(glm::ivec2)>& is_roofed) {
    RoofCell roof{};
    roof.rises.fill(3);
    for (int near = 0; near < 25; ++near) {
        const glm::ivec2 other{near % 5 - 2, near / 5 - 2};
        if (is_roofed(cell + other)) {
            continue;
        }
        for (int i = 0; i < 9; ++i) {
            const glm::ivec2 gap = glm::abs(other * 2 - glm::ivec2(i % 3 - 1, i / 3 - 1)) - 1;
            roof.rises[i] = std::min(roof.rises[i], static_cast<std::uint8_t>(std::max({gap.x, gap.y, 0})));
        }
    }
    return roof;
}

Prop make_roof(const RoofCell& cell, const PropProfile& profile, Seed seed) {
    PropProfile roof = profile;
    roof.shape = PropShape::roof;
    props::Kit kit(seed.derive("prop"));
    {
        const auto sized = kit.at({.scale = glm::vec3(profile.size)});
        props::build_roof(kit, cell, roof.colours());
    }
    return std::move(kit).finish(props::recipe_of(roof.shape).icon);
}

}  // namespace wildseed
