#include "client/sound/chorus.hpp"

#include "client/sound/sound_bank.hpp"

namespace wildseed {
namespace {

/// Metres and seconds.
struct Habit {
    float nearest;
    float furthest;
    float height;
    float reach;
    int most_calls;
    float pause;
};

/// In the order of `WildCall`.
constexpr std::array<Habit, kWildCallCount> kHabits{{
    {10.0F, 45.0F, 7.0F, 10.0F, 5, 5.5F},
    {20.0F, 55.0F, 8.0F, 12.0F, 3, 7.0F},
    {30.0F, 70.0F, 9.0F, 14.0F, 3, 9.0F},
    {20.0F, 60.0F, 10.0F, 14.0F, 3, 11.0F},
    {0.0F, 12.0F, 0.0F, 7.0F, 6, 3.0F},
    {60.0F, 120.0F, 0.0F, 30.0F, 2, 12.0F},
    {2.0F, 9.0F, 0.0F, 3.0F, 4, 2.5F},
    {5.0F, 20.0F, 5.0F, 8.0F, 2, 5.0F},
    {4.0F, 14.0F, 2.5F, 5.0F, 3, 1.6F},
    {8.0F, 22.0F, 1.5F, 7.0F, 2, 4.0F},
}};

}  // namespace

Chorus::Caller Chorus::arrive(WildCall call, const Hearing& hearing) {
    const Habit& habit = kHabits[static_cast<std::size_t>(call)];
    const glm::dvec3 centre = call == WildCall::frog ? hearing.water.value_or(hearing.position) : hearing.position;
    const glm::vec3 bearing = heading(rng_.range(0.0F, 360.0F));
    const glm::vec3 offset = bearing * rng_.range(habit.nearest, habit.furthest) + kUp * habit.height;
    return {call,        rng_.below(takes_of(call)), centre + glm::dvec3(offset),
            habit.reach, rng_.range(0.93F, 1.07F),   1 + rng_.below(habit.most_calls)};
}

std::vector<Chorus::Caller> Chorus::update(float seconds, const Hearing& hearing) {
    for (std::size_t index = 0; index < kWildCallCount; ++index) {
        const auto call = static_cast<WildCall>(index);
        if (rng_.chance(callers_a_minute(call, hearing) * seconds / 60.0F)) {
            callers_.push_back(arrive(call, hearing));
        }
    }
    std::erase_if(callers_, [&](const Caller& caller) {
        return caller.calls_left == 0 || callers_a_minute(caller.call, hearing) <= 0.0F;
    });
    std::vector<Caller> calling;
    for (Caller& caller : callers_) {
        caller.wait -= seconds;
        if (caller.wait <= 0.0F) {
            calling.push_back(caller);
            caller.wait = kHabits[static_cast<std::size_t>(caller.call)].pause * rng_.range(0.7F, 1.5F);
            --caller.calls_left;
        }
    }
    return calling;
}

}  // namespace wildseed
