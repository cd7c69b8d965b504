#include "gen/flora/rock.hpp"

#include <algorithm>
#include <utility>

#include "core/random.hpp"
#include "gen/flora/geometry.hpp"

namespace wildseed::flora {
namespace {

constexpr int kSectors = 6;
constexpr float kShallowestCut = 0.85F;

float gradient_noise(Seed seed, glm::vec2 point) {
    const glm::vec2 cell = glm::floor(point);
    const glm::vec2 f = point - cell;
    const glm::vec2 fade = f * f * f * (f * (f * 6.0F - 15.0F) + 10.0F);
    const auto corner = [&](int x, int y) {
        const std::uint64_t hash = seed.at((static_cast<int>(cell.x) + x) * 4099 + static_cast<int>(cell.y) + y).value;
        return glm::dot(glm::vec2(hash & 255U, (hash >> 8U) & 255U) / 127.5F - 1.0F, f - glm::vec2(x, y));
    };
    return mix(mix(corner(0, 0), corner(1, 0), fade.x), mix(corner(0, 1), corner(1, 1), fade.x), fade.y);
}

/// Joins a parallel of `ring` vertices a sector, starting at `outer`, to the next one towards the pole.
void stitch(Mesh& mesh, std::uint32_t ring, std::uint32_t inner, std::uint32_t outer, bool north) {
    const auto triangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        mesh.indices.insert(mesh.indices.end(), {a, north ? c : b, north ? b : c});
    };
    const std::uint32_t outer_count = kSectors * ring;
    const std::uint32_t inner_count = std::max(kSectors * (ring - 1), 1U);
    for (std::uint32_t i = 0; i < outer_count; ++i) {
        const std::uint32_t below = i - i / ring;
        const std::uint32_t next = outer + (i + 1) % outer_count;
        triangle(inner + below % inner_count, outer + i, next);
        if (i % ring + 1 < ring) {
            triangle(inner + below % inner_count, next, inner + (below + 1) % inner_count);
        }
    }
}

}  // namespace

RockShape::RockShape(const RockProfile& profile, Seed seed)
    : profile_(profile), seed_(seed.derive("crags")), size_(profile.length, profile.height, profile.width) {
    Rng rng{seed.derive("rock")};
    for (int i = 0; i < profile.cuts; ++i) {
        glm::vec3 normal = rng.direction();
        // The first cut takes the top off a square stone, aslant.
        normal = i == 0 && profile.squareness > 0.0F ? unit(normal * 0.6F + kUp) : normal;
        const bool top = std::abs(normal.y) > 0.75F;
        normal *= 1.0F - profile.squareness * 0.9F * (top ? glm::vec3(1.0F, 0.0F, 1.0F) : kUp);
        planes_.push_back(unit(normal) / rng.range(profile.deepest_cut, kShallowestCut));
    }
    lean_ = profile.lean * rng.range(0.4F, 1.0F);
    strata_phase_ = rng.range(0.0F, kTau);
    if (profile.form == RockProfile::Form::stone) {
        size_ *= 1.0F + profile.variation * (glm::vec3{rng.unit(), rng.unit(), rng.unit()} * 2.0F - 1.0F);
        return;
    }
    // An isle's lawn has the profile's radius on average, however deep the cuts.
    constexpr int kBearings = 24;
    float mean = 0.0F;
    for (int i = 0; i < kBearings; ++i) {
        mean += cut_radius(level_direction(kTau * ratio(i, kBearings))) / kBearings;
    }
    size_ /= glm::vec3(mean, 1.0F, mean);
}

/// The distance to the nearest plane, with the edges rounded by a p-norm whose power is 2 to the sharpness.
float RockShape::cut_radius(glm::vec3 direction) const {
    float sum = 1.0F;
    for (const glm::vec3 plane : planes_) {
        float term = glm::dot(direction, plane);
        if (term > 0.3F) {  // Less would add nothing, and its power would be a slow denormal.
            for (int i = 0; i < profile_.sharpness; ++i) {
                term *= term;
            }
            sum += term;
        }
    }
    for (int i = 0; i < profile_.sharpness; ++i) {
        sum = std::sqrt(sum);
    }
    return 1.0F / sum;
}

/// Slides a direction onto the edge between its two nearest planes, if that is within `reach`. Edges then come out
/// straight rather than stepped.
glm::vec3 RockShape::onto_edge(glm::vec3 direction, float reach) const {
    glm::vec3 nearest{0.0F};
    glm::vec3 second{0.0F};
    for (const glm::vec3 plane : planes_) {
        if (glm::dot(direction, plane) > glm::dot(direction, nearest)) {
            second = std::exchange(nearest, plane);
        } else if (glm::dot(direction, plane) > glm::dot(direction, second)) {
            second = plane;
        }
    }
    const glm::vec3 normal = unit(nearest - second);
    const float distance = glm::dot(direction, normal);
    return distance < reach && glm::dot(direction, second) > 0.9F ? unit(direction - normal * distance) : direction;
}

float RockShape::crag(glm::vec2 point) const {
    return profile_.crags *
           (gradient_noise(seed_, point * 4.0F + 9.0F) + 0.5F * gradient_noise(seed_, point * 10.0F + 29.0F));
}

glm::vec3 RockShape::stone_at(glm::vec3 direction) const {
    glm::vec3 point = direction * cut_radius(direction);
    if (profile_.crags > 0.0F) {
        point *= 1.0F + 0.15F * crag((flat(direction) + direction.y * glm::vec2(0.7F, -0.5F)) * 0.45F);
    }
    const float ledge = ramp(-0.6F, 0.6F, sine(point.y * static_cast<float>(profile_.strata) * 4.5F + strata_phase_));
    const float girth = (1.0F - profile_.taper * point.y) *
                        (profile_.strata > 0 ? 1.0F + profile_.strata_depth * (ledge - 0.5F) : 1.0F);
    point *= size_ * glm::vec3(girth, 1.0F, girth);
    const float c = cosine(lean_);
    const float s = sine(lean_);
    return {point.x * c + point.y * s, point.y * c - point.x * s + profile_.raise * size_.y, point.z};
}

/// A low dome above the equator; below it, the same outline drawn down to a craggy point.
glm::vec3 RockShape::isle_at(glm::vec3 direction) const {
    const glm::vec2 level = flat(direction);
    const float rim = cut_radius(unit({level.x, 0.0F, level.y}, {1.0F, 0.0F, 0.0F}));
    if (direction.y >= 0.0F) {
        return glm::vec3(level.x * rim, (0.2F * direction.y + 0.05F) * direction.y, level.y * rim) * size_;
    }
    const float radius = mix(rim, cut_radius(direction), ramp(0.0F, -0.5F, direction.y));
    const float rough = crag(level);
    const float depth = (1.0F - glm::length(level)) * std::max(1.5F + rough * 1.7F, 0.3F) -
                        direction.y * std::max(0.28F + rough * 0.2F, 0.05F);
    return glm::vec3(level.x * radius, -depth, level.y * radius) * size_;
}

glm::vec3 RockShape::at(glm::vec3 direction) const {
    return profile_.form == RockProfile::Form::isle ? isle_at(direction) : stone_at(direction);
}

/// The normal is taken over a part of the mesh's `spacing`, so that facets stay flat and a coarse mesh does not alias.
Vertex RockShape::vertex(glm::vec3 direction, float spacing) const {
    if (profile_.form == RockProfile::Form::stone) {
        direction = onto_edge(direction, spacing * 0.42F);
    }
    const glm::vec3 u = across(direction) * (spacing * 0.3F);
    const glm::vec3 v = glm::cross(direction, u);
    const glm::vec3 along_u = at(unit(direction + u)) - at(unit(direction - u));
    const glm::vec3 along_v = at(unit(direction + v)) - at(unit(direction - v));
    const glm::vec3 position = at(direction);
    const float open = profile_.form == RockProfile::Form::isle
                           ? mix(1.0F, 0.7F, ramp(0.0F, -1.5F, position.y / size_.y))
                           : ramp(-0.35F, 0.55F, position.y / std::min(size_.y, 1.0F));
    return {.position = position,
            .normal = pack_direction(unit(glm::cross(unit(along_u), unit(along_v)), direction)),
            .occlusion = to_byte(open),
            .axis = {0, 127, 0},
            .surface = Surface::stone,
            .uv = flat(direction) * 0.5F + 0.5F,
            .tone = 128,
            .leaf_tone = 128};
}

/// Parallels gain six vertices each from either pole to the equator, so triangles are all of much the same size.
Mesh RockShape::mesh(int triangles) const {
    const auto rings = static_cast<int>(std::sqrt(ratio(triangles, 2 * kSectors)));
    const float spacing = kPi / 2.0F / static_cast<float>(rings);
    Mesh mesh;
    std::uint32_t previous = 0;
    for (int row = 0; row <= 2 * rings; ++row) {
        const int ring = rings - std::abs(rings - row);
        const float height = sine(static_cast<float>(rings - row) * spacing);
        const float radius = sine(static_cast<float>(ring) * spacing);
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        const int count = std::max(kSectors * ring, 1);
        for (int i = 0; i < count; ++i) {
            mesh.vertices.push_back(vertex(level_direction(kTau * ratio(i, count)) * radius + kUp * height, spacing));
        }
        if (row > rings) {
            stitch(mesh, ring + 1, first, previous, false);
        } else if (row > 0) {
            stitch(mesh, ring, previous, first, true);
        }
        previous = first;
    }
    return mesh;
}

}  // namespace wildseed::flora
