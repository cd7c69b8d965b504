#pragma once

#include "client/hud/game_sight.hpp"
#include "client/story/folk_view.hpp"

// What leads the player to people and quests.
namespace wildseed::hud {

/// The followed quest and its task, in a panel with its top left at `corner`. `fresh` runs from 1 down to 0 after the
/// task has changed. Returns its height, which is 0 if there is no quest.
float draw_task(const Canvas& canvas, glm::vec2 corner, const GameSight& sight, float fresh);

/// Over the world: names, marks on those who have news, and the followed quest's place with its distance.
void draw_world_marks(const Canvas& canvas, const GameSight& sight, const Camera& camera, const FolkView& folk);

}  // namespace wildseed::hud
