#include <gtest/gtest.h>

#include <map>

#include "gen/props/kit.hpp"
#include "gen/props/prop_support.hpp"
#include "gen/props/roof.hpp"

namespace wildseed {
namespace {

using props::kBothSides;
using props::kFront;
using props::spread;

/// Of a wall's face, the points that can be seen through from both sides.
void expect_open_only(PropShape shape, glm::vec2 low, glm::vec2 high, float least_share) {
    const Prop prop = usual_prop(shape);
    for (const PropMesh* mesh : {&prop.fine, &prop.coarse}) {
        Assembly wall;
        wall.add(*mesh);
        float inside = 0.0F;
        float open = 0.0F;
        for (int i = 0; i < 2 * 43 * 41; ++i) {
            const glm::vec2 p =
                glm::vec2(i % 43, i / 43 % 41) * glm::vec2(0.0711F, 0.0743F) + glm::vec2(-1.493F, 0.011F);
            const float side = kBothSides[i / (43 * 41)];
            const bool blocked = std::ranges::any_of(wall.cast({p, side}, kFront * -side), &Assembly::Hit::front);
            const bool in_opening = p == glm::clamp(p, low, high);
            ASSERT_TRUE(blocked || in_opening) << name_of(shape) << " has a gap at " << p.x << ", " << p.y;
            inside += static_cast<float>(in_opening);
            open += static_cast<float>(!blocked);
        }
        EXPECT_GE(open, inside * least_share) << name_of(shape);
    }
}

TEST(Building, WallsAreClosedButForTheirOpenings) {
    expect_open_only(PropShape::wall, {0, 0}, {0, 0}, 0.0F);
    expect_open_only(PropShape::window, {-0.55F, 1.0F}, {0.55F, 2.15F}, 0.75F);
    expect_open_only(PropShape::doorway, {-0.65F, 0.0F}, {0.65F, 2.3F}, 1.0F);
}

TEST(Building, StairsClimbAStoreyInEvenSteps) {
    Assembly stairs;
    stairs.add(usual_prop(PropShape::stairs).fine);
    for (const float z : spread(12, -1.37F, 1.38F)) {
        EXPECT_NEAR(5.0F - stairs.cast({0.1F, 5.0F, z}, -kUp).at(0).distance, 1.63F - z, 0.001F);
    }
}

/// Roofs the cells whose bits are set, of four by four.
void expect_whole_roof(std::uint64_t footprint) {
    const auto is_roofed = [&](glm::ivec2 cell) {
        return cell == glm::clamp(cell, 0, 3) && ((footprint >> static_cast<unsigned>(cell.y * 4 + cell.x)) & 1U) != 0;
    };
    Rng rng(Seed{footprint});
    for (int i = 0; i < 16; ++i) {
        const glm::ivec2 cell{i % 4, i / 4};
        if (!is_roofed(cell)) {
            continue;
        }
        const Prop prop = make_roof(roof_cell_at(cell, is_roofed), {}, Seed{1});
        ASSERT_LE(prop.fine.triangle_count(), 1200U);
        Assembly roof;
        roof.add(prop.fine);
        for (int ray = 0; ray < 40; ++ray) {
            // Half of the rays graze a side, where the neighbour must find the same height.
            glm::vec2 p{rng.range(-1.5F, 1.5F), rng.range(-1.5F, 1.5F)};
            p[ray % 2] = ray < 20 ? std::copysign(1.499F, p[ray % 2]) : p[ray % 2];
            float distance = 4.5F;
            for (int near = 0; near < 25; ++near) {
                const glm::ivec2 other{near % 5 - 2, near / 5 - 2};
                const glm::vec2 gap = glm::abs(glm::vec2(other) * 3.0F - p) - 1.5F;
                distance = is_roofed(cell + other) ? distance : std::min(distance, std::max(gap.x, gap.y));
            }
            const float height = distance / 1.5F * kRoofRise;
            const auto has_face = [&](float side, float low, float high) {
                return std::ranges::any_of(roof.cast({p.x, height + side * 2.0F, p.y}, kUp * -side),
                                           [&](Assembly::Hit hit) {
                                               const float above = side * (2.0F - hit.distance);
                                               return hit.front && above > low && above < high;
                                           });
            };
            ASSERT_TRUE(has_face(1.0F, 0.16F, 0.26F))
                << "no tiles: " << footprint << ", " << i << ", " << p.x << ", " << p.y;
            ASSERT_TRUE(has_face(-1.0F, -0.02F, 0.0F)) << "no boards: " << footprint << ", " << i;
        }
    }
}

TEST(Building, RoofsJoinOverAnyFootprint) {
    expect_whole_roof(0x1);
    expect_whole_roof(0xffff);
    for (int i = 0; i < 40; ++i) {
        expect_whole_roof((Seed{1}.at(i).value | Seed{2}.at(i % 2 == 0 ? 0 : i).value) & 0xffffU);
    }
}

bool lies_on(glm::vec3 point, const PlacedTriangle& t) {
    const glm::vec3 n = t.normal();
    const auto within = [&](glm::vec3 a, glm::vec3 b) {
        return glm::dot(glm::cross(glm::normalize(b - a), point - a), n) > 1e-3F;
    };
    return std::abs(glm::dot(point - t.a, n)) < 2e-4F && within(t.a, t.b) && within(t.b, t.c) && within(t.c, t.a);
}

/// The places where faces of two parts share a plane and are not buried in a third.
std::vector<glm::vec3> flickering_places(const Assembly& house) {
    std::map<std::array<long, 4>, std::vector<const PlacedTriangle*>> planes;
    for (const PlacedTriangle& t : house.triangles) {
        const glm::vec4 plane = glm::vec4(t.normal(), glm::dot(t.normal(), t.a)) * 50.0F + 0.23F;
        planes[{std::lround(plane.x), std::lround(plane.y), std::lround(plane.z), std::lround(plane.w)}].push_back(&t);
    }
    std::vector<glm::vec3> places;
    for (const auto& entry : planes) {
        for (const PlacedTriangle* t : entry.second) {
            for (const glm::vec3 corner : {t->a, t->b, t->c}) {
                const glm::vec3 point = glm::mix((t->a + t->b + t->c) / 3.0F, corner, 0.9F);
                const auto rivals = [&](const PlacedTriangle* other) {
                    return other->part != t->part && lies_on(point, *other);
                };
                if (std::ranges::any_of(entry.second, rivals)) {
                    const auto hits =
                        house.cast(point + t->normal() * 1e-3F, t->normal() + glm::vec3(0.011F, 0.007F, 0.017F));
                    places.insert(places.end(),
                                  std::ranges::count(hits, true, &Assembly::Hit::front) * 2 >= std::ssize(hits) ? 1 : 0,
                                  point);
                }
            }
        }
    }
    return places;
}

TEST(Building, NeighboursNeverShareAVisibleFace) {
    using enum PropShape;
    Assembly house;
    const auto put = [&](PropShape shape, glm::vec3 at, float yaw = 0.0F) {
        house.add(usual_prop(shape, house.parts).fine, at, yaw);
    };
    const auto is_built = [](glm::ivec2 cell) {
        return cell == glm::ivec2(0) || cell == glm::ivec2(1, 0) || cell == glm::ivec2(0, 1);
    };
    for (const glm::ivec2 cell : {glm::ivec2(0), {1, 0}, {0, 1}}) {
        const glm::vec3 centre = glm::vec3(cell.x, 0, cell.y) * 3.0F - glm::vec3(1.5F, 0.0F, 1.5F);
        put(foundation, centre, static_cast<float>(cell.x) * 90.0F);
        put(floor, centre + kUp * 3.0F);
        house.add(make_roof(roof_cell_at(cell, is_built), {}, Seed{1}).fine, centre + kUp * 6.0F);
    }
    // Walls on two storeys, and fences, meet from all four ways.
    for (const float y : {0.0F, 3.0F}) {
        put(post, kUp * y);
        for (const float yaw : props::circle(4)) {
            put(yaw == 0.0F ? doorway : wall, turned({1.5F, y, 0.0F}, yaw), yaw);
            put(post, turned({3.0F, y, 0.0F}, yaw));
            put(fence, turned({1.5F, y, 0.0F}, yaw) + kFront * 9.0F, yaw);
        }
    }
    const std::vector<glm::vec3> places = flickering_places(house);
    for (std::size_t i = 0; i < std::min<std::size_t>(places.size(), 12); ++i) {
        ADD_FAILURE() << places[i].x << ", " << places[i].y << ", " << places[i].z << " of " << places.size();
    }
    put(wall, {1.0F, 0.0F, 0.0F});
    EXPECT_FALSE(flickering_places(house).empty());
}

}  // namespace
}  // namespace wildseed
