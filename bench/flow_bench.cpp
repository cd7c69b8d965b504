// Flow fields against Dijkstra's algorithm on a std::priority_queue, on 512 x 512 cells of which a fifth are walls.
// Both find every cell's cost and direction, with the same moves, and cut no corner.
#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <queue>
#include <vector>

#include "core/random.hpp"
#include "core/simd.hpp"
#include "sim/navigation/flow_field.hpp"
#include "sim/navigation/flow_solver.hpp"

namespace wildseed {
namespace {

constexpr int kMapSide = 512;
constexpr int kRepetitions = 21;

struct PlainField {
    std::vector<std::uint32_t> steps;
    std::vector<std::uint8_t> moves;
};

PlainField dijkstra(const CostGrid& grid, glm::ivec2 goal) {
    PlainField field{std::vector(grid.costs.size(), flow::kNever), std::vector<std::uint8_t>(grid.costs.size())};
    using Entry = std::pair<std::uint32_t, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    field.steps[grid.index(goal)] = 0;
    open.emplace(0, static_cast<int>(grid.index(goal)));
    while (!open.empty()) {
        const auto [steps, index] = open.top();
        open.pop();
        if (steps > field.steps[index]) {
            continue;
        }
        const glm::ivec2 cell(index % kMapSide, index / kMapSide);
        for (std::size_t move = 0; move < flow::kMoves.size(); ++move) {
            const glm::ivec2 to = cell + flow::kMoves[move];
            const std::uint32_t through = steps + (move < 4 ? flow::kStraight : flow::kDiagonal) * grid.costs[index];
            if (grid.is_open(to) && through < field.steps[grid.index(to)] &&
                (move < 4 || (grid.is_open({to.x, cell.y}) && grid.is_open({cell.x, to.y})))) {
                field.steps[grid.index(to)] = through;
                field.moves[grid.index(to)] = static_cast<std::uint8_t>(move);
                open.emplace(through, static_cast<int>(grid.index(to)));
            }
        }
    }
    return field;
}

/// With `rough`, the ground is in patches that cost from 1 to 4.
CostGrid scattered_walls(float walls, bool rough, glm::ivec2 goal) {
    Rng rng(Seed{1});
    CostGrid grid{glm::ivec2(kMapSide)};
    for (int i = 0; i < kMapSide * kMapSide; ++i) {
        const glm::ivec2 cell(i % kMapSide, i / kMapSide);
        const int cost = rough ? 1 + Rng(Seed{2}.at(cell.x / 24, cell.y / 24)).below(4) : 1;
        const bool wall = rng.chance(walls) && glm::distance(glm::vec2(cell), glm::vec2(goal)) > 3.0F;
        grid.costs.push_back(wall ? 0 : cost);
    }
    return grid;
}

template <class Work>
void keep_best_time(double& milliseconds, const Work& work) {
    const std::clock_t start = std::clock();
    work();
    milliseconds = std::min(milliseconds, static_cast<double>(std::clock() - start) * 1000.0 / CLOCKS_PER_SEC);
}

bool agree(const FlowField& field, const PlainField& plain) {
    for (int i = 0; i < kMapSide * kMapSide; ++i) {
        const glm::ivec2 cell(i % kMapSide, i / kMapSide);
        if (field.reaches(cell) != (plain.steps[i] != flow::kNever) ||
            (field.reaches(cell) && field.cost(cell) != static_cast<double>(plain.steps[i]) / flow::kStraight)) {
            return false;
        }
    }
    return true;
}

bool compare(std::string_view name, float walls, bool rough, glm::ivec2 goal) {
    const CostGrid grid = scattered_walls(walls, rough, goal);
    PlainField plain;
    double baseline = 1e9;
    std::array<double, 3> ours{1e9, 1e9, 1e9};
    for (int repetition = 0; repetition < kRepetitions; ++repetition) {
        keep_best_time(baseline, [&] { plain = dijkstra(grid, goal); });
        for (std::size_t i = 0; i < ours.size() * 3; ++i) {
            set_simd_level(static_cast<SimdLevel>(i / 3));
            keep_best_time(ours[i / 3], [&] { const FlowField field(grid, goal); });
        }
    }
    fmt::print("{:32} Dijkstra {:5.1f} ms", name, baseline);
    bool same = true;
    for (std::size_t level = 0; level < ours.size(); ++level) {
        set_simd_level(static_cast<SimdLevel>(level));
        same = same && agree(FlowField(grid, goal), plain);
        fmt::print("   {} {:4.2f} ms {:4.1f}x", simd_target_name(), ours[level], baseline / ours[level]);
    }
    fmt::print("{}\n", same ? "" : "   THE FIELDS DIFFER");
    return same;
}

}  // namespace
}  // namespace wildseed

int main() {
    using wildseed::compare;
    fmt::print("Best of interleaved repetitions, CPU time, one thread\n");
    bool same = compare("20% walls, goal in the middle", 0.2F, false, {256, 256});
    same = compare("20% walls, goal in a corner", 0.2F, false, {2, 2}) && same;
    same = compare("20% walls, costs of 1 to 4", 0.2F, true, {256, 256}) && same;
    same = compare("no walls", 0.0F, false, {256, 256}) && same;
    return same ? 0 : 1;
}
