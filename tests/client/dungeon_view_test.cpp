#include "client/depths/dungeon_view.hpp"

#include <epoxy/gl.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <thread>

#include "client/depths/viewpoints.hpp"
#include "core/bearing.hpp"
#include "gen/dungeon/generate.hpp"
#include "platform/headless_context.hpp"

namespace wildseed {
namespace {

class DungeonViewTest : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(context_) << context_.error().message;
        auto made = DungeonView::create(Quality::low, {96, 54});
        ASSERT_TRUE(made) << made.error().message;
        view = std::move(*made);
        view->enter(dungeon);
    }
    void TearDown() override {
        view.reset();
        EXPECT_EQ(glGetError(), GL_NO_ERROR);
    }

    Image picture_from(const Camera& camera) {
        view->settle({.camera = camera});
        report = view->draw_measured();
        return view->read_picture();
    }

    static Camera before(glm::vec2 place, glm::ivec2 facing) {
        const glm::vec2 eye = place + glm::vec2(facing) * 1.8F;
        return {{eye.x, kVisitorEyeHeight, eye.y}, yaw_of(-facing), -15.0F, kVisitorLens};
    }

    static double mean_difference(const Image& first, const Image& second) {
        double sum = 0.0;
        for (std::size_t i = 0; i < first.pixels.size(); ++i) {
            sum += std::abs(first.pixels[i] - second.pixels[i]);
        }
        return sum / static_cast<double>(first.pixels.size());
    }

    std::shared_ptr<const Dungeon> dungeon = std::make_shared<const Dungeon>(make_dungeon({}, Seed{1}).value());
    std::unique_ptr<DungeonView> view;
    FrameReport report;

private:
    Result<std::unique_ptr<HeadlessContext>> context_ = HeadlessContext::create();
};

TEST_F(DungeonViewTest, DoorsAndCoffersOpen) {
    const auto lock = std::ranges::find(dungeon->doorways, Gate::locked, &Doorway::gate);
    const Camera in_hall = before(lock->middle(), -lock->inward);
    const Image shut = picture_from(in_hall);
    const int meshes_while_shut = report.meshes_in_view;
    view->set_door(lock - dungeon->doorways.begin(), 1.0F);
    EXPECT_GT(mean_difference(shut, picture_from(in_hall)), 4.0);
    EXPECT_GT(report.meshes_in_view, meshes_while_shut) << "the room behind was culled";

    const auto coffer = std::ranges::find(dungeon->furnishings, Furniture::coffer, &Furnishing::kind);
    const Camera in_room = before((coffer->min + coffer->max) / 2.0F, coffer->facing);
    const Image full = picture_from(in_room);
    view->set_opened(coffer - dungeon->furnishings.begin());
    EXPECT_GT(mean_difference(full, picture_from(in_room)), 0.1);
}

TEST_F(DungeonViewTest, MeshesComeAFewEachFrameAndEndInTheSettledPicture) {
    const Camera camera = view_of_room(*dungeon, showiest_room(*dungeon));
    const int pieces = view->meshes_pending();
    while (view->meshes_pending() > 0) {
        const int pending = view->meshes_pending();
        view->update({.camera = camera});
        ASSERT_LT(pending - view->meshes_pending(), pieces / 5);
        std::this_thread::yield();
    }
    const Image streamed = picture_from(camera);
    EXPECT_GT(mean_difference(streamed, Image::blank(96, 54, 3)), 40.0) << "it is lit";
    view->enter(dungeon);
    EXPECT_LT(mean_difference(streamed, picture_from(camera)), 0.5);
}

}  // namespace
}  // namespace wildseed
