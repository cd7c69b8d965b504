#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "core/profile.hpp"
#include "core/random.hpp"
#include "gen/town/buildings/building.hpp"
#include "gen/town/buildings/design.hpp"
#include "sim/character.hpp"
#include "sim/character_collision.hpp"
#include "sim/tick.hpp"

// Here rather than with the generators, since a real body has to walk through them.
namespace wildseed::town {
namespace {

constexpr CharacterTuning kCaller;

struct House {
    BuildingProfile profile;
    Seed seed;
    Commission commission;

    [[nodiscard]] Blueprint plan() const { return plan_building(profile, seed, commission); }
    [[nodiscard]] StructureModel model() const { return model_building(profile, seed, commission); }
};

/// Anything that a profile's limits allow.
BuildingProfile wild_profile(Rng& rng) {
    BuildingProfile profile;
    profile.massing = {.width = {6.2F, rng.range(6.2F, 11.0F)},
                       .depth = {6.6F, rng.range(6.6F, 11.0F)},
                       .least_storeys = 1,
                       .most_storeys = 4,
                       .ground_height = rng.range(2.8F, 3.4F),
                       .upper_height = rng.range(2.45F, 3.2F),
                       .jetty = rng.range(0.0F, 0.4F),
                       .setback = rng.chance(0.5F) ? rng.range(0.0F, 4.0F) : 0.0F,
                       .wings = 0.5F,
                       .porches = 0.5F,
                       .balconies = 0.5F};
    profile.walls = {static_cast<Walling>(rng.below(4)), static_cast<Walling>(rng.below(4)), rng.range(1.0F, 2.0F)};
    profile.roof = {static_cast<Roofing>(rng.below(4)), {0.35F, 1.0F}, rng.range(0.2F, 0.9F), rng.range(0.0F, 1.2F)};
    profile.roof.hips = profile.roof.turrets = 0.5F;
    return profile;
}

/// Every purpose in every style, on plots from the least to none; and as many of wild profiles if `wild`.
template <class Check>
void for_houses(int rounds, bool wild, const Check& check) {
    std::vector<std::string> styles = profile_names(BuildingProfile::kKind);
    if (wild) {
        styles.emplace_back();
    }
    for (const std::string& style : styles) {
        const BuildingProfile profile =
            style.empty() ? BuildingProfile{} : load_profile<BuildingProfile>(style).value();
        for (int number = 0; number < rounds * std::ssize(kPurposeNames); ++number) {
            const Seed seed = Seed{8}.derive(style).at(number);
            Rng rng(seed);
            House house{style.empty() ? wild_profile(rng) : profile,
                        seed,
                        {static_cast<Purpose>(number % std::ssize(kPurposeNames))}};
            if (const int sort = rng.below(3); sort > 0) {
                house.commission.plot = kLeastPlot + glm::vec2{rng.unit(), rng.unit()} * (sort == 1 ? 0.0F : 5.0F);
                house.commission.in_row = rng.chance(0.7F);
            }
            SCOPED_TRACE(fmt::format("{} {}", style, number));
            check(house);
        }
    }
}

/// A building on level ground, and a body at its entrance.
struct Visit : Surroundings {
    explicit Visit(const Blueprint& blueprint)
        : ground(blueprint.entrance.y), body{.feet = blueprint.entrance, .on_ground = true} {
        for (const Solid& solid : blueprint.solids) {
            obstacles.push_back({solid.from, solid.to, solid.radius, solid.thickness});
        }
    }

    double ground_height(glm::dvec2 /*place*/) override { return ground; }
    [[nodiscard]] double water_level() const override { return -100.0; }
    std::span<const Obstacle> obstacles_near(glm::dvec2 /*place*/) override { return obstacles; }

    /// Straight there at a stroll, with little time to spare for scraping along anything.
    bool walk_to(glm::dvec3 goal) {
        constexpr double kPace = 0.45;
        const double seconds = glm::distance(flat(goal), flat(body.feet)) / (kCaller.walk_speed * kPace) + 0.25;
        for (int tick = 0; tick < static_cast<int>(seconds * kTicksPerSecond); ++tick) {
            const glm::dvec2 way = flat(goal) - flat(body.feet);
            if (glm::length(way) < 0.04) {
                return std::abs(goal.y - body.feet.y) < 0.25;
            }
            move_character(body, {glm::normalize(glm::dvec3(way.x, 0.0, way.y)) * kPace}, *this, kCaller);
        }
        return false;
    }

    double ground;
    Character body;
    std::vector<Obstacle> obstacles;
};

void walk_to_every_spot_and_back(const House& house) {
    const Blueprint blueprint = house.plan();
    Visit visit(blueprint);
    for (const Spot& spot : blueprint.spots) {
        std::vector<glm::vec3> corners = spot.way;
        corners.push_back(spot.feet);
        corners.insert(corners.end(), spot.way.rbegin(), spot.way.rend());
        corners.push_back(blueprint.entrance);
        for (const glm::vec3 corner : corners) {
            ASSERT_TRUE(visit.walk_to(corner))
                << fmt::format("{}: stopped at {:.2f} {:.2f} {:.2f}, short of {:.2f} {:.2f} {:.2f}",
                               kSpotNames[static_cast<std::size_t>(spot.kind)], visit.body.feet.x, visit.body.feet.y,
                               visit.body.feet.z, corner.x, corner.y, corner.z);
        }
        EXPECT_LT(deepest_overlap(visit.obstacles, spot.feet, kCaller), 0.001);
    }
    for (const Room& room : blueprint.rooms) {
        EXPECT_TRUE(std::ranges::any_of(blueprint.spots, [&](const Spot& spot) {
            return glm::clamp(spot.feet, room.low, room.high - kUp) == spot.feet;
        }));
    }
}

void check_spots(const House& house) {
    const Blueprint blueprint = house.plan();
    const auto count = [&](Spot::Kind kind, float highest = 0.0F) {
        return std::ranges::count_if(blueprint.spots,
                                     [&](const Spot& spot) { return spot.kind == kind && spot.feet.y <= highest; });
    };
    const Purpose purpose = house.commission.purpose;
    const bool dwelling = purpose == Purpose::home || purpose == Purpose::lodging;
    EXPECT_EQ(count(Spot::Kind::work), dwelling ? 0 : 1);
    EXPECT_GE(count(Spot::Kind::bed, dwelling ? 0.0F : blueprint.height), 1);
    EXPECT_GE(count(Spot::Kind::seat), purpose == Purpose::inn ? 4 : 1);
    EXPECT_GE(count(Spot::Kind::stand), purpose == Purpose::inn ? 2 : 1);
    EXPECT_EQ(count(Spot::Kind::chest), purpose == Purpose::lodging ? 1 : 0);
    if (purpose == Purpose::lodging) {
        EXPECT_EQ(count(Spot::Kind::bed, blueprint.height), 1);
    }
}

TEST(Buildings, ABodyWalksToEverySpotOnEveryStorey) {
    for_houses(2, true, walk_to_every_spot_and_back);
}

TEST(Buildings, ABodyThatHugsEitherSideOfTheStairsStillGoesDownThem) {
    for_houses(2, true, [](const House& house) {
        const Blueprint blueprint = house.plan();
        for (const buildings::Block& storey :
             buildings::design_building(house.profile, house.seed, house.commission).storeys) {
            if (!storey.well) {
                continue;
            }
            for (const double lean : {-0.4, 0.4}) {
                Visit visit(blueprint);
                visit.body.feet = {storey.well->middle().x, storey.floor, storey.well->low.y - 0.2F};
                for (int tick = 0; tick < 180 && visit.body.feet.z < storey.well->high.y - 0.5F; ++tick) {
                    move_character(visit.body, {glm::dvec3(lean, 0.0, 1.0) * 0.4}, visit, kCaller);
                }
                EXPECT_LT(visit.body.feet.y, storey.floor - 1.5) << lean;
            }
        }
    });
}

TEST(Buildings, EachPurposeHasItsSpots) {
    for_houses(20, true, check_spots);
}

TEST(SlowBuildings, ThousandsCanBeLivedIn) {
    for_houses(1000, true, check_spots);
    for_houses(40, true, walk_to_every_spot_and_back);
}

TEST(Buildings, TheLodgingLeavesRoomForTheGamesBedAndChest) {
    for_houses(10, true, [](House house) {
        house.commission.purpose = Purpose::lodging;
        const Blueprint blueprint = house.plan();
        const Visit visit(blueprint);
        for (const Spot& spot : blueprint.spots) {
            if (spot.kind != Spot::Kind::bed && spot.kind != Spot::Kind::chest) {
                continue;
            }
            EXPECT_EQ(spot.thing.y, 0.0F);
            const glm::vec3 half = spot.kind == Spot::Kind::bed ? glm::vec3(0.55F, 0, 1.05F) : glm::vec3(0.5F, 0, 0.3F);
            for (const glm::vec3 corner : {glm::vec3(0), glm::vec3(1, 0, 1), {1, 0, -1}, {-1, 0, 1}, {-1, 0, -1}}) {
                const glm::vec3 point = spot.thing + turned(corner * half, spot.thing_yaw);
                EXPECT_LT(deepest_overlap(visit.obstacles, point, {.radius = 0.01, .height = 1.0}), 0.001);
            }
            EXPECT_GT(turned(spot.feet - spot.thing, -spot.thing_yaw).z, 0.0F) << "It has its back to its user";
        }
    });
}

TEST(Buildings, KeepToTheirCommissions) {
    for_houses(4, true, [](House house) {
        house.commission.storeys = 2;
        const Blueprint blueprint = house.plan();
        EXPECT_TRUE(glm::all(
            glm::lessThanEqual(blueprint.half * 2.0F, house.commission.plot.value_or(glm::vec2(20.0F)) + 0.001F)));
        EXPECT_GT(blueprint.entrance.z, blueprint.half.y);
        std::set<float> floors;
        for (const Room& room : blueprint.rooms) {
            floors.insert(room.low.y);
            const glm::vec2 reach = glm::max(glm::abs(flat(room.low)), glm::abs(flat(room.high)));
            EXPECT_TRUE(reach.x < blueprint.half.x || (room.low.y > 0.0F && !house.commission.in_row));
            EXPECT_TRUE(reach.y < blueprint.half.y || room.low.y > 0.0F);
        }
        EXPECT_EQ(std::ssize(floors),
                  std::clamp(2, house.profile.massing.least_storeys, house.profile.massing.most_storeys));
    });
}

TEST(Buildings, WallsKeepABodyIn) {
    for_houses(1, true, [](const House& house) {
        const Blueprint blueprint = house.plan();
        Visit visit(blueprint);
        for (const float yaw : {0.0F, 40.0F, 90.0F, 270.0F, 320.0F}) {  // Any way but the door's.
            visit.body = {.feet = blueprint.spots.front().feet, .on_ground = true};
            visit.walk_to(blueprint.spots.front().feet + heading(yaw) * 14.0F);
            EXPECT_TRUE(glm::all(glm::lessThan(glm::abs(flat(visit.body.feet)), glm::dvec2(blueprint.half))));
        }
    });
}

bool is_sound(const PropMesh& mesh) {
    return !mesh.indices.empty() && std::ranges::max(mesh.indices) < mesh.vertices.size() &&
           std::ranges::all_of(
               mesh.vertices,
               [](const PropVertex& vertex) {
                   return glm::length(vertex.position) < 40.0F && std::isfinite(vertex.uv.x + vertex.uv.y);
               });
}

TEST(Buildings, ModelsAreSoundAndFitTheirBlueprints) {
    for_houses(1, true, [](const House& house) {
        const Blueprint blueprint = house.plan();
        const StructureModel model = house.model();
        for (const PropMesh* mesh :
             {&model.outside.fine, &model.outside.coarse, &model.inside.fine, &model.inside.coarse, &model.far}) {
            EXPECT_TRUE(is_sound(*mesh));
        }
        EXPECT_NEAR(model.outside.high.y, blueprint.height + 0.6F, 1.0F);
        EXPECT_NEAR(model.outside.low.y, -kPlinthDepth, 0.01F);
        ASSERT_FALSE(model.parts.empty());
        const MovingPart& door = model.parts.front();
        const glm::vec3 leaf = (door.prop.low + door.prop.high) * 0.5F;
        EXPECT_NEAR(door.pivot.x + leaf.x, blueprint.entrance.x, 0.02F);
        EXPECT_LT(turned(leaf, door.degrees * door.axis.y).z, -0.5F) << "It opens inwards";
        EXPECT_EQ(far_building(house.profile, house.seed, house.commission).indices, model.far.indices);
    });
}

TEST(Buildings, StylesKeepToTheirBudgetsOnAverage) {
    std::array<std::size_t, 5> sums{};
    std::size_t houses = 0;
    for_houses(1, false, [&](const House& house) {
        const StructureModel model = house.model();
        const std::array meshes{&model.outside.fine, &model.outside.coarse, &model.far, &model.inside.fine,
                                &model.inside.coarse};
        for (std::size_t i = 0; i < sums.size(); ++i) {
            sums[i] += meshes[i]->triangle_count();
        }
        ++houses;
    });
    constexpr std::array<std::size_t, 5> kBudgets{12'000, 1'500, 120, 10'000, 1'500};
    ASSERT_GT(houses, 0U);
    for (std::size_t i = 0; i < sums.size(); ++i) {
        EXPECT_LE(sums[i], kBudgets[i] * houses) << i;
    }
}

TEST(Buildings, PinnedForEachStyle) {
    Hasher hasher;
    for (const std::string& style : profile_names(BuildingProfile::kKind)) {
        const House house{load_profile<BuildingProfile>(style).value(), Seed{3}, {Purpose::inn}};
        const StructureModel model = house.model();
        for (const PropMesh* mesh : {&model.outside.fine, &model.inside.fine}) {
            for (const PropVertex& vertex : mesh->vertices) {
                hasher.add(vertex.position).add(vertex.colour);
            }
        }
    }
    EXPECT_EQ(hasher.value(), 0xfc931e527fe914fdU);
}

}  // namespace
}  // namespace wildseed::town
