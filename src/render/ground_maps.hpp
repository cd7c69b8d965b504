#pragma once

#include <optional>
#include <vector>

#include "core/ground_tile.hpp"
#include "render/uniforms.hpp"

namespace wildseed {

/// The ground round the camera as nested maps (a clipmap), each half as fine and twice as wide as the last. A map
/// wraps at its edges, so moving only replaces the tiles left behind. Until a tile arrives its level reaches less
/// far, and coarser ground stands in.
class GroundMaps {
public:
    struct TileId {
        int level;
        Cell cell;

        auto operator<=>(const TileId&) const = default;
    };

    explicit GroundMaps(const Settings& settings);

    /// The tiles that a camera at `eye` needs and that are not here.
    [[nodiscard]] std::vector<TileId> missing(glm::dvec2 eye) const;

    /// A tile that `eye` no longer needs is ignored.
    void store(const GroundTile& tile, glm::dvec2 eye);

    /// Works out how far each level can be trusted. Reach grows gradually, so new detail fades in, unless `at_once`.
    void survey(glm::dvec2 eye, bool at_once);

    /// Binds the maps, and tells the frame of their reach.
    void apply(FrameBlock& frame) const;

    /// Metres within which there is any ground at all.
    [[nodiscard]] float reach() const { return reach_.back(); }

private:
    [[nodiscard]] Cell first_cell(int level, glm::dvec2 eye) const;
    [[nodiscard]] std::size_t slot(int level, Cell cell) const;

    int levels_;
    int tiles_across_;
    double furthest_;  ///< No tile beyond this many metres is wanted.
    gl::Texture heights_;
    gl::Texture shapes_;
    gl::Texture swards_;
    gl::Texture blends_;
    std::vector<std::optional<Cell>> slots_;
    std::vector<float> reach_;
};

}  // namespace wildseed
