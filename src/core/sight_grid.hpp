#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

namespace wildseed {

/// Square tiles that are open or solid, with doors on some of their edges. Places are metres from the corner of tile
/// (0, 0).
class SightGrid {
public:
    enum class Doors : std::uint8_t { block, ignored };

    SightGrid() = default;

    /// All solid.
    SightGrid(glm::ivec2 size, float side);

    void open(glm::ivec2 tile);

    /// The door between a tile and the one a `step` away.
    void set_shut(glm::ivec2 tile, glm::ivec2 step, bool shut);

    [[nodiscard]] glm::ivec2 size() const { return size_; }
    [[nodiscard]] float side() const { return side_; }
    [[nodiscard]] std::size_t count() const { return cells_.size(); }
    [[nodiscard]] std::size_t index(glm::ivec2 tile) const {
        return static_cast<std::size_t>(tile.y) * size_.x + tile.x;
    }
    [[nodiscard]] bool is_open(glm::ivec2 tile) const;
    [[nodiscard]] glm::ivec2 tile_at(glm::vec2 place) const;

    /// Every open tile of which some part is in sight within `range`, each once, and a few that just miss. None from
    /// within a solid tile.
    [[nodiscard]] std::vector<glm::ivec2> seen_from(glm::vec2 eye, float range, Doors doors) const;

    /// Every open tile within `range`, in sight or not.
    [[nodiscard]] std::vector<glm::ivec2> around(glm::vec2 place, float range) const;

private:
    [[nodiscard]] bool lets_through(glm::ivec2 tile, glm::ivec2 step, Doors doors) const;
    void scan_quarter(glm::vec2 eye, glm::ivec2 way, float range, Doors doors, std::vector<glm::ivec2>& seen) const;

    glm::ivec2 size_{0};
    float side_ = 1.0F;
    std::vector<std::uint8_t> cells_;
};

}  // namespace wildseed
