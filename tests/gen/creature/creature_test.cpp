#include "gen/creature/creature.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "core/breeding.hpp"
#include "core/random.hpp"
#include "gen/creature/shell.hpp"

namespace wildseed {
namespace {

CreatureProfile species(const std::string& name) {
    return load_profile<CreatureProfile>(name).value();
}

std::uint64_t creature_hash(const Figure& figure) {
    Hasher hasher;
    for (const FigureVertex& vertex : figure.vertices) {
        hasher.add(vertex.position).add(vertex.normal).add(vertex.colour).add(vertex.bindings).add(vertex.weights);
    }
    for (const FigurePart& part : figure.parts) {
        for (const auto& level : part.levels) {
            hasher.add_all(level);
        }
    }
    return hasher.value();
}

bool is_sound(const FigureVertex& vertex, const Figure& figure) {
    const auto near_one = [](float x) { return std::abs(x - 1.0F) < 1e-3F; };
    return std::isfinite(glm::length(vertex.position)) && near_one(glm::length(vertex.normal)) &&
           near_one(glm::length(vertex.hull)) && near_one(glm::dot(vertex.weights, glm::vec4(1.0F))) &&
           vertex.weights == glm::abs(vertex.weights) && vertex.colour == glm::clamp(vertex.colour, 0.0F, 1.001F) &&
           std::ranges::max(vertex.bindings) < figure.bindings.size();
}

testing::AssertionResult is_sound(const Figure& figure) {
    for (const FigureVertex& vertex : figure.vertices) {
        if (!is_sound(vertex, figure)) {
            return testing::AssertionFailure()
                   << "a vertex of joint " << vertex.bindings[0] << " at height " << vertex.position.y << " has weight "
                   << vertex.weights.x << " and a normal of length " << glm::length(vertex.normal);
        }
    }
    for (const FigurePart& part : figure.parts) {
        for (const auto& level : part.levels) {
            if (level.size() % 3 != 0 || (!level.empty() && std::ranges::max(level) >= figure.vertices.size())) {
                return testing::AssertionFailure() << "bad indices in " << part.name;
            }
        }
    }
    for (const Morph& morph : figure.morphs) {
        for (const MorphDelta& delta : morph.deltas) {
            if (!std::isfinite(glm::length(delta.position + delta.normal))) {
                return testing::AssertionFailure() << "a bad delta in " << morph.name;
            }
        }
    }
    if (figure.triangle_count(2) < 50 || figure.triangle_count(2) >= figure.triangle_count(1) ||
        figure.triangle_count(1) >= figure.triangle_count(0)) {
        return testing::AssertionFailure() << "levels do not get coarser";
    }
    return testing::AssertionSuccess();
}

/// Gives every field a random value, and often one of its limits.
class Scrambler final : public Fields {
public:
    explicit Scrambler(Seed seed) : rng_(seed) {}

    void number(Text /*key*/, float& value, Limits<float> limits, Text /*help*/) override {
        value = mix(limits.min, limits.max, share());
    }
    void number(Text /*key*/, double& /*value*/, Limits<double> /*limits*/, Text /*help*/) override {}
    void integer(Text /*key*/, int& value, Limits<int> limits, Text /*help*/) override {
        value = limits.min + rng_.below(limits.max - limits.min + 1);
    }
    void flag(Text /*key*/, bool& /*value*/, Text /*help*/) override {}
    void text(Text /*key*/, std::string& /*value*/, Text /*help*/) override {}
    void colour(Text /*key*/, Colour& value, Text /*help*/) override { value.hex = rng_.below(1 << 24); }
    void points(Text /*key*/, std::vector<glm::vec2>& /*value*/, Limits<int> /*count*/, Limits<float> /*limits*/,
                Text /*help*/) override {}
    void choice_index(Text /*key*/, int& index, std::span<const Text> names, Text /*help*/) override {
        index = rng_.below(static_cast<int>(names.size()));
    }
    void group(Text /*key*/, Text /*help*/, const Declare& declare) override { declare(*this); }
    void erased_list(Text /*key*/, const List& /*list*/, Text /*help*/) override {}

private:
    float share() { return saturate(rng_.range(-0.3F, 1.3F)); }

    Rng rng_;
};

void expect_random_profiles_sound(int from, int to) {
    for (int i = from; i < to; ++i) {
        CreatureProfile profile;
        Scrambler scrambler(Seed{7}.at(i));
        profile.declare(scrambler);
        EXPECT_TRUE(is_sound(make_creature(profile, Seed{}.at(i)))) << i;
    }
}

class EachSpecies : public testing::TestWithParam<std::string> {};

TEST_P(EachSpecies, StandsOnTheGroundWithinItsBudgets) {
    const CreatureProfile profile = species(GetParam());
    const Figure figure = make_creature(profile, Seed{1});
    EXPECT_TRUE(is_sound(figure));
    const Bounds bounds = bounds_of(figure, rest_pose(figure));
    EXPECT_NEAR(bounds.low.y, 0.0F, profile.height * 0.02F);
    EXPECT_GT(bounds.high.y, profile.height * 0.9F);
    EXPECT_GT(figure.rig.rest_matrices()[beast::joint_of(beast::Limb::muzzle)][3].z, profile.height * 0.3F);
    EXPECT_LE(figure.triangle_count(0), 5500U);
    EXPECT_LE(figure.triangle_count(1), 2000U);
    EXPECT_LE(figure.triangle_count(2), 520U);
}

TEST_P(EachSpecies, BreedsSoundChildren) {
    const AnyProfile child = mutate(AnyProfile::of(species(GetParam())).value(), 1.0F, Seed{3});
    EXPECT_TRUE(is_sound(make_creature(child.as<CreatureProfile>(), Seed{2})));
}

INSTANTIATE_TEST_SUITE_P(Creature, EachSpecies, testing::ValuesIn(profile_names(CreatureProfile::kKind)),
                         [](const auto& named) { return named.param; });

TEST(Creature, AnyValidProfileGivesASoundMesh) {
    expect_random_profiles_sound(0, 12);
}

TEST(SlowCreature, AnyValidProfileGivesASoundMesh) {
    expect_random_profiles_sound(12, 200);
}

TEST(Creature, PinnedHashes) {
    EXPECT_EQ(creature_hash(make_creature(species("deer"), Seed{1})), 13845336159978700875ULL);
    EXPECT_EQ(creature_hash(make_creature(species("finch"), Seed{1})), 6261855642185682833ULL);
}

TEST(Creature, OnlySomeDeerHaveAntlers) {
    std::set<bool> antlered;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const Figure deer = make_creature(species("deer"), {seed});
        const float head = deer.rig.rest_matrices()[beast::joint_of(beast::Limb::head)][3].y;
        antlered.insert(bounds_of(deer, rest_pose(deer)).high.y > head + 0.36F);
    }
    EXPECT_EQ(antlered.size(), 2U);
}

TEST(Creature, TheProwlerGlowsAtEveryLevel) {
    const Figure prowler = make_creature(species("prowler"), Seed{1});
    int glowing = 0;
    for (const FigurePart& part : prowler.parts) {
        if (glm::length(prowler.materials[part.material].glow) > 1.0F) {
            glowing +=
                static_cast<int>(std::ranges::count_if(part.levels, [](const auto& level) { return !level.empty(); }));
        }
    }
    EXPECT_EQ(glowing, 6);
}

/// Whether every edge has a twin, but for those on the seam.
bool is_closed_by_its_mirror(const beast::Shell& shell) {
    std::map<std::pair<int, int>, int> edges;
    for (const auto& corners : shell.triangles) {
        for (int k = 0; k < 3; ++k) {
            const int from = corners[k];
            const int to = corners[(k + 1) % 3];
            edges[std::minmax(from, to)] += from < to ? 1 : -1;
        }
    }
    return std::ranges::all_of(edges, [&](const auto& edge) {
        return edge.second == 0 || shell.points[edge.first.first].x + shell.points[edge.first.second].x == 0.0F;
    });
}

TEST(CreatureShell, ThinningKeepsItClosedAndNearTheClay) {
    const beast::Clay clay{{{{0.0F, 1.0F, -0.4F}, 0.3F, {0.0F, 1.0F, 0.4F}, 0.2F},
                            {{0.2F, 1.0F, 0.0F}, 0.12F, {0.2F, 0.2F, 0.0F}, 0.06F}}};
    const beast::Shell fine = beast::cast_shell(clay, 0.02F);
    const beast::Shell thin = beast::thin_shell(fine, std::vector(fine.points.size(), 1.0F), {200}).front();
    EXPECT_TRUE(is_closed_by_its_mirror(fine));
    EXPECT_TRUE(is_closed_by_its_mirror(thin));
    EXPECT_NEAR(static_cast<double>(thin.triangles.size()), 200.0, 1.0);
    EXPECT_TRUE(
        std::ranges::all_of(thin.points, [&](glm::vec3 point) { return std::abs(clay.distance(point)) < 0.025F; }));
}

}  // namespace
}  // namespace wildseed
