#include "gen/character/mesh/draft.hpp"

#include <utility>

#include "core/math.hpp"

namespace wildseed::person {
namespace {

struct OpenEdge {
    Facet facet;
    int from;  ///< A corner of the facet, 0 to 2; the edge runs to the next.
};

std::vector<OpenEdge> open_edges(const Draft& draft) {
    // For each point, a linked list of the edges that leave it.
    std::vector<int> first(draft.points.size(), -1);
    std::vector<int> next(draft.facets.size() * 3);
    const auto end_of = [&](int edge, int step) { return draft.facets[edge / 3].corners[(edge + step) % 3]; };
    for (int edge = 0; edge < std::ssize(next); ++edge) {
        next[edge] = std::exchange(first[end_of(edge, 0)], edge);
    }
    std::vector<OpenEdge> open;
    for (int edge = 0; edge < std::ssize(next); ++edge) {
        int twin = first[end_of(edge, 1)];
        while (twin >= 0 && end_of(twin, 1) != end_of(edge, 0)) {
            twin = next[twin];
        }
        if (twin < 0) {
            open.push_back({draft.facets[edge / 3], edge % 3});
        }
    }
    return open;
}

void drop_unused_points(Draft& draft) {
    std::vector<int> moved(draft.points.size(), kStays);
    for (const Facet& facet : draft.facets) {
        for (const int corner : facet.corners) {
            moved[corner] = 0;
        }
    }
    int kept = 0;
    for (std::size_t i = 0; i < moved.size(); ++i) {
        if (moved[i] != kStays) {
            draft.points[kept] = draft.points[i];
            moved[i] = kept++;
        }
    }
    draft.points.resize(kept);
    for (Point& point : draft.points) {
        for (int& target : point.coarser) {
            target = target == kStays ? kStays : moved[target];
        }
    }
    for (Facet& facet : draft.facets) {
        for (int& corner : facet.corners) {
            corner = moved[corner];
        }
    }
}

}  // namespace

Point stuff(Paint paint, glm::vec3 colour, glm::vec3 trim) {
    Point point;
    point.paint = paint;
    point.dye(colour);
    point.trim = trim;
    point.uv = glm::vec4(1.0F);
    return point;
}

int Draft::add(const Point& point) {
    points.push_back(point);
    return static_cast<int>(points.size()) - 1;
}

void Draft::quad(std::array<int, 4> corners, Square square, bool flipped) {
    const glm::u8vec2 cell(square.column, square.row);
    std::array cells{cell, cell + glm::u8vec2(1, 0), cell + glm::u8vec2(1, 1), cell + glm::u8vec2(0, 1)};
    if (flipped) {
        std::swap(corners[1], corners[3]);
        std::swap(cells[1], cells[3]);
    }
    facets.push_back({{corners[0], corners[1], corners[2]}, square.chart, {cells[0], cells[1], cells[2]}});
    facets.push_back({{corners[0], corners[2], corners[3]}, square.chart, {cells[0], cells[2], cells[3]}});
}

void Draft::bridge(std::span<const int> from, std::span<const int> to, int chart, int row, bool flipped) {
    for (std::size_t i = 0; i < from.size(); ++i) {
        const std::size_t next = (i + 1) % from.size();
        quad({from[i], from[next], to[next], to[i]}, {chart, static_cast<int>(i), row}, flipped);
    }
}

glm::vec3 Draft::area(const Facet& facet) const {
    const glm::vec3 first = points[facet.corners[0]].position;
    return glm::cross(points[facet.corners[1]].position - first, points[facet.corners[2]].position - first);
}

void Draft::find_normals() {
    for (const Facet& facet : facets) {
        const glm::vec3 outwards = area(facet);
        for (const int corner : facet.corners) {
            points[corner].hull += outwards;
        }
    }
    for (Point& point : points) {
        const float length = glm::length(point.hull);
        point.hull = length > 1e-14F ? point.hull / length : kUp;
        point.normal = glm::normalize(point.normal + point.hull * (1.0001F - glm::length(point.normal)));
    }
}

Draft& Draft::thicken(float depth) {
    std::vector<int> inner(points.size(), -1);
    const auto turned_in = [&](int outer) {
        if (inner[outer] < 0) {
            Point point = points[outer];
            point.position -= point.hull * depth;
            point.shade = 1.0F;
            point.hull *= -0.2F;
            for (int& target : point.coarser) {
                target = target == kStays ? outer : target;
            }
            inner[outer] = add(point);
        }
        return inner[outer];
    };
    for (const auto& [facet, from] : open_edges(*this)) {
        const int to = (from + 1) % 3;
        const int a = facet.corners[from];
        const int b = facet.corners[to];
        const int inner_a = turned_in(a);
        const int inner_b = turned_in(b);
        facets.push_back({{b, a, inner_a}, facet.chart, {facet.cells[to], facet.cells[from], facet.cells[from]}});
        facets.push_back({{b, inner_a, inner_b}, facet.chart, {facet.cells[to], facet.cells[from], facet.cells[to]}});
    }
    return *this;
}

Draft& Draft::only_nearer_than(int level) {
    for (Point& point : points) {
        std::fill(point.coarser.begin() + level - 1, point.coarser.end(), 0);
    }
    return *this;
}

void Draft::drop_facets(const std::function<bool(const Facet&)>& unwanted) {
    std::erase_if(facets, [&](const Facet& facet) {
        if (!unwanted(facet)) {
            return false;
        }
        for (const int corner : facet.corners) {
            points[corner].coarser.fill(kStays);
        }
        return true;
    });
}

void Draft::drop_hidden(const std::function<bool(const Point&)>& hidden) {
    std::vector<bool> is_hidden(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        is_hidden[i] = hidden(points[i]);
    }
    const std::size_t before = facets.size();
    drop_facets([&](const Facet& facet) {
        return is_hidden[facet.corners[0]] && is_hidden[facet.corners[1]] && is_hidden[facet.corners[2]];
    });
    if (facets.size() != before) {
        drop_unused_points(*this);
    }
}

void Draft::append(const Draft& other) {
    const auto first = static_cast<int>(points.size());
    points.insert(points.end(), other.points.begin(), other.points.end());
    for (Point& point : std::span(points).subspan(first)) {
        for (int& target : point.coarser) {
            target += target == kStays ? 0 : first;
        }
    }
    for (Facet facet : other.facets) {
        for (int& corner : facet.corners) {
            corner += first;
        }
        facet.chart += charts;
        facets.push_back(facet);
    }
    charts += other.charts;
}

std::array<int, 3> Draft::corners_at(const Facet& facet, int level) const {
    std::array<int, 3> corners = facet.corners;
    for (int& corner : corners) {
        if (level > 0 && points[corner].coarser[level - 1] != kStays) {
            corner = points[corner].coarser[level - 1];
        }
    }
    return corners;
}

}  // namespace wildseed::person
