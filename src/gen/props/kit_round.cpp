#include "gen/props/kit.hpp"

// The kit's smooth pieces.
namespace wildseed::props {
namespace {

constexpr float kCreaseCosine = 0.62F;  // An outline that bends more sharply keeps its edge.

int sides_at(int sides, bool fine) {
    return fine ? sides : std::max((sides + 1) / 2, 3);
}

/// The Catmull-Rom curve through the knots, from 0 to 1.
glm::vec4 through(const std::vector<glm::vec4>& knots, float t) {
    const int last = static_cast<int>(knots.size()) - 1;
    const int i = std::clamp(static_cast<int>(t * static_cast<float>(last)), 0, last - 1);
    const float s = t * static_cast<float>(last) - static_cast<float>(i);
    const glm::vec4 b = knots[i];
    const glm::vec4 c = knots[i + 1];
    const glm::vec4 a = i > 0 ? knots[i - 1] : b * 2.0F - c;
    const glm::vec4 d = i + 1 < last ? knots[i + 2] : c * 2.0F - b;
    return b + 0.5F * s * (c - a + s * (2.0F * a - 5.0F * b + 4.0F * c - d + s * (3.0F * (b - c) + d - a)));
}

/// A direction that the path never runs along.
glm::vec3 out_of_bend(const std::vector<glm::vec4>& knots) {
    const glm::vec3 chord = through(knots, 0.6F) - knots.front();
    const glm::vec3 bend = glm::cross(chord, glm::vec3(through(knots, 0.25F) - knots.front()));
    if (glm::length(bend) > 1e-3F * glm::dot(chord, chord)) {
        return bend;
    }
    return glm::cross(chord, std::abs(direction_of(chord).z) < 0.9F ? kFront : kAcross);
}

std::vector<int> grid_triangles(glm::ivec2 cells) {
    std::vector<int> triangles;
    for (int y = 0; y < cells.y; ++y) {
        for (int x = 0; x < cells.x; ++x) {
            const int low = y * (cells.x + 1) + x;
            const int high = low + cells.x + 1;
            triangles.insert(triangles.end(), {low, low + 1, high + 1, low, high + 1, high});
        }
    }
    return triangles;
}

}  // namespace

void Kit::grid(const Paint& paint, glm::ivec2 cells, const Surface& surface, glm::vec2 metres) {
    constexpr float kStep = 0.008F;
    std::vector<Corner> corners;
    for (const float v : spread(cells.y + 1, 0.0F, 1.0F)) {
        for (const float u : spread(cells.x + 1, 0.0F, 1.0F)) {
            const glm::vec2 q = glm::clamp(glm::vec2(u, v), kStep * 1.5F, 1.0F - kStep * 1.5F);
            const glm::vec3 right = direction_of(surface(q.x + kStep, q.y) - surface(q.x - kStep, q.y));
            const glm::vec3 up = direction_of(surface(q.x, q.y + kStep) - surface(q.x, q.y - kStep));
            corners.push_back({surface(u, v), glm::cross(right, up), glm::vec2(u, v) * metres});
        }
    }
    add(paint, corners, grid_triangles(cells));
}

void Kit::sheet(const Paint& paint, glm::ivec2 cells, const Surface& surface, glm::vec2 metres) {
    each_level([&](bool fine) { grid(paint, fine ? cells : (cells + 1) / 2, surface, metres); });
}

void Kit::tube(const Paint& paint, const std::vector<glm::vec4>& knots, const TubeStyle& style) {
    const glm::vec3 thin_way = style.thin_way == glm::vec3(0.0F) ? out_of_bend(knots) : style.thin_way;
    const auto heading_at = [&](float t) {
        return direction_of(through(knots, std::min(t + 0.01F, 1.0F)) - through(knots, std::max(t - 0.01F, 0.0F)));
    };
    const Surface skin = [&](float u, float t) {
        const glm::vec4 knot = through(knots, t);
        const glm::vec3 ahead = heading_at(t);
        const glm::vec3 wide = direction_of(glm::cross(ahead, thin_way));
        return glm::vec3(knot) + (wide * cosine(u * kTau) + glm::cross(ahead, wide) * sine(u * kTau) * style.flatten) *
                                     std::max(knot.w, 0.0F);
    };
    const int spans = static_cast<int>(knots.size()) - 1;
    const glm::vec2 metres{std::max(through(knots, 0.5F).w * kTau, 0.25F),
                           glm::distance(glm::vec3(knots.front()), glm::vec3(knots.back()))};
    each_level([&](bool fine) {
        const int sides = sides_at(style.sides, fine);
        grid(paint, {sides, fine ? spans * style.steps : spans}, skin, metres);
        for (const float end : {0.0F, 1.0F}) {
            std::vector<Corner> cap;
            for (const float angle : circle(sides)) {
                cap.push_back({skin(angle / 360.0F, end), heading_at(end) * (end * 2 - 1)});
            }
            if (through(knots, end).w > 1e-4F) {
                face(paint * 1.1F, cap);
            }
        }
    });
}

void Kit::rod(const Paint& paint, glm::vec3 from, glm::vec3 to, float radius, int sides) {
    tube(paint, {{from, radius}, {to, radius}}, {sides});
}

void Kit::ring(const Paint& paint, glm::vec3 centre, float radius, float thickness, int sides) {
    const Surface skin = [&](float u, float v) {
        const glm::vec3 section = dial(v * 360.0F - 180.0F) * thickness;
        return centre + around(u * 360.0F) * (radius + section.x) + kUp * section.y;
    };
    each_level([&](bool fine) {
        grid(paint, {sides_at(sides, fine), sides_at(sides > 12 ? 6 : 4, fine)}, skin,
             {radius * kTau, thickness * kTau});
    });
}

void Kit::lathe(const Paint& paint, glm::vec3 foot, const std::vector<glm::vec2>& outline, int sides) {
    const int spans = static_cast<int>(outline.size()) - 1;
    const auto outwards = [&](int span) {
        span = std::clamp(span, 0, spans - 1);
        const glm::vec2 run = outline[span + 1] - outline[span];
        return direction_of({run.y, -run.x, 0});
    };
    const float girth = std::ranges::max(outline, {}, [](glm::vec2 point) { return point.x; }).x * kTau;
    each_level([&](bool fine) {
        const int count = sides_at(sides, fine);
        float run = 0.0F;
        for (int span = 0; span < spans; ++span) {
            std::vector<Corner> corners;
            for (const int end : {0, 1}) {
                const glm::vec3 beside = outwards(span + end * 2 - 1);
                const glm::vec3 n =
                    outwards(span) + beside * (glm::dot(beside, outwards(span)) > kCreaseCosine ? 1.0F : 0.0F);
                const glm::vec2 point = outline[span + end];
                run += glm::distance(point, outline[span]);
                for (const float u : spread(count + 1, 0.0F, 1.0F)) {
                    const glm::vec3 out = around(u * 360.0F);
                    corners.push_back({foot + out * point.x + kUp * point.y, out * n.x + kUp * n.y, {u * girth, run}});
                }
            }
            add(paint, corners, grid_triangles({count, 1}));
        }
    });
}

void Kit::ball(const Paint& paint, glm::vec3 centre, glm::vec3 radii, int sides) {
    each_level([&](bool fine) {
        const int count = sides_at(sides, fine);
        const glm::ivec2 cells{count, std::max(count * 2 / 3, 2)};
        std::vector<Corner> corners;
        for (const float v : spread(cells.y + 1, 0.0F, 1.0F)) {
            for (const float u : spread(cells.x + 1, 0.0F, 1.0F)) {
                const glm::vec3 out = around(u * 360.0F) * sine(std::min(v, 1 - v) * kPi) - kUp * cosine(v * kPi);
                corners.push_back({centre + radii * out, out / radii, {u * radii.x * kTau, v * radii.y * kPi}});
            }
        }
        add(paint, corners, grid_triangles(cells));
    });
}

void Kit::leaf(const Paint& paint, glm::vec3 stalk, glm::vec3 tip, float width, glm::vec3 facing, float arch) {
    const float length = glm::distance(stalk, tip);
    const Scope frame = along(stalk, tip, facing);
    const Paint blade =
        paint.as(Finish::leaf).fading(paint.tinted({0xf0f4a0}, 0.2F) * 1.08F, glm::vec3(0.0F), kUp * length);
    each_level([&](bool fine) {
        const glm::ivec2 cells = fine ? glm::ivec2(2, 3) : glm::ivec2(1, 2);
        std::vector<Corner> corners;
        for (const float v : spread(cells.y + 1, 0.0F, 1.0F)) {
            const float swell = 4 * v * (1 - v);
            for (const float side : spread(cells.x + 1, -1.0F, 1.0F)) {
                const float half = width * swell * (0.7F - 0.3F * v);
                corners.push_back({{side * half, v * length, swell * arch * length + std::abs(side) * half * 0.35F},
                                   {-side * 0.4F, (v - 0.5F) * arch * 4, 1},
                                   {side * half, v * length},
                                   side == 0.0F ? 0.8F : 1.0F});
            }
        }
        add(blade, corners, grid_triangles(cells));
    });
}

void Kit::foliage(const Paint& paint, glm::vec3 centre, glm::vec3 radii, int leaves, float leaf_size) {
    const Paint dark = paint.as(Finish::leaf).tinted({0x2c6448}, 0.45F);
    const Paint light = paint.as(Finish::leaf).tinted({0xc8dc58}, 0.45F);
    for (int i = 0; i < leaves; ++i) {
        const glm::vec3 out = direction_of(rng.direction() + kUp * 0.25F);
        const glm::vec3 middle = centre + out * radii * rng.range(0.8F, 1.05F);
        const glm::vec3 facing = direction_of(out + rng.direction() * 0.6F);
        const glm::vec3 length = direction_of(glm::cross(facing, rng.direction())) * leaf_size;
        const glm::vec3 width = glm::cross(facing, length) * 0.6F;
        const glm::vec3 soft = out + facing * 0.3F + kUp * 0.3F;
        face({Finish::leaf, glm::mix(dark.colour, light.colour, saturate(out.y * 0.35F + rng.range(0.3F, 0.7F)))},
             {{middle + length, soft}, {middle + width, soft}, {middle - length, soft}, {middle - width, soft}});
    }
}

}  // namespace wildseed::props
