#include <gmock/gmock.h>

#include <iostream>
#include <set>

#include "core/content.hpp"
#include "core/parallel.hpp"
#include "gen/town/ground_model.hpp"
#include "gen/town/names.hpp"
#include "gen/world/atlas.hpp"
#include "gen/world/lone_doors.hpp"
#include "gen/world/toy_fronts.hpp"
#include "gen/world/world_support.hpp"

namespace wildseed::town {
namespace {

using testing::HasSubstr;

constexpr float kWalkerRadius = 0.35F;
constexpr float kHighestStep = 0.4F;

std::shared_ptr<const Charter> charter_of(std::string_view name) {
    return load_profile<TownProfile>(name).and_then(draw_up).value();
}

/// Every built-in profile, on hillsides of their own.
void for_many_towns(int seeds, const std::function<void(const Town&)>& check) {
    for (const std::string& name : profile_names(TownProfile::kKind)) {
        const auto charter = charter_of(name);
        for (int seed = 0; seed < seeds; ++seed) {
            SCOPED_TRACE(name + " " + std::to_string(seed));
            check(lay_out_alone(charter, Seed{static_cast<std::uint64_t>(seed)}));
        }
    }
}

std::ptrdiff_t count_role(const Layout& layout, std::string_view role) {
    return std::ranges::count_if(layout.lots, [&](const Lot& lot) {
        return lot.role == role && (lot.junction >= 0 || role == "warden" || role == "well");
    });
}

bool has_spot(const Layout& layout, Spot::Kind kind) {
    return std::ranges::any_of(layout.lots, [&](const Lot& lot) {
        return std::ranges::find(lot.blueprint.spots, kind, &Spot::kind) != lot.blueprint.spots.end();
    });
}

glm::vec3 in_town(const Lot& lot, glm::vec3 point) {
    return lot.at + turned(point, lot.yaw);
}

/// Whether a body whose feet are there, in the solid's frame, meets it above the height of a step.
bool bars(const Solid& solid, glm::vec3 feet) {
    const Stretch line{flat(solid.from), flat(solid.to)};
    if (solid.thickness > 0.0F) {
        const glm::vec2 along = line.to - line.from;
        const Plot top{(line.from + line.to) / 2.0F, glm::normalize(along), {solid.radius, glm::length(along) / 2.0F}};
        return top.distance(flat(feet)) < kWalkerRadius && std::max(solid.from.y, solid.to.y) > feet.y + kHighestStep &&
               std::min(solid.from.y, solid.to.y) - solid.thickness < feet.y + 1.8F;
    }
    const glm::vec3 along = solid.to - solid.from;
    return std::ranges::any_of(std::array{0.75F, 1.1F, 1.45F}, [&](float height) {
        const glm::vec3 point = feet + kUp * height - solid.from;
        const float share = saturate(glm::dot(point, along) / (glm::dot(along, along) + 1e-9F));
        return glm::distance(point, along * share) < solid.radius + kWalkerRadius;
    });
}

/// The role of what is in the way, or nothing.
std::string obstacle_between(const Town& town, glm::vec2 from, glm::vec2 to) {
    const int steps = 1 + static_cast<int>(glm::distance(from, to) / 0.3F);
    for (const Lot& lot : town.layout.lots) {
        if (Stretch{from, to}.distance(flat(lot.at)) > glm::length(lot.blueprint.half) + 2.5F) {
            continue;
        }
        for (int step = 0; step <= steps; ++step) {
            const glm::vec2 place = glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps));
            const glm::vec3 feet = turned(glm::vec3(place.x, town.grounds.height(place), place.y) - lot.at, -lot.yaw);
            if (std::ranges::any_of(lot.blueprint.solids, [&](const Solid& solid) { return bars(solid, feet); })) {
                return lot.role;
            }
        }
    }
    const auto is_near = [&](const Planting& planting) { return Stretch{from, to}.distance(flat(planting.at)) < 0.9F; };
    return std::ranges::any_of(town.plantings, is_near) ? "a plant" : "";
}

void expect_clear_streets(const Town& town) {
    const std::vector<Junction>& junctions = town.layout.junctions;
    std::vector<int> reached{0};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        const int from = reached[i];
        for (const int to : junctions[from].neighbours) {
            EXPECT_THAT(junctions[to].neighbours, testing::Contains(from));
            EXPECT_EQ(from < to ? obstacle_between(town, flat(junctions[from].at), flat(junctions[to].at)) : "", "");
            if (std::ranges::find(reached, to) == reached.end()) {
                reached.push_back(to);
            }
        }
    }
    EXPECT_EQ(reached.size(), junctions.size());
}

void expect_clear_entrances(const Town& town) {
    for (const Lot& lot : town.layout.lots) {
        ASSERT_EQ(lot.junction >= 0, !lot.blueprint.spots.empty()) << lot.role;
        if (lot.junction >= 0) {
            const glm::vec2 entrance = flat(in_town(lot, lot.blueprint.entrance));
            EXPECT_EQ(obstacle_between(town, entrance, flat(town.layout.junctions[lot.junction].at)), "") << lot.role;
            EXPECT_NEAR(town.grounds.height(entrance), lot.at.y, kHighestStep) << lot.role;
        }
    }
    const glm::vec2 arrival = flat(town.layout.arrival);
    EXPECT_EQ(obstacle_between(town, arrival, arrival), "");
}

/// As the ground is drawn and walked: between its heights at whole metres.
float walked_height(const Grounds& grounds, glm::vec2 place) {
    const glm::vec2 low = glm::floor(place);
    const auto along_row = [&](float z) {
        return mix(grounds.height({low.x, z}), grounds.height({low.x + 1.0F, z}), place.x - low.x);
    };
    return mix(along_row(low.y), along_row(low.y + 1.0F), place.y - low.y);
}

void expect_floors_above_ground(const Town& town) {
    for (std::size_t i = 0; i < town.designs.size(); ++i) {
        const Lot& lot = town.layout.lots[i];
        for (int point = 0; point < 81 && std::holds_alternative<Dwelling>(town.designs[i]); ++point) {
            const glm::vec2 own = (glm::vec2(point % 9, point / 9) / 4.0F - 1.0F) * (lot.blueprint.half - 0.15F);
            const float depth = lot.at.y - walked_height(town.grounds, flat(in_town(lot, {own.x, 0.0F, own.y})));
            ASSERT_GT(depth, 0.0F) << lot.role;
            ASSERT_LT(depth, kPlinthDepth) << lot.role;
        }
    }
}

void expect_all_of_hearth(const Layout& layout) {
    for (const char* role :
         {"warden", "well", "waystone", "lodging", "inn", "shop", "smithy", "bakery", "library", "bench"}) {
        EXPECT_GE(count_role(layout, role), 1) << role;
    }
    EXPECT_GE(count_role(layout, "home"), 12);
    EXPECT_GE(count_role(layout, "stall"), 2);
}

void expect_what_its_sort_promises(const Town& town) {
    const SettlementKind sort = town.charter->profile.sort;
    const bool is_lived_in = sort <= SettlementKind::village;
    EXPECT_TRUE(has_spot(town.layout, is_lived_in ? Spot::Kind::waystone : Spot::Kind::loot));
    EXPECT_TRUE(std::ranges::any_of(town.layout.lots, [](const Lot& lot) { return lot.blueprint.height > 9.0F; }));
    if (is_lived_in) {
        EXPECT_GE(count_role(town.layout, "home"), 2);
        EXPECT_GE(count_role(town.layout, "shop"), 1);
        EXPECT_GE(count_role(town.layout, "inn"), 1);
    }
    if (sort == SettlementKind::hearth) {
        expect_all_of_hearth(town.layout);
    }
}

void expect_a_sound_hearth(std::uint64_t seed) {
    SCOPED_TRACE(seed);
    const auto world = World::create(Seed{seed}).value();
    const Settlement& hearth = world->atlas().hearth();
    const glm::dvec2 from_spawn = flat(hearth.centre) - world->spawn().place;
    EXPECT_THAT(glm::length(from_spawn), testing::AllOf(testing::Gt(150.0), testing::Lt(250.0)));
    EXPECT_LT(glm::dot(glm::normalize(from_spawn), glm::dvec2(flat(heading(world->spawn().yaw)))), 0.1);
    const auto town = world->atlas().town(hearth);
    expect_all_of_hearth(town->layout);
    expect_floors_above_ground(*town);
    for (const Junction& junction : town->layout.junctions) {
        const glm::dvec3 place = hearth.centre + glm::dvec3(junction.at);
        ASSERT_NEAR(world->terrain().height_at(flat(place)), place.y, 0.01);
        ASSERT_GT(place.y, kWaterLevel + 0.5);
    }
    // The way from the overlook is dry, and nowhere too steep to walk.
    std::vector<glm::dvec2> way(101);
    for (std::size_t i = 0; i < way.size(); ++i) {
        way[i] = world->spawn().place + from_spawn * (static_cast<double>(i) / 100.0);
    }
    const std::vector<float> heights = world->terrain().heights(Samples::points(way));
    EXPECT_GT(std::ranges::min(heights), kWaterLevel);
    for (std::size_t i = 1; i < way.size(); ++i) {
        ASSERT_LT(std::abs(heights[i] - heights[i - 1]) / glm::distance(way[i], way[i - 1]), 1.0);
    }
}

TEST(Towns, StreetsAreClearAndJoinedUpAndLeadToEveryEntrance) {
    for_many_towns(5, [](const Town& town) {
        expect_clear_streets(town);
        expect_clear_entrances(town);
    });
}

TEST(Towns, TheGroundStaysUnderEveryFloorAndAboveEveryPlinthsFoot) {
    for_many_towns(10, expect_floors_above_ground);
}

TEST(Towns, EachSortHasWhatTheGameNeedsOfIt) {
    for_many_towns(40, expect_what_its_sort_promises);
}

TEST(Towns, HousesStandEachOnItsOwnLevelAndPavingEndsWithinTheRim) {
    const Town town = lay_out_alone(charter_of("town"), Seed{3});
    const auto [lowest, highest] = std::ranges::minmax(town.grounds.floors, {}, &Floor::height);
    EXPECT_GT(highest.height - lowest.height, 0.6F);
    const Prop paving = model_paving(town);
    ASSERT_GT(paving.fine.triangle_count(), 500U);
    for (const PropVertex& vertex : paving.fine.vertices) {
        ASSERT_NEAR(vertex.position.y, town.grounds.height(flat(vertex.position)), 0.2F);
        ASSERT_LT(glm::length(flat(vertex.position)), town.charter->profile.radius + 1.0F);
    }
}

TEST(Towns, NamesSeldomRepeat) {
    for (const SettlementKind kind :
         {SettlementKind::town, SettlementKind::village, SettlementKind::camp, SettlementKind::ruin}) {
        std::set<std::string> names;
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            names.insert(name_settlement(kind, {seed}));
        }
        EXPECT_GT(names.size(), 42U);
    }
}

TEST(Towns, AMistakeInAProfileIsNamed) {
    const auto error_with = [](const std::string& toml) {
        const Drafts drafts{{"town/camp", {"camp.toml", "format = 1\nkind = \"town\"\n" + toml}}};
        const DraftScope scope(drafts);
        const auto world = World::create(Seed{1});
        return world ? std::string() : world.error().message;
    };
    EXPECT_EQ(error_with(""), "");
    EXPECT_THAT(error_with("piece = [{ features = \"tent palace\" }]"), HasSubstr("camp.toml:3"));
    EXPECT_THAT(error_with("style = [{ building = \"igloo\" }]"), HasSubstr("igloo"));
    EXPECT_THAT(error_with("plant = [{ model = \"tree/teapot\" }]"), HasSubstr("teapot"));
    EXPECT_THAT(error_with("radius = 15"), HasSubstr("too small"));
    EXPECT_THAT(error_with("sort = \"hearth\""), HasSubstr("town/camp"));
}

TEST(Atlas, HearthStandsOnDryGroundOutOfTheFirstView) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        expect_a_sound_hearth(seed);
    }
}

TEST(Atlas, SettlementsOfEverySortLieApartOnDryGroundNearAndFar) {
    const World& world = wild_world();
    for (const glm::dvec2 middle : {glm::dvec2(0.0), {1e9, -1e9}}) {
        const std::vector<Settlement> found = world.atlas().near(middle, 3000.0);
        std::set<SettlementKind> kinds;
        for (const Settlement& settlement : found) {
            kinds.insert(settlement.kind);
            EXPECT_GT(settlement.centre.y, kWaterLevel + 1.0);
            const std::vector<Settlement> here = world.atlas().near(flat(settlement.centre), settlement.radius + 20.0);
            ASSERT_EQ(here.size(), 1U);
            EXPECT_EQ(here.front().name, settlement.name);
        }
        EXPECT_GT(found.size(), 60U);
        EXPECT_GE(kinds.size(), 5U);
    }
}

void expect_nothing_wild_in(const World& world, const Settlement& settlement) {
    const glm::dvec2 centre = flat(settlement.centre);
    const Area area = Area::around(centre, settlement.radius);
    const auto town = world.atlas().town(settlement);
    const auto is_inside = [&](glm::dvec2 place) { return glm::distance(place, centre) < settlement.radius; };
    std::size_t inside = 0;
    for (const auto& growth : {world.trees(area), world.undergrowth(area), world.landmarks(area)}) {
        inside += std::ranges::count_if(growth, [&](const Placement& placement) {
            return is_inside(flat(placement.position)) && placement.position.y < settlement.centre.y + 100.0;
        });
    }
    EXPECT_EQ(inside, town->plantings.size()) << settlement.name;
    const auto door = lone_door_in(world, Cell::containing(centre, kLoneDoorSpacing));
    EXPECT_FALSE(door && is_inside(flat(door->position)));
    const auto front = toy_front_in(world, Cell::containing(centre, kToyFrontSpacing));
    EXPECT_FALSE(front && is_inside(front->place()));
}

TEST(Atlas, NothingWildStandsInASettlement) {
    for (const Settlement& settlement : wild_world().atlas().near({0.0, 0.0}, 900.0)) {
        expect_nothing_wild_in(wild_world(), settlement);
    }
}

TEST(Atlas, PlotsAndStreetsChangeNoGroundWhereWildThingsGrow) {
    const Atlas& atlas = wild_world().atlas();
    for (const Settlement& settlement : atlas.near({0.0, 0.0}, 600.0)) {
        const Samples samples = Samples::square(flat(settlement.centre) - 90.0, 3.0, 61);
        const auto built = atlas.built_land().heights(samples);
        const auto graded = atlas.graded_land().heights(samples);
        const auto covers = atlas.graded_land().cover(samples, graded);
        for (std::size_t i = 0; i < samples.size(); ++i) {
            ASSERT_TRUE(built[i] == graded[i] || covers[i].cleared == 1.0F);
        }
    }
}

std::uint64_t hash_of_layouts(const Atlas& atlas, bool backwards) {
    const std::vector<Settlement> found = atlas.near({0.0, 0.0}, 1200.0);
    std::vector<std::uint64_t> hashes(found.size());
    parallel_for(found.size(), [&](std::size_t turn) {
        const std::size_t i = backwards ? found.size() - 1 - turn : turn;
        Hasher hasher;
        hasher.add_text(found[i].name).add(found[i].centre);
        for (const auto layout = atlas.layout(found[i]); const Lot& lot : layout->lots) {
            hasher.add_text(lot.role).add(lot.at).add(lot.yaw);
        }
        hashes[i] = hasher.value();
    });
    return Hasher{}.add_all(hashes).value();
}

TEST(Atlas, LayoutsArePinnedWhateverIsAskedFirst) {
    const std::uint64_t hash = hash_of_layouts(World::create(Seed{1}).value()->atlas(), false);
    EXPECT_EQ(hash_of_layouts(World::create(Seed{1}).value()->atlas(), true), hash);
    EXPECT_EQ(hash, 0x94dcad3e8ae09d68U) << "Other layouts mean other ground: raise kGeneratorVersion.";
}

TEST(SlowAtlas, HearthIsSoundOnTwoHundredSeeds) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        expect_a_sound_hearth(seed);
    }
}

/// Over the land and the crowns of its woods, which are taken to stand 18 m tall beyond the first 40 m.
bool can_see(const Terrain& land, glm::dvec3 eye, glm::dvec3 top) {
    const auto steps = static_cast<std::size_t>(glm::distance(eye, top) / 20.0);
    std::vector<glm::dvec2> way;
    for (std::size_t i = 2; i < steps; ++i) {
        way.push_back(flat(glm::mix(eye, top, static_cast<double>(i) / static_cast<double>(steps))));
    }
    const Samples samples = Samples::points(way);
    const std::vector<Cover> covers = land.cover(samples, land.heights(samples));
    for (std::size_t i = 0; i < covers.size(); ++i) {
        const double sight = glm::mix(eye.y, top.y, static_cast<double>(i + 2) / static_cast<double>(steps));
        if (covers[i].climate.height + 18.0F * covers[i].forest > sight) {
            return false;
        }
    }
    return true;
}

TEST(SlowAtlas, FromOpenGroundTheSkyOverASettlementIsUsuallyInSight) {
    constexpr double kSignHeight = 45.0;  // Smoke, birds and beams reach at least so high.
    int places = 0;
    int seeing = 0;
    double walks = 0.0;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const auto world = World::create(Seed{seed}).value();
        const Terrain& land = world->atlas().graded_land();
        Rng rng(Seed{seed});
        for (int i = 0; i < 150; ++i) {
            const glm::dvec2 place{rng.range(-4000.0F, 4000.0F), rng.range(-4000.0F, 4000.0F)};
            const Cover cover = land.cover_at(place);
            if (cover.climate.height > kWaterLevel && cover.climate.height < 250.0F && cover.forest < 0.3F) {
                const std::vector<Settlement> found = world->atlas().near(place, 1300.0);
                const glm::dvec3 eye{place.x, cover.climate.height + 1.7, place.y};
                ++places;
                walks += found.empty() ? 1300.0 : glm::distance(flat(found.front().centre), place);
                seeing += std::ranges::any_of(found,
                                              [&](const Settlement& settlement) {
                                                  return can_see(land, eye,
                                                                 settlement.centre + glm::dvec3(0.0, kSignHeight, 0.0));
                                              })
                              ? 1
                              : 0;
            }
        }
    }
    std::cout << seeing << " of " << places << " places see one; the nearest is " << walks / places
              << " m off on average\n";
    EXPECT_GT(seeing, places * 2 / 3);
}

TEST(SlowAtlas, EverySettlementOfManyLandsIsSound) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const auto world = World::create(Seed{seed}).value();
        for (const Settlement& settlement : world->atlas().near({0.0, 0.0}, 2000.0)) {
            SCOPED_TRACE(std::to_string(seed) + " " + settlement.name);
            const auto town = world->atlas().town(settlement);
            expect_what_its_sort_promises(*town);
            expect_clear_streets(*town);
            expect_clear_entrances(*town);
            expect_floors_above_ground(*town);
        }
    }
}

}  // namespace
}  // namespace wildseed::town
