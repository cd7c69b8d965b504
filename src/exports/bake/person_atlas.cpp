#include "exports/bake/person_atlas.hpp"

#include <numeric>

namespace wildseed::bake {
namespace {

constexpr float kMostTexelsPerMetre = 1100.0F;
constexpr float kLeastTexelsPerCell = 0.5F;

float density_of(const FigureVertex& vertex) {
    switch (vertex.paint) {
        case Paint::face:
            return vertex.uv.z > 0.0F ? 4.0F : 0.5F;
        case Paint::mouth:
            return 5.0F;
        case Paint::skin:
            return 0.4F;
        case Paint::hair:
            return vertex.shade > 0.5F ? 0.3F : 0.9F;
        default:
            return 1.0F;
    }
}

}  // namespace

PersonAtlas::PersonAtlas(const Person& person) {
    // Until they are added up, each line holds the longest edge that crosses to it.
    std::vector<Island> measured;
    for (const person::Facet& facet : person.facets) {
        measured.resize(std::max<std::size_t>(measured.size(), facet.chart + 1));
        for (std::size_t from = 0; from < 3; ++from) {
            const std::size_t to = (from + 1) % 3;
            const FigureVertex& a = person.figure.vertices[facet.corners[from]];
            const FigureVertex& b = person.figure.vertices[facet.corners[to]];
            // A mouth is shut at rest, but its inside needs room for when it opens.
            const float length =
                std::max(glm::distance(a.position, b.position), a.paint == Paint::mouth ? 0.003F : 0.0F) *
                density_of(a);
            for (int axis = 0; axis < 2; ++axis) {
                std::vector<float>& lines = measured[facet.chart].lines[axis];
                const std::size_t line = std::max(facet.cells[from][axis], facet.cells[to][axis]);
                lines.resize(std::max(lines.size(), line + 1));
                if (facet.cells[from][axis] != facet.cells[to][axis] &&
                    facet.cells[from][1 - axis] == facet.cells[to][1 - axis]) {
                    lines[line] = std::max(lines[line], length);
                }
            }
        }
    }
    float scale = kMostTexelsPerMetre;
    while (!pack(measured, scale)) {
        scale *= 0.96F;
    }
}

bool PersonAtlas::pack(const std::vector<Island>& measured, float texels_per_metre) {
    islands_ = measured;
    for (Island& island : islands_) {
        for (std::vector<float>& lines : island.lines) {
            lines.resize(std::max<std::size_t>(lines.size(), 1));
            for (std::size_t i = 1; i < lines.size(); ++i) {
                lines[i] = lines[i - 1] +
                           (lines[i] > 0.0F ? std::max(lines[i] * texels_per_metre, kLeastTexelsPerCell) : 0.0F);
            }
        }
    }
    std::vector<Island*> tallest_first(islands_.size());
    std::iota(tallest_first.begin(), tallest_first.end(), islands_.data());
    std::ranges::stable_sort(tallest_first, std::greater{},
                             [](const Island* island) { return island->lines[1].back(); });
    glm::vec2 pen(0.0F);
    float shelf_end = 0.0F;
    for (Island* island : tallest_first) {
        const glm::vec2 size = glm::ceil(glm::vec2(island->lines[0].back(), island->lines[1].back())) + 2.0F * kGutter;
        if (pen.x + size.x > kSide) {
            pen = {0.0F, shelf_end};
        }
        island->corner = pen + float{kGutter};
        pen.x += size.x;
        shelf_end = std::max(shelf_end, pen.y + size.y);
        if (std::max(pen.x, shelf_end) > kSide) {
            return false;
        }
    }
    return true;
}

}  // namespace wildseed::bake
