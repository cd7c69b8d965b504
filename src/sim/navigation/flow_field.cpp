#include "sim/navigation/flow_field.hpp"

#include <array>
#include <queue>

namespace wildseed {
namespace {

// 99 / 70 is within 0.01% of the root of two.
constexpr std::uint32_t kStraight = 70;
constexpr std::uint32_t kDiagonal = 99;
constexpr std::array<glm::ivec2, 8> kMoves{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

std::uint32_t length_of(glm::ivec2 move) {
    return move.x != 0 && move.y != 0 ? kDiagonal : kStraight;
}

}  // namespace

FlowField::FlowField(CostGrid grid, glm::ivec2 goal) : grid_(std::move(grid)), steps_(grid_.costs.size(), kNever) {
    if (!grid_.holds(goal)) {
        return;
    }
    grid_.costs[grid_.index(goal)] = std::max<std::uint8_t>(grid_.costs[grid_.index(goal)], 1);
    using Entry = std::pair<std::uint32_t, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    steps_[grid_.index(goal)] = 0;
    open.emplace(0, static_cast<int>(grid_.index(goal)));
    while (!open.empty()) {
        const auto [steps, index] = open.top();
        open.pop();
        if (steps > steps_[index]) {
            continue;
        }
        const glm::ivec2 cell(index % grid_.size.x, index / grid_.size.x);
        for (const glm::ivec2 move : kMoves) {
            const std::uint32_t through = steps + length_of(move) * grid_.costs[index];
            if (grid_.is_open(cell + move) && through < steps_[grid_.index(cell + move)] && !cuts_corner(cell, move)) {
                steps_[grid_.index(cell + move)] = through;
                open.emplace(through, static_cast<int>(grid_.index(cell + move)));
            }
        }
    }
}

bool FlowField::cuts_corner(glm::ivec2 from, glm::ivec2 move) const {
    return move.x != 0 && move.y != 0 &&
           !(grid_.is_open({from.x + move.x, from.y}) && grid_.is_open({from.x, from.y + move.y}));
}

double FlowField::cost(glm::ivec2 cell) const {
    return static_cast<double>(steps_[grid_.index(cell)]) / kStraight;
}

glm::ivec2 FlowField::next(glm::ivec2 cell) const {
    if (reaches(cell) && steps_[grid_.index(cell)] == 0) {
        return cell;
    }
    glm::ivec2 best = cell;
    std::uint32_t least = kNever;
    for (const glm::ivec2 move : kMoves) {
        if (reaches(cell + move) && !cuts_corner(cell, move)) {
            const std::size_t index = grid_.index(cell + move);
            if (const std::uint32_t through = steps_[index] + length_of(move) * grid_.costs[index]; through < least) {
                least = through;
                best = cell + move;
            }
        }
    }
    return best;
}

}  // namespace wildseed
