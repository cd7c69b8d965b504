#include <numeric>

#include "gen/props/kit.hpp"

// The kit's pieces with flat faces.
namespace wildseed::props {
namespace {

constexpr float kChamferLightness = 1.16F;
constexpr std::array<glm::vec2, 4> kSquare{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

float turn_of(glm::vec2 a, glm::vec2 b, glm::vec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Cuts an anticlockwise outline into triangles, an ear at a time.
std::vector<int> clip_ears(const std::vector<glm::vec2>& outline) {
    std::vector<int> left(outline.size());
    std::iota(left.begin(), left.end(), 0);
    const auto ear_at = [&](std::size_t i) {
        return std::array{left[(i + left.size() - 1) % left.size()], left[i], left[(i + 1) % left.size()]};
    };
    const auto is_clear = [&](std::array<int, 3> ear) {
        const glm::vec2 a = outline[ear[0]];
        const glm::vec2 b = outline[ear[1]];
        const glm::vec2 c = outline[ear[2]];
        return turn_of(a, b, c) > 0.0F && std::ranges::none_of(left, [&](int other) {
                   const glm::vec2 p = outline[other];
                   return std::ranges::count(ear, other) == 0 &&
                          std::min({turn_of(a, b, p), turn_of(b, c, p), turn_of(c, a, p)}) >= 0.0F;
               });
    };
    std::vector<int> triangles;
    while (left.size() >= 3) {
        std::size_t i = 0;
        while (i + 1 < left.size() && !is_clear(ear_at(i))) {
            ++i;
        }
        std::ranges::copy(ear_at(i), std::back_inserter(triangles));
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(i));
    }
    return triangles;
}

/// A vector with its parts given from `axis` onwards.
glm::vec3 from_axis(int axis, glm::vec3 parts) {
    return {parts[(3 - axis) % 3], parts[(4 - axis) % 3], parts[(5 - axis) % 3]};
}

/// Each piece of wood has its own tone, and its own part of the grain.
std::pair<Paint, glm::vec2> cut_from(const Paint& paint, Rng& rng) {
    if (paint.finish != Finish::wood) {
        return {paint, glm::vec2(0.0F)};
    }
    return {paint * rng.range(0.93F, 1.07F), glm::vec2{rng.unit(), rng.unit()}};
}

}  // namespace

void Kit::face(const Paint& paint, const std::vector<Corner>& corners) {
    std::vector<int> fan;
    for (int i = 2; i < std::ssize(corners); ++i) {
        fan.insert(fan.end(), {0, i - 1, i});
    }
    add(paint, corners, fan);
}

void Kit::polygon(const Paint& paint, const std::vector<glm::vec3>& points) {
    glm::vec3 normal(0.0F);
    for (std::size_t i = 2; i < points.size(); ++i) {
        normal += glm::cross(points[i - 1] - points[0], points[i] - points[0]);
    }
    std::vector<Corner> corners;
    corners.reserve(points.size());
    for (const glm::vec3& point : points) {
        corners.push_back({point, normal, projected(point, normal)});
    }
    face(paint, corners);
}

void Kit::chamfers(const Paint& paint, glm::vec3 centre, glm::vec3 inner, float bevel) {
    const auto corner = [&](glm::vec3 signs, int axis) {
        const glm::vec3 normal = from_axis(axis, {signs[axis], 0, 0});
        const glm::vec3 point = centre + inner * signs + normal * bevel;
        return Corner{point, normal, projected(point, kFront)};
    };
    for (const glm::vec2 s : kSquare) {
        for (int axis = 0; axis < 3; ++axis) {
            const glm::vec3 from = from_axis(axis, {s, -1});
            const glm::vec3 to = from_axis(axis, {s, 1});
            face(paint,
                 {corner(from, axis), corner(to, axis), corner(to, (axis + 1) % 3), corner(from, (axis + 1) % 3)});
        }
        for (const float end : kBothSides) {
            face(paint, {corner({s, end}, 0), corner({s, end}, 1), corner({s, end}, 2)});
        }
    }
}

void Kit::box(const Paint& paint, glm::vec3 centre, glm::vec3 size, float bevel) {
    const auto piece = cut_from(paint, rng);
    each_level([&](bool fine) {
        const float cut = fine ? std::min(bevel, std::min({size.x, size.y, size.z}) * 0.3F) : 0.0F;
        const glm::vec3 inner = size * 0.5F - cut;
        for (int side = 0; side < 6; ++side) {
            const float sign = kBothSides[side / 3];
            const glm::vec3 normal = from_axis(side % 3, {sign, 0, 0});
            const glm::vec2 extent = projected(size, normal);
            const bool crosswise = paint.finish == Finish::wood && extent.x > extent.y;
            std::vector<Corner> corners;
            for (const glm::vec2 s : kSquare) {
                const glm::vec3 point = centre + inner * from_axis(side % 3, {sign, s}) + normal * cut;
                const glm::vec2 uv = projected(point, normal);
                corners.push_back({point, normal, piece.second + (crosswise ? glm::vec2(uv.y, uv.x) : uv)});
            }
            face(piece.first, corners);
        }
        if (cut > 0.0F) {
            chamfers(piece.first * kChamferLightness, centre, inner, cut);
        }
    });
}

void Kit::beam(const Paint& paint, glm::vec3 from, glm::vec3 to, glm::vec2 section, glm::vec3 facing, float bevel) {
    const auto piece = cut_from(paint, rng);
    const float length = glm::distance(from, to);
    const Scope frame = along(from, to, facing);
    each_level([&](bool fine) {
        const float cut = fine ? std::min(bevel, std::min(section.x, section.y) * 0.3F) : 0.0F;
        std::vector<Corner> rim;  // Two corners for each flat side.
        for (const glm::vec2 s : kSquare) {
            const glm::vec3 inner =
                glm::vec3(section.x * 0.5F - cut, 0, section.y * 0.5F - cut) * glm::vec3(s.x, 0, s.y);
            std::array normals{kAcross * s.x, kFront * s.y};
            if (s.x != s.y) {
                std::swap(normals[0], normals[1]);
            }
            for (const glm::vec3 normal : normals) {
                rim.push_back({inner + normal * cut, normal, piece.second + glm::vec2(inner.x + inner.z * 0.7F, 0)});
            }
        }
        const auto raised = [&](Corner corner) {
            return Corner{corner.point + kUp * length, corner.normal, corner.uv + glm::vec2(0, length)};
        };
        for (std::size_t i = 0; i < rim.size(); ++i) {
            const Corner& next = rim[(i + 1) % rim.size()];
            face(piece.first * (i % 2 == 0 ? kChamferLightness : 1.0F), {rim[i], next, raised(next), raised(rim[i])});
        }
        for (const float end : kBothSides) {
            std::vector<Corner> cap;
            cap.reserve(rim.size());
            for (const Corner& corner : rim) {
                cap.push_back({corner.point + kUp * std::max(end * length, 0.0F), kUp * end, flat(corner.point)});
            }
            face(piece.first * 1.08F, cap);
        }
    });
}

void Kit::slab(const Paint& paint, std::vector<glm::vec2> outline, float thickness, float margin, Edge edge) {
    const std::size_t count = outline.size();
    float area = 0.0F;
    for (std::size_t i = 0; i < count; ++i) {
        area += turn_of({0, 0}, outline[i], outline[(i + 1) % count]);
    }
    if (area < 0.0F) {
        std::ranges::reverse(outline);
    }
    const auto outwards = [&](std::size_t i) {
        const glm::vec2 run = outline[(i + 1) % count] - outline[i % count];
        return direction_of({run.y, -run.x, 0});
    };
    std::vector<glm::vec3> outs;
    std::vector<glm::vec2> inner;
    for (std::size_t i = 0; i < count; ++i) {
        const glm::vec3 out = outs.emplace_back(direction_of(outwards(i + count - 1) + outwards(i)));
        inner.push_back(outline[i] - glm::vec2(out) * margin / std::max(glm::dot(out, outwards(i)), 0.45F));
    }
    const std::vector<int> triangles = clip_ears(inner);
    const bool keen = edge == Edge::keen;
    for (const float side : kBothSides) {
        std::vector<Corner> top;
        top.reserve(count);
        for (std::size_t i = 0; i < count; ++i) {
            top.push_back(
                {{inner[i], side * thickness / 2}, kFront * side + outs[i] * (keen ? 0.0F : 0.25F), inner[i]});
        }
        add(paint, top, triangles);
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t j = (i + 1) % count;
            std::vector<Corner> rim{top[i],
                                    top[j],
                                    {{outline[j], 0}, outs[j] + kFront * side * 0.3F, outline[j]},
                                    {{outline[i], 0}, outs[i] + kFront * side * 0.3F, outline[i]}};
            for (Corner& corner : rim) {
                corner.normal = keen ? outwards(i) * thickness * 0.5F + kFront * side * margin : corner.normal;
            }
            face(paint * (keen ? kChamferLightness : 1.0F), rim);
        }
    }
}

void Kit::facets(const Paint& paint, const std::vector<std::vector<glm::vec3>>& rings, float roundness) {
    const glm::vec3 middle = (rings.front().front() + rings.back().front()) * 0.5F;
    const auto facet = [&](glm::vec3 a, glm::vec3 b, glm::vec3 c) {
        const glm::vec3 normal = direction_of(glm::cross(b - a, c - a));
        std::vector<Corner> corners;
        for (const glm::vec3 point : {a, b, c}) {
            corners.push_back(
                {point, glm::mix(normal, direction_of(point - middle), roundness), projected(point, normal)});
        }
        face(paint * (1.0F + 0.06F * normal.y + 0.05F * sine(normal.x * 9.0F + normal.z * 5.0F)), corners);
    };
    for (std::size_t row = 0; row + 1 < rings.size(); ++row) {
        const auto point = [&](std::size_t up, std::size_t i) { return rings[row + up][i % rings[row + up].size()]; };
        for (std::size_t i = 0; i < std::max(rings[row].size(), rings[row + 1].size()); ++i) {
            facet(point(0, i), point(0, i + 1), point(1, i));
            facet(point(0, i + 1), point(1, i + 1), point(1, i));
        }
    }
}

void Kit::rock(const Paint& paint, glm::vec3 centre, glm::vec3 radii, int sides) {
    const Seed seed{rng.bits()};
    each_level([&](bool fine) {
        Rng chips(seed);
        const int count = fine ? sides : std::max(sides * 2 / 3, 3);
        std::vector<glm::vec2> tiers{{0.85F, -0.55F}, {0.8F, 0.6F}};
        if (fine && sides > 5) {
            tiers = {{0.72F, -0.72F}, {1.0F, -0.02F}, {0.66F, 0.76F}};
        }
        const float step = 360.0F / static_cast<float>(count);
        float twist = chips.range(0.0F, 360.0F);
        std::vector<std::vector<glm::vec3>> rings{{centre - kUp * radii * 0.85F}};
        for (const glm::vec2 tier : tiers) {
            std::vector<glm::vec3>& ring = rings.emplace_back();
            for (const float angle : circle(count, twist)) {
                const glm::vec3 jitter{chips.range(-0.2F, 0.2F), chips.range(0.88F, 1.1F), chips.range(-0.14F, 0.14F)};
                ring.push_back(
                    centre + radii * (around(angle + jitter.x * step) * tier.x * jitter.y + kUp * (tier.y + jitter.z)));
            }
            twist += step / 2;
        }
        rings.push_back({centre + kUp * radii * 0.95F});
        facets(paint, rings, 0.25F);
    });
}

void Kit::gem(const Paint& paint, glm::vec3 foot, glm::vec3 tip, float radius, int sides) {
    const float length = glm::distance(foot, tip);
    const Scope frame = along(foot, tip);
    each_level([&](bool fine) {
        std::vector<std::vector<glm::vec3>> rings{{glm::vec3(0.0F)}, {}, {}, {kUp * length}};
        for (const float angle : circle(fine ? sides : 3, 20.0F)) {
            rings[1].push_back(around(angle) * radius * 0.7F);
            rings[2].push_back(around(angle) * radius + kUp * std::max(length - radius * 1.6F, length * 0.5F));
        }
        facets(paint.fading(paint.tinted({0xffffff}, 0.55F), kUp * length * 0.2F, kUp * length * 1.1F), rings, 0.0F);
    });
}

}  // namespace wildseed::props
