#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/image.hpp"
#include "core/result.hpp"

namespace wildseed {
class FlowField;
struct MovingAiMap;
}  // namespace wildseed

namespace wildseed::cli {

struct FlowOptions {
    std::string file;
    glm::ivec2 from{0};
    glm::ivec2 to{0};
    double radius = 0.0;
    bool json = false;
    std::optional<std::string> out;
};

/// X,Y, in whole cells.
[[nodiscard]] Result<glm::ivec2> parse_cell(std::string_view text);

[[nodiscard]] Result<> run_flow(const FlowOptions& options);

/// The map, coloured by the cost to the goal, with the streams that steering follows and the path.
Image draw_flow(const MovingAiMap& map, const FlowField& field, const FlowOptions& options,
                std::span<const glm::ivec2> path);

}  // namespace wildseed::cli
