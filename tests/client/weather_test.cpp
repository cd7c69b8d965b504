#include <gtest/gtest.h>

#include <bit>

#include "client/scenery/daylight.hpp"
#include "client/scenery/overcast.hpp"
#include "client/scenery/streamer.hpp"
#include "client/stage/particle_styles.hpp"
#include "client/world_view.hpp"
#include "gen/world/atlas.hpp"
#include "platform/headless_context.hpp"
#include "render/lamps.hpp"
#include "render/pools.hpp"

namespace wildseed {
namespace {

constexpr glm::ivec2 kWeatherPicture{256, 144};
constexpr glm::vec3 kFireColour{1.6F, 0.8F, 0.3F};

auto numbers_of(const Atmosphere& air) {
    return std::bit_cast<std::array<float, sizeof(Atmosphere) / sizeof(float)>>(air);
}

TEST(Overcast, FairWeatherChangesNothingAndTheRestComesGradually) {
    constexpr int kSteps = 200;
    for (const float hour : {0.0F, 12.0F, 18.3F, 19.8F}) {
        const Atmosphere fair = atmosphere_at(hour);
        for (const auto part : {&Weather::cloud, &Weather::rain, &Weather::snow, &Weather::fog}) {
            Weather weather;
            auto last = numbers_of(under_weather(fair, weather));
            ASSERT_EQ(last, numbers_of(fair));
            for (int step = 1; step <= kSteps; ++step) {
                weather.*part = static_cast<float>(step) / kSteps;
                const auto now = numbers_of(under_weather(fair, weather));
                ASSERT_TRUE(std::ranges::equal(now, last, [](float a, float b) { return std::abs(a - b) < 0.05F; }));
                last = now;
            }
            EXPECT_LE(under_weather(fair, weather).light.g, fair.light.g * 0.5F);
        }
    }
}

std::vector<Lamp> row_of_lamps(int count, float radius, double spacing) {
    std::vector<Lamp> lamps;
    for (int i = count; i > 0; --i) {
        lamps.push_back({{spacing * i, 0.0, 0.0}, radius, kFireColour});
    }
    return lamps;
}

TEST(Lamps, NeitherFiresNorGiantTreesCrowdTheOthersOut) {
    auto lamps = row_of_lamps(20, 5.0F, 2.0);
    std::ranges::copy(row_of_lamps(6, 40.0F, 900.0), std::back_inserter(lamps));
    const auto chosen = choose_lamps(lamps, {});
    std::vector<double> places(chosen.size());
    std::ranges::transform(chosen, places.begin(), [](const Lamp& lamp) { return lamp.position.x; });
    EXPECT_EQ(places, (std::vector<double>{900, 1800, 2, 4, 6, 8, 10, 12}));
}

TEST(Lamps, NoneSwitchesOnAtOnceAsTheCameraWalksPast) {
    const auto lamps = row_of_lamps(20, 5.0F, 3.0);
    std::map<double, float> last;
    for (int step = 0; step < 3000; ++step) {
        std::map<double, float> now;
        for (const Lamp& lamp : choose_lamps(lamps, {{step * 0.02, 0.0, 0.0}})) {
            now[lamp.position.x] = lamp.colour.r;
            ASSERT_TRUE(step == 0 || std::abs(last[lamp.position.x] - lamp.colour.r) < 0.2F) << step;
        }
        last = now;
    }
}

class WeatherView : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(context_) << context_.error().message;
        const Viewpoint spawn = world_->spawn();
        home_.camera = {on_ground(spawn.place) + glm::dvec3(0.0, 1.7, 0.0), spawn.yaw};
    }
    void TearDown() override { EXPECT_EQ(glGetError(), GL_NO_ERROR); }

    [[nodiscard]] glm::dvec3 on_ground(glm::dvec2 place) const {
        return {place.x, world_->terrain().height_at(place), place.y};
    }

    [[nodiscard]] glm::dvec3 ahead(float metres) const {
        return on_ground(flat(home_.camera.position + glm::dvec3(heading(home_.camera.yaw) * metres)));
    }

    WorldView& view() {
        if (!view_) {
            view_ = WorldView::create(world_, Quality::low, kWeatherPicture).value();
        }
        return *view_;
    }

    Image picture_of(const Moment& moment) {
        view().settle(moment);
        view().draw();
        return view().read_picture();
    }

    /// The share of the values that differ visibly.
    static double changed(const Image& a, const Image& b, int by = 12) {
        double count = 0.0;
        for (std::size_t i = 0; i < a.pixels.size(); ++i) {
            count += std::abs(a.pixels[i] - b.pixels[i]) > by ? 1.0 : 0.0;
        }
        return count / static_cast<double>(a.pixels.size());
    }

    /// The mean colour of some rows.
    static glm::vec3 mean(const Image& picture, int first, int end) {
        glm::vec3 sum(0.0F);
        for (int y = first; y < end; ++y) {
            for (int x = 0; x < picture.width; ++x) {
                sum += glm::vec3(picture.at(x, y)[0], picture.at(x, y)[1], picture.at(x, y)[2]);
            }
        }
        return sum / static_cast<float>((end - first) * picture.width);
    }

    static glm::vec3 foreground(const Image& picture) { return mean(picture, picture.height * 3 / 4, picture.height); }

    Result<std::unique_ptr<HeadlessContext>> context_ = HeadlessContext::create();
    std::shared_ptr<const World> world_ = World::create(Seed{1}).value();
    std::unique_ptr<WorldView> view_;
    Moment home_;
};

TEST_F(WeatherView, EachWeatherShowsAndNoneStartsWithAJump) {
    const Image fair = picture_of(home_);
    const auto under = [&](const Weather& weather) {
        Moment moment = home_;
        moment.weather = weather;
        return picture_of(moment);
    };
    EXPECT_LT(changed(fair, under({.cloud = 1e-3F, .rain = 1e-4F, .snow = 1e-4F, .fog = 1e-3F})), 0.003);
    EXPECT_GT(changed(fair, under({.cloud = 1.0F})), 0.3);
    EXPECT_GT(changed(fair, under({.wind = 1.0F})), 0.02);
    EXPECT_LT(foreground(under({.rain = 1.0F})).g, foreground(under({.cloud = 1.0F})).g - 5.0F);
    EXPECT_GT(foreground(under({.snow = 1.0F})).b, foreground(fair).b + 60.0F);

    // Fog hides a tree at 100 m, and not one at 25.
    for (const auto& [metres, seen] : {std::pair{25.0F, true}, {100.0F, false}}) {
        Moment moment = home_;
        moment.weather.fog = 1.0F;
        const Image without = picture_of(moment);
        moment.instances = {{.position = ahead(metres), .scale = 1.5F}};
        EXPECT_EQ(changed(without, picture_of(moment)) > 0.001, seen) << metres;
    }
}

TEST_F(WeatherView, HearthShowsFromAfarAndLightsItsStreetsAndOpensItsDoors) {
    const town::Settlement& hearth = world_->atlas().hearth();
    const auto layout = world_->atlas().layout(hearth);
    const auto prop_triangles = [&](const Moment& moment) {
        view().settle(moment);
        const FrameReport report = view().draw_measured();
        return std::ranges::find(report.passes, "props", &PassReport::name)->triangles;
    };
    Moment moment;
    moment.camera = {hearth.centre + glm::dvec3(0.0, 1500.0, 0.0), 0.0F, -89.0F, 5.0F};
    EXPECT_GT(prop_triangles(moment), 1000U);

    // By moonlight alone the cobbles would be blue.
    moment.camera = {hearth.centre + glm::dvec3(layout->arrival + kUp * 1.6F), layout->arrival_yaw};
    moment.hour = 23.0F;
    const glm::vec3 cobbles = foreground(picture_of(moment));
    EXPECT_GT(cobbles.r, 0.8F * cobbles.b);

    const town::Lot& inn = *std::ranges::find(layout->lots, "inn", &town::Lot::role);
    const auto before_the_door = [&](float metres) {
        const glm::vec3 eye = inn.blueprint.entrance + glm::vec3(0.0F, 1.6F, metres);
        moment.camera = {hearth.centre + glm::dvec3(inn.at + turned(eye, inn.yaw)), inn.yaw};
        return prop_triangles(moment);
    };
    const auto shut = before_the_door(1.8F);
    EXPECT_GT(before_the_door(0.0F), shut + 1000U);
}

TEST_F(WeatherView, RoofsKeepOffRainAndSnowAndFloorsKeepOffGrass) {
    Moment moment = home_;
    const Footprint roof{flat(home_.camera.position), 50.0F, static_cast<float>(home_.camera.position.y) + 60.0F};
    moment.camera.pitch = 80.0F;
    for (const Weather& weather : {Weather{.rain = 1.0F}, Weather{.snow = 1.0F}}) {
        moment.weather = weather;
        for (const bool roofed : {false, true}) {
            moment.footprints.assign(roofed ? 1 : 0, roof);
            moment.seconds = 0.0;
            const Image before = picture_of(moment);
            moment.seconds = 0.1;
            EXPECT_EQ(changed(before, picture_of(moment), 6) > 0.003, !roofed) << weather.rain;
        }
    }

    const auto blades = [&](bool bare) {
        home_.footprints = {{.centre = roof.centre, .half_size = 50.0F, .bare = bare}};
        view().settle(home_);
        return view().draw_measured().blades_in_view;
    };
    EXPECT_GT(blades(false), 1000);
    EXPECT_EQ(blades(true), 0);
}

TEST_F(WeatherView, AFireWarmsTheNightAndItsFlamesShowByDay) {
    Moment moment = home_;
    const glm::dvec3 hearth = ahead(4.0F) + glm::dvec3(0.0, 0.5, 0.0);
    moment.hour = 0.0F;
    moment.camera.pitch = -25.0F;
    const glm::vec3 dark = foreground(picture_of(moment));
    moment.lamps = {{hearth, 6.0F, kFireColour}};
    const glm::vec3 lit = foreground(picture_of(moment));
    EXPECT_LT(dark.r, dark.b);
    EXPECT_GT(lit.r, lit.g);
    EXPECT_GT(lit.g, lit.b);

    moment = home_;
    Particles particles(Seed{1});
    particles.emit(kFlame, hearth, kCampfireFlames, glm::vec3(1.0F), 1.0F);
    particles.show(moment.sprites);
    const Image burning = picture_of(moment);
    EXPECT_GT(changed(picture_of(home_), burning, 40), 0.003);
    std::ranges::reverse(moment.sprites);
    EXPECT_LT(changed(burning, picture_of(moment)), 0.0005);
}

TEST_F(WeatherView, AGuestLooksLikeTheSpecimenThatItCopiesHoweverManyComeAndGo) {
    const auto grown = [&](std::size_t specimen) {
        const Specimen& source = world_->specimens()[specimen];
        return grow_model(source.profile, source.seed, view().impostor_size());
    };
    Moment own = home_;
    own.instances = {{.position = ahead(20.0F)}, {.position = ahead(150.0F) + glm::dvec3(0, 45, 0), .scale = 2.0F}};
    const Image wanted = picture_of(own);
    ASSERT_GT(changed(picture_of(home_), wanted), 0.01);

    const Model other = grown(7);
    const auto model = std::make_shared<const Model>(grown(0));
    for (const int crowd : {0, 40, 3}) {
        Moment moment = home_;
        for (int i = 0; i < crowd; ++i) {
            moment.guests.push_back({std::make_shared<const Model>(other), {.position = ahead(-3000.0F)}});
        }
        moment.guests.push_back({model, own.instances[0]});
        moment.guests.push_back({std::make_shared<const Model>(*model), own.instances[1]});
        EXPECT_LT(changed(wanted, picture_of(moment)), 0.0005) << crowd;
    }
}

TEST_F(WeatherView, ATiltedTreeLiesTheWayItLeansAndIsNeverAnImpostor) {
    Moment moment = home_;
    moment.camera.position.y += 500.0;
    const Image empty = picture_of(moment);
    const glm::dvec3 root = moment.camera.position + glm::dvec3(heading(moment.camera.yaw) * 100.0F);
    for (const float side : {-1.0F, 1.0F}) {
        moment.instances = {
            {.position = root, .scale = 2.0F, .tilt = 90.0F, .tilt_yaw = moment.camera.yaw - 90.0F * side}};
        const Image picture = picture_of(moment);
        glm::vec3 sum(0.0F);
        for (int i = 0; i < picture.width * picture.height; ++i) {
            const glm::ivec2 at{i % picture.width, i / picture.width};
            if (std::abs(picture.at(at.x, at.y)[2] - empty.at(at.x, at.y)[2]) > 30) {
                sum += glm::vec3(at - kWeatherPicture / 2, 1.0F);
            }
        }
        ASSERT_GT(sum.z, 50.0F);
        EXPECT_GT(sum.x / sum.z * side, 8.0F);
        EXPECT_LT(std::abs(sum.y / sum.z), 5.0F);
    }
}

TEST_F(WeatherView, WhatIsFelledGoesAtOnceStaysGoneAndCanComeBack) {
    const Settings settings = Settings::of(Quality::low).seeing(kLeastViewDistance);
    GroundMaps ground(settings);
    FarForest forest(settings);
    Streamer streamer(world_, settings, ground, forest);
    const glm::dvec2 eye = flat(home_.camera.position);
    const auto counts = [&] {
        glm::ivec2 count(0);
        for (const auto& [key, instances] : streamer.instances()) {
            count.x += static_cast<int>(instances.size());
        }
        const View all = View::box({}, heading(0.0F), glm::vec3(1e4F));
        count.y = forest.count_in_view({.camera = home_.camera}, all, forest.cull(home_.camera, all, 100.0F));
        return count;
    };
    streamer.settle(eye);
    const glm::ivec2 whole = counts();

    const auto trees = world_->trees(Area::around(eye, 40.0));
    const auto bushes = world_->undergrowth(Area::around(eye, 40.0));
    ASSERT_FALSE(trees.empty() || bushes.empty());
    auto gone = std::make_shared<std::set<Cell>>(std::set{spot_of(bushes[0].position)});
    for (const Placement& tree : trees) {
        gone->insert(spot_of(tree.position));
    }
    const glm::ivec2 left = whole - glm::ivec2(gone->size(), trees.size());
    EXPECT_TRUE(streamer.set_gone(gone));
    EXPECT_EQ(counts(), glm::ivec2(left.x, whole.y)) << "far groups stay until their replacements come";
    streamer.settle(eye);
    EXPECT_EQ(counts(), left);
    streamer.follow(eye + 1e5);
    streamer.settle(eye);
    EXPECT_EQ(counts(), left);
    EXPECT_TRUE(streamer.set_gone(nullptr));
    streamer.settle(eye);
    EXPECT_EQ(counts(), whole);
}

TEST_F(WeatherView, FellingLeavesNoShadeBehind) {
    home_.camera.pitch = -30.0F;
    home_.camera.position.y += 25.0;
    const Image wooded = picture_of(home_);
    auto gone = std::make_shared<std::set<Cell>>();
    for (const Placement& tree : world_->trees(Area::around(flat(home_.camera.position), 42.0))) {
        gone->insert(spot_of(tree.position));
    }
    home_.gone = gone;
    view().update(home_);
    view().draw();
    const Image next_frame = view().read_picture();
    EXPECT_GT(changed(wooded, next_frame), 0.02);
    EXPECT_LT(changed(next_frame, picture_of(home_)), 0.002);
}

TEST_F(WeatherView, AShortViewMakesLessAndHidesOnlyWhatIsFar) {
    view().update(home_);
    const int chunks = view().chunks_pending();
    const Image far = picture_of(home_);
    view_ = WorldView::create(world_, Quality::low, kWeatherPicture, kLeastViewDistance).value();
    view().update(home_);
    EXPECT_LT(view().chunks_pending(), chunks / 2);
    const Image near = picture_of(home_);
    EXPECT_GT(changed(far, near), 0.03);
    EXPECT_LT(glm::distance(foreground(far), foreground(near)), 2.0F);
}

TEST_F(WeatherView, APoolReusesWhatIsFreedAndKeepsItsContentsAsItGrows) {
    BufferPool pool(sizeof(int), 6);
    constexpr std::array kValues{1, 2, 3, 4};
    const std::array runs{pool.add(kValues.data(), 2), pool.add(kValues.data(), 2), pool.add(&kValues[2], 2)};
    pool.remove(runs[1]);
    pool.remove(runs[0]);
    EXPECT_EQ(pool.add(kValues.data(), 4).first, 0U);
    EXPECT_EQ(pool.add(kValues.data(), 1).first, 6U);
    std::array<int, 7> held{};
    glGetNamedBufferSubData(pool.id(), 0, sizeof(held), held.data());
    EXPECT_EQ(held, (std::array{1, 2, 3, 4, 3, 4, 1}));
}

}  // namespace
}  // namespace wildseed
