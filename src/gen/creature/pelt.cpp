#include "gen/creature/pelt.hpp"

#include <map>
#include <utility>

#include "gen/character/mesh/weights.hpp"

namespace wildseed::beast {
namespace {

glm::vec3 unit_or(glm::vec3 vector, glm::vec3 fallback) {
    const float length = glm::length(vector);
    return length > 1e-12F ? vector / length : fallback;
}

/// How far from `inside` to `outside` the region ends. It keeps clear of both, which would leave slivers.
float crossing(const Clay& region, glm::vec3 inside, glm::vec3 outside) {
    float share = 0.5F;
    for (int halving = 2; halving < 7; ++halving) {
        share -=
            std::copysign(1.0F / static_cast<float>(1 << halving), region.distance(glm::mix(inside, outside, share)));
    }
    return share;
}

void find_normals(Pelt& pelt) {
    for (const auto& [a, b, c] : pelt.triangles) {
        const glm::vec3 first = pelt.vertices[a].position;
        const glm::vec3 area = glm::cross(pelt.vertices[b].position - first, pelt.vertices[c].position - first);
        for (const int corner : {a, b, c}) {
            pelt.vertices[corner].hull += unit_or(area, glm::vec3(0.0F));
        }
    }
    for (PeltVertex& vertex : pelt.vertices) {
        vertex.hull = unit_or(vertex.hull, kUp);
        // A normal that is already there has as large a share as it is long.
        vertex.normal = unit_or(vertex.normal + vertex.hull * (1.0F - glm::length(vertex.normal)), vertex.hull);
    }
}

/// What is laid on the left of the skin may land across the seam, so joints are mirrored both ways.
int opposite(int joint) {
    return joint < kMiddleJoints ? joint : kMiddleJoints + (joint - kMiddleJoints + kSideJoints) % (2 * kSideJoints);
}

/// Joins two rings, either of which may be a single point.
void join_rings(Pelt& pelt, glm::ivec2 from, glm::ivec2 to) {
    for (int i = 0; i < std::max(from.y, to.y); ++i) {
        if (from.y > 1) {
            pelt.triangles.push_back({from.x + i, from.x + (i + 1) % from.y, to.x + (i + 1) % to.y});
        }
        if (to.y > 1) {
            pelt.triangles.push_back({from.x + i % from.y, to.x + (i + 1) % to.y, to.x + i});
        }
    }
}

}  // namespace

void PeltVertex::follow(Limb limb) {
    person::bind_chain(*this, joint_of(limb));
}

PeltVertex fur(glm::vec3 colour, Limb limb) {
    PeltVertex vertex;
    vertex.paint = Paint::cloth;
    vertex.uv = glm::vec4(1.0F);
    vertex.dye(colour);
    vertex.follow(limb);
    return vertex;
}

PeltVertex between(const PeltVertex& from, const PeltVertex& to, float share) {
    PeltVertex made = from;
    made.position = glm::mix(from.position, to.position, share);
    made.normal = unit_or(glm::mix(from.normal, to.normal, share), from.normal);
    made.hull = unit_or(glm::mix(from.hull, to.hull, share), from.hull);
    made.colour = glm::vec4(glm::vec3(glm::mix(from.colour, to.colour, share)), 1.0F);
    made.outline = mix(from.outline, to.outline, share);
    made.shade = mix(from.shade, to.shade, share);
    person::Weights weights;
    weights.add(from, 1.0F - share);
    weights.add(to, share);
    weights.bind(made);
    return made;
}

std::vector<glm::vec2> round_section(int corners, float flatness) {
    std::vector<glm::vec2> section(corners);
    for (int i = 0; i < corners; ++i) {
        const float angle = kTau * static_cast<float>(i) / static_cast<float>(corners);
        section[i] = {-sine(angle), cosine(angle) * flatness};
    }
    return section;
}

int Pelt::add(const PeltVertex& vertex) {
    vertices.push_back(vertex);
    return static_cast<int>(vertices.size()) - 1;
}

void Pelt::add(const PeltVertex& pattern, const Sweep& sweep) {
    constexpr float kStep = 0.02F;
    Pelt made;
    glm::vec3 up = sweep.up;
    glm::ivec2 last(0);
    for (int row = 0; row <= sweep.segments; ++row) {
        const float t = static_cast<float>(row) / static_cast<float>(sweep.segments);
        const glm::vec3 along = unit_or(sweep.path(saturate(t + kStep)) - sweep.path(saturate(t - kStep)), kUnitZ);
        const glm::vec3 across = unit_or(glm::cross(up, along), kUnitX);
        up = glm::cross(along, across);
        const float radius = sweep.radius(t);
        const glm::ivec2 ring(made.vertices.size(), radius > 1e-4F ? sweep.section.size() : 1);
        for (int corner = 0; corner < ring.y; ++corner) {
            PeltVertex vertex = pattern;
            vertex.position =
                sweep.path(t) + (across * sweep.section[corner].x + up * sweep.section[corner].y) * radius;
            if (sweep.finish) {
                sweep.finish(vertex, t, corner);
            }
            made.add(vertex);
        }
        if (row > 0) {
            join_rings(made, last, ring);
        }
        last = ring;
    }
    find_normals(made);
    add(made, Side::left);
}

void Pelt::add(const Pelt& other, Side side) {
    const auto first = static_cast<int>(vertices.size());
    const bool mirrored = side == Side::right;
    for (PeltVertex vertex : other.vertices) {
        for (glm::vec3* vector : {&vertex.position, &vertex.normal, &vertex.hull, &vertex.shift, &vertex.swing}) {
            vector->x *= sign_of(side);
        }
        for (std::uint16_t& joint : vertex.bindings) {
            joint = static_cast<std::uint16_t>(mirrored ? opposite(joint) : joint);
        }
        vertices.push_back(vertex);
    }
    for (const auto& [a, b, c] : other.triangles) {
        triangles.push_back({first + a, first + (mirrored ? c : b), first + (mirrored ? b : c)});
    }
}

void Pelt::stain(const Clay& region, glm::vec3 colour) {
    std::vector<bool> inside(vertices.size());
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        inside[i] = region.distance(vertices[i].position) < 0.0F;
    }
    // Each cut edge gets two vertices: the first keeps its colour, and the second is stained.
    std::map<std::pair<int, int>, int> cuts;
    const auto cut = [&](int a, int b) {
        const std::pair edge = inside[a] ? std::pair(a, b) : std::pair(b, a);
        if (!cuts.contains(edge)) {
            const PeltVertex& in = vertices[edge.first];
            const PeltVertex& out = vertices[edge.second];
            const PeltVertex made = between(in, out, crossing(region, in.position, out.position));
            cuts[edge] = add(made);
            vertices[add(made)].dye(colour);
        }
        return cuts[edge];
    };
    for (std::array<int, 3> corners : std::exchange(triangles, {})) {
        if (inside[corners[0]] == inside[corners[1]] && inside[corners[1]] == inside[corners[2]]) {
            triangles.push_back(corners);
            continue;
        }
        while (inside[corners[1]] != inside[corners[2]]) {
            std::ranges::rotate(corners, corners.begin() + 1);
        }
        const auto [lone, b, c] = corners;
        const int own = inside[lone] ? 1 : 0;
        const int to_b = cut(lone, b);
        const int to_c = cut(lone, c);
        triangles.push_back({lone, to_b + own, to_c + own});
        triangles.push_back({to_b + 1 - own, b, c});
        triangles.push_back({to_b + 1 - own, c, to_c + 1 - own});
    }
    for (std::size_t i = 0; i < inside.size(); ++i) {
        if (inside[i]) {
            vertices[i].dye(colour);
        }
    }
}

std::optional<PeltVertex> Pelt::hit(glm::vec3 from, glm::vec3 direction) const {
    constexpr float kSlack = 1e-4F;
    const std::array<int, 3>* best = nullptr;
    glm::vec3 found(0.0F, 0.0F, 1e9F);
    for (const auto& corners : triangles) {
        const glm::vec3 first = vertices[corners[0]].position;
        const glm::vec3 to_b = vertices[corners[1]].position - first;
        const glm::vec3 to_c = vertices[corners[2]].position - first;
        const glm::vec3 p = glm::cross(direction, to_c);
        const float facing = glm::dot(to_b, p);
        if (facing < 1e-12F) {
            continue;
        }
        const glm::vec3 q = glm::cross(from - first, to_b);
        const glm::vec3 at = glm::vec3(glm::dot(from - first, p), glm::dot(direction, q), glm::dot(to_c, q)) / facing;
        if (std::min({at.x, at.y, 1.0F - at.x - at.y}) > -kSlack && at.z > 0.0F && at.z < found.z) {
            found = at;
            best = &corners;
        }
    }
    if (best == nullptr) {
        return std::nullopt;
    }
    const PeltVertex on_edge =
        between(vertices[(*best)[1]], vertices[(*best)[2]], saturate(found.y / std::max(found.x + found.y, 1e-6F)));
    return between(vertices[(*best)[0]], on_edge, saturate(found.x + found.y));
}

}  // namespace wildseed::beast
