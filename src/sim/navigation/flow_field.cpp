#include "sim/navigation/flow_field.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <utility>

#include "core/math.hpp"
#include "sim/navigation/flow_solver.hpp"

namespace wildseed {
namespace {

using flow::kMoves;

/// For each set of cheapest moves, the mean of the first and those beside it. Others belong to another route.
const std::array<glm::vec2, 256>& headings_of_ways() {
    static const std::array<glm::vec2, 256> table = [] {
        std::array<glm::vec2, 256> headings{};
        for (unsigned ways = 1; ways < headings.size(); ++ways) {
            const glm::vec2 first = kMoves[std::countr_zero(ways)];
            glm::vec2 sum(0.0F);
            for (std::size_t i = 0; i < kMoves.size(); ++i) {
                if ((ways >> i & 1U) != 0 && glm::dot(first, glm::vec2(kMoves[i])) > 0.0F) {
                    sum += glm::normalize(glm::vec2(kMoves[i]));
                }
            }
            headings[ways] = glm::normalize(sum);
        }
        return headings;
    }();
    return table;
}

}  // namespace

FlowField::FlowField(CostGrid grid, glm::ivec2 goal) : FlowField(std::move(grid), std::span(&goal, 1)) {}

FlowField::FlowField(CostGrid grid, std::span<const glm::ivec2> goals)
    : grid_(std::move(grid)), stride_(flow::stride_for(grid_.size.x)) {
    const std::size_t rows = static_cast<std::size_t>(grid_.size.y) + 2;
    std::vector<std::size_t> goal_slots;
    for (const glm::ivec2 goal : goals) {
        if (grid_.holds(goal)) {
            grid_.costs[grid_.index(goal)] = std::max<std::uint8_t>(grid_.costs[grid_.index(goal)], 1);
            goal_slots.push_back(slot(goal));
        }
    }
    std::vector<std::uint8_t> costs(rows * stride_ + flow::kSpareSlots);
    for (int y = 0; y < grid_.size.y; ++y) {
        std::copy_n(grid_.costs.data() + grid_.index({0, y}), grid_.size.x, &costs[slot({0, y})]);
    }
    const flow::Slots slots{stride_, rows, costs.data()};
    steps_ = flow::find_steps(slots, goal_slots);
    ways_.resize(costs.size());
    flow::find_ways(slots, steps_.data(), ways_.data());
}

std::size_t FlowField::slot(glm::ivec2 cell) const {
    return static_cast<std::size_t>(cell.y + 1) * stride_ + static_cast<std::size_t>(cell.x + 1);
}

bool FlowField::reaches(glm::ivec2 cell) const {
    return grid_.holds(cell) && steps_[slot(cell)] != flow::kNever;
}

double FlowField::cost(glm::ivec2 cell) const {
    return static_cast<double>(steps_[slot(cell)]) / flow::kStraight;
}

glm::ivec2 FlowField::next(glm::ivec2 cell) const {
    if (!reaches(cell)) {
        return step_out_of_wall(cell);
    }
    const std::uint8_t ways = ways_[slot(cell)];
    return ways == 0 ? cell : cell + kMoves[std::countr_zero(ways)];
}

glm::ivec2 FlowField::step_out_of_wall(glm::ivec2 cell) const {
    glm::ivec2 best = cell;
    std::uint32_t least = std::numeric_limits<std::uint32_t>::max();
    for (const glm::ivec2 move : kMoves) {
        const glm::ivec2 to = cell + move;
        const bool diagonal = move.x != 0 && move.y != 0;
        if (!reaches(to) || (diagonal && !(grid_.is_open({to.x, cell.y}) && grid_.is_open({cell.x, to.y})))) {
            continue;
        }
        const std::uint32_t length = diagonal ? flow::kDiagonal : flow::kStraight;
        if (const std::uint32_t through = steps_[slot(to)] + length * grid_.costs[grid_.index(to)]; through < least) {
            least = through;
            best = to;
        }
    }
    return best;
}

std::vector<glm::ivec2> FlowField::path(glm::ivec2 from) const {
    if (!reaches(from)) {
        return {};
    }
    std::vector<glm::ivec2> cells{from};
    while (ways_[slot(cells.back())] != 0) {
        cells.push_back(next(cells.back()));
    }
    return cells;
}

glm::vec2 FlowField::direction(glm::vec2 place) const {
    constexpr float kFar = 1e8F;
    if (const bool in_range = std::abs(place.x) < kFar && std::abs(place.y) < kFar; !in_range) {
        return glm::vec2(0.0F);
    }
    const glm::ivec2 cell(floor_to_int(place.x), floor_to_int(place.y));
    if (!reaches(cell)) {
        return way_back(place);
    }
    const std::size_t here = slot(cell);
    if (ways_[here] == 0) {
        return glm::vec2(0.0F);
    }
    const std::array<glm::vec2, 256>& headings = headings_of_ways();
    const glm::vec2 own = headings[ways_[here]];
    const glm::vec2 offset = place - glm::vec2(cell) - 0.5F;
    const glm::vec2 share = glm::abs(offset);
    const std::size_t beside = offset.x < 0.0F ? here - 1 : here + 1;
    const std::size_t to_row = offset.y < 0.0F ? 0 - stride_ : stride_;

    // A neighbour that is bound elsewhere has no say, or the two would agree on the wall between their routes.
    const auto heading_at = [&](std::size_t other) {
        const glm::vec2 heading = headings[ways_[other]];
        return glm::dot(heading, own) > 0.3F ? heading : own;
    };
    glm::vec2 way = glm::mix(glm::mix(own, heading_at(beside), share.x),
                             glm::mix(heading_at(here + to_row), heading_at(beside + to_row), share.x), share.y);

    // Neighbours may bend the way, but less and less towards a cell that is no nearer the goal.
    const auto is_nearer = [&](std::size_t other) { return steps_[other] < steps_[here]; };
    const auto is_wall = [&](std::size_t other) { return steps_[other] == flow::kNever; };
    for (const auto& [axis, other] : {std::pair(0, beside), std::pair(1, here + to_row)}) {
        if (way[axis] * offset[axis] > 0.0F &&
            (is_wall(other) || (own[axis] * offset[axis] <= 0.0F && !is_nearer(other)))) {
            way[axis] *= 1.0F - ramp(0.0F, 0.3F, share[axis]);
        }
    }
    const float length = glm::length(way);
    return length > 1e-3F ? way / length : own;
}

glm::vec2 FlowField::way_back(glm::vec2 place) const {
    const glm::ivec2 cell = glm::floor(place);
    glm::vec2 best(0.0F);
    float least = std::numeric_limits<float>::max();
    const auto consider = [&](glm::ivec2 other) {
        const glm::vec2 way = glm::vec2(other) + 0.5F - place;
        if (reaches(other) && glm::length(way) < least) {
            least = glm::length(way);
            best = way / least;
        }
    };
    for (int ring = 1; ring <= kRescueCells && static_cast<float>(ring) - 0.5F < least; ++ring) {
        for (int i = -ring; i < ring; ++i) {
            for (const glm::ivec2 offset : {glm::ivec2(i, -ring), {ring, i}, {-i, ring}, {-ring, -i}}) {
                consider(cell + offset);
            }
        }
    }
    return best;
}

}  // namespace wildseed
