#include <gtest/gtest.h>

#include "game/test_world.hpp"
#include "game/wilds/base/snapping.hpp"
#include "game/wilds/hands.hpp"
#include "save/state_check.hpp"
#include "sim/character_collision.hpp"

namespace wildseed {
namespace {

Order any_order(Rng& rng) {
    const std::vector<Recipe>& recipes = test_rules()->recipes;
    Order order{static_cast<Order::Verb>(rng.below(16)), rng.below(rng.chance(0.7F) ? 8 : 64), rng.below(64)};
    order.recipe = recipes[rng.below(static_cast<int>(recipes.size()))].name;
    if (rng.chance(0.25F)) {
        order.verb = Order::Verb::build;
        order.part = static_cast<Part>(rng.below(rng.chance(0.6F) ? 7 : 16));
    }
    return order;
}

Actions any_actions(Rng& rng) {
    Actions actions;
    for (std::size_t i = 0; i < kActionNames.size(); ++i) {
        const auto action = static_cast<Action>(i);
        if (action != Action::fly && rng.chance(action == Action::attack ? 0.5F : 0.15F)) {
            actions.add(action);
        }
    }
    return actions;
}

/// Whether a jump in some direction gets anywhere.
bool can_move(const Wilds& wilds) {
    for (int turn = 0; turn < 8; ++turn) {
        Character body = wilds.player().body;
        for (int tick = 0; tick < 30; ++tick) {
            move_character(body, {.direction = heading(45.0F * static_cast<float>(turn)), .up = turn % 2 == 0},
                           wilds.surroundings(), kPlayerTuning);
            if (glm::distance(body.feet, wilds.player().body.feet) > 0.3) {
                return true;
            }
        }
    }
    return false;
}

/// Beside it plays a twin that is often made again from its state alone, as by loading. Caches must never show.
/// Without a place, it begins in Hearth.
void soak(std::uint64_t seed, int moves, std::optional<glm::dvec2> place) {
    SCOPED_TRACE(seed);
    Wilds wilds(test_world(seed), test_rules(),
                {.place = place, .clock = {18, 0}, .difficulty = static_cast<Difficulty>(seed / 2 % 4)});
    Wilds twin = Wilds::resume(wilds.world(), test_rules(), wilds.state());
    save::StateCheck check;
    Rng rng(Seed{seed});
    for (int move = 0; move < moves; ++move) {
        if (move % 500 == 0) {
            for (Wilds* game : {&wilds, &twin}) {
                carry(*game, {{"axe", 1},
                              {"pickaxe", 1},
                              {"torch", 1},
                              {"stew", 6},
                              {"plank", 240},
                              {"stone", 60},
                              {"stick", 30},
                              {"fibre", 60}});
            }
        }
        const Order order =
            wilds.state().story.conversation ? Order{Order::Verb::choose, rng.below(5)} : any_order(rng);
        const Actions actions = any_actions(rng);
        const glm::vec2 gaze{rng.range(0.0F, 360.0F), rng.range(-60.0F, 40.0F)};
        const int ticks = 1 + rng.below(40);
        for (Wilds* game : {&wilds, &twin}) {
            std::ignore = game->obey(order);
            game->look(gaze.x, gaze.y);
            hold(*game, actions, ticks);
        }
        std::ignore = prompt_of(wilds.realm());
        std::ignore = ghost_of(wilds.realm(), static_cast<Part>(move % 16));
        if (move % 20 == 0) {
            const Result<> sound = check(wilds.state());
            ASSERT_TRUE(sound) << sound.error().message;
            ASSERT_EQ(wilds.hash(), twin.hash()) << move;
            ASSERT_TRUE(can_move(wilds)) << move;
            stage(twin, [](WildsState& /*state*/) {});
        }
    }
    EXPECT_GT(place ? wilds.state().last_id : std::ssize(wilds.state().story.log), place ? 20 : 10);
}

TEST(Soak, AMinuteOfRandomPlayLeavesASoundState) {
    soak(1, 300, glm::dvec2(0.0));
    soak(1, 300, std::nullopt);
}

TEST(SlowSoak, HoursOfRandomPlayOnEveryDifficultyNearAndFar) {
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        soak(seed, 3000, seed % 2 == 0 ? std::optional(glm::dvec2(1e9, -1e9)) : std::nullopt);
    }
}

}  // namespace
}  // namespace wildseed
