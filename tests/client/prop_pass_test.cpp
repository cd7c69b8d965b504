#include <gtest/gtest.h>

#include "client/scenery/assets.hpp"
#include "client/scenery/daylight.hpp"
#include "gen/props/props.hpp"
#include "platform/headless_context.hpp"
#include "render/renderer.hpp"

namespace wildseed {
namespace {

class PropPassTest : public testing::Test {
protected:
    static constexpr int kSide = 64;
    static constexpr double kDeckHeight = 50.0;

    void SetUp() override {
        ASSERT_TRUE(context_) << context_.error().message;
        const Settings& settings = Settings::of(Quality::low);
        auto made = Renderer::create(settings, make_scene_assets({Model{}}, Seed{}, settings).value(), {kSide, kSide});
        ASSERT_TRUE(made) << made.error().message;
        renderer_ = std::move(*made);
    }
    void TearDown() override { EXPECT_EQ(glGetError(), GL_NO_ERROR); }

    static Fixture placed(PropShape shape, glm::dvec3 position = glm::dvec3(0.0)) {
        return {std::make_shared<const Prop>(make_prop({.shape = shape}, Seed{1})), position};
    }

    /// The colour in the middle of a picture taken from above the origin.
    glm::ivec3 look_down(std::vector<Fixture> fixtures, float hour = 12.0F, double east = 0.0) {
        Scene scene{.camera = {{east, kDeckHeight + 2.0, 0.0}, 0.0F, -89.0F, 20.0F}, .atmosphere = atmosphere_at(hour)};
        scene.atmosphere.cloud_shadow = 0.0F;
        scene.studio_floor = static_cast<float>(kDeckHeight) - 1.0F;
        for (Fixture& fixture : fixtures) {
            fixture.position += glm::dvec3(east, kDeckHeight, 0.0);
        }
        scene.fixtures = std::move(fixtures);
        renderer_->prepare(std::move(scene), true);
        renderer_->draw(&report);
        const Image picture = renderer_->read_picture();
        const std::uint8_t* middle = picture.at(kSide / 2, kSide / 2);
        return {middle[0], middle[1], middle[2]};
    }

    FrameReport report;

private:
    Result<std::unique_ptr<HeadlessContext>> context_ = HeadlessContext::create();
    std::unique_ptr<Renderer> renderer_;
};

TEST_F(PropPassTest, DrawsShadowsAndLetsGo) {
    {
        Fixture deck = placed(PropShape::floor, {0.0, 0.0, 0.05});
        const glm::ivec3 lit = look_down({deck});
        EXPECT_GT(lit.r, lit.b + 40);
        EXPECT_NEAR(look_down({deck}, 12.0F, 1e9).r, lit.r, 3);

        Fixture wall = placed(PropShape::wall, {0.0, 0.0, 1.2});  // On the sun's side.
        const glm::ivec3 shaded = look_down({deck, wall});
        EXPECT_LT(shaded.r, lit.r - 40);
        wall.only_shadow = true;
        EXPECT_NEAR(look_down({deck, wall}).r, shaded.r, 8);
        wall.only_shadow = false;
        wall.ghost = {0.0F, 0.5F, 1.0F, 0.6F};
        EXPECT_NEAR(look_down({deck, wall}).r, lit.r, 3);
        wall.position.z = 0.0;
        EXPECT_GT(look_down({deck, wall}).b, lit.b + 40);

        deck.highlight = 1.0F;
        EXPECT_GT(look_down({deck}).g, lit.g + 8);
        EXPECT_EQ(report.props_stored, 2);

        Fixture crystal = placed(PropShape::crystal);
        const glm::ivec3 glowing = look_down({crystal}, 0.0F);
        crystal.glow = 0.0F;
        EXPECT_LT(look_down({crystal}, 0.0F).g, glowing.g - 30);
    }
    look_down({Fixture{}});
    EXPECT_EQ(report.props_stored, 0);
}

}  // namespace
}  // namespace wildseed
