#include <gtest/gtest.h>
#include <malloc.h>

#include "game/front/match.hpp"
#include "game/test_world.hpp"
#include "game/wilds/base/snapping.hpp"
#include "game/wilds/hands.hpp"
#include "save/state_check.hpp"
#include "sim/character_collision.hpp"
#include "sim/tick.hpp"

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

/// Watches the heap from a quarter of the way on, when caches are full.
class HeapWatch {
public:
    void look(double progress) {
        const struct mallinfo2 heap = mallinfo2();
        const std::size_t used = heap.uordblks + heap.hblkhd;
        std::size_t& most = progress < 0.25 ? early_ : late_;
        most = std::max(most, used);
    }

    void expect_no_growth() const {
        constexpr std::size_t kWhatPlayLeaves = 24U << 20U;  // Bases, maps, and the towns and floors that are near.
        fmt::print("heap: at most {} MB in the first quarter, and {} MB after\n", early_ >> 20U, late_ >> 20U);
        EXPECT_LE(late_, early_ + kWhatPlayLeaves);
    }

private:
    std::size_t early_ = 0;
    std::size_t late_ = 0;
};

void make_any_move(Wilds& wilds, Wilds& twin, Rng& rng) {
    const Order order = wilds.state().story.conversation ? Order{Order::Verb::choose, rng.below(5)} : any_order(rng);
    const Actions actions = any_actions(rng);
    const glm::vec2 gaze{rng.range(0.0F, 360.0F), rng.range(-60.0F, 40.0F)};
    const int ticks = 1 + rng.below(40);
    for (Wilds* game : {&wilds, &twin}) {
        std::ignore = game->obey(order);
        game->look(gaze.x, gaze.y);
        hold(*game, actions, ticks);
        std::ignore = game->take_events();
        if (const std::optional<Sortie>& sortie = game->state().sortie) {
            game->leave_sortie(front::Match(sortie->match));
        }
    }
}

void equip(Wilds& wilds) {
    carry(wilds, {{"axe", 1},
                  {"pickaxe", 1},
                  {"torch", 1},
                  {"stew", 6},
                  {"plank", 240},
                  {"stone", 60},
                  {"stick", 30},
                  {"fibre", 60}});
}

/// Beside it plays a twin that is often made again from its state alone, as by loading. Caches must never show.
WildsState soak(std::uint64_t seed, int minutes, WildsStart start) {
    SCOPED_TRACE(seed);
    start.clock = {18, 0};
    start.difficulty = static_cast<Difficulty>(seed / 2 % 4);
    Wilds wilds(test_world(seed), test_rules(), start);
    Wilds twin = Wilds::resume(wilds.world(), test_rules(), wilds.state());
    save::StateCheck check;
    HeapWatch heap;
    Rng rng(Seed{seed});
    const auto ticks = static_cast<std::uint64_t>(minutes) * 60 * kTicksPerSecond;
    for (int move = 0; wilds.ticks() < ticks && !testing::Test::HasFailure(); ++move) {
        if (move % 500 == 0) {
            equip(wilds);
            equip(twin);
        }
        make_any_move(wilds, twin, rng);
        std::ignore = prompt_of(wilds.realm());
        std::ignore = ghost_of(wilds.realm(), static_cast<Part>(move % 16));
        if (move % 20 == 0) {
            const Result<> sound = check(wilds.state());
            EXPECT_TRUE(sound) << sound.error().message;
            EXPECT_EQ(wilds.hash(), twin.hash()) << move;
            EXPECT_TRUE(can_move(wilds)) << move;
            stage(twin, [](WildsState& /*state*/) {});
            heap.look(static_cast<double>(wilds.ticks()) / static_cast<double>(ticks));
        }
    }
    heap.expect_no_growth();
    return wilds.state();
}

/// Returns how many matches were won.
int soak_the_front(int minutes) {
    front::Match match({.seed = Seed{1}, .opponent = front::Opponent::player});
    HeapWatch heap;
    Rng rng(Seed{1});
    std::array<front::Button, 2> buttons{};
    const int ticks = minutes * 60 * kTicksPerSecond;
    int won = 0;
    for (int tick = 0; tick < ticks && !testing::Test::HasFailure(); ++tick) {
        for (front::Button& button : buttons) {
            button = {button.down != rng.chance(button.down ? 0.005F : 0.1F), button.steps != rng.chance(0.001F)};
        }
        match.tick(buttons);
        if (tick % kTicksPerSecond == 0) {
            for (const front::Unit& unit : match.battle().state().units) {
                EXPECT_LT(glm::length(unit.pose.position), 4.0F * glm::length(match.battle().field().half)) << tick;
                EXPECT_TRUE(std::isfinite(unit.pose.yaw + unit.pose.pitch + unit.pose.roll)) << tick;
            }
            heap.look(static_cast<double>(tick) / ticks);
        }
        if (match.is_at_rest()) {
            EXPECT_EQ(front::Match(match.record()).hash(), match.hash());
            front::MatchRecord next = front::rematch_of(match.record());
            next.opponent = static_cast<front::Opponent>(++won % front::kOpponentNames.size());
            match = front::Match(next);
        }
    }
    heap.expect_no_growth();
    return won;
}

#ifdef WILDSEED_SANITIZED
constexpr int kSoakMinutes = 10;
constexpr std::size_t kLinesHeard = 8;
#else
constexpr int kSoakMinutes = 120;
constexpr std::size_t kLinesHeard = 10;
#endif

TEST(Soak, TwoMinutesOfRandomPlayLeaveASoundState) {
    EXPECT_GT(soak(1, 2, {.place = glm::dvec2(0.0)}).last_id, 20);
    EXPECT_GT(soak(1, 2, {}).story.log.size(), 8U);
    EXPECT_TRUE(soak(1, 2, {.run = RunStart{}}).descent);
}

TEST(SlowSoak, OfTheWilds) {
    EXPECT_GT(soak(2, kSoakMinutes, {}).story.log.size(), kLinesHeard);
}

TEST(SlowSoak, OfTheDepths) {
    EXPECT_TRUE(soak(2, kSoakMinutes, {.run = RunStart{.depth = 3}}).descent);
}

TEST(SlowSoak, OfTheFront) {
    EXPECT_GE(soak_the_front(kSoakMinutes), kSoakMinutes / 10);
}

TEST(SlowSoak, OnEveryDifficultyNearAndFar) {
    for (std::uint64_t seed = 0; seed < 16; seed += 2) {
        EXPECT_GT(soak(seed, 17, {.place = glm::dvec2(1e9, -1e9)}).last_id, 20);
        EXPECT_GT(soak(seed + 1, 17, {}).story.log.size(), 10U);
    }
}

}  // namespace
}  // namespace wildseed
