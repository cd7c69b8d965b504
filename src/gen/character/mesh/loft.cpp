#include "gen/character/mesh/loft.hpp"

#include "core/figure/transform.hpp"

namespace wildseed::person {
namespace {

/// Which of `count` columns are kept, at each coarser level: every so many.
std::array<int, kCoarseLevels> column_strides(int count) {
    return {count >= 12 ? std::max(2, count / 18) : 1, count >= 5 ? std::max(2, count / 12) : 1};
}

std::array<int, kCoarseLevels> row_strides(int count) {
    return {count >= 7 ? 2 : 1, count >= 5 ? std::clamp((count + 1) / 4, 2, 4) : 1};
}

void face_outwards(Draft& draft) {
    glm::vec3 middle(0.0F);
    for (const Point& point : draft.points) {
        middle += point.position;
    }
    middle /= static_cast<float>(draft.points.size());
    float volume = 0.0F;
    for (const Facet& facet : draft.facets) {
        volume += glm::dot(draft.area(facet), draft.points[facet.corners[0]].position - middle);
    }
    if (volume < 0.0F) {
        for (Facet& facet : draft.facets) {
            std::swap(facet.corners[1], facet.corners[2]);
            std::swap(facet.cells[1], facet.cells[2]);
        }
    }
}

Draft loft(const Point& pattern, int columns, bool closed, const std::vector<float>& rows, const Shaper& shape) {
    const int across = columns + (closed ? 0 : 1);
    const auto row_count = static_cast<int>(rows.size());
    Draft draft{.charts = 1};
    draft.points.assign(rows.size() * across, pattern);
    draft.facets.reserve(2 * rows.size() * columns);
    for (int row = 0; row < row_count; ++row) {
        for (int column = 0; column < across; ++column) {
            const int at = row * across + column;
            shape(draft.points[at], static_cast<float>(column) / static_cast<float>(columns), rows[row]);
            if (row + 1 < row_count && column < columns) {
                const int next = row * across + (column + 1) % across;
                draft.quad({at, next, next + across, at + across}, {0, column, row});
            }
        }
    }
    face_outwards(draft);
    draft.find_normals();
    thin_grid(draft, 0, across, row_count, closed);
    return draft;
}

/// A path's place and axes at one row.
struct Station {
    PathPoint at;
    glm::vec3 along;
    glm::vec3 across;
    glm::vec3 up;
};

Station station(const Path& path, float t) {
    constexpr float kStep = 0.01F;
    Station here{path(t)};
    const glm::vec3 near = path(t < 1.0F - kStep ? t + kStep : t - kStep).position;
    here.along = glm::normalize(near - here.at.position) * (t < 1.0F - kStep ? 1.0F : -1.0F);
    here.across = glm::normalize(glm::cross(here.along, here.at.outwards));
    here.up = glm::cross(here.across, here.along);
    return here;
}

}  // namespace

Draft sheet(const Point& pattern, int columns, const std::vector<float>& rows, const Shaper& shape) {
    return loft(pattern, columns, false, rows, shape);
}

Draft tube(const Point& pattern, int columns, const std::vector<float>& rows, const Shaper& shape) {
    return loft(pattern, columns, true, rows, shape);
}

void thin_grid(Draft& draft, int first, int across, int rows, bool closed) {
    for (int level = 0; level < kCoarseLevels; ++level) {
        const int column_stride = column_strides(across)[level];
        const int row_stride = row_strides(rows)[level];
        for (int row = 0; row < rows; ++row) {
            const int kept_row = row == rows - 1 ? row : row - row % row_stride;
            for (int column = 0; column < across; ++column) {
                const int kept_column = column == across - 1 && !closed ? column : column - column % column_stride;
                draft.points[first + row * across + column].coarser[level] = first + kept_row * across + kept_column;
            }
        }
    }
}

Draft pebble(const Point& pattern, glm::vec3 centre, const PebbleShape& shape) {
    const glm::quat turn = rotation_about(kUp, shape.yaw);
    const std::vector<float> rows = steps(-kPi / 2.0F, kPi / 2.0F, shape.columns / 2 - 1);
    return tube(pattern, shape.columns, rows, [&](Point& point, float u, float latitude) {
        const float radius = std::abs(latitude) > 1.57F ? 0.0F : power(cosine(latitude), shape.roundness);
        const glm::vec3 unit(radius * signed_power(cosine(u * kTau), shape.roundness),
                             radius * signed_power(sine(u * kTau), shape.roundness),
                             signed_power(sine(latitude), shape.roundness));
        point.position = centre + turn * (shape.size * unit);
    });
}

Draft clump(const Point& pattern, const ClumpShape& shape, const Path& path) {
    static constexpr std::array<glm::vec2, 5> kLens{{{-1, 0}, {-0.42, 0.85}, {0.42, 0.85}, {1, 0}, {0, -0.35}}};
    constexpr float kProxyShare = 0.72F;
    Station here{};
    Draft draft = tube(pattern, kLens.size(), steps(0.0F, 1.0F, shape.segments), [&](Point& point, float u, float t) {
        if (u == 0.0F) {
            here = station(path, t);
        }
        const glm::vec2 corner = kLens[static_cast<std::size_t>(u * 5.1F)];
        const glm::vec2 s = corner * std::max(here.at.half_width, 0.0002F);
        point.position =
            here.at.position + here.across * s.x + here.up * (s.y * shape.thickness - s.x * s.x * shape.wrap);
        point.hull = glm::normalize(here.across * s.x + here.up * (s.y * 1.5F + here.at.half_width * 0.25F));
        if (point.paint == Paint::hair) {
            point.normal = glm::normalize(here.at.outwards + here.across * (s.x * shape.wrap * 2.0F)) * kProxyShare;
            point.strand = here.along;
            point.uv = {corner.x, t, shape.mark, 0.0F};
            point.outline = ramp(0.0F, 0.3F, t) * mix(1.0F, 0.4F, ramp(0.85F, 1.0F, t));
            point.shade += corner.y < 0.0F ? 0.9F : 0.0F;
        }
    });
    // From afar a lens is a wedge of its two edges and one ridge.
    static constexpr std::array kWedge{0, 1, 1, 3, 3};
    for (std::size_t i = 0; i < draft.points.size(); ++i) {
        int& target = draft.points[i].coarser[1];
        target += kWedge[i % kLens.size()] - target % static_cast<int>(kLens.size());
    }
    return draft;
}

Draft rod(const Point& pattern, int columns, int segments, const Path& path) {
    Station here{};
    return tube(pattern, columns, steps(0.0F, 1.0F, segments), [&](Point& point, float u, float t) {
        if (u == 0.0F) {
            here = station(path, t);
        }
        point.position = here.at.position + (here.across * cosine(u * kTau) + here.up * sine(u * kTau)) *
                                                std::max(here.at.half_width, 0.0002F);
        point.strand = here.along;
        point.uv.y = t;
    });
}

}  // namespace wildseed::person
