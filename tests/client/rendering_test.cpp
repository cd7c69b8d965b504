#include <gtest/gtest.h>

#include <numeric>

#include "client/scenery/assets.hpp"
#include "client/scenery/daylight.hpp"
#include "client/world_view.hpp"
#include "platform/headless_context.hpp"
#include "render/renderer.hpp"

namespace wildseed {
namespace {

constexpr glm::ivec2 kSize{320, 180};

class Rendering : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(context_) << context_.error().message; }
    void TearDown() override { EXPECT_EQ(glGetError(), GL_NO_ERROR); }

private:
    Result<std::unique_ptr<HeadlessContext>> context_ = HeadlessContext::create();
};

/// Of the pixels, the share that differ visibly.
double difference(const Image& a, const Image& b) {
    double count = 0.0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        count += std::abs(a.pixels[i] - b.pixels[i]) > 12 ? 1.0 : 0.0;
    }
    return count / static_cast<double>(a.pixels.size());
}

Moment standing_at(const World& world, glm::dvec2 place, float yaw) {
    return {.camera = {{place.x, std::max(world.terrain().height_at(place), kWaterLevel) + 1.7, place.y}, yaw}};
}

/// Rough enough that any two levels of detail disagree by metres.
void lay_rough_ground(GroundMaps& ground, glm::dvec2 eye) {
    constexpr int kCount = GroundTile::kSide * GroundTile::kSide;
    for (const GroundMaps::TileId& id : ground.missing(eye)) {
        GroundTile tile{id.level, id.cell};
        tile.shapes.assign(kCount, {0, 0, 0, 32767});
        tile.swards.assign(kCount, {0x40, 0xb0, 0x20, 0});
        tile.blends.assign(kCount, {});
        for (int i = 0; i < kCount; ++i) {
            const std::int64_t x = id.cell.x * GroundTile::kSide + i % GroundTile::kSide;
            const std::int64_t z = id.cell.z * GroundTile::kSide + i / GroundTile::kSide;
            const auto dice = static_cast<float>(Seed{}.at(x, z).value % 256) / 256.0F;
            tile.heights.push_back(150.0F - dice * static_cast<float>(1 << id.level));
        }
        ground.store(tile, eye);
    }
}

int count_magenta(const Image& picture) {
    int count = 0;
    for (std::size_t i = 0; i < picture.pixels.size(); i += 3) {
        count += picture.pixels[i + 2] > picture.pixels[i + 1] + 30 ? 1 : 0;
    }
    return count;
}

TEST_F(Rendering, NothingShowsThroughTheGroundWhereLevelsOfDetailMeet) {
    const Settings& settings = Settings::of(Quality::low);
    const auto renderer =
        Renderer::create(settings, make_scene_assets({}, Seed{}, settings).value(), kSize * 2).value();
    Scene scene{.atmosphere = atmosphere_at(12.0F)};
    Atmosphere& air = scene.atmosphere;
    air.fog = air.mist = air.bloom = 0.0F;
    air.haze = {};
    air.zenith = air.mid_sky = air.horizon = air.deep = air.shallow = {1.0F, 0.0F, 1.0F};

    scene.camera = {{0.0, 200.0, 0.0}, 0.0F, -40.0F};
    renderer->prepare(scene, true);
    renderer->draw();
    ASSERT_GT(count_magenta(renderer->read_picture()), kSize.x * kSize.y) << "with no ground, the test must see gaps";

    for (const glm::dvec3 eye : {glm::dvec3(3.3, 153.0, -7.1), {-1000.5, 175.0, 2047.9}, {1e9 + 0.4, 300.0, -1e9}}) {
        lay_rough_ground(renderer->ground(), flat(eye));
        scene.altitude = static_cast<float>(eye.y) - 150.0F;
        for (const float yaw : {10.0F, 135.0F}) {
            scene.camera = {eye, yaw, -40.0F};
            renderer->prepare(scene, true);
            renderer->draw();
            EXPECT_EQ(count_magenta(renderer->read_picture()), 0) << eye.x << " " << yaw;
        }
    }
}

TEST_F(Rendering, APlaceLooksTheSameHoweverItWasReachedAndNoFrameWaitsForIt) {
    const auto world = World::create(Seed{1}).value();
    const auto view = WorldView::create(world, Quality::low, kSize).value();
    const auto picture_of = [&](const Moment& moment) {
        view->settle(moment);
        EXPECT_EQ(view->chunks_pending(), 0);
        view->draw();
        return view->read_picture();
    };
    const Moment home = standing_at(*world, world->spawn().place, world->spawn().yaw);
    const Image first = picture_of(home);

    const Moment far = standing_at(*world, {1e9, -1e9}, 0.0F);
    view->update(far);
    EXPECT_GT(view->chunks_pending(), 100);
    view->draw();
    EXPECT_GT(difference(first, picture_of(far)), 0.3);
    EXPECT_LT(difference(first, picture_of(home)), 0.002);
}

// Shader coordinates wrap at the world period, and the origin is one such seam.
TEST_F(Rendering, CrossingTheWrapChangesNothing) {
    const auto world = World::create(Seed{1}).value();
    const auto view = WorldView::create(world, Quality::low, kSize).value();
    std::vector<Image> pictures;
    for (const double offset : {-1e-4, 1e-4}) {
        view->settle(standing_at(*world, glm::dvec2(offset), world->spawn().yaw));
        view->draw();
        pictures.push_back(view->read_picture());
    }
    EXPECT_LT(difference(pictures[0], pictures[1]), 0.03);
}

TEST_F(Rendering, EveryQualityDrawsTheSpawnAlikeAndWithinItsBudget) {
    const auto world = World::create(Seed{1}).value();
    std::vector<double> brightness;
    for (const auto& [quality, budget] :
         {std::pair{Quality::low, 300'000U}, {Quality::medium, 1'200'000U}, {Quality::high, 3'000'000U}}) {
        const auto view = WorldView::create(world, quality, kSize / 2);
        ASSERT_TRUE(view) << view.error().message;
        (*view)->settle(standing_at(*world, world->spawn().place, world->spawn().yaw));
        std::uint64_t triangles = 0;
        for (const PassReport& pass : (*view)->draw_measured().passes) {
            triangles += pass.triangles;
        }
        EXPECT_LT(triangles, budget);
        const Image picture = (*view)->read_picture();
        brightness.push_back(std::accumulate(picture.pixels.begin(), picture.pixels.end(), 0.0) /
                             static_cast<double>(picture.pixels.size()));
        EXPECT_NEAR(brightness.back(), brightness.front(), 10.0);
    }
}

}  // namespace
}  // namespace wildseed
