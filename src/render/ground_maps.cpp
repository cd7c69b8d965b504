#include "render/ground_maps.hpp"

namespace wildseed {
namespace {

constexpr float kGrowthPerFrame = 0.02F;  // Of a level's full reach.
constexpr float kNesting = 0.8F;          // A level must have faded out before the next begins to.
constexpr double kFilterMargin = 2.0;     // Samples.
constexpr double kRimMargin = 256.0;      // Metres that a patch of ground may reach past the view distance.

gl::Texture make_map(const Settings& settings, GLenum format) {
    gl::Texture map =
        gl::make_texture({format, glm::ivec2(settings.ground_size), settings.ground_levels, 1, GL_REPEAT});
    glClearTexImage(map.id(), 0, GL_RGBA, GL_FLOAT, nullptr);
    return map;
}

}  // namespace

GroundMaps::GroundMaps(const Settings& settings)
    : levels_(settings.ground_levels),
      tiles_across_(settings.ground_size / GroundTile::kSide),
      furthest_(settings.is_short_sighted() ? settings.view_distance + kRimMargin : kWorldPeriod),
      heights_(make_map(settings, GL_R32F)),
      shapes_(make_map(settings, GL_RGBA16_SNORM)),
      swards_(make_map(settings, GL_SRGB8_ALPHA8)),
      blends_(make_map(settings, GL_RGBA8)),
      slots_(static_cast<std::size_t>(levels_) * tiles_across_ * tiles_across_),
      reach_(levels_) {}

Cell GroundMaps::first_cell(int level, glm::dvec2 eye) const {
    const double size = GroundTile::size(level);
    return Cell::containing(eye - size * (tiles_across_ - 1) / 2.0, size);
}

std::size_t GroundMaps::slot(int level, Cell cell) const {
    const std::int64_t mask = tiles_across_ - 1;
    return (static_cast<std::int64_t>(level) * tiles_across_ + (cell.z & mask)) * tiles_across_ + (cell.x & mask);
}

std::vector<GroundMaps::TileId> GroundMaps::missing(glm::dvec2 eye) const {
    std::vector<TileId> tiles;
    for (int level = 0; level < levels_; ++level) {
        const Cell first = first_cell(level, eye);
        for (int z = 0; z < tiles_across_; ++z) {
            for (int x = 0; x < tiles_across_; ++x) {
                if (const Cell cell{first.x + x, first.z + z};
                    slots_[slot(level, cell)] != cell &&
                    Area::of(cell, GroundTile::size(level)).distance_to(eye) < furthest_) {
                    tiles.push_back({level, cell});
                }
            }
        }
    }
    return tiles;
}

void GroundMaps::store(const GroundTile& tile, glm::dvec2 eye) {
    const Cell first = first_cell(tile.level, eye);
    const Cell within{tile.cell.x - first.x, tile.cell.z - first.z};
    if (std::min(within.x, within.z) < 0 || std::max(within.x, within.z) >= tiles_across_) {
        return;
    }
    constexpr int kSide = GroundTile::kSide;
    const auto x = static_cast<int>(wrap_index(tile.cell.x, tiles_across_)) * kSide;
    const auto z = static_cast<int>(wrap_index(tile.cell.z, tiles_across_)) * kSide;
    const auto upload = [&](const gl::Texture& map, GLenum format, GLenum type, const void* texels) {
        glTextureSubImage3D(map.id(), 0, x, z, tile.level, kSide, kSide, 1, format, type, texels);
    };
    upload(heights_, GL_RED, GL_FLOAT, tile.heights.data());
    upload(shapes_, GL_RGBA, GL_SHORT, tile.shapes.data());
    upload(swards_, GL_RGBA, GL_UNSIGNED_BYTE, tile.swards.data());
    upload(blends_, GL_RGBA, GL_UNSIGNED_BYTE, tile.blends.data());
    slots_[slot(tile.level, tile.cell)] = tile.cell;
}

void GroundMaps::survey(glm::dvec2 eye, bool at_once) {
    for (int level = 0; level < levels_; ++level) {
        // One tile short of the map's edge, which leaves the workers time to fill the next row.
        const auto full = static_cast<float>(GroundTile::size(level) * (tiles_across_ / 2.0 - 1.0));
        reach_[level] = at_once ? full : std::min(full, reach_[level] + full * kGrowthPerFrame);
    }
    for (const TileId& tile : missing(eye)) {
        const Area area = Area::of(tile.cell, GroundTile::size(tile.level));
        const glm::dvec2 gap = glm::abs(eye - glm::clamp(eye, area.low, area.high));
        const double clear = std::max(gap.x, gap.y) - kFilterMargin * GroundTile::spacing(tile.level);
        reach_[tile.level] = std::clamp(static_cast<float>(clear), 0.0F, reach_[tile.level]);
    }
    for (int level = levels_ - 2; level >= 0; --level) {
        reach_[level] = std::min(reach_[level], reach_[level + 1] * kNesting);
    }
}

void GroundMaps::apply(FrameBlock& frame) const {
    for (int level = 0; level < levels_; ++level) {
        frame.ground_reach[level] = {reach_[level], 1.0F / std::max(reach_[level], 0.01F), 0.0F, 0.0F};
    }
    bind(Unit::heights, heights_);
    bind(Unit::shapes, shapes_);
    bind(Unit::swards, swards_);
    bind(Unit::blends, blends_);
}

}  // namespace wildseed
