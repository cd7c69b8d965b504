#include <gtest/gtest.h>

#include <set>
#include <string>

#include "core/hash.hpp"
#include "core/random.hpp"
#include "gen/town/features/feature.hpp"

namespace wildseed::town {
namespace {

using enum FeatureKind;

struct Specimen {
    std::string name;
    Feature feature;
    Blueprint plan;
    StructureModel model;

    [[nodiscard]] std::size_t triangles(PropMesh Prop::* level) const {
        std::size_t count = (model.outside.*level).triangle_count();
        for (const MovingPart& part : model.parts) {
            count += (part.prop.*level).triangle_count();
        }
        return count;
    }
};

std::vector<Feature> every_feature_shape(std::uint64_t seed) {
    std::vector<Feature> features;
    for (std::size_t i = 0; i < kFeatureKindNames.size(); ++i) {
        const auto kind = static_cast<FeatureKind>(i);
        for (int shape = 0; shape < shape_count(kind); ++shape) {
            features.push_back({.kind = kind, .seed = Seed{seed}.at(std::ssize(features)), .shape = shape});
        }
    }
    return features;
}

std::string label_of(const Feature& feature) {
    return std::string(kFeatureKindNames[static_cast<std::size_t>(feature.kind)]) + " " +
           std::to_string(feature.shape.value_or(-1));
}

const std::vector<Specimen>& specimens() {
    static const std::vector<Specimen> kAll = [] {
        std::vector<Specimen> all;
        for (const Feature& feature : every_feature_shape(1)) {
            all.push_back({label_of(feature), feature, plan_feature(feature), model_feature(feature)});
        }
        return all;
    }();
    return kAll;
}

/// Not above 0 inside it.
float gap_to(const Solid& solid, glm::vec3 point) {
    const glm::vec3 axis = solid.to - solid.from;
    const glm::vec3 offset = point - solid.from;
    if (solid.thickness == 0.0F) {
        return glm::length(offset - axis * saturate(glm::dot(offset, axis) / glm::dot(axis, axis))) - solid.radius;
    }
    const float share = glm::dot(flat(offset), flat(axis)) / glm::dot(flat(axis), flat(axis));
    const float over = offset.y - axis.y * saturate(share);
    const glm::vec3 beyond{std::abs(share - saturate(share)) * glm::length(flat(axis)),
                           std::max(over, -over - solid.thickness),
                           glm::length(flat(offset - axis * share)) - solid.radius};
    return glm::length(glm::max(beyond, 0.0F));
}

float gap_to_solids(const Blueprint& plan, glm::vec3 point) {
    float least = 1e9F;
    for (const Solid& solid : plan.solids) {
        least = std::min(least, gap_to(solid, point));
    }
    return least;
}

/// From above what it can step over, to its head.
bool body_fits(const Blueprint& plan, glm::vec3 feet) {
    return gap_to_solids(plan, feet + kUp * 0.8F) > 0.39F && gap_to_solids(plan, feet + kUp * 1.4F) > 0.39F;
}

bool can_walk(const Blueprint& plan, const Spot& spot) {
    std::vector<glm::vec3> corners = spot.way;
    corners.push_back(spot.feet);
    glm::vec3 from = plan.entrance;
    for (const glm::vec3 to : corners) {
        for (int step = 0; step <= 60; ++step) {
            if (!body_fits(plan, glm::mix(from, to, static_cast<float>(step) / 60.0F))) {
                return false;
            }
        }
        from = to;
    }
    return true;
}

/// Points all over whatever is neither leaf nor cloth, a few hand's breadths apart, between two heights.
std::vector<glm::vec3> hard_points(const PropMesh& mesh, float low, float high) {
    std::vector<glm::vec3> points;
    Rng rng(Seed{1});
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const PropVertex& a = mesh.vertices[mesh.indices[i]];
        const glm::vec3 first = mesh.vertices[mesh.indices[i + 1]].position - a.position;
        const glm::vec3 second = mesh.vertices[mesh.indices[i + 2]].position - a.position;
        const float wanted = is_two_sided(a.finish) ? 0.0F : glm::length(glm::cross(first, second)) * 20.0F;
        for (int left = static_cast<int>(wanted + rng.unit()); left > 0; --left) {
            glm::vec2 share{rng.unit(), rng.unit()};
            share = share.x + share.y > 1 ? 1.0F - share : share;
            const glm::vec3 point = a.position + first * share.x + second * share.y;
            if (point.y > low && point.y < high) {
                points.push_back(point);
            }
        }
    }
    return points;
}

std::ptrdiff_t spots_of(const Blueprint& plan, Spot::Kind kind) {
    return std::ranges::count(plan.spots, kind, &Spot::kind);
}

TEST(Features, EveryShapeIsSoundAndHasItsOwnGeometry) {
    std::set<std::uint64_t> geometries;
    for (const Specimen& made : specimens()) {
        for (const PropMesh* mesh : {&made.model.outside.fine, &made.model.outside.coarse, &made.model.far}) {
            ASSERT_GT(mesh->triangle_count(), 0U) << made.name;
            EXPECT_LT(std::ranges::max(mesh->indices), mesh->vertices.size()) << made.name;
            EXPECT_TRUE(std::ranges::all_of(mesh->vertices, [](const PropVertex& v) {
                return std::isfinite(v.position.x + v.position.y + v.position.z + v.uv.x + v.uv.y);
            })) << made.name;
        }
        Feature same_seed = made.feature;
        same_seed.seed = Seed{};
        Hasher hasher;
        for (const PropVertex& vertex : model_feature(same_seed).outside.fine.vertices) {
            hasher.add(vertex.position);
        }
        EXPECT_TRUE(geometries.insert(hasher.value()).second) << made.name;
    }
}

TEST(Features, KeepToTheirBudgetsOfTriangles) {
    for (const Specimen& made : specimens()) {
        const FeatureKind kind = made.feature.kind;
        std::array<std::size_t, 3> most{3600, 420, 110};
        if (kind == warden || kind == fallen_warden) {
            most = {27'000, 5400, 700};
        } else if (made.plan.height > 15 || made.plan.half.x > 4) {
            most = {10'000, 1800, 450};
        }
        EXPECT_LE(made.triangles(&Prop::fine), most[0]) << made.name;
        EXPECT_LE(made.triangles(&Prop::coarse), most[1]) << made.name;
        EXPECT_LE(made.model.far.triangle_count(), most[2]) << made.name;
    }
}

TEST(Features, EverySpotCanBeWalkedTo) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        for (const Feature& feature : every_feature_shape(seed)) {
            const Blueprint plan = plan_feature(feature);
            for (const Spot& spot : plan.spots) {
                EXPECT_TRUE(can_walk(plan, spot))
                    << label_of(feature) << ", " << kSpotNames[static_cast<std::size_t>(spot.kind)];
            }
        }
    }
}

TEST(Features, WhatIsSeenIsSolidAndWithinTheGroundThatItTakes) {
    for (const Specimen& made : specimens()) {
        const std::vector<glm::vec3> points = hard_points(made.model.outside.fine, 0.55F, 1.8F);
        const auto ghostly =
            std::ranges::count_if(points, [&](glm::vec3 p) { return gap_to_solids(made.plan, p) > 0.4F; });
        const auto astray = std::ranges::count_if(points, [&](glm::vec3 p) {
            return std::abs(p.x) > made.plan.half.x + 0.1F || std::abs(p.z) > made.plan.half.y + 0.1F;
        });
        // Bean canes can be brushed aside.
        if (made.feature.kind != vegetables) {
            EXPECT_LE(ghostly, std::ssize(points) / 10 + 3) << made.name;
        }
        EXPECT_EQ(astray, 0) << made.name;
    }
}

TEST(Features, HeightsAreAsPlanned) {
    for (const Specimen& made : specimens()) {
        float top = made.model.outside.high.y;
        for (const MovingPart& part : made.model.parts) {
            top = std::max(top, part.pivot.y + part.prop.high.y);
        }
        EXPECT_NEAR(top, made.plan.height, 0.2F + top * 0.08F) << made.name;
    }
}

TEST(Features, LootHasBareGroundToStandOn) {
    for (const Specimen& made : specimens()) {
        for (const Spot& spot : made.plan.spots) {
            if (spot.kind != Spot::Kind::loot) {
                continue;
            }
            EXPECT_GT(gap_to_solids(made.plan, spot.thing + kUp * 0.5F), 0.5F) << made.name;
            EXPECT_TRUE(std::ranges::none_of(hard_points(made.model.outside.fine, 0.06F, 1.0F), [&](glm::vec3 p) {
                return glm::distance(flat(p), flat(spot.thing)) < 0.6F;
            })) << made.name;
        }
    }
}

TEST(Features, HaveTheSpotsThatTheGameLooksFor) {
    using Kind = Spot::Kind;
    const std::vector<std::pair<FeatureKind, Kind>> needs{
        {warden, Kind::work},        {warden, Kind::stand},      {stall, Kind::work},
        {bench, Kind::seat},         {waystone, Kind::waystone}, {tent, Kind::bed},
        {campfire, Kind::seat},      {wagon, Kind::loot},        {bunker, Kind::loot},
        {fallen_warden, Kind::loot}, {colonnade, Kind::loot},    {broken_tower, Kind::loot},
        {ornament, Kind::loot},      {garden_gate, Kind::stand}, {garden_swing, Kind::stand},
        {garden_chair, Kind::stand}};
    for (const Specimen& made : specimens()) {
        for (const auto& [kind, spot] : needs) {
            EXPECT_TRUE(kind != made.feature.kind || spots_of(made.plan, spot) > 0) << made.name;
        }
    }
    // A sitter has the bench's back behind them, and a stallholder faces the street.
    EXPECT_GT(heading(plan_feature({.kind = bench}).spots[0].thing_yaw).z, 0.99F);
    EXPECT_GT(heading(plan_feature({.kind = stall}).spots[0].yaw).z, 0.99F);
}

TEST(Features, PinnedHashes) {
    Hasher plans;
    Hasher meshes;
    for (const Specimen& made : specimens()) {
        plans.add_all(made.plan.solids);
        meshes.add_all(made.model.outside.fine.vertices).add_all(made.model.outside.coarse.vertices);
    }
    EXPECT_EQ(plans.value(), 0x692b28c16aa316aU);
    EXPECT_EQ(meshes.value(), 0xa20775a6d9ba909aU);
}

TEST(Features, TheSeedPicksEveryShapeAndRunsFollowTheGround) {
    std::set<float> heights;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        heights.insert(plan_feature({.kind = broken_wall, .seed = Seed{seed}}).height);
    }
    EXPECT_EQ(std::ssize(heights), shape_count(broken_wall));
    for (const FeatureKind kind : {fence, low_wall}) {
        const Feature run{.kind = kind, .length = 10, .rise = 2};
        EXPECT_EQ(gap_to_solids(plan_feature(run), {4.9F, 1.7F, 0}), 0.0F);
        EXPECT_GT(gap_to_solids(plan_feature(run), {-4.9F, 0.5F, 0}), 0.3F);
        EXPECT_NEAR(model_feature(run).outside.high.x, 5.0F, 0.15F);
    }
}

}  // namespace
}  // namespace wildseed::town
