#include "cli/flow.hpp"

#include <fmt/format.h>

#include <numbers>

#include "cli/output.hpp"
#include "core/text.hpp"
#include "formats/moving_ai_map.hpp"
#include "sim/navigation/clearance.hpp"

namespace wildseed::cli {
namespace {

/// With true diagonals, not the field's whole numbers.
double length_of_path(std::span<const glm::ivec2> path) {
    double length = 0.0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        length += path[i].x != path[i - 1].x && path[i].y != path[i - 1].y ? std::numbers::sqrt2 : 1.0;
    }
    return length;
}

std::string flow_json(std::span<const glm::ivec2> path) {
    std::string cells;
    for (const glm::ivec2 cell : path) {
        cells += fmt::format("{}[{},{}]", cells.empty() ? "" : ",", cell.x, cell.y);
    }
    return fmt::format("{{\"reachable\":{},\"cost\":{},\"path\":[{}]}}\n", !path.empty(),
                       path.empty() ? "null" : fmt::format("{:.5f}", length_of_path(path)), cells);
}

std::string flow_text(const FlowOptions& options, const CostGrid& grid, std::span<const glm::ivec2> path) {
    const std::string ends =
        fmt::format("from {},{} to {},{}", options.from.x, options.from.y, options.to.x, options.to.y);
    if (!path.empty()) {
        return fmt::format("The way {} costs {:.2f}; moves: {}\n", ends, length_of_path(path), path.size() - 1);
    }
    const char* reason = grid.is_open(options.to) ? "" : ": the goal is blocked";
    return fmt::format("There is no way {}{}\n", ends, grid.is_open(options.from) ? reason : ": the start is blocked");
}

}  // namespace

Result<glm::ivec2> parse_cell(std::string_view text) {
    if (const std::size_t comma = text.find(','); comma != std::string_view::npos) {
        const std::optional<int> x = parse_number<int>(trim(text.substr(0, comma)));
        const std::optional<int> y = parse_number<int>(trim(text.substr(comma + 1)));
        if (x && y) {
            return glm::ivec2(*x, *y);
        }
    }
    return fail(ErrorCode::bad_value, "expected X,Y in whole cells, such as 12,40");
}

Result<> run_flow(const FlowOptions& options) {
    const Result<> writable = options.out ? check_picture_path(*options.out) : Result<>{};
    const Result<MovingAiMap> map = writable.and_then([&] { return read_moving_ai_map(options.file); });
    if (!map) {
        return fail(map);
    }
    CostGrid grid{map->size};
    for (const auto& [flag, cell] : {std::pair("--from", options.from), std::pair("--to", options.to)}) {
        if (!grid.holds(cell)) {
            return fail(ErrorCode::out_of_range, "{}: {} {},{} is outside the map, whose cells run from 0,0 to {},{}",
                        options.file, flag, cell.x, cell.y, map->size.x - 1, map->size.y - 1);
        }
    }
    grid.costs = map->costs_from(options.from);
    grid = with_clearance(grid, static_cast<float>(options.radius));

    // A field would open a goal that is a wall.
    const FlowField field(grid, std::span(&options.to, grid.is_open(options.to) ? 1 : 0));
    const std::vector<glm::ivec2> path = field.path(options.from);
    const Result<> drawn =
        options.out ? write_picture(*options.out, draw_flow(*map, field, options, path)) : Result<>{};
    return drawn.and_then([&] { return print(options.json ? flow_json(path) : flow_text(options, grid, path)); });
}

}  // namespace wildseed::cli
