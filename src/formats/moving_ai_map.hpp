#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

// The grid maps of Sturtevant's pathfinding benchmarks: movingai.com/benchmarks/formats.html.
namespace wildseed {

constexpr int kMostMapSide = 4096;
constexpr std::size_t kMostMapBytes = std::size_t{32} << 20U;

struct MovingAiMap {
    glm::ivec2 size{0};
    std::string cells;  ///< Row by row from the top, each one of ".GS@OTW".

    [[nodiscard]] char at(glm::ivec2 cell) const { return cells[static_cast<std::size_t>(cell.y) * size.x + cell.x]; }

    /// 1 for each cell that a walker who starts at `from` may be in, and otherwise 0. Water and land do not join.
    [[nodiscard]] std::vector<std::uint8_t> costs_from(glm::ivec2 from) const;
};

/// `origin` names it in messages.
[[nodiscard]] Result<MovingAiMap> decode_moving_ai_map(std::string_view text, const std::string& origin);
[[nodiscard]] Result<MovingAiMap> read_moving_ai_map(const std::filesystem::path& file);

}  // namespace wildseed
