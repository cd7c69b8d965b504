#include "gen/terrain/ground_tiles.hpp"

#include "core/image.hpp"

namespace wildseed {
namespace {

std::int16_t to_short(float value) {
    return static_cast<std::int16_t>(std::clamp(value, -1.0F, 1.0F) * 32767.0F);
}

}  // namespace

GroundTile make_ground_tile(const Terrain& terrain, int level, Cell cell) {
    constexpr int kPadded = GroundTile::kSide + 2;  // Slopes need a sample to either side.
    const double spacing = GroundTile::spacing(level);
    const Samples samples = Samples::square(cell.corner(GroundTile::size(level)) - spacing, spacing, kPadded);
    const auto heights = terrain.heights(samples);
    const auto covers = terrain.cover(samples, heights);

    constexpr std::size_t kCount = std::size_t{GroundTile::kSide} * GroundTile::kSide;
    GroundTile tile{level, cell};
    tile.heights.resize(kCount);
    tile.shapes.resize(kCount);
    tile.swards.resize(kCount);
    tile.blends.resize(kCount);
    for (std::size_t out = 0; out < kCount; ++out) {
        const std::size_t i = (out / GroundTile::kSide + 1) * kPadded + out % GroundTile::kSide + 1;
        const glm::vec2 rise{heights[i + 1] - heights[i - 1], heights[i + kPadded] - heights[i - kPadded]};
        const glm::vec2 slope = rise / static_cast<float>(2.0 * spacing);
        const Cover& cover = covers[i];
        const Sward& sward = cover.sward;
        // A path is too thin for samples far apart, and would break into dashes.
        const float trail = level <= 1 ? cover.trail : GroundTile::kShapeRange;
        tile.heights[out] = heights[i];
        tile.shapes[out] = {to_short(slope.x / GroundTile::kShapeRange), to_short(slope.y / GroundTile::kShapeRange),
                            to_short(cover.forest * terrain.footing(glm::length(slope))),
                            to_short(trail / GroundTile::kShapeRange)};
        tile.swards[out] = {to_byte(sward.colour.r), to_byte(sward.colour.g), to_byte(sward.colour.b),
                            to_byte(sward.grass)};
        tile.blends[out] = {to_byte(sward.sand), to_byte(sward.snow), to_byte(sward.flowers), to_byte(sward.glow)};
    }
    return tile;
}

}  // namespace wildseed
