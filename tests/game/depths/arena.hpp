#pragma once

#include "game/test_world.hpp"

namespace wildseed {

/// With a pipe, facing -Z in the middle of a bare room 24 m square, on a floor with nobody else on it. The first two
/// floors are gentler than the rest.
Wilds in_an_arena(std::shared_ptr<const Rules> rules = test_rules(), int depth = 3);

/// The first floor of a run.
Wilds on_a_run(std::uint64_t seed);

void stage_storey(Wilds& wilds, const std::function<void(Storey&)>& change);

/// So many metres from the player, and facing them. A `Stir::recover` lasts for minutes, which makes a dummy of it.
EntityId add_sleeper_at(Wilds& wilds, std::string_view kind, glm::dvec2 offset, Stir stir, float health = 0.0F);

/// It must be there.
const Sleeper& sleeper_of(const Wilds& wilds, EntityId id);

void take_up(Wilds& wilds, const Stack& stack);

/// As `hold`, returning what happened meanwhile.
std::vector<Event> watch(Wilds& wilds, Actions actions, int ticks);

int count_events(std::span<const Event> events, Event::Kind kind);

}  // namespace wildseed
