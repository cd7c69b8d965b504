#pragma once

#include <variant>
#include <vector>

#include "core/ground_tile.hpp"
#include "gen/world/world.hpp"
#include "render/far_forest.hpp"

namespace wildseed {

enum class ChunkKind : std::uint8_t { ground, trees, undergrowth, landmarks, far_forest };

/// Names one piece of the world that is streamed whole.
struct ChunkKey {
    ChunkKind kind;
    int level;  ///< Of the ground's maps, or the forest's tier.
    Cell cell;

    auto operator<=>(const ChunkKey&) const = default;
};

using Chunk = std::variant<GroundTile, std::vector<Instance>, FarGroup>;

/// Chunks of one kind and level tile the world, and are wanted within `range` of the camera.
struct ChunkLayer {
    ChunkKind kind;
    int level;
    double size;
    double range;
};

/// Every layer but the ground's, whose tiles the ground maps ask for.
std::vector<ChunkLayer> chunk_layers(const Settings& settings);

Area area_of(const ChunkKey& key, const Settings& settings);

/// A pure function, for any thread.
Chunk make_chunk(const World& world, const ChunkKey& key, const Settings& settings);

}  // namespace wildseed
