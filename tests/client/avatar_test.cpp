#include "client/avatar/avatar.hpp"

#include <gtest/gtest.h>

#include "game/test_world.hpp"

namespace wildseed {
namespace {

class Playing : public testing::Test {
protected:
    void hold(Actions actions, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            wilds.tick(actions);
            avatar.follow(wilds, 1.0F / 60.0F);
        }
        wilds.release_actions();
    }

    [[nodiscard]] Actor body() const { return avatar.view(wilds).actors.front(); }

    Wilds wilds = at_the_overlook(test_world(), {.difficulty = Difficulty::dreamer});
    Avatar avatar{{}, wilds};
};

TEST_F(Playing, TheBodyDoesWhatThePlayerDoes) {
    EXPECT_EQ(avatar.clip(), "idle");
    hold({Action::back}, 40);
    EXPECT_EQ(avatar.clip(), "run");
    EXPECT_LT(glm::dot(heading(body().yaw), heading(wilds.player().yaw)), -0.95F);
    hold({Action::back, Action::sprint}, 30);
    EXPECT_EQ(avatar.clip(), "sprint");
    hold({}, 30);
    hold({Action::jump}, 10);
    EXPECT_EQ(avatar.clip(), "jump");
    hold({}, 40);
    EXPECT_EQ(avatar.clip(), "land");
    hold({}, 60);
    hold({Action::dance}, 30);
    EXPECT_EQ(avatar.clip(), "dance");
    hold({Action::fly, Action::forward}, 60);
    EXPECT_EQ(avatar.clip(), "fly");
}

TEST_F(Playing, KeysChangeTheViewAndTheClothes) {
    EXPECT_GT(glm::distance(avatar.view(wilds).camera.position, wilds.eye()), 3.0);
    const Actor before = body();
    hold({Action::view, Action::outfit}, 5);
    EXPECT_EQ(avatar.view(wilds).camera.position, wilds.eye());
    EXPECT_TRUE(body().only_shadow);
    EXPECT_NE(body().figure->vertices.size(), before.figure->vertices.size());
    EXPECT_EQ(body().figure->vertices.front().position, before.figure->vertices.front().position);
    hold({Action::view}, 5);
    EXPECT_FALSE(body().only_shadow);
}

TEST_F(Playing, WhatIsWornShowsOnTheBodyAndAToolIsInTheHand) {
    const auto bare = body().figure;
    ASSERT_TRUE(wilds.obey({.verb = Order::Verb::craft, .recipe = "cloak"}));
    ASSERT_TRUE(wilds.obey({.verb = Order::Verb::shift, .slot = 0}));
    ASSERT_TRUE(wilds.obey({.verb = Order::Verb::craft, .recipe = "axe"}));
    hold({}, 120);
    EXPECT_GT(body().figure->rig.springs.size(), bare->rig.springs.size());
    const glm::dvec3 carried = avatar.grip().position;
    EXPECT_LT(glm::distance(carried, wilds.player().body.feet + glm::dvec3(0.0, 1.0, 0.0)), 0.6);
    hold({Action::attack}, 10);
    EXPECT_GT(avatar.grip().position.y, carried.y + 0.3);
}

TEST_F(Playing, TheCameraStaysOutOfTheGroundAndOfTrunks) {
    Surroundings& around = wilds.surroundings();
    double nearest = 9;
    for (int tick = 0; tick < 3000; ++tick) {
        wilds.look(228 + 70 * sine(static_cast<float>(tick) / 40.0F), 30 * sine(static_cast<float>(tick) / 97.0F));
        hold({Action::forward}, 1);
        const glm::dvec3 camera = avatar.view(wilds).camera.position;
        ASSERT_GT(camera.y, around.ground_height(flat(camera)) + 0.15) << tick;
        for (const Obstacle& obstacle : around.obstacles_near(flat(camera))) {
            ASSERT_LT(contact_with(obstacle, camera - glm::dvec3(0, 0.15, 0), 0.15, 0.3).depth, 0) << tick;
        }
        nearest = std::min(nearest, glm::distance(camera, wilds.eye()));
    }
    EXPECT_LT(nearest, 2);
}

}  // namespace
}  // namespace wildseed
