#pragma once

#include <functional>
#include <memory>

#include "game/wilds/wilds.hpp"

namespace wildseed {

std::shared_ptr<const World> test_world(std::uint64_t seed = 1);
std::shared_ptr<const Rules> test_rules();

/// A game that begins in the open, at the world's composed view, and not with the story's first scene.
Wilds at_the_overlook(const std::shared_ptr<const World>& world, WildsStart start = {});

void hold(Wilds& wilds, Actions actions, int ticks);

/// Sets a scene up, as a save that was edited would.
void stage(Wilds& wilds, const std::function<void(WildsState&)>& change);

/// Under a clear sky, in the middle of a bay of level ground, with nothing that grows or lives near by.
Wilds on_a_lawn(Difficulty difficulty = Difficulty::normal, DayClock clock = {10, 0});

/// The ground so far from the middle of that lawn.
glm::dvec3 lawn_at(double x, double z);

void carry(Wilds& wilds, std::initializer_list<Stack> stacks);
EntityId add_piece(WildsState& state, Part part, glm::dvec3 position, float yaw = 0.0F);
EntityId add_creature(WildsState& state, std::string_view kind, glm::dvec3 feet);

/// One bay, shut and roofed, round the player. Its door is towards +Z; returns the door.
EntityId add_hut(WildsState& state);

bool has_event(std::span<const Event> events, Event::Kind kind);

}  // namespace wildseed
