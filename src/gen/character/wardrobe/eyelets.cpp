#include "gen/character/wardrobe/eyelets.hpp"

#include "gen/character/mesh/loft.hpp"
#include "gen/character/mesh/surface_grid.hpp"

namespace wildseed::person {
namespace {

constexpr float kPipingRadius = 0.0055F;
constexpr int kPipingSides = 6;
constexpr int kHalvings = 6;

SurfaceGrid surface_of(const Draft& hat) {
    std::vector<SurfaceGrid::Triangle> triangles(hat.facets.size());
    std::ranges::transform(hat.facets, triangles.begin(), [&](const Facet& facet) {
        const auto [a, b, c] = facet.corners;
        return SurfaceGrid::Triangle{hat.points[a].position, hat.points[b].position, hat.points[c].position};
    });
    return SurfaceGrid(std::move(triangles));
}

glm::vec3 crossing_place(const SurfaceGrid& hat, glm::vec3 from, glm::vec3 to) {
    for (int halving = 0; halving < kHalvings; ++halving) {
        const glm::vec3 middle = (from + to) / 2.0F;
        (hat.crosses(from, middle) ? to : from) = middle;
    }
    return from;
}

Draft piping(const Point& pattern, const std::vector<glm::vec3>& loop) {
    const auto count = static_cast<int>(loop.size());
    glm::vec3 middle(0.0F);
    for (const glm::vec3 place : loop) {
        middle += place / static_cast<float>(count);
    }
    return tube(
        pattern, kPipingSides, steps(0.0F, static_cast<float>(count), count), [&](Point& point, float u, float row) {
            const auto step = static_cast<int>(std::lround(row));
            const glm::vec3 here = loop[step % count];
            const glm::vec3 along = glm::normalize(loop[(step + 1) % count] - loop[(step + count - 1) % count] + 1e-7F);
            const glm::vec3 up = glm::normalize(glm::cross(here - middle, along) + 1e-9F);
            point.position = here + (glm::cross(along, up) * cosine(u * kTau) + up * sine(u * kTau)) * kPipingRadius;
        });
}

}  // namespace

void add_eyelets(Workbench& bench, const Draft& tube, int columns, int rows) {
    if (bench.hat.facets.empty()) {
        return;
    }
    const SurfaceGrid hat = surface_of(bench.hat);
    // A ram's horn comes out through the crown, and then goes down through the brim.
    std::array<std::vector<glm::vec3>, 2> loops;
    for (int column = 0; column < columns; ++column) {
        std::size_t crossings = 0;
        for (int row = 0; row + 1 < rows && crossings < loops.size(); ++row) {
            const glm::vec3 from = tube.points[row * columns + column].position;
            const glm::vec3 to = tube.points[(row + 1) * columns + column].position;
            if (hat.crosses(from, to)) {
                loops[crossings++].push_back(crossing_place(hat, from, to));
            }
        }
    }
    const Point binding = stuff(Paint::cloth, bench.person.colours.trim.encoded());
    for (const std::vector<glm::vec3>& loop : loops) {
        if (std::ssize(loop) > columns * 2 / 3) {
            bench.add_to_head(std::move(piping(binding, loop).only_nearer_than(kCoarseLevels)));
        }
    }
}

}  // namespace wildseed::person
