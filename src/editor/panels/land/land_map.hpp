#pragma once

#include <cstdint>
#include <stop_token>

#include "editor/views/plan.hpp"
#include "gen/world/world.hpp"

namespace wildseed::editor {

enum class MapStyle : std::uint8_t { natural, biomes, relief };

/// The land from above, lit from the north-west. Its values are heights, and its classes biomes. Close up, the natural
/// style shows each tree. Any thread may call it.
[[nodiscard]] Result<Plan> paint_land(const World& world, MapStyle style, const PlanRegion& region,
                                      const std::stop_token& stop);

/// What the biomes style paints a biome with. Their own colours are mostly greens, too alike to tell apart.
Colour biome_key_colour(std::size_t biome);

}  // namespace wildseed::editor
