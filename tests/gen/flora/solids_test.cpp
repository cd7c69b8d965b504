#include <gtest/gtest.h>

#include "gen/flora/flora_support.hpp"
#include "gen/flora/skeleton.hpp"

namespace wildseed::flora {
namespace {

/// From the surface of the solids; negative inside them.
float distance_to(const std::vector<Capsule>& solids, glm::vec3 point) {
    float nearest = 1e9F;
    for (const Capsule& capsule : solids) {
        const glm::vec3 axis = capsule.to - capsule.from;
        const float t = saturate(glm::dot(point - capsule.from, axis) / std::max(glm::dot(axis, axis), 1e-9F));
        nearest = std::min(nearest, glm::distance(point, capsule.from + axis * t) - capsule.radius);
    }
    return nearest;
}

float top_of(const std::vector<Capsule>& solids) {
    float top = -1e9F;
    for (const Capsule& capsule : solids) {
        top = std::max(top, std::max(capsule.from.y, capsule.to.y) + capsule.radius);
    }
    return top;
}

TEST(Solids, FollowTheTrunkThatIsDrawn) {
    for (const char* name :
         {"oak", "beech", "birch", "willow", "spruce", "palm", "cactus", "dead", "glowcap", "dreamwood", "giant"}) {
        const FloraProfile profile = built_in(fmt::format("tree/{}", name));
        for (const std::uint64_t seed : {1, 2, 3, 4}) {
            const std::vector<Capsule> solids = grow_solids(profile, Seed{seed});
            const Skeleton skeleton = grow_skeleton(std::get<TreeProfile>(profile), Seed{seed});
            EXPECT_LT(distance_to(solids, {0.0F, -0.4F, 0.0F}), 0.0F) << name;
            for (const Ring& ring : skeleton.rings_of(skeleton.tubes.front())) {
                if (ring.centre.y > 0.3F && ring.centre.y < 2.0F) {
                    EXPECT_NEAR(-distance_to(solids, ring.centre), ring.radius, ring.radius * 0.4F) << name << seed;
                }
            }
        }
    }
}

TEST(Solids, LetBodiesThroughUndergrowth) {
    for (const char* name : {"bush", "flowering-bush", "dry-shrub", "fern", "toadstool"}) {
        EXPECT_TRUE(grow_solids(built_in(fmt::format("tree/{}", name)), Seed{1}).empty()) << name;
    }
}

TEST(Solids, EndWhereLogsAndStumpsDo) {
    for (const std::uint64_t seed : {1, 2, 3, 4}) {
        const FloraProfile stump = built_in("tree/stump");
        const float cut = grow_skeleton(std::get<TreeProfile>(stump), Seed{seed}).rings.back().centre.y;
        EXPECT_NEAR(top_of(grow_solids(stump, Seed{seed})), cut, 0.2F);

        const FloraProfile log = built_in("tree/log");
        const Skeleton skeleton = grow_skeleton(std::get<TreeProfile>(log), Seed{seed});
        const auto trunk = skeleton.rings_of(skeleton.tubes.front());
        EXPECT_NEAR(trunk.back().centre.x - trunk.front().centre.x, 5.0F, 1.0F);
        EXPECT_NEAR(distance_to(grow_solids(log, Seed{seed}), trunk.front().centre), 0.0F, 0.2F);
        EXPECT_NEAR(distance_to(grow_solids(log, Seed{seed}), trunk.back().centre), 0.0F, 0.2F);
    }
}

TEST(Solids, FitStones) {
    for (const char* name : {"boulder", "slab", "spire", "sandstone"}) {
        const FloraProfile profile = built_in(fmt::format("rock/{}", name));
        for (const std::uint64_t seed : {1, 2, 3, 4, 5, 6}) {
            const std::vector<Capsule> solids = grow_solids(profile, Seed{seed});
            const Model model = grow_model(profile, Seed{seed}, 0);
            float error = 0.0F;
            float top = 0.0F;
            int count = 0;
            for (const Vertex& vertex : model.levels[0].vertices) {
                if (vertex.position.y > 0.0F) {
                    error += std::abs(distance_to(solids, vertex.position));
                    top = std::max(top, vertex.position.y);
                    ++count;
                }
            }
            EXPECT_LE(solids.size(), 3U);
            EXPECT_LT(error / static_cast<float>(count), 0.1F) << name << seed;
            EXPECT_NEAR(top_of(solids), top, 0.1F + top * 0.15F) << name << seed;
        }
    }
}

TEST(Solids, CarryAnIslesLawn) {
    const FloraProfile isle = built_in("rock/isle");
    for (const std::uint64_t seed : {1, 2, 3}) {
        const std::vector<Capsule> solids = grow_solids(isle, Seed{seed});
        const Model model = grow_model(isle, Seed{seed}, 0);
        EXPECT_LT(glm::distance(model.levels[0].vertices.front().position, glm::vec3(0.0F, 0.25F, 0.0F)), 1e-4F);
        float worst = 0.0F;
        float rim = 0.0F;
        int on_rim = 0;
        for (const Vertex& vertex : model.levels[0].vertices) {
            if (vertex.position.y > 0.04F) {
                worst = std::max(worst, std::abs(distance_to(solids, vertex.position)));
            } else if (vertex.position.y == 0.0F) {
                rim += glm::length(vertex.position);
                ++on_rim;
            }
        }
        EXPECT_LT(worst, 0.02F) << seed;
        EXPECT_NEAR(rim / static_cast<float>(on_rim), 1.4F, 0.03F);
    }
}

}  // namespace
}  // namespace wildseed::flora
